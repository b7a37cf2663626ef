"""Players who are optimal but for one bad habit, and what the analysis tells them.

`python -m tests.planted` prints the figures of docs/practice.md.
"""

import sys
from copy import copy
from statistics import mean, stdev

from tests.portable.positions import bot_game
from tests.portable.support import Chance, new_game
from yahtzee.practice import habits
from yahtzee.rules import AMERICAN, BOOKLET, dice
from yahtzee.rules.player import LEVELS
from yahtzee.rules.scoring import LOWER
from yahtzee.stats.report import report_of
from yahtzee.strategy import advice, advise, coach
from yahtzee.strategy.outlook import Outlook
from yahtzee.strategy.review import Review


def ignores_the_bonus(game, choices):
    """Plays perfectly for a game that has no upper bonus."""
    sheet = copy(game.sheet)
    sheet.upper, sheet.upper_bonus = game.rules.target, game.rules.bonus
    _, _, box, keep = min(advice.options(game, Outlook(sheet)))
    return _first(choices, lambda choice: (choice.box, choice.keep) == (box, keep))


def shuns_straights(_, choices):
    """Never keeps three different faces."""
    return _first(choices, lambda choice: len(set(choice.keep or ())) < 3)


def loves_straights(game, choices):
    """Keeps three or more faces in a row whenever the large straight is open."""
    if not game.sheet.is_open("large_straight") or choices[0].box:
        return None
    runs = [tuple(range(low, high)) for low in range(1, 5) for high in range(low + 3, 8)]
    return _first(choices, lambda choice: choice.keep in runs)


def spends_chance(game, choices):
    """Writes Chance whenever no other box gives more."""
    offers = game.options()
    if choices[0].box and offers.get("chance") == max(offers.values()):
        return _first(choices, lambda choice: choice.box == "chance")
    return None


def takes_any_zero(game, choices):
    """With 4 points or fewer to write, strikes out the first lower box that the dice miss."""
    offers = game.options()
    if not choices[0].box or offers[choices[0].box] > 4:
        return None
    missed = [box for box in LOWER if offers.get(box) == 0]
    return _first(choices, lambda choice: [choice.box] == missed[:1])


def stops_early(game, choices):
    """Stops as soon as the best box gives 12 points."""
    box = _first(choices, lambda choice: choice.box)
    return box if game.options()[box.box] >= 12 else None


def chases_yahtzee(game, choices):
    """Keeps the commonest face and nothing else, for as long as a Yahtzee would pay."""
    most = max(map(game.faces.count, game.faces))
    if game.sheet.at("yahtzee") == 0 or most < 2:
        return None
    return _first(choices, lambda choice: choice.keep in [(face,) * most for face in dice.FACES])


HABITS = {
    ignores_the_bonus: "bonus",
    shuns_straights: "straights",
    loves_straights: "straights",
    spends_chance: "chance",
    takes_any_zero: "zero",
    stops_early: "early",
    chases_yahtzee: "yahtzee",
}


def report_on(game):
    review = Review(game)
    list(review.steps())
    return report_of(review, 0)


def play(habit, rules, seed):
    game, chance = new_game(1, rules), Chance(seed)
    while not game.over:
        choices = advise(game)
        choice = choices and (habit(game, choices) or choices[0])
        if choice and choice.box:
            game = game.play(choice.box)
        else:
            aside = coach.places(game, choice.keep) if choice else dice.NONE_ASIDE
            game = game.play(dice.write_roll(aside, lambda _: chance.face()))
    return game


def costs_of(habit, rules, seeds):
    """What each theme costs that player in a game."""
    return habits.costs([report_on(play(habit, rules, seed)) for seed in seeds])


def accuracies(level, rules, seeds):
    games = [bot_game(new_game(1, rules), level, Chance(seed)) for seed in seeds]
    return [100 * report_on(game).accuracy for game in games]


def _first(choices, is_wanted):
    return next(filter(is_wanted, choices), None)


if __name__ == "__main__":
    seeds = range(1001, 1001 + int(sys.argv[1] if sys.argv[1:] else 60))
    for rules in (BOOKLET, AMERICAN):
        print(rules)  # noqa: T201
        for level in LEVELS:
            each = accuracies(level, rules, seeds)
            margin = 1.96 * stdev(each) / len(each) ** 0.5
            print(f"  {level}: {mean(each):.1f} ± {margin:.1f}")  # noqa: T201
        for habit in HABITS:
            costs = costs_of(habit, rules, seeds)
            told = [f"{theme} {costs[theme]:.1f}" for theme in habits.costliest(costs)[:2]]
            print(f"  {habit.__name__}: {', '.join(told)}; other {costs['other']:.1f}")  # noqa: T201
