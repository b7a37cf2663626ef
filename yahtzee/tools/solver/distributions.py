"""The odds of each number of points still to come, from every state, under optimal play.

They are solved backward from the full sheet. Only sums and products of whole rows are used, so
every machine gets the same bits.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from yahtzee.tools.solver import forward
from yahtzee.tools.solver.batch import Batch, Floats, Ints, Space

Odds = NDArray[np.float32]

#: Odds are kept for fewer points than this. From any state, under 1 game in 1,000 goes further.
WIDTH = 640
# Without the Yahtzee bonus, no game on a printed sheet reaches this.
_PLAIN_WIDTH = 376
# Few enough rows to stay in the processor's cache.
_CHUNK = 128


def layers(space: Space, values: Floats) -> Iterator[tuple[Ints, Odds]]:
    """The states with no open box, then one, and so on: their numbers, and a row of odds for each.

    A row falls short of 1 by the odds of `WIDTH` points or more.
    """
    width = WIDTH if space.rules.extra else _PLAIN_WIDTH
    numbers = np.concatenate([batch.numbers for batch in space.batches(space.rules.rounds)])
    odds = np.zeros((len(numbers), width), np.float32)
    odds[:, 0] = 1
    yield numbers, odds
    places = np.zeros(space.states.count, np.int64)
    for boxes_filled in reversed(range(space.rules.rounds)):
        places[numbers] = np.arange(len(numbers))
        batches = list(space.batches(boxes_filled))
        numbers = np.concatenate([batch.numbers for batch in batches])
        later, odds = odds, np.zeros((len(numbers), width), np.float32)
        start = 0
        for batch in batches:
            rows = odds[start : start + len(batch.numbers)]
            for origins, successors, shares, gain in _steps(batch, values, space.rules.locked):
                rows[origins, gain:] += later[places[successors], : width - gain] * shares[:, None]
            start += len(rows)
        yield numbers, odds


def _steps(batch: Batch, values: Floats, locked: bool) -> Iterator[tuple[Ints, Ints, Odds, int]]:
    """Some places in `batch`, the state that each may lead to, how often, and the points gained."""
    for entry, shares in forward.entries(batch, values, np.ones(len(batch.numbers)), locked):
        gains = np.broadcast_to(entry.gain, shares.shape)
        for gain in np.unique(gains[shares > 0]):
            found = np.flatnonzero((shares > 0) & (gains == gain))
            for start in range(0, len(found), _CHUNK):
                part = found[start : start + _CHUNK]
                yield part, entry.successor[part], shares[part].astype(np.float32), int(gain)
