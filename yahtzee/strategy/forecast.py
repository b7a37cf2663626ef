"""The odds of the points still to come, under optimal play: one file for each rule set.

With one box open they are exact. With more, they are the table's mean plus a shape: the averages of
32 slices of the outcomes, from the worst up, shared by sheets that are much alike.

A file is gzip data. Inflated, it holds a line that names its format and its rule set, then:

1. the CRC-32 of the inflated table that it goes with, in four bytes;
2. the number of families, then of shapes, each in two bytes;
3. for each `last_turn`, `SLICES` outcomes: the points in one byte, the odds in two;
4. the high bytes, then the low bytes, of the family of each `layout` of boxes;
5. the same for the shape of each family in each band;
6. each shape: how far its first slice is below the mean, then the step up to each next one.
"""

from yahtzee.rules.dice import DICE
from yahtzee.rules.scoring import UPPER
from yahtzee.strategy import states, table
from yahtzee.strategy.states import UPPER_TARGET, States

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
#: Where each band starts, after the first two: the 35ths of the upper bonus that it is still worth.
_BAND_STARTS = (1, 4, 9, 15, 22, 28, 33)
BANDS = len(_BAND_STARTS) + 2
#: For each box.
LAST_TURNS = 2 * (DICE + 1)
OUTCOME_BYTES = 3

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
        self._states = States(rules)
        self._layouts = self._states.rows << len(UPPER)
        self._full = (1 << rules.rounds) - 1
        self._last_boxes = {self._full ^ 1 << box: box for box in range(rules.rounds)}
        self._band_starts = band_starts(rules)
        self._recent: dict[int, list[int]] = {}
        self._last_turns = len(title) + 8
        self._families = self._last_turns + rules.rounds * LAST_TURNS * SLICES * OUTCOME_BYTES
        self._cells = self._families + 2 * self._layouts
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
        if filled == self._full:
            return [0], [WHOLE]
        if filled in self._last_boxes:
            return self._exact(last_turn(self._last_boxes[filled], upper, fifty))
        settled, bonus = table.load(self._rules).parts(filled, upper, fifty)
        family = self._number(self._families + layout(self._states, filled, fifty), self._layouts)
        band = len([start for start in self._band_starts if start <= bonus])
        shape = self._number(self._cells + family * BANDS + band, self._cell_count)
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


def layout(numbers: States, filled: int, fifty: bool) -> int:
    """The number of a state, its upper subtotal apart."""
    return numbers.row(filled, fifty) << len(UPPER) | filled & 63


def band_starts(rules: "Rules") -> "list[int]":
    """What the upper bonus is still worth, in table steps, where each band but the first starts."""
    return [1] + [start * table.STEPS_PER_POINT * rules.bonus // 35 for start in _BAND_STARTS]


def file_name(rules: "Rules") -> str:
    """The name of the file, which lies beside the table's."""
    return "chances-" + table.file_name(rules)


def path(rules: "Rules") -> str:
    """Where the package keeps the file."""
    return table.FOLDER + file_name(rules)


def header(rules: "Rules") -> bytes:
    """The line that the inflated file starts with."""
    return f"Yahtzee chances 1 {table.title(rules)}\n".encode()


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
