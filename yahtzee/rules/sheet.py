"""One player's sheet: its boxes, its bonuses and the joker."""

from yahtzee.rules import Rules, scoring
from yahtzee.rules.dice import five_alike
from yahtzee.rules.scoring import BOXES, INDEX, LOWER, UPPER

# The attributes of a sheet that add up to its `total`.
PARTS = ("upper", "upper_bonus", "lower", "yahtzee_bonus")

_YAHTZEE = INDEX["yahtzee"]


class Sheet:
    """An immutable sheet. `points` follows `BOXES`, with None in each open box.

    `bonus_boxes` are those that earned the Yahtzee bonuses, where that is known.
    """

    def __init__(
        self,
        points: tuple[int | None, ...] = (None,) * len(BOXES),
        yahtzee_bonus: int = 0,
        bonus_boxes: tuple[str, ...] = (),
    ) -> None:
        self.points = points
        self.yahtzee_bonus = yahtzee_bonus
        self.bonus_boxes = bonus_boxes
        self.filled = len(points) - points.count(None)
        self.upper = sum(filter(None, points[: len(UPPER)]))
        self.lower = sum(filter(None, points[len(UPPER) :]))
        self.upper_bonus = scoring.UPPER_BONUS if self.upper >= scoring.UPPER_TARGET else 0
        self.total = self.upper + self.upper_bonus + self.lower + yahtzee_bonus

    @property
    def pace(self) -> int:
        """How far the filled upper boxes are ahead of three of each face (negative: behind)."""
        upper = enumerate(self.points[: len(UPPER)])
        return sum([value - 3 * (index + 1) for index, value in upper if value is not None])

    @property
    def upper_bonus_in_reach(self) -> bool:
        """Whether the best dice in every open upper box would bring the section to its target."""
        open_faces = [INDEX[box] + 1 for box in UPPER if self.is_open(box)]
        return self.upper + 5 * sum(open_faces) >= scoring.UPPER_TARGET

    def is_open(self, box: str) -> bool:
        """Whether `box` is still to be filled."""
        return self.points[INDEX[box]] is None

    def is_extra_yahtzee(self, faces: tuple[int, ...]) -> bool:
        """Whether `faces` are five alike while the Yahtzee box is filled, with 50 or with 0."""
        return self.points[_YAHTZEE] is not None and five_alike(faces)

    def is_joker(self, faces: tuple[int, ...]) -> bool:
        """Whether `faces` also count as a full house and as either straight."""
        return self.is_extra_yahtzee(faces) and self.points[faces[0] - 1] is not None

    def earns_bonus(self, faces: tuple[int, ...]) -> bool:
        """Whether a turn that ends on `faces` earns the Yahtzee bonus."""
        return bool(self.points[_YAHTZEE]) and five_alike(faces)

    def allows(self, box: str, faces: tuple[int, ...], rules: Rules) -> bool:
        """Whether `faces` may be written in `box`."""
        if not self.is_open(box):
            return False
        if not (rules.forced and self.is_extra_yahtzee(faces)):
            return True
        own_box = UPPER[faces[0] - 1]
        if self.is_open(own_box):
            return box == own_box
        return box in LOWER or not any(self.is_open(lower) for lower in LOWER)

    def options(self, faces: tuple[int, ...], rules: Rules) -> dict[str, int]:
        """Each box that `faces` may be written in, and the points that it would take."""
        joker = self.is_joker(faces)
        return {
            box: scoring.points(box, faces, joker)
            for box in BOXES
            if self.allows(box, faces, rules)
        }

    def fill(self, box: str, faces: tuple[int, ...]) -> "Sheet":
        """The sheet once `faces` are written in `box`, which it must allow."""
        points = scoring.points(box, faces, self.is_joker(faces))
        return self.write(box, points, self.earns_bonus(faces))

    def write(self, box: str, points: int, bonus: bool = False) -> "Sheet":
        """The sheet with `points` in `box`, and one more Yahtzee bonus if `bonus`."""
        written = list(self.points)
        written[INDEX[box]] = points
        earned = self.yahtzee_bonus + scoring.YAHTZEE_BONUS * bonus
        return Sheet(tuple(written), earned, self.bonus_boxes + (box,) * bonus)
