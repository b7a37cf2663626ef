"""What this device has to share in one circle, known by the items' marks."""

from yahtzee.circles.chunk import CELLS, cell_of, mark_of, size_of
from yahtzee.library.games import name_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    class Rule(Protocol):
        """Which of the library's items a circle shares."""

        def keys(self) -> list[str]:
            """The store's keys of all that may be shared."""

        def touched(self, key: str) -> list[str]:
            """Those to look at again, now that `key` has changed."""

        def text(self, key: str) -> str:
            """What is shared of it, which is alike on devices that agree; "" for nothing."""

        def prepare(self) -> Iterator[str]:
            """Make any items that follow from the rest. Each step may name a key to look at."""

        def take(self, key: str, text: str) -> str:
            """As `merge.take`."""


class Stock:
    """It follows the library one step behind: `stale` has the keys that have changed since."""

    def __init__(self, rule: "Rule") -> None:
        self._rule = rule
        self.stale = set(rule.keys())
        self._cells: list[dict[int, str]] = [{} for _ in range(CELLS)]
        self._marks: dict[str, tuple[int, int]] = {}

    def look_again(self) -> None:
        """Anything may have changed."""
        self.stale.update(self._rule.keys() + list(self._marks))

    def steps(self) -> "Iterator[object]":
        """Catch up with the library."""
        for key in self._rule.prepare():
            self.stale.update([key] if key else [])
            yield None
        keys, self.stale = self.stale, set()
        for key in keys:
            if key in self._marks:
                cell, mark = self._marks.pop(key)
                self._cells[cell].pop(mark, None)
            item = self.item(key)
            if item:
                cell, mark = self._marks[key] = cell_of(item), mark_of(item)
                self._cells[cell][mark] = key
            yield None

    def item(self, key: str) -> str:
        """Copies of a game that went different ways go under one key."""
        text = self._rule.text(key)
        return text and name_in(key) + "\n" + text

    def has(self, cell: int, mark: int) -> bool:
        return mark in self._cells[cell]

    def within(self, start: int, end: int) -> dict[int, str]:
        """The key of each item in that range of cells, by its mark."""
        found: dict[int, str] = {}
        for cell in self._cells[start:end]:
            found.update(cell)
        return found

    def cuts(self, start: int, end: int, pieces: int) -> list[int]:
        """The cells at which to cut that range into so many pieces of about one size."""
        share, size, cuts = size_of(self.within(start, end)) // pieces, 0, []
        for cell in range(start, end):
            if size >= share and self._cells[cell]:
                size = 0
                cuts.append(cell)
            size += size_of(self._cells[cell])
        return cuts
