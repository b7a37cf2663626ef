"""What holds of any legal game, and of any damaged text."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.portable.support import Chance, random_game, record, refusal
from yahtzee import IllegalMove, RecordError, dumps, link, loads
from yahtzee.record import LARGEST_RECORD
from yahtzee.rules import match
from yahtzee.rules.pad import Pad
from yahtzee.rules.scoring import BOXES

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
seeds = st.integers(0, 2**30)
any_games = seeds.map(lambda seed: random_game(Chance(seed)))
dice_games = seeds.map(lambda seed: random_game(Chance(seed), "game"))
matches = seeds.map(lambda seed: random_game(Chance(seed), "match"))
pads = seeds.map(lambda seed: random_game(Chance(seed), "pad"))


@seeded
@given(any_games)
def test_a_game_survives_its_record_and_its_link(game):
    for copy in (loads(dumps(game)), link.decode(link.encode(game))):
        assert dumps(copy) == dumps(game)
        assert (copy.totals, copy.player, copy.faces) == (game.totals, game.player, game.faces)
        assert (copy.options(), copy.wins) == (game.options(), game.wins)


@seeded
@given(any_games)
def test_a_total_is_the_boxes_and_the_two_bonuses(game):
    for sheet, total in zip(game.sheets, game.totals):
        written = [points or 0 for points in sheet.points]
        assert total == sum(written) + 35 * (sum(written[:6]) >= 63) + sheet.yahtzee_bonus
        assert sheet.yahtzee_bonus % 100 == 0
        assert sheet.at("yahtzee") == 50 or not sheet.yahtzee_bonus
        assert 0 <= total <= 1575
    assert bool(game.winners) == all(None not in sheet.points for sheet in game.sheets)


@seeded
@given(dice_games)
def test_a_box_is_legal_when_it_is_offered_and_changes_only_its_own_sheet(finish):
    game = finish.restart()
    for move in finish.moves:
        after = game.play(move)
        if move in BOXES:
            assert after.sheets[game.player].at(move) == game.options()[move]
            gains = [new - old for new, old in zip(after.totals, game.totals)]
            assert gains.pop(game.player) - game.options()[move] in (0, 35, 100, 135)
            assert not any(gains)
            assert dumps(after.undo()) == dumps(game)
            for box in set(BOXES) - set(game.options()):
                assert refusal(game.play, box).code in ("box_filled", "joker_forced")
        game = after


@seeded
@given(matches)
def test_a_match_has_a_champion_only_at_its_end(game):
    games = match.games_of(game)
    winners = [played.setup.seat_of(index) for played in games for index in played.winners]
    assert game.wins == [winners.count(seat) for seat in range(len(game.sheets))]
    assert all(played.over and match.champion(played) is None for played in games[:-1])
    assert len({tuple(player.name for player in match.seated(played)) for played in games}) == 1


@seeded
@given(pads)
def test_a_corrected_pad_is_the_pad_that_was_written_right_at_once(pad):
    fresh = Pad(pad.setup)
    for player, entries in enumerate(pad.entries, 1):
        for box, points, face in entries:
            fresh = fresh.play(f"{player} {box} {points}" + (f" {str(face) * 5}" if face else ""))
    assert fresh.totals == pad.totals


@seeded
@given(any_games, st.text() | st.text("1234567- ", max_size=6))
def test_any_text_is_a_move_or_an_illegal_move(game, move):
    try:
        after = game.play(move)
    except IllegalMove:
        return
    assert len(after.moves) == len(game.moves) + 1


@seeded
@given(any_games, st.data())
def test_damaged_text_opens_or_gives_a_record_error(game, data):
    text = dumps(game)
    at = data.draw(st.integers(0, len(text)))
    text = text[:at] + data.draw(st.text(max_size=5)) + text[at + data.draw(st.integers(0, 30)) :]
    try:
        opened = loads(text)
    except RecordError as error:
        line = error.line
    else:
        assert dumps(loads(dumps(opened))) == dumps(opened)
        return
    assert 1 <= line <= 1 + text.count("\n") + text.count("\r")


@seeded
@given(any_games, st.data())
def test_a_damaged_link_never_opens(game, data):
    fragment = link.encode(game)
    at = data.draw(st.integers(2, len(fragment) - 1))
    other = data.draw(st.characters().filter(lambda character: character != fragment[at]))
    for damaged in (fragment[:at], fragment[:at] + other + fragment[at + 1 :]):
        assert refusal(link.decode, damaged).code == "damaged_link"


def test_a_largest_record_that_packs_badly_has_a_link_within_the_limit():
    head = record(*["Player: " + "🎲" * 40] * 100, "Dice: locked", "Joker: free") + "Start:"
    tie, won = " " + "6" * 100, " 6" + "1" * 99 + "\n"
    game = loads(head + tie * ((LARGEST_RECORD - len((head + won).encode())) // len(tie)) + won)
    assert dumps(link.decode(link.encode(game))) == dumps(game)
