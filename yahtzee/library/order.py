"""Sorting for lists that grow with the games."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeVar

    Item = TypeVar("Item")


def in_order(items: "Iterable[Item]", key: "Callable[[Item], Any] | None" = None) -> "list[Item]":
    """As `sorted`, and stable.

    MicroPython's own sort takes quadratic time on input that is in order or has many ties. So each
    item gets its place as a tie-break, and they are shuffled first.
    """
    listed = list(items)
    ranks = [(key(item) if key else item, place) for place, item in enumerate(listed)]
    state = 1
    for last in range(len(ranks) - 1, 0, -1):
        state = state * 75 % 65537
        other = state % (last + 1)
        ranks[last], ranks[other] = ranks[other], ranks[last]
    ranks.sort()
    return [listed[place] for _, place in ranks]
