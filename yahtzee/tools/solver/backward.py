"""The expected points still to come from every state, solved backward from the full sheet.

This is the turn of `yahtzee.strategy.turn` in exact floats, with a row of states in the place of
each number. Only sums and maxima of whole rows are used, so every machine gets the same bits.
"""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from yahtzee.rules.dice import DICE
from yahtzee.strategy import keeps, rolls
from yahtzee.strategy.keeps import LARGER, SMALLER, STARTS
from yahtzee.tools.solver.batch import Batch, Floats, Space

Rows = Sequence[Floats]


def solve(space: Space) -> Floats:
    """The value of each state, by its number."""
    values = np.zeros(space.states.count)
    for boxes_filled in reversed(range(space.rules.rounds)):
        for batch in space.batches(boxes_filled):
            values[batch.numbers] = turn_values(batch, values, space.rules.locked)
    return values


def turn_values(batch: Batch, values: Floats, locked: bool) -> Floats:
    """The value of each state of `batch`, given the `values` of those that they lead to."""
    worths = average(final_rolls(batch, values), DICE)
    before_second_roll(worths, locked)
    best_within(worths, worths)
    return average(worths, DICE)[0]


def new_rows(width: int) -> list[Floats]:
    """A row of zeros for each keep."""
    return list(np.zeros((keeps.COUNT, width)))


def final_rolls(batch: Batch, values: Floats) -> list[Floats]:
    """A row for each keep, in which those of the rolls hold the worth of their best box."""
    worths = new_rows(len(batch.numbers))
    best_zero = np.max([entry.worth(values) for entry in batch.zeros()], axis=0)
    # A forced joker may forbid the best zero, so five alike list their own.
    for roll in rolls.ORDINARY:
        worths[roll][:] = best_zero
    for entry, group in chain(batch.scores(), batch.five_alike()):
        worth = entry.worth(values)
        for roll in group:
            np.maximum(worths[roll], worth, out=worths[roll])
    return worths


def before_second_roll(worths: Rows, locked: bool) -> None:
    """In place, turn the worth of each keep with one roll left into its worth with two."""
    best = new_rows(len(worths[0]))
    if not locked:
        best_within(worths, best)
        average(best, DICE)
        for keep in range(keeps.FIRST_ROLL):
            worths[keep][:] = best[keep]
        return
    # A keep looks only at those that contain it, which come later and are still untouched.
    for keep in range(keeps.FIRST_ROLL):
        best_within([worths[larger] for larger in keeps.containing(keep)], best)
        worths[keep][:] = average(best, keeps.free_dice(keep))[0]


def average(worths: Rows, dice: int) -> Rows:
    """In place, give each set short of `dice` dice its average worth once the rest are rolled."""
    for keep in reversed(range(STARTS[dice])):
        first, second, *others = LARGER[keep]
        total = np.add(worths[first], worths[second], out=worths[keep])
        for larger in others:
            total += worths[larger]
        total *= 1 / 6
    return worths


def best_within(worths: Rows, best: Rows) -> None:
    """Write in `best`, for each set, the best of `worths` among the sets within it."""
    best[0][:] = worths[0]
    for keep in range(1, len(worths)):
        so_far = worths[keep]
        for smaller in SMALLER[keep]:
            so_far = np.maximum(so_far, best[smaller], out=best[keep])
