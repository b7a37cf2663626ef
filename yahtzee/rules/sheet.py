"""One player's sheet: its boxes, its bonuses and the joker."""

from yahtzee.rules import NO_JOKER, Rules
from yahtzee.rules.dice import five_alike
from yahtzee.rules.scoring import RANKED, UPPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# The attributes of a sheet that add up to its `total`.
PARTS = ("upper", "upper_bonus", "lower", "yahtzee_bonus", "in_hand")

_THREE_OF_EACH = 63


class Sheet:
    """An immutable sheet. `points` follows the boxes of its `rules`, with None in each open one.

    `bonus_boxes` are those that earned the Yahtzee bonuses, where that is known. Its player began
    with the points `in_hand`.
    """

    def __init__(
        self,
        rules: Rules,
        points: tuple[int | None, ...] = (),
        yahtzee_bonus: int = 0,
        bonus_boxes: tuple[str, ...] = (),
        in_hand: int = 0,
    ) -> None:
        self.rules = rules
        self.points = points = points or (None,) * rules.rounds
        self.yahtzee_bonus = yahtzee_bonus
        self.bonus_boxes = bonus_boxes
        self.in_hand = in_hand
        self.left = points.count(None)
        self.filled = len(points) - self.left
        self.upper = sum(filter(None, points[: len(UPPER)]))
        self.lower = sum(filter(None, points[len(UPPER) :]))
        self.upper_bonus = rules.bonus_for(self.upper)
        self.total = self.upper + self.upper_bonus + self.lower + yahtzee_bonus + in_hand

    @property
    def pace(self) -> int:
        """How far above its target the upper section would end with three of each open face."""
        upper = enumerate(self.points[: len(UPPER)])
        ahead = [value - 3 * (index + 1) for index, value in upper if value is not None]
        return sum(ahead) + _THREE_OF_EACH - self.rules.target if ahead else 0

    @property
    def upper_bonus_in_reach(self) -> bool:
        """Whether the best dice in every open upper box would bring the section to its target."""
        open_faces = [face + 1 for face in range(len(UPPER)) if self.points[face] is None]
        return self.upper + 5 * sum(open_faces) >= self.rules.target

    def at(self, box: str) -> int | None:
        """The points in `box`; None while it is open."""
        return self.points[self.rules.index[box]]

    def is_open(self, box: str) -> bool:
        """Whether this sheet has `box`, and it is still to be filled."""
        return box in self.rules.index and self.at(box) is None

    def is_extra_yahtzee(self, faces: tuple[int, ...]) -> bool:
        """Whether `faces` are five alike, their box is filled, and that means anything here."""
        rules = self.rules
        is_special = rules.extra > 0 or rules.joker != NO_JOKER
        return five_alike(faces) and is_special and self.at("yahtzee") is not None

    def is_joker(self, faces: tuple[int, ...]) -> bool:
        """Whether `faces` also count as a full house and as either straight."""
        is_extra = self.is_extra_yahtzee(faces) and self.rules.joker != NO_JOKER
        return is_extra and self.points[faces[0] - 1] is not None

    def earns_bonus(self, faces: tuple[int, ...]) -> bool:
        """Whether a turn that ends on `faces` earns the Yahtzee bonus."""
        return five_alike(faces) and bool(self.rules.extra and self.at("yahtzee"))

    def due(self) -> list[str]:
        """The open boxes or, where they are filled in order, the next one."""
        boxes = [box for box, points in zip(self.rules.ids, self.points) if points is None]
        order = self.rules.order
        return boxes if order == "free" else boxes[:1] if order == "down" else boxes[-1:]

    def allows(self, box: str, faces: tuple[int, ...]) -> bool:
        """Whether the joker lets `faces` be written in `box`, which is open."""
        if not (self.rules.forced and self.is_extra_yahtzee(faces)):
            return True
        own_box = UPPER[faces[0] - 1]
        if self.is_open(own_box):
            return box == own_box
        return box not in UPPER or None not in self.points[len(UPPER) :]

    def ranked(self, box: str, points: int) -> int:
        """`points`, or 0 if in `box` they would leave Superior no higher than Inferior."""
        if box not in RANKED:
            return points
        high, low = [points if each == box else self.at(each) for each in RANKED]
        return 0 if high and low and high <= low else points

    def worth(self, box: str, faces: tuple[int, ...]) -> int:
        """The points that `faces` write in `box`, bonuses apart."""
        return self.ranked(box, self.rules.box(box).points(faces, self.is_joker(faces)))

    def options(self, faces: tuple[int, ...]) -> dict[str, int]:
        """Each box that `faces` may be written in, and the points that it would take."""
        joker, box_of = self.is_joker(faces), self.rules.box
        return {
            box: self.ranked(box, box_of(box).points(faces, joker))
            for box in self.due()
            if self.allows(box, faces)
        }

    def fill(self, box: str, faces: tuple[int, ...]) -> "Sheet":
        """The sheet once `faces` are written in `box`, which it must allow."""
        return self.write(box, self.worth(box, faces), self.earns_bonus(faces))

    def write(self, box: str, points: int | None, bonus: bool = False) -> "Sheet":
        """The sheet with `points` in `box`, and one more Yahtzee bonus if `bonus`."""
        rules, written = self.rules, list(self.points)
        written[rules.index[box]] = points
        earned = self.yahtzee_bonus + rules.extra * bonus
        return Sheet(rules, tuple(written), earned, self.bonus_boxes + (box,) * bonus, self.in_hand)

    def blank(self) -> "Sheet":
        """This sheet before its first box."""
        return Sheet(self.rules, in_hand=self.in_hand)


def parts_of(sheets: "Sequence[Sheet]") -> list[str]:
    """Those of `PARTS` that mean something on these sheets of one game."""
    has = (True, True, True, sheets[0].rules.extra, any(sheet.in_hand for sheet in sheets))
    return [part for part, is_due in zip(PARTS, has) if is_due]
