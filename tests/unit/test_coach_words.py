"""Each sentence of the coach is true of its position. `tests.coach_check` has the long run."""

import pytest

from tests import coach_check
from tests.coach_check import WORDS, Position, reason_faults, verdict_faults, verdict_on
from tests.portable.positions import position, sheet
from tests.portable.support import read_data
from yahtzee import loads
from yahtzee.practice import links
from yahtzee.practice.puzzle import position_of
from yahtzee.rules import AMERICAN, BOOKLET, KNIFFEL, YAMS, YATZY
from yahtzee.screens.coach.advice import Advice
from yahtzee.screens.coach.verdict import Telling
from yahtzee.stats.report import Report
from yahtzee.strategy import coach


def recorded(name):
    return loads(read_data(f"coach/{name}.txt"))


@pytest.mark.parametrize("rules", [YAMS, KNIFFEL, YATZY], ids=repr)
def test_over_real_play_on_the_other_sheets(rules):
    assert [fault for fault, _, _ in coach_check.real_play(100, [rules])] == []


def test_over_real_play_under_every_rule_set():
    assert [fault for fault, _, _ in coach_check.real_play(320)] == []


def test_over_the_likely_answers_to_daily_puzzles():
    assert [fault for fault, _, _ in coach_check.daily_puzzles(range(0, 366, 61))] == []


@pytest.mark.parametrize(
    ("name", "untrue", "true"),
    [
        ("hint-breaks-what-it-seeks", "It goes for a full house.", "also helps with Ones"),
        ("hint-goes-up-to-less", "The box Chance can go up to 22 on average.", "a full house"),
        ("hint-leaves-a-die-unexplained", "It goes for 9 or more in Threes.", "a small straight"),
        ("hint-omits-the-bonus", "That is good for this box.", "a bonus of 100"),
        ("review-prefers-a-sure-loss", "It is your best chance to win.", "another Yahtzee"),
    ],
)
def test_a_hint_is_true_and_the_check_refuses_one_that_is_not(name, untrue, true):
    game = recorded(name)
    advice = Advice(game)
    assert true in advice.explain(WORDS)
    assert not coach_check.hint_faults(game)
    assert list(reason_faults(Position(game), advice.best, untrue))


def test_an_aim_that_earns_the_upper_bonus_says_so():
    game = position("66123", sheet("sixes", "yahtzee", threes=9, fours=16, fives=20))
    assert Advice(game).explain(WORDS).endswith("That would earn the bonus of 35!")


@pytest.mark.parametrize(
    ("link", "box", "keep", "why", "tip"),
    [
        (
            "036zCzIKzPzzzS0543662NlcDp9xsD",
            "small_straight",
            None,
            "points are safe",
            "a roll left",
        ),
        ("0zz98zzzNPzzzz0331333Ru0ekeTpR", "three_of_a_kind", None, "worth saving", "Fewer points"),
        ("0zzCzzOzPzUeoz03253210AKvdwP3q", None, (2, 2, 3, 3), "less good for Twos", "with Twos"),
    ],
)
def test_a_verdict_says_what_my_move_loses_and_its_tip_leads_to_the_best(link, box, keep, why, tip):
    game = position_of(links.decode("Yzzb001" + link))
    verdict = verdict_on(game, coach.hint(game).find(box, keep))
    view = Telling(verdict).view(WORDS)
    assert why in view["sides"][0]["why"]
    assert tip in view["lesson"]
    assert not list(verdict_faults(Position(game), verdict))


def test_dice_that_make_a_box_more_often_but_with_less_lose_on_the_sum():
    game = position("45311", sheet("three_of_a_kind"), rules=AMERICAN)
    view = Telling(verdict_on(game, coach.hint(game).find(None, (1, 1)))).view(WORDS)
    assert "It goes for 20 or more in Three of a kind." in view["sides"][1]["why"]


def test_a_report_that_was_cached_under_another_judge_is_not_read():
    line = read_data("frozen/analysis-1.txt").split("\n")[3].split(" ", 3)[3]
    with pytest.raises(ValueError, match="13,"):
        Report(line, BOOKLET)


def test_a_keep_is_not_praised_for_an_aim_that_mine_reaches_more_often():
    game = loads(
        "Yahtzee 2\nSheet: yatzy\nPlayer: Ana\n66123 one_pair\n66661 four_of_a_kind\n"
        "55522 full_house\n66551 chance\n62552 61--6"
    )
    verdict = verdict_on(game, coach.hint(game).find(None, (6, 6)))
    assert verdict.best.keep == (5, 5, 6, 6)
    assert not list(verdict_faults(Position(game), verdict))
    assert "Two pairs" in Telling(verdict).view(WORDS)["sides"][1]["why"]
