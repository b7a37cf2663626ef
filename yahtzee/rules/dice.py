"""The notation of a roll: a digit for each die that is rolled, `-` for each one set aside."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

DICE = 5
ROLLS = 3
FACES = (1, 2, 3, 4, 5, 6)
ASIDE = "-"
NONE_ASIDE = (False,) * DICE

_FACE_OF = {str(face): face for face in FACES}


def is_roll(text: str, dice: int = DICE) -> bool:
    """Whether `text` is a well-formed roll of that many places."""
    return len(text) == dice and not text.strip("123456-")


def faces_after(roll: str, faces: "Sequence[int]") -> tuple[int, ...]:
    """The faces on the table once `roll` is made on `faces`."""
    return tuple([_FACE_OF.get(mark) or faces[place] for place, mark in enumerate(roll)])


def set_aside(roll: str) -> tuple[bool, ...]:
    """For each place, whether its die sat out `roll`."""
    return tuple([mark == ASIDE for mark in roll])


def write_roll(aside: "Sequence[bool]", face_at: "Callable[[int], int]") -> str:
    """The roll in which each die that is not `aside` shows `face_at(place)`."""
    return "".join([ASIDE if kept else str(face_at(place)) for place, kept in enumerate(aside)])


def five_alike(faces: "Sequence[int]") -> bool:
    """Whether the five dice show one face."""
    return faces.count(faces[0]) == DICE


def kept_faces(faces: "Sequence[int]", aside: "Sequence[bool]") -> list[int]:
    """The faces of the dice that are set aside."""
    return [face for face, kept in zip(faces, aside) if kept]


def faces_by_roll(rolls: "Sequence[str]") -> list[tuple[int, ...]]:
    """The faces on the table after each of a turn's rolls."""
    tables: list[tuple[int, ...]] = []
    for roll in rolls:
        tables.append(faces_after(roll, tables[-1] if tables else ()))
    return tables
