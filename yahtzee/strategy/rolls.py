"""The 252 rolls, grouped by the points that they write in a box when they are no joker."""

from yahtzee.rules.dice import five_alike
from yahtzee.strategy import keeps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.rules.scoring import Box

#: The six rolls of five alike, from ones to sixes.
FIVE_ALIKE: "list[int]" = []
#: The other rolls.
ORDINARY: "list[int]" = []

_scoring: "dict[str, dict[int, list[int]]]" = {}


def scoring(box: "Box") -> "dict[int, list[int]]":
    """The rolls that score in `box`, by their points.

    Five alike are left out, since what they score depends on the sheet.
    """
    if box.text not in _scoring:
        groups = _scoring[box.text] = {}
        for roll in ORDINARY:
            points = box.points(keeps.FACES[roll])
            if points:
                groups.setdefault(points, []).append(roll)
    return _scoring[box.text]


def _build() -> "Iterator[None]":
    for roll in range(keeps.FIRST_ROLL, keeps.COUNT):
        (FIVE_ALIKE if five_alike(keeps.FACES[roll]) else ORDINARY).append(roll)
    yield


#: Fills the two lists, which `scoring` needs.
BUILDING = _build()
