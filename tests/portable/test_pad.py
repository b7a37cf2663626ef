"""The score pad takes what five real dice can make, in any order, and lets it be corrected."""

from tests.portable.support import new_game, play, record, refusal
from yahtzee import dumps, loads
from yahtzee.rules import AMERICAN, BOOKLET
from yahtzee.rules.pad import MOST_CORRECTIONS
from yahtzee.rules.pad_edits import extra_yahtzees, position, values
from yahtzee.rules.scoring import BOXES


def pad(*moves, rules=BOOKLET):
    return play(new_game(2, rules, mode="pad"), *moves)


def why_not(game, move):
    error = refusal(game.play, move)
    return (error.code, error.details.get("box"))


def test_a_box_offers_only_what_five_dice_can_make():
    assert values(pad(), 0, "full_house") == [0, 25]
    assert values(pad(), 0, "sixes") == [0, 6, 12, 18, 24, 30]
    assert values(pad(), 0, "chance") == list(range(5, 31))


def test_3_in_three_of_a_kind_is_not_offered_and_is_refused_in_a_file():
    assert 3 not in values(pad(), 0, "three_of_a_kind")
    error = refusal(loads, record("Mode: pad", "Player: Ana", "1 three_of_a_kind 3"))
    assert (error.line, error.code) == (4, "impossible_points")


def test_totals_and_the_upper_bonus_follow_the_entries():
    game = pad("1 sixes 24", "2 chance 17", "1 fives 20", "1 fours 16", "1 ones 3")
    assert game.totals == [63 + 35, 17]
    assert game.play("correct 1 ones 2").totals == [62, 17]


def test_entries_may_come_out_of_turn():
    assert pad().player == 0
    assert pad("1 ones 2").player == 1
    assert pad("2 ones 2", "2 twos 2").player == 0
    assert pad("2 ones 2", "2 twos 2", "1 ones 1").player == 0


def test_a_pad_ends_with_its_last_box_and_may_still_be_corrected():
    zeros = [f"{player} {box} 0" for player in (1, 2) for box in BOXES if box != "chance"]
    game = pad(*zeros).play("1 chance 9")
    assert (game.over, game.winners) == (False, [])
    game = game.play("2 chance 9")
    assert (game.over, game.winners) == (True, [0, 1])
    assert game.play("correct 2 ones 1").winners == [1]
    assert not game.play("erase 1 ones").over


def test_a_box_is_filled_once_and_corrected_only_when_filled():
    assert why_not(pad("1 ones 2"), "1 ones 3") == ("box_filled", "ones")
    assert why_not(pad("1 ones 2"), "correct 2 ones 3") == ("box_open", "ones")
    assert why_not(pad(), "erase 1 ones") == ("box_open", "ones")
    assert pad("1 ones 2", "erase 1 ones", "1 ones 3").totals == [3, 0]


def test_an_extra_yahtzee_earns_100_only_after_a_50():
    assert extra_yahtzees(pad(), 0, "chance") == []
    assert pad("1 yahtzee 50", "1 chance 20 44444").totals == [170, 0]
    assert pad("1 yahtzee 50", "1 chance 20").totals == [70, 0]
    assert pad("1 yahtzee 0", "1 chance 20 44444").totals == [20, 0]
    assert pad("1 chance 20 44444", "1 yahtzee 50").totals == [70, 0]
    assert pad("2 yahtzee 50", "1 chance 20 44444").totals == [20, 50]


def test_points_that_only_five_alike_give_earn_the_bonus_unsaid():
    for box, points in (("twos", 10), ("chance", 30), ("four_of_a_kind", 15)):
        assert pad("1 yahtzee 50", f"1 {box} {points}").totals == [150 + points, 0], box


def test_a_free_joker_is_a_straight_only_once_its_upper_box_is_filled():
    game = pad("1 yahtzee 50", "1 fours 8")
    offered = dict(extra_yahtzees(game, 0, "large_straight"))
    assert offered == {1: 0, 2: 0, 3: 0, 4: 40, 5: 0, 6: 0}
    assert game.play("1 large_straight 40 44444").totals == [198, 0]
    assert why_not(game, "1 large_straight 40 55555") == ("impossible_points", "large_straight")


def test_a_forced_joker_goes_where_the_rule_sends_it():
    game = pad("1 yahtzee 50", "1 fours 8", rules=AMERICAN)
    assert extra_yahtzees(game, 0, "fives") == [(5, 25)]
    assert extra_yahtzees(game, 0, "large_straight") == [(4, 40)]
    assert why_not(game, "1 chance 25 55555") == ("impossible_points", "chance")
    assert 30 not in values(game, 0, "chance")


def test_a_correction_keeps_its_place_in_time():
    game = pad("1 chance 12", "1 yahtzee 0", "1 fives 25")
    assert game.play("correct 1 yahtzee 50").totals == [12 + 50 + 25 + 100, 0]
    assert play(game, "correct 1 yahtzee 50", "correct 1 chance 30").totals == [205, 0]
    assert extra_yahtzees(game, 0, "chance") == []


def test_a_correction_names_the_later_entry_that_it_would_break():
    game = pad("1 yahtzee 50", "1 fours 8", "1 ones 1", "1 large_straight 40 44444")
    for move in ("erase 1 fours", "erase 1 yahtzee"):
        error = refusal(game.play, move)
        assert error.code == "breaks_entry"
        assert error.details == {"box": "large_straight", "points": 40}
    assert game.play("erase 1 ones").totals == [198, 0]


def test_an_impossible_correction_names_its_own_box():
    assert why_not(pad("1 twos 2", "1 ones 1"), "correct 1 twos 3") == ("impossible_points", "twos")


def test_anything_else_is_no_entry():
    wrong = "12345,ones,1 ones,0 ones 1,3 ones 1,1 one 1,1 ones -1,1 ones ١,1 ones 5 11112"
    wrong += ",1 ones 5 77777,1 ones 5 11111 x,erase 1 ones 1,correct 1 ones,erase,"
    for move in wrong.split(",") + [None, 7]:
        assert why_not(pad("1 ones 1"), move) == ("unknown_entry", None), move


def test_the_record_of_a_pad_keeps_its_corrections():
    moves = ("2 yahtzee 50", "2 chance 20 44444", "correct 2 chance 21", "erase 2 yahtzee")
    assert dumps(pad(*moves)).endswith("\n\n" + "\n".join(moves) + "\n")
    assert loads(dumps(pad(*moves))).totals == [0, 21]


def test_corrections_have_a_limit_and_entries_go_on_past_it():
    game = pad("1 ones 1")
    for _ in range(MOST_CORRECTIONS):
        game = game.play("correct 1 ones 2")
    game = game.with_setup(game.setup)
    assert refusal(game.play, "erase 1 ones").code == "too_many_corrections"
    assert game.play("1 twos 2").totals == [4, 0]


def test_real_dice_make_a_position_that_the_coach_can_read():
    aside = (True, True, False, False, False)
    game = position(pad("2 sixes 18"), 1, (6, 6, 1, 2, 3), 1, aside)
    assert (game.player, game.faces, game.rolls_left) == (1, (6, 6, 1, 2, 3), 1)
    assert game.locked == aside
    assert ("sixes" in game.options(), game.options()["chance"]) == (False, 18)
