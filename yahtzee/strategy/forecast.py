"""The odds of the points still to come, under optimal play: one file for each rule set.

With one box open they are exact. With more, they are the table's mean plus a shape: the averages of
32 slices of the outcomes, from the worst up, shared by sheets that are much alike.

A file is gzip data. Inflated, it holds a line that names its format and its rule set, then:

1. the CRC-32 of the inflated table that it goes with, in four bytes;
2. the number of families, then of shapes, each in two bytes;
3. for each `last_turn`, `SLICES` outcomes: the points in one byte, the odds in two;
4. the high bytes, then the low bytes, of the family of each `layout` of boxes;
5. the same for the shape of each family in each `band`;
6. each shape: how far its first slice is below the mean, then the step up to each next one.
"""

from yahtzee.rules.dice import DICE
from yahtzee.rules.scoring import BOXES, UPPER, UPPER_TARGET
from yahtzee.strategy import states, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.rules import Rules
    from yahtzee.rules.sheet import Sheet

    # Numbers of points, rising but for rounding, and the odds of each.
    Forecast = tuple[list[int], Sequence[int]]

#: Odds are whole numbers out of this.
WHOLE = 1 << 14
#: The odds of each slice of a shape. They are thinner at the ends, where outcomes lie far apart.
SLICE_ODDS = tuple([64 * n for n in [2, 4, 6, 8, 8] + [10] * 18 + [9, 9, 8, 7, 5, 4, 3, 2, 1]])
SLICES = len(SLICE_ODDS)
#: Where each band starts, after the first: what the upper bonus is still worth, in table steps.
BAND_STARTS = (1,) + tuple([n * table.STEPS_PER_POINT for n in (1, 4, 9, 15, 22, 28, 33)])
BANDS = len(BAND_STARTS) + 1
LAYOUTS = states.ROWS << len(UPPER)
LAST_TURNS = len(BOXES) * 2 * (DICE + 1)
OUTCOME_BYTES = 3

_FULL = (1 << len(BOXES)) - 1
_LAST_BOXES = {_FULL ^ 1 << box: box for box in range(len(BOXES))}
# Each slice rounds up from a different fraction, so that together they keep the mean's.
_ROUNDING = tuple([(n * 39 + 32) % table.STEPS_PER_POINT for n in range(SLICES)])
# The sheets that one turn leads to share a few shapes, so this many are kept once read.
_RECENT_SHAPES = 16
_loaded: "dict[str, Forecasts]" = {}


class Forecasts:
    """The inflated file of one rule set."""

    def __init__(self, rules: "Rules", data: "table.Bytes") -> None:
        title = header(rules)
        self._rules = rules
        self._data = data
        self._recent: dict[int, list[int]] = {}
        self._last_turns = len(title) + 8
        self._families = self._last_turns + LAST_TURNS * SLICES * OUTCOME_BYTES
        self._cells = self._families + 2 * LAYOUTS
        length = table.length_of(data)
        if length > self._cells and table.starts_with(data, title):
            self._cell_count = self._number(len(title) + 4, 1) * BANDS
            self._shapes = self._cells + 2 * self._cell_count
            if length == self._shapes + self._number(len(title) + 6, 1) * SLICES:
                return
        raise table.TableError(f"this is not the table {file_name(rules)}")

    def of_sheet(self, sheet: "Sheet") -> "Forecast":
        """The points still to come on `sheet`, between two turns."""
        return self.of_state(states.filled_bits(sheet), sheet.upper, states.holds_fifty(sheet))

    def of_state(self, filled: int, upper: int, fifty: bool) -> "Forecast":
        """The points still to come from a state. It needs the table of the same rules."""
        if filled == _FULL:
            return [0], [WHOLE]
        if filled in _LAST_BOXES:
            return self._exact(last_turn(_LAST_BOXES[filled], upper, fifty))
        settled, bonus = table.load(self._rules).parts(filled, upper, fifty)
        family = self._number(self._families + layout(filled, fifty), LAYOUTS)
        shape = self._number(self._cells + family * BANDS + band(bonus), self._cell_count)
        mean, step = settled + bonus, table.STEPS_PER_POINT
        points = [(mean + offset) // step for offset in self._offsets(shape)]
        if min(points) < 0:
            points = [max(0, more) for more in points]
        return points, SLICE_ODDS

    def _offsets(self, shape: int) -> "list[int]":
        """How far each slice of a shape is above the mean, in table steps, ready to round down."""
        if shape not in self._recent:
            if len(self._recent) == _RECENT_SHAPES:
                self._recent.clear()
            data, at, step = self._data, self._shapes + shape * SLICES, table.STEPS_PER_POINT
            offsets, level = list(_ROUNDING), -data[at]
            offsets[0] += level * step
            for index in range(1, SLICES):
                level += data[at + index]
                offsets[index] += level * step
            self._recent[shape] = offsets
        return self._recent[shape]

    def _exact(self, turn: int) -> "Forecast":
        start = self._last_turns + turn * SLICES * OUTCOME_BYTES
        points, odds, left = [], [], WHOLE
        for at in range(start, start + SLICES * OUTCOME_BYTES, OUTCOME_BYTES):
            if left:
                points.append(self._data[at])
                odds.append(self._number(at + 1, 1))
                left -= odds[-1]
        return points, odds

    def _number(self, high: int, to_low: int) -> int:
        return self._data[high] << 8 | self._data[high + to_low]


def last_turn(box: int, upper: int, fifty: bool) -> int:
    """The number of a last turn. Of the subtotal, only the dice needed for the bonus matter."""
    needed = (UPPER_TARGET - upper + box) // (box + 1) if box < len(UPPER) else 0
    return (box * 2 + fifty) * (DICE + 1) + (needed if 0 < needed <= DICE else 0)


def layout(filled: int, fifty: bool) -> int:
    """The number of a state, its upper subtotal apart, from 0 up to `LAYOUTS`."""
    return states.row(filled, fifty) << len(UPPER) | filled & 63


def band(bonus: int) -> int:
    """The band of a state whose upper bonus is still worth that many steps."""
    return len([start for start in BAND_STARTS if start <= bonus])


def file_name(rules: "Rules") -> str:
    """The name of the file, which lies beside the table's."""
    return "chances-" + table.file_name(rules)


def path(rules: "Rules") -> str:
    """Where the package keeps the file."""
    return table.FOLDER + file_name(rules)


def header(rules: "Rules") -> bytes:
    """The line that the inflated file starts with."""
    return f"Yahtzee chances 1 {rules.dice} {rules.joker}\n".encode()


def is_loaded(rules: "Rules") -> bool:
    """Whether `load` would answer without reading a file."""
    return file_name(rules) in _loaded


def install(rules: "Rules", data: "table.Bytes") -> None:
    """Use `data`, the inflated file, as the forecasts of `rules`. Raises `TableError`."""
    _loaded[file_name(rules)] = Forecasts(rules, data)


def load(rules: "Rules") -> Forecasts:
    """The forecasts that were installed, or else those in the package. Raises `TableError`."""
    if not is_loaded(rules):
        install(rules, table.InflatedFile(path(rules)))
    return _loaded[file_name(rules)]
