"""A box: the pattern that it needs, and what it pays."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
STRAIGHTS = ("small_straight", "large_straight")
JOKER_BOXES = ("full_house",) + STRAIGHTS
PAIRS = ("one_pair", "two_pairs")
#: Both take any dice, and the first must hold more than the second.
RANKED = ("superior", "inferior")
#: The lower boxes that most sheets have, and then those of any sheet.
LOWER = ("three_of_a_kind", "four_of_a_kind") + JOKER_BOXES + ("yahtzee", "chance")
ANY_LOWER = PAIRS + LOWER + RANKED
BOXES = UPPER + LOWER

#: What a box may add to its number: the sum of all five dice, or of those that make its pattern.
SUM, MATCHED = "sum", "matched"

_ALIKE = {"one_pair": 2, "three_of_a_kind": 3, "four_of_a_kind": 4, "yahtzee": 5}
# The highest first.
_RUNS = {"small_straight": ("3456", "2345", "1234"), "large_straight": ("23456", "12345")}
_STRICT_RUN = {"small_straight": "12345", "large_straight": "23456"}


class Box:
    """It pays `number`, plus what it `adds`. A straight that `is_strict` takes only one `run`.

    `face` is that of an upper box, and `alike` how many dice alike a lower one needs; else 0.
    """

    def __init__(self, id_: str, number: int = 0, adds: str = "", is_strict: bool = False) -> None:
        self.id = id_
        self.number = number
        self.adds = adds
        self.face = UPPER.index(id_) + 1 if id_ in UPPER else 0
        self.alike = _ALIKE.get(id_, 0)
        self.run = _STRICT_RUN.get(id_, "") if is_strict else ""
        runs = (self.run,) if self.run else _RUNS.get(id_, ())
        self.runs = [{int(face) for face in run} for run in runs]
        pays = "+".join(filter(None, (str(number or ""), adds))) or "0"
        self.text = " ".join(filter(None, (id_, self.run, pays)))

    def points(self, faces: "Sequence[int]", joker: bool = False) -> int:
        """The points that `faces` write here, bonuses apart."""
        if self.face:
            return self.face * faces.count(self.face)
        matched = sum(faces) if joker and self.id in JOKER_BOXES else self._matched(faces)
        if not (matched and self.adds):
            return matched and self.number
        return self.number + (sum(faces) if self.adds == SUM else matched)

    def _matched(self, faces: "Sequence[int]") -> int:
        """The sum of the best dice that make the pattern; 0 if none do."""
        if self.alike > 2:
            # Three or more alike always include the middle die.
            face = sorted(faces)[2]
            return face * self.alike if faces.count(face) >= self.alike else 0
        shown = set(faces)
        for run in self.runs:
            if run <= shown:
                return sum(run)
        if self.id in PAIRS:
            pairs = [face for face in shown if faces.count(face) > 1]
            return 2 * (max(pairs + [0]) if self.alike else sum(pairs) * (len(pairs) == 2))
        if self.id == "full_house":
            return sum(faces) if len(shown) == 2 and faces.count(faces[0]) in (2, 3) else 0
        return 0 if self.runs else sum(faces)
