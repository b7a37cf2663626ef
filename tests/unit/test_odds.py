"""Chances to win, and the odds in a reason, agree with a brute force."""

import pytest

from tests.portable.positions import position, sheet
from tests.unit import brute_force
from yahtzee.rules import AMERICAN, BOOKLET
from yahtzee.strategy import coach, odds
from yahtzee.strategy.turn import CERTAIN

both_dice_rules = pytest.mark.parametrize("rules", [BOOKLET, AMERICAN], ids=repr)

LAST_ROUNDS = {
    "against a total that is made": ("12456", sheet("chance"), sheet(chance=24)),
    "on the second roll": ("12456 331--", sheet("four_of_a_kind"), sheet(chance=21)),
    "a rival who can tie": ("22345", sheet("small_straight"), sheet("chance", ones=5, twos=2)),
    "a rival near the upper bonus": (
        "33356",
        sheet("full_house", fives=25, sixes=30, chance=20),
        sheet("fours", fives=25, sixes=30),
    ),
    "a rival who needs a joker and its bonus": (
        "44412",
        sheet("yahtzee", chance=30, large_straight=40, sixes=30, fives=25, ones=5, twos=10),
        sheet("large_straight", yahtzee=50),
    ),
    "a player who needs a Yahtzee bonus": (
        "22261",
        sheet("ones", yahtzee=50),
        sheet(yahtzee=50, large_straight=40),
    ),
    "three rivals who can all tie": (
        "12355",
        sheet("large_straight"),
        sheet(large_straight=40),
        sheet("three_of_a_kind", chance=20),
        sheet("sixes", chance=22),
    ),
}


@both_dice_rules
@pytest.mark.parametrize("case", LAST_ROUNDS)
def test_each_chance_to_win_is_the_brute_force_one(case, rules):
    game = position(*LAST_ROUNDS[case], rules=rules)
    exact = brute_force.chance_to_win(game)
    hint = coach.hint(game)

    found = [choice.chance for choice in hint.choices]
    kept = [tuple(sorted(game.faces)) if c.box else c.keep for c in hint.choices]
    assert found == pytest.approx([exact(keep, game.rolls_left) for keep in kept], abs=3e-7)
    assert found == sorted(found, reverse=True)
    assert hint.to_win


@both_dice_rules
@pytest.mark.parametrize("box", ["full_house", "small_straight", "large_straight", "yahtzee"])
def test_the_odds_of_an_aim_are_the_brute_force_ones(box, rules):
    # With Yahtzee open, five alike are no joker.
    game = position("22346", sheet(box, "yahtzee"), rules=rules)
    exact = brute_force.best_play(lambda faces: (rules.box(box).points(faces) > 0,), rules.locked)
    reasons = {c.keep: coach.reason(game, c) for c in coach.hint(game).choices if not c.box}
    aims = {keep: reason for keep, reason in reasons.items() if reason.box == box}

    assert aims
    for keep, reason in aims.items():
        assert (reason.odds, reason.exact) == odds.friendly(int(exact(keep, 2)[0] * CERTAIN))
