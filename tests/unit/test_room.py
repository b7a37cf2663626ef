"""No game that the page lets one play is too long to be saved."""

from tests.portable.memory import DATE, Device
from tests.portable.support import Chance, new_game, play_on
from yahtzee import dumps
from yahtzee.errors import Refusal
from yahtzee.library.save import Save
from yahtzee.library.seat import read_seats
from yahtzee.play.referee import Referee
from yahtzee.record import LARGEST_RECORD
from yahtzee.rules.game import Match


def test_a_match_stops_before_it_outgrows_its_record():
    chance = Chance(1)
    game = play_on(new_game(100, match=Match(99)), chance)
    while len(dumps(game)) < LARGEST_RECORD:
        referee = Referee(Save(game, read_seats("?") * 100, DATE), Device().library)
        try:
            referee.next_game()
        except Refusal:
            break
        game = play_on(referee.game, chance)
    assert LARGEST_RECORD - 50_000 < len(dumps(game)) <= LARGEST_RECORD
