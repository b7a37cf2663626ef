"""A game's course: the start, the rolls, the lock, the order of play, undo and the end."""

import json

from tests.portable.support import new_game, play, read_data, refusal, solo
from yahtzee import IllegalMove, dumps, loads
from yahtzee.rules import AMERICAN, start
from yahtzee.rules.scoring import BOXES


def why_not(game, move):
    error = refusal(game.play, move)
    assert isinstance(error, IllegalMove)
    return error.code


def die_showing(*faces):
    remaining = list(faces)
    return lambda: remaining.pop(0)


def test_the_reference_games_give_the_same_options_totals_and_winners():
    cases = json.loads(read_data("games.json"))
    assert len({loads(case["record"]).rules for case in cases}) == 4
    for case in cases:
        finished = loads(case["record"])
        assert (finished.totals, finished.winners) == (case["totals"], case["winners"])
        assert dumps(finished) == case["record"]
        game, options = finished.restart(), []
        for move in finished.moves:
            if move in BOXES:
                options.append(game.options())
            game = game.play(move)
        assert options == case["options"]


def test_the_highest_die_starts():
    assert start.roll_for_start(3, die_showing(2, 6, 4)) == ("264",)
    assert start.starter(("264",), 3) == 1


def test_only_those_who_tie_for_highest_roll_again():
    rolls = start.roll_for_start(4, die_showing(5, 2, 5, 5, 3, 1, 3, 2, 4))
    assert rolls == ("5255", "3-13", "2--4")
    assert start.starter(rolls, 4) == 3
    assert start.rotate(rolls, 3) == ("5525", "33-1", "42--")


def test_someone_alone_does_not_roll_for_the_start():
    assert start.roll_for_start(1, die_showing()) == ()
    assert start.starter((), 1) == 0


def test_a_roll_for_the_start_must_be_whole():
    for rolls in ("66", "661", "61", "671", "6-1", "---", "661 123", "661 1--", "621 6--"):
        assert refusal(start.starter, tuple(rolls.split()), 3).code == "bad_start", rolls


def test_dice_set_aside_keep_their_faces():
    assert solo("31325").faces == (3, 1, 3, 2, 5)
    assert solo("31325 -5-36").faces == (3, 5, 3, 3, 6)
    assert solo("31325 -5-36 -5--5").faces == (3, 5, 3, 3, 5)


def test_the_first_roll_is_of_all_five_dice():
    assert why_not(solo(), "1234-") == "first_roll_partial"


def test_a_reroll_is_of_one_to_five_dice():
    assert solo("12345 66666 ----1").faces == (6, 6, 6, 6, 1)
    assert why_not(solo("12345"), "-----") == "empty_roll"


def test_there_is_never_a_fourth_roll():
    games = [solo(), solo("12345"), solo("12345 12345"), solo("12345 12345 12345")]
    assert [game.rolls_left for game in games] == [3, 2, 1, 0]
    assert why_not(games[-1], "12345") == "fourth_roll"


def test_a_die_set_aside_for_the_second_roll_is_locked_for_the_third():
    game = solo("66123 --456")
    assert game.locked == (True, True, False, False, False)
    error = refusal(game.play, "-1111")
    assert (error.code, error.details) == ("die_locked", {"place": 2})
    assert game.play("--66-").faces == (6, 6, 6, 6, 6)


def test_the_lock_ends_with_the_turn():
    assert not any(solo("66123 --456 sixes", "12345").locked)


def test_unlocked_dice_may_all_be_rolled_again():
    game = solo("66123 --456", rules=AMERICAN)
    assert not any(game.locked)
    assert game.play("11---").faces == (1, 1, 4, 5, 6)


def test_a_box_needs_a_roll():
    assert solo().options() == {}
    assert why_not(solo(), "chance") == "box_before_roll"


def test_a_box_is_filled_once_even_with_a_zero():
    assert why_not(solo("12345 sixes", "66666"), "sixes") == "box_filled"


def test_a_last_box_that_the_dice_do_not_fit_takes_a_zero():
    game = solo(*["12346 " + box for box in BOXES if box != "yahtzee"]).play("12346")
    assert game.options() == {"yahtzee": 0}
    assert game.play("yahtzee").over


def test_anything_else_is_no_move():
    game = solo("12345")
    for move in ("", "1234", "123456", " 12345", "Chance", "١٢٣٤٥", "12é45", None, 12345, ["ones"]):
        assert why_not(game, move) == "unknown_move", move
    for move in ("12347", "0----"):
        assert why_not(game, move) == "bad_face"


def test_a_move_leaves_the_game_it_was_made_on_as_it_was():
    game = solo("12345")
    before = dumps(game)
    play(game, "--666", "sixes")
    game.totals.append(1)
    game.options().clear()
    assert (dumps(game), game.totals, len(game.options())) == (before, [0], 13)


def test_play_goes_round_for_thirteen_rounds():
    game = new_game(3)
    for round_, box in enumerate(BOXES, 1):
        for player in range(3):
            assert (game.round, game.player, game.winners) == (round_, player, [])
            game = play(game, "12345", box)
    assert (game.over, game.round, game.rolls_left, game.options()) == (True, 13, 0, {})
    assert why_not(game, "12345") == "game_over"


def test_equal_totals_share_the_win():
    game = new_game(3)
    for box in BOXES:
        game = play(game, "23456", box, "11223", box, "65432", box)
    assert (game.totals, game.winners) == ([110, 18, 110], [0, 2])


def test_a_bot_plays_from_the_round_in_which_it_takes_over():
    game = new_game(1)
    game = game.with_player(0, bot="easy", bot_from=2)
    assert (game.bot, play(game, "12345", "ones").bot) == ("", "easy")


def test_undo_gives_back_the_dice_the_locks_and_the_player():
    before = play(new_game(2), "66123", "--456")
    after = before.play("sixes").undo()
    assert (dumps(after), after.player, after.locked) == (dumps(before), 0, before.locked)


def test_a_roll_is_never_undone():
    assert solo().undo() is None
    assert solo("12345").undo() is None
    assert solo("12345 chance", "66666").undo() is None
    assert solo("12345 chance", "66666 sixes").undo().undo() is None


def test_the_right_to_the_bonus_goes_with_an_undone_yahtzee():
    game = solo("44444 yahtzee").undo()
    assert play(game, "chance", "22222", "twos").totals == [20 + 10]


def test_undoing_a_joker_takes_back_its_bonus():
    game = solo("44444 yahtzee", "12345 fours", "44444 large_straight")
    assert game.totals[0] - game.undo().totals[0] == 140


def test_undo_keeps_a_later_change_of_set_up():
    game = solo("12345 chance")
    game = game.with_setup(game.setup.replace(id="abc"))
    assert game.undo().setup.id == "abc"
