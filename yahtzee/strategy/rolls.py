"""The 252 rolls, grouped by the points that they write in each box when they are no joker."""

from yahtzee.rules import scoring
from yahtzee.rules.dice import five_alike
from yahtzee.strategy import keeps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

#: For each box, in the order of `BOXES`: the rolls that score there, by their points.
#: Five alike are left out, since what they score depends on the sheet.
SCORING: "list[dict[int, list[int]]]" = []
#: The six rolls of five alike, from ones to sixes.
FIVE_ALIKE: "list[int]" = []
#: For each of those, what it writes in each box: when it is no joker, and when it is one.
ALIKE_POINTS: "list[list[list[int]]]" = []
#: The other rolls.
ORDINARY: "list[int]" = []


def _build() -> "Iterator[None]":
    for roll in range(keeps.FIRST_ROLL, keeps.COUNT):
        if five_alike(keeps.FACES[roll]):
            FIVE_ALIKE.append(roll)
        else:
            ORDINARY.append(roll)
    for roll in FIVE_ALIKE:
        faces = keeps.FACES[roll]
        ALIKE_POINTS.append(
            [
                [scoring.points(box, faces, joker) for box in scoring.BOXES]
                for joker in (False, True)
            ]
        )
    yield
    for box in scoring.BOXES:
        groups: dict[int, list[int]] = {}
        for roll in ORDINARY:
            points = scoring.points(box, keeps.FACES[roll])
            if points:
                groups.setdefault(points, []).append(roll)
        SCORING.append(groups)
        yield


#: Fills the lists in short slices, going on from wherever an earlier caller stopped.
BUILDING = _build()
