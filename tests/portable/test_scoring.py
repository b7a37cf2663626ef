"""What five dice are worth: the boxes, the two bonuses and the joker."""

from tests.portable.support import play, refusal, solo
from yahtzee.rules import ALL_RULES, AMERICAN, BOOKLET
from yahtzee.rules.scoring import BOXES, LOWER, UPPER


def worth(roll, box):
    return solo(roll).options()[box]


def scoring_options(game):
    return {box: points for box, points in game.options().items() if points}


def test_the_examples_of_the_booklet():
    assert worth("33125", "threes") == 6
    assert worth("33346", "three_of_a_kind") == 19
    assert worth("55551", "four_of_a_kind") == 21
    assert worth("55544", "full_house") == 25
    assert [worth("2345" + die, "small_straight") for die in "123456"] == [30] * 6
    assert (worth("12345", "large_straight"), worth("12345", "small_straight")) == (40, 30)
    assert worth("33333", "yahtzee") == 50


def test_one_throw_may_fit_five_boxes_and_is_a_zero_once_they_are_filled():
    fits = {"threes": 9, "fives": 10, "three_of_a_kind": 19, "full_house": 25, "chance": 19}
    assert scoring_options(solo("33355")) == fits
    later = solo(*["33355 " + box for box in fits]).play("33355")
    assert later.options() == {box: 0 for box in BOXES if box not in fits}


def test_a_small_straight_may_hold_a_pair_or_a_stray_die():
    assert worth("12334", "small_straight") == 30
    assert worth("12346", "small_straight") == 30
    assert worth("61543", "small_straight") == 30


def test_a_straight_has_no_gap():
    assert worth("34466", "small_straight") == 0
    assert worth("12356", "small_straight") == 0
    assert worth("13456", "large_straight") == 0


def test_all_five_dice_count_in_three_and_four_of_a_kind():
    assert worth("35555", "four_of_a_kind") == 23
    assert worth("33346", "three_of_a_kind") == 19


def test_three_and_four_of_a_kind_mean_at_least():
    assert worth("35555", "three_of_a_kind") == 23
    assert worth("55555", "four_of_a_kind") == 25
    assert worth("33355", "four_of_a_kind") == 0
    assert worth("33455", "three_of_a_kind") == 0


def test_four_or_five_alike_are_no_full_house():
    assert worth("33335", "full_house") == 0
    assert worth("33333", "full_house") == 0


def test_three_of_each_face_earn_the_upper_bonus():
    turns = ["11123 ones", "22213 twos", "33312 threes", "44412 fours", "55512 fives"]
    assert solo(*turns).sheets[0].pace == 0
    assert solo(*turns + ["66612 sixes"]).totals == [63 + 35]
    assert solo(*["11223 ones"] + turns[1:] + ["66612 sixes"]).totals == [62]


def test_the_upper_bonus_comes_as_soon_as_it_is_reached():
    game = solo("66666 sixes", "55555 fives", "44123 fours", "11123 ones")
    assert [turn.upper_bonus for turn in game.turns] == [0, 0, 35, 0]


def test_the_upper_bonus_can_fall_out_of_reach():
    game = solo("12345 sixes")
    assert (game.sheet.pace, game.sheet.upper_bonus_in_reach) == (-18, True)
    assert not play(game, "12346", "fives").sheet.upper_bonus_in_reach


def test_an_extra_yahtzee_earns_100_in_any_box_even_with_a_zero():
    assert solo("44444 yahtzee", "22222 twos").totals == [50 + 10 + 100]
    assert solo("44444 yahtzee", "22222 sixes").totals == [50 + 0 + 100]


def test_no_yahtzee_bonus_while_the_box_is_open_or_holds_a_zero():
    assert solo("44444 chance", "22222 twos").totals == [20 + 10]
    assert solo("12345 yahtzee", "22222 twos").totals == [10]


def test_a_yahtzee_that_is_rolled_away_earns_nothing():
    assert solo("44444 yahtzee", "22222 ----1 twos").totals == [50 + 8]


def test_a_joker_needs_the_yahtzee_box_and_its_upper_box_filled():
    for rules in ALL_RULES:
        for yahtzee in ("66666 yahtzee", "12345 yahtzee"):
            assert scoring_options(solo(yahtzee, "12345 fours", "44444", rules=rules)) == {
                "three_of_a_kind": 20,
                "four_of_a_kind": 20,
                "full_house": 25,
                "small_straight": 30,
                "large_straight": 40,
                "chance": 20,
            }


def test_five_alike_are_an_ordinary_throw_while_either_box_is_open():
    for filled in ("66666 yahtzee", "12345 fours"):
        options = solo(filled, "44444").options()
        assert options["full_house"] == options["small_straight"] == options["large_straight"] == 0


def test_a_free_joker_may_go_in_any_open_box():
    game = solo("66666 yahtzee", "12345 fours", "44444", rules=BOOKLET)
    assert len(game.options()) == 11
    assert game.play("ones").totals == [50 + 4 + 0 + 100]


def test_a_forced_joker_goes_first_in_the_upper_box_of_its_face():
    for yahtzee in ("66666 yahtzee", "12345 yahtzee"):
        game = solo(yahtzee, "44444", rules=AMERICAN)
        assert game.options() == {"fours": 20}
        assert refusal(game.play, "chance").code == "joker_forced"


def test_a_forced_joker_goes_next_in_a_lower_box():
    game = solo("66666 yahtzee", "12345 fours", "44444", rules=AMERICAN)
    assert set(game.options()) == set(LOWER) - {"yahtzee"}
    assert refusal(game.play, "ones").code == "joker_forced"


def test_a_forced_joker_is_last_a_zero_in_an_upper_box():
    game = solo(*["12345 " + box for box in LOWER + ("fours",)], rules=AMERICAN).play("44444")
    assert game.options() == {box: 0 for box in UPPER if box != "fours"}


def test_a_first_yahtzee_is_never_forced():
    assert set(solo("44444", rules=AMERICAN).options()) == set(BOXES)


def test_the_highest_total_is_1575():
    turns = ["66666 yahtzee"]
    turns += [str(face) * 5 + " " + box for face, box in enumerate(UPPER, 1)]
    turns += ["66666 " + box for box in LOWER if box != "yahtzee"]
    for rules in ALL_RULES:
        sheet = solo(*turns, rules=rules).sheets[0]
        parts = (sheet.upper, sheet.upper_bonus, sheet.lower, sheet.yahtzee_bonus)
        assert (parts, sheet.total) == ((105, 35, 235, 1200), 1575)
