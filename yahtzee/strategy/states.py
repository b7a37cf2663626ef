"""The states of a sheet between turns, numbered for the table.

What is still to be won depends only on the filled boxes (a bit for each, in the sheet's order), on
the upper subtotal, and on whether five alike would earn a bonus. The lower section picks a row and
the upper section a column. Subtotals that have won the upper bonus, or can no longer win it,
share a column. `number` works once `BUILDING` has been run to its end.
"""

from yahtzee.rules.dice import DICE, FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.rules import Rules
    from yahtzee.rules.sheet import Sheet

#: Every sheet that has a table gives its upper bonus from here.
UPPER_TARGET = 63
COLUMNS = 1873

#: For each set of filled upper boxes, the column of each subtotal from 0 to the target.
UPPER_COLUMNS: "list[list[int]]" = []


def filled_bits(sheet: "Sheet") -> int:
    """The filled boxes of `sheet`, a bit for each."""
    return sum([1 << index for index, points in enumerate(sheet.points) if points is not None])


def holds_fifty(sheet: "Sheet") -> bool:
    """Whether a further Yahtzee would earn `sheet` a bonus."""
    return bool(sheet.rules.extra and sheet.at("yahtzee"))


class States:
    """Those of one rule set: `count` of them, in so many `rows`."""

    def __init__(self, rules: "Rules") -> None:
        self._plain_rows = 1 << len(rules.lower)
        self._yahtzee = rules.index["yahtzee"] - len(FACES)
        self.rows = self._plain_rows + (self._plain_rows // 2 if rules.extra else 0)
        self.count = self.rows * COLUMNS

    def row(self, filled: int, fifty: bool) -> int:
        """The row of a lower section. Those that would earn a bonus come after the others."""
        lower, at = filled >> 6, self._yahtzee
        return self._plain_rows + (lower >> at + 1 << at) + lower % (1 << at) if fifty else lower

    def number(self, filled: int, upper: int, fifty: bool) -> int:
        """The number of a state, from 0 up to `count`."""
        column = UPPER_COLUMNS[filled & 63][min(upper, UPPER_TARGET)]
        return column * self.rows + self.row(filled, fifty)


def _build() -> "Iterator[None]":
    subtotals = [{0}]
    for face in FACES:
        gains = [face * count for count in range(DICE + 1)]
        for known in subtotals[:]:
            below = [subtotal for subtotal in known if subtotal < UPPER_TARGET]
            subtotals.append({subtotal + gain for subtotal in below for gain in gains})
        yield
    column = 0
    for filled, reachable in enumerate(subtotals):
        to_come = DICE * sum([face for face in FACES if not filled >> (face - 1) & 1])
        columns = [column] * (UPPER_TARGET + 1)
        in_play = [n for n in range(max(0, UPPER_TARGET - to_come), UPPER_TARGET) if n in reachable]
        for subtotal in in_play:
            column += 1
            columns[subtotal] = column
        column += 1
        UPPER_COLUMNS.append(columns)
    yield


#: Numbers the columns in short slices, going on from wherever an earlier caller stopped.
BUILDING = _build()
