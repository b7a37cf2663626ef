"""The thirteen boxes, and what five dice are worth in each."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = (
    "three_of_a_kind",
    "four_of_a_kind",
    "full_house",
    "small_straight",
    "large_straight",
    "yahtzee",
    "chance",
)
BOXES = UPPER + LOWER
INDEX = {box: index for index, box in enumerate(BOXES)}
ROUNDS = len(BOXES)

FIXED_POINTS = {"full_house": 25, "small_straight": 30, "large_straight": 40, "yahtzee": 50}
UPPER_TARGET = 63
UPPER_BONUS = 35
YAHTZEE_BONUS = 100

_ALIKE = {"three_of_a_kind": 3, "four_of_a_kind": 4, "yahtzee": 5}
_RUN = {"small_straight": 4, "large_straight": 5}


def points(box: str, faces: "Sequence[int]", joker: bool = False) -> int:
    """The points that `faces` write in `box`, bonuses apart. A joker fits every lower box."""
    if box in UPPER:
        face = INDEX[box] + 1
        return face * faces.count(face)
    if joker or _fits(box, faces):
        return FIXED_POINTS.get(box) or sum(faces)
    return 0


def _fits(box: str, faces: "Sequence[int]") -> bool:
    if box in _ALIKE:
        # Three or more alike always include the middle die.
        return faces.count(sorted(faces)[2]) >= _ALIKE[box]
    if box in _RUN:
        return _longest_run(faces) >= _RUN[box]
    if box == "full_house":
        return len(set(faces)) == 2 and faces.count(faces[0]) in (2, 3)
    return True


def _longest_run(faces: "Sequence[int]") -> int:
    longest = run = 0
    for face in range(1, 7):
        run = run + 1 if face in faces else 0
        longest = max(longest, run)
    return longest
