"""The odds of the points to come, cut down to the file that `yahtzee.strategy.forecast` reads."""

import zlib
from collections.abc import Iterable

import numpy as np

from yahtzee.rules.dice import FACES
from yahtzee.rules.scoring import UPPER
from yahtzee.strategy import forecast, table
from yahtzee.strategy.forecast import BANDS, SLICE_ODDS, SLICES, WHOLE
from yahtzee.strategy.states import UPPER_TARGET
from yahtzee.tools.solver.batch import Floats, Ints, Space
from yahtzee.tools.solver.distributions import Odds

# Two cells share a shape if they differ by at most one part in this many of its spread. More parts
# make a larger file.
_LIKENESS = 24
# With at most this many boxes open, it matters which upper boxes they are.
_FEW_OPEN = 2
# With at most this many, it matters whether the open upper boxes are high or low.
_SOME_OPEN = 5
_CHUNK = 1024


def inflated_file(
    space: Space, values: Floats, layers: Iterable[tuple[Ints, Odds]], inflated_table: bytes
) -> bytes:
    """The forecasts that go with a table, given its `values` and `distributions.layers`."""
    families = _families(space)
    cells = _cells(space, values, families)
    sums = np.zeros(((families.max() + 1) * BANDS, SLICES))
    counts = np.zeros(len(sums), np.int64)
    last = b""
    for open_boxes, (numbers, odds) in enumerate(layers):
        if open_boxes == 1:
            last = last_turns(space, numbers, odds)
        for start in range(0, len(numbers) if open_boxes > 1 else 0, _CHUNK):
            part = numbers[start : start + _CHUNK]
            np.add.at(sums, cells[part], _slices(odds[start : start + _CHUNK]) - values[part, None])
            np.add.at(counts, cells[part], 1)
    shape_of_cell = np.zeros(len(sums), np.int64)
    used = counts > 0
    shape_of_cell[used], shapes = _merge(sums[used] / counts[used, None])
    steps = np.diff(shapes, axis=1, prepend=0)
    steps[:, 0] *= -1
    return b"".join(
        [
            forecast.header(space.rules),
            zlib.crc32(inflated_table).to_bytes(4),
            (len(sums) // BANDS).to_bytes(2),
            len(shapes).to_bytes(2),
            last,
            _planes(families),
            _planes(shape_of_cell),
            bytes(steps.ravel().tolist()),
        ]
    )


def last_turns(space: Space, numbers: Ints, odds: Odds) -> bytes:
    """The outcomes of every last turn, given the layer of the states with one open box."""
    rows = dict(zip(numbers.tolist(), odds, strict=True))
    size = SLICES * forecast.OUTCOME_BYTES
    turns = [bytes(size)] * forecast.LAST_TURNS * space.rules.rounds
    for filled, fifty, upper in zip(space.filled, space.fifty, space.upper, strict=True):
        if filled.bit_count() == space.rules.rounds - 1:
            row = rows[space.numbers[filled, fifty, upper]]
            points = np.flatnonzero(row)
            # Whatever can happen keeps some odds, at the cost of the likeliest outcome.
            shares = np.maximum(np.rint(row[points] * WHOLE).astype(np.int64), 1)
            shares[shares.argmax()] += WHOLE - shares.sum()
            outcomes = np.stack([points, shares >> 8, shares & 255], axis=1)
            box = int(filled + 1 & ~filled).bit_length() - 1
            turn = forecast.last_turn(box, int(upper), bool(fifty))
            turns[turn] = bytes(outcomes.ravel().tolist()).ljust(size, b"\0")
    return b"".join(turns)


def _families(space: Space) -> Ints:
    """The family of each layout. Those of one family have the same lower section."""
    found: dict[tuple[object, ...], int] = {}
    rules, states = space.rules, space.states
    families = np.zeros(states.rows << len(UPPER), np.int64)
    for fifty in (False, True) if rules.extra else (False,):
        for filled in range(1 << rules.rounds):
            if fifty and not filled >> rules.index["yahtzee"] & 1:
                continue
            faces = tuple(face for face in FACES if not filled >> (face - 1) & 1)
            open_boxes = rules.rounds - filled.bit_count()
            high = open_boxes <= _SOME_OPEN and 2 * sum(faces) > (len(UPPER) + 1) * len(faces)
            upper = faces if open_boxes <= _FEW_OPEN else len(faces)
            family = found.setdefault((states.row(filled, fifty), upper, high), len(found))
            families[forecast.layout(states, filled, fifty)] = family
    return families


def _cells(space: Space, values: Floats, families: Ints) -> Ints:
    """The family and the band of each state, as one number."""
    steps = np.rint(values * table.STEPS_PER_POINT).astype(np.int64)
    numbers = space.numbers[space.filled, space.fifty, space.upper]
    bonus = steps[numbers] - steps[space.numbers[space.filled, space.fifty, UPPER_TARGET]]
    pairs = zip(space.filled.tolist(), space.fifty.tolist(), strict=True)
    layouts = [forecast.layout(space.states, filled, fifty) for filled, fifty in pairs]
    bands = np.searchsorted(forecast.band_starts(space.rules), bonus, side="right")
    cells = np.zeros(space.states.count, np.int64)
    cells[numbers] = families[layouts] * BANDS + bands
    return cells


def _slices(odds: Odds) -> Floats:
    """For each row of odds, the average points of each slice."""
    rows, width = np.arange(len(odds))[:, None], odds.shape[1]
    ends = np.cumsum(SLICE_ODDS) / WHOLE
    reached = np.cumsum(odds, axis=1, dtype=np.float64)
    scored = np.cumsum(odds * np.arange(width, dtype=np.float64), axis=1)
    # Each row is lifted above the one before, so that one search serves them all.
    found = np.searchsorted((reached + 2 * rows).ravel(), ends + 2 * rows) - width * rows
    points = np.minimum(found, width - 1)
    up_to_end = scored[rows, points] + (ends - reached[rows, points]) * points
    averages: Floats = np.diff(up_to_end, axis=1, prepend=0) * WHOLE / SLICE_ODDS
    return averages


def _merge(cells: Floats) -> tuple[Ints, Ints]:
    """The shape that each cell gets, and those shapes in whole points.

    A cell joins the nearest of the earlier cells that founded a shape, if that is near enough.
    """
    weighted = np.rint(cells * SLICE_ODDS).astype(np.int32)
    founders, count = np.zeros_like(weighted), 0
    shape_of = np.zeros(len(cells), np.int64)
    for index, cell in enumerate(weighted):
        distances = np.abs(founders[:count] - cell).sum(axis=1)
        if count and distances.min() * _LIKENESS <= np.abs(cell).sum():
            shape_of[index] = distances.argmin()
        else:
            founders[count], shape_of[index] = cell, count
            count += 1
    sums = np.zeros((count, SLICES))
    np.add.at(sums, shape_of, cells)
    return shape_of, _rounded(sums / np.bincount(shape_of)[:, None])


def _rounded(shapes: Floats) -> Ints:
    """Each shape in whole points, rounded from the fraction that best keeps its mean at zero."""
    fractions = np.arange(32)[:, None, None] / 32
    tries = np.floor(np.maximum.accumulate(shapes, axis=1) + fractions).astype(np.int64)
    best = np.abs(tries @ np.array(SLICE_ODDS)).argmin(axis=0)
    rounded: Ints = tries[best, np.arange(len(shapes))]
    return rounded


def _planes(numbers: Ints) -> bytes:
    return bytes((numbers >> 8).tolist()) + bytes((numbers & 255).tolist())
