"""Obeying a hint's sentence is making the advised choice, and its numbers can be told apart."""

import re

import pytest

from tests.portable.memory import all_words
from tests.portable.support import Chance, new_game, random_move
from tests.records import ana, ana_and_leo
from yahtzee import loads
from yahtzee.rules import ALL_RULES
from yahtzee.screens.coach.advice import Advice
from yahtzee.screens.coach.sentences import better_was

ENGLISH, FRENCH = all_words("en"), all_words("fr")


def obey(sentence, words):
    """The box or the faces that someone who reads the sentence would choose."""
    order = sentence.partition(".")[0]
    if order + "." == words("order.all"):
        return ()
    if named := re.fullmatch(r"(?:Score|Marque) \d+ (?:in|dans) (.+)", order):
        return named[1]
    return tuple(map(int, re.findall(r"\d", order)))


def check(game):
    advice = Advice(game)
    best = advice.best
    for words in (ENGLISH, FRENCH):
        sentence = advice.explain(words)
        assert obey(sentence, words) == (words("box." + best.box) if best.box else best.keep)
        for text in (sentence, better_was(game, advice.hint, advice.hint.choices[-1], words)):
            # The faces of one keep are joined by spaces that do not break.
            apart = re.sub(r"(?<!\d)[1-6](\xa0[1-6])+(?!\d)", "1", text)
            assert not re.search(r"\d[,:\s]*\s\d", apart), text


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_over_a_thousand_positions(rules):
    chance, game, checked = Chance(7), None, 0
    while checked < 1000:
        game = new_game(2, rules) if not game or game.over else game
        game = game.play(random_move(game, chance))
        if game.rolls:
            check(game)
            checked += 1


def test_a_locked_die_is_named_with_the_others():
    game = loads(
        ana_and_leo(
            "52451 -26-3 -16-3 chance",
            "52165 -261- -146- ones",
            "56333 21--- 35--- threes",
            "62626 -6-4- ---4- sixes",
            "34223 ---33 ---33 three_of_a_kind",
            "53453 -53-3 --3-2 fives",
            "16263 11-64",
        )
    )
    assert Advice(game).explain(ENGLISH).startswith("Keep 2\xa04. It goes for a small straight.")


def test_there_is_no_pick_until_someone_makes_one_and_the_first_hint_says_that_it_marks(person):
    me = person().give(ana("66123 --456")).sees("hint", "with help").tap("hint")
    assert "Your pick" not in me.sees("advice", "marked “with help”").texts("advice")[0]
    assert "with help" not in me.keep(4).sees("advice", "Your pick").texts("hint")[0]
