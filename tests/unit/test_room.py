"""No game that the page lets one play is too long to be saved."""

from tests.portable.memory import DATE
from tests.portable.support import Chance, new_game, play_on
from yahtzee import dumps
from yahtzee.record import LARGEST_RECORD
from yahtzee.rules import match
from yahtzee.rules.game import Match
from yahtzee.saves.save import Save


def test_a_match_stops_before_it_outgrows_its_record():
    chance = Chance(1)
    game = play_on(new_game(100, match=Match(99)), chance)
    while Save(game, ["1"] * 100, DATE).has_room_for_a_game:
        game = play_on(match.next_game(game, ()), chance)
    assert LARGEST_RECORD - 50_000 < len(dumps(game)) <= LARGEST_RECORD
