"""What optimal play writes on average, found by following its odds forward from the empty sheet."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

import numpy as np

from yahtzee.rules.dice import DICE
from yahtzee.strategy import keeps, rolls
from yahtzee.strategy.keeps import LARGER, SMALLER, STARTS
from yahtzee.tools.solver import backward
from yahtzee.tools.solver.backward import Rows, new_rows
from yahtzee.tools.solver.batch import Batch, Entry, Floats, Space


@dataclass
class Means:
    """The average points of each box, and of each bonus."""

    boxes: list[float]
    upper_bonus: float = 0.0
    yahtzee_bonus: float = 0.0

    def add(self, entry: Entry, odds: Floats) -> None:
        """Count `entry`, which each state of its batch makes with those odds."""
        self.boxes[entry.box] += float(np.sum(odds * entry.points))
        self.upper_bonus += float(np.sum(odds * entry.upper_bonus))
        self.yahtzee_bonus += float(np.sum(odds * entry.yahtzee_bonus))


def means(space: Space, values: Floats) -> Means:
    """The averages of optimal play, given the `values` that `backward.solve` found."""
    result = Means([0.0] * space.rules.rounds)
    visits = np.zeros(space.states.count)
    visits[space.states.number(0, 0, False)] = 1.0
    for boxes_filled in range(space.rules.rounds):
        for batch in space.batches(boxes_filled, among=visits > 0):
            for entry, odds in entries(batch, values, visits[batch.numbers], space.rules.locked):
                np.add.at(visits, entry.successor, odds)
                result.add(entry, odds)
    return result


def entries(
    batch: Batch, values: Floats, visits: Floats, locked: bool
) -> Iterator[tuple[Entry, Floats]]:
    """Each way to end the turn, and how much of each state's `visits` optimal play sends there.

    A final roll goes to the first entry that gives its worth.
    """
    worths = backward.final_rolls(batch, values)
    odds = _final_odds(worths, visits, locked)
    zeros = [(entry, rolls.ORDINARY) for entry in batch.zeros()]
    for entry, group in chain(batch.scores(), batch.five_alike(), zeros):
        worth = entry.worth(values)
        taken = np.zeros(len(worth))
        for roll in group:
            moved = odds[roll] * (worths[roll] == worth)
            np.subtract(odds[roll], moved, out=odds[roll])
            taken += moved
        yield entry, taken


def _final_odds(last: Rows, visits: Floats, locked: bool) -> Rows:
    """For each roll, the odds of being in each state and of ending its turn on that roll."""
    backward.average(last, DICE)
    second = [row.copy() for row in last]
    backward.before_second_roll(second, locked)

    first_keeps = new_rows(len(visits))
    first_keeps[0][:] = visits
    _roll(first_keeps, DICE)
    _choose(first_keeps, second)
    if not locked:
        _roll(first_keeps, DICE)
        _choose(first_keeps, last)
        return _roll(first_keeps, DICE)

    second_keeps = new_rows(len(visits))
    for keep, reached in enumerate(first_keeps):
        # Most keeps are chosen by few states, so the others are left out.
        among = np.flatnonzero(reached)
        if not len(among):
            continue
        larger = keeps.containing(keep)
        odds = [reached[among], *np.zeros((len(larger) - 1, len(among)))]
        _roll(odds, keeps.free_dice(keep))
        _choose(odds, [last[choice][among] for choice in larger])
        for choice, share in zip(larger, odds, strict=True):
            second_keeps[choice][among] += share
    return _roll(second_keeps, DICE)


def _roll(odds: Rows, dice: int) -> Rows:
    """In place, hand the odds of each set short of `dice` dice on to those that it can become."""
    for keep in range(STARTS[dice]):
        sixth = odds[keep] / 6
        odds[keep][:] = 0
        for larger in LARGER[keep]:
            np.add(odds[larger], sixth, out=odds[larger])
    return odds


def _choose(odds: Rows, worths: Rows) -> None:
    """In place, hand the odds of each set back to the best set within it."""
    best = list(np.empty((len(worths), len(worths[0]))))
    backward.best_within(worths, best)
    for keep in reversed(range(len(worths))):
        leaving = odds[keep] * (worths[keep] < best[keep])
        np.subtract(odds[keep], leaving, out=odds[keep])
        for smaller in SMALLER[keep]:
            moved = leaving * (best[smaller] == best[keep])
            np.add(odds[smaller], moved, out=odds[smaller])
            leaving -= moved
