"""A hint ranks the choices, plays the last round to win, and says why."""

from tests.portable.positions import position, raises, sheet
from tests.portable.support import Chance, new_game, random_move
from yahtzee.rules import ALL_RULES, AMERICAN
from yahtzee.strategy import advise, coach, odds
from yahtzee.strategy.turn import CERTAIN


def why(game, choice=None):
    """The reason for a box, a keep or else the best choice, as (kind, box, points, odds)."""
    hint = coach.hint(game)
    if choice is None:
        found = hint.choices[0]
    else:
        found = hint.find(choice, None) if isinstance(choice, str) else hint.find(None, choice)
    reason = coach.reason(game, found)
    return reason.kind, reason.box, reason.points, reason.odds


def test_before_the_last_round_a_hint_is_the_advice():
    game = position("25465", sheet("fives", "chance"), sheet("fives", "chance"))
    hint = coach.hint(game)
    assert not hint.to_win
    assert [(c.box, c.keep, c.chance) for c in hint.choices] == [
        (c.box, c.keep, None) for c in advise(game)
    ]


def test_a_hint_values_the_selected_dice():
    hint = coach.hint(position("25465"))
    assert hint.cost(hint.find(None, (5, 5))) == 0
    assert abs(hint.cost(hint.find(None, [6, 5, 5])) - 3.68) < 0.01
    assert hint.find(None, (2, 5, 4, 6, 5)).box == "chance"
    assert raises(ValueError, hint.find, None, (1,))


def test_training_speaks_only_after_a_costly_choice():
    hint = coach.hint(position("25465"))
    assert coach.is_costly(hint, hint.find("yahtzee", None))
    close = coach.hint(position("12356"))
    assert close.cost(close.choices[1]) > 0
    assert not coach.is_costly(close, close.choices[1])


def test_giving_up_the_last_hope_is_costly_however_slim_it_is():
    game = position("11111 12346", sheet(chance=30), sheet("yahtzee"), player=1)
    hint = coach.hint(game)
    assert 0 < hint.choices[0].chance < 0.001
    assert coach.is_costly(hint, hint.find("yahtzee", None))


def test_places_take_the_locked_dice_first():
    game = position("12345 5526-")
    assert coach.places(game, (5,)) == (False, False, False, False, True)
    assert coach.places(game, (5, 5, 6)) == (True, False, False, True, True)


def test_a_player_who_is_behind_gambles():
    game = position("66655", sheet(chance=29), sheet("chance"), player=1)
    hint = coach.hint(game)
    assert advise(game)[0].box == "chance"
    assert hint.to_win
    assert hint.choices[0].keep == (6, 6, 6)
    assert hint.find("chance", None).chance == 0
    assert hint.cost(hint.find("chance", None)) == 0
    assert hint.chance_cost(hint.find("chance", None)) == hint.choices[0].chance
    assert coach.is_costly(hint, hint.find("chance", None))
    assert why(game)[:3] == ("collect", "chance", 29)


def test_a_tie_is_half_a_win_however_many_share_it():
    for rivals in (1, 2):
        sheets = [sheet(chance=20)] * rivals + [sheet("chance")]
        hint = coach.hint(position("23456", *sheets, player=rivals))
        assert hint.find("chance", None).chance == 0.5


def test_points_decide_once_the_outcome_is_settled():
    for rival, chance in ((sheet(), 1), (sheet(yahtzee=50), 0)):
        game = position("12456", rival, sheet("chance"), player=1)
        hint = coach.hint(game)
        assert not hint.to_win
        assert {choice.chance for choice in hint.choices} == {chance}
        assert [choice.keep for choice in hint.choices] == [choice.keep for choice in advise(game)]


def test_points_decide_between_equal_chances():
    hint = coach.hint(position("11256", sheet(chance=12), sheet("chance"), player=1))
    assert hint.to_win
    assert hint.find("chance", None).chance == 1
    assert hint.choices[0].keep == (5, 6)


def test_there_is_no_chance_alone_or_against_a_rival_with_boxes_to_spare():
    for rivals in ((), (sheet("ones", "twos"),)):
        hint = coach.hint(position("12456", sheet("chance"), *rivals))
        assert not hint.to_win
        assert hint.choices[0].chance is None


def test_an_open_straight_comes_five_times_in_nine():
    assert why(position("23455")) == ("aim", "large_straight", 40, (5, 9))
    assert why(position("11111 23455")) == ("aim", "large_straight", 40, (1, 3))


def test_the_odds_respect_the_lock():
    only_straight = sheet("large_straight")
    assert why(position("11346", only_straight), (1, 1, 3)) == ("rest", "", 0, None)
    assert why(position("11346", only_straight, rules=AMERICAN), (1, 1, 3))[0] == "aim"


def test_three_alike_are_kept_for_their_box_and_four_for_a_yahtzee():
    assert why(position("11111 33312")) == ("collect", "threes", 12, (11, 36))
    assert why(position("66661")) == ("aim", "yahtzee", 50, (11, 36))
    assert why(position("66661", sheet("ones", yahtzee=50)), (6, 6, 6, 6)) == (
        ("five_alike", "yahtzee", 100, (11, 36))
    )


def test_a_joker_is_an_aim_only_where_it_scores():
    assert why(position("66661", sheet("large_straight")), (6, 6, 6, 6)) == (
        ("joker", "yahtzee", 100, (11, 36))
    )
    assert why(position("66661", sheet("twos")), (6, 6, 6, 6))[0] == "rest"


def test_a_box_that_is_made_is_raised():
    assert why(position("11111 66651", sheet("chance"))) == ("raise", "chance", 27, None)


def test_useless_dice_are_all_rolled_again():
    assert why(position("23456", sheet("ones"))) == ("fresh", "", 0, None)


def test_the_reasons_for_a_box():
    assert why(position("23456")) == ("take", "large_straight", 40, None)
    assert why(position("12246"), "ones") == ("save", "ones", 1, None)
    assert why(position("12246", sheet("yahtzee")), "yahtzee") == ("only", "yahtzee", 0, None)
    nearly = sheet("ones", "chance", fours=12, fives=20, sixes=30)
    assert why(position("12246", nearly), "ones") == ("bonus", "ones", 1, None)


def test_odds_are_exact_when_small_and_else_near():
    assert odds.friendly(CERTAIN * 11 // 36) == ((11, 36), True)
    assert odds.friendly(CERTAIN // 1296) == ((1, 1296), True)
    assert odds.friendly(CERTAIN * 91 // 216) == ((2, 5), False)
    for share in (7, 99991, 1234567, 7654321, 31234567, CERTAIN // 2 - 1):
        (times, out_of), exact = odds.friendly(share)
        assert not exact
        assert abs(times / out_of * CERTAIN / share - 1) <= 0.1
        assert odds.friendly(CERTAIN - share) == ((out_of - times, out_of), False)


def test_any_choice_has_a_reason_that_can_be_said():
    chance = Chance(4)
    for rules in ALL_RULES:
        game = new_game(2, rules)
        while not game.over:
            game = game.play(random_move(game, chance))
            if game.faces:
                choice = chance.pick(coach.hint(game).choices)
                reason = coach.reason(game, choice)
                assert not choice.box or reason.box == choice.box
                if reason.kind in ("aim", "collect", "five_alike"):
                    assert 0 < reason.odds[0] <= reason.odds[1]
                    assert reason.kind == "five_alike" or game.sheet.is_open(reason.box)
