"""The analysis tells a player their own habit, and ranks the bots."""

from statistics import mean

import pytest

from tests.planted import HABITS, accuracies, costs_of
from yahtzee.practice.habits import costliest
from yahtzee.rules import AMERICAN, BOOKLET
from yahtzee.rules.player import LEVELS
from yahtzee.strategy.themes import THEMES

SEEDS = range(1, 11)


def test_every_theme_has_a_planted_player():
    assert set(HABITS.values()) == set(THEMES)


@pytest.mark.parametrize("rules", [BOOKLET, AMERICAN], ids=repr)
@pytest.mark.parametrize("habit", HABITS, ids=lambda habit: habit.__name__)
def test_a_player_with_one_bad_habit_is_told_that_habit_first(habit, rules):
    costs = costs_of(habit, rules, SEEDS)
    assert costliest(costs)[0] == HABITS[habit]
    assert costs[HABITS[habit]] > sum(costs.values()) / 2


def test_accuracy_ranks_the_three_bots_in_order():
    easy, family, expert = (mean(accuracies(level, BOOKLET, SEEDS)) for level in LEVELS)
    assert easy + 5 < family < expert - 5
    assert expert == 100
