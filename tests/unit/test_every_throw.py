"""The boxes and the score pad, checked against all 7,776 throws."""

from collections import Counter
from itertools import combinations_with_replacement, product

import pytest

from tests.portable.support import new_game, play
from yahtzee import IllegalMove
from yahtzee.rules import AMERICAN, BOOKLET
from yahtzee.rules.pad_edits import extra_yahtzees, values
from yahtzee.rules.scoring import BOXES, LOWER, UPPER

HANDS = list(combinations_with_replacement(range(1, 7), 5))
HISTORIES = {
    "empty": [],
    "yahtzee": ["1 yahtzee 50"],
    "zero and fours": ["1 yahtzee 0", "1 fours 8"],
    "yahtzee and upper": ["1 yahtzee 50"] + [f"1 {box} 0" for box in UPPER],
    "lower and twos": ["1 chance 9", "1 twos 2"] + [f"1 {box} 0" for box in LOWER[:-1]],
}


def test_each_lower_box_fits_as_many_throws_as_combinatorics_says():
    throws = list(product(range(1, 7), repeat=5))
    assert Counter(box for faces in throws for box in LOWER if BOOKLET.box(box).points(faces)) == {
        "three_of_a_kind": 1656,
        "four_of_a_kind": 156,
        "full_house": 300,
        "small_straight": 1200,
        "large_straight": 240,
        "yahtzee": 6,
        "chance": 7776,
    }


@pytest.mark.parametrize("rules", [BOOKLET, AMERICAN], ids=["free", "forced"])
@pytest.mark.parametrize("history", HISTORIES)
def test_the_pad_offers_and_takes_exactly_what_real_dice_can_do(history, rules):
    pad = play(new_game(1, rules, mode="pad"), *HISTORIES[history])
    sheet = pad.sheet
    for box in filter(sheet.is_open, BOXES):
        real = {
            (sheet.options(hand)[box], sheet.fill(box, hand).total)
            for hand in HANDS
            if box in sheet.options(hand)
        }
        offered = [(value, "") for value in values(pad, 0, box)]
        offered += [(value, f" {str(face) * 5}") for face, value in extra_yahtzees(pad, 0, box)]
        assert {
            (value, pad.play(f"1 {box} {value}{alike}").totals[0]) for value, alike in offered
        } == real, box
        for value in set(range(60)) - set(values(pad, 0, box)):
            with pytest.raises(IllegalMove):
                pad.play(f"1 {box} {value}")
