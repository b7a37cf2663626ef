"""The 462 sets of up to five dice, numbered by size, and how one leads to another.

The last 252, of five dice, are the rolls. Numbering by size makes the sets of up to `n` dice a
prefix of the whole, so the same links serve for what can be added to any locked dice.
The lists are empty until `BUILDING` has been run to its end.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    Faces = tuple[int, ...]

#: The sets of `n` dice are numbered from STARTS[n] up to STARTS[n + 1].
STARTS = (0, 1, 7, 28, 84, 210, 462)
FIRST_ROLL = STARTS[5]
COUNT = STARTS[6]

#: The sorted faces of each set.
FACES: "list[Faces]" = []
#: For each set short of five dice, the six sets that one more die makes.
LARGER: "list[tuple[int, ...]]" = []
#: For each set, the distinct sets that have one die less.
SMALLER: "list[list[int]]" = []

# A set's code counts its faces in base 6, so the code of a union is the sum of the codes.
_FACE_CODES = (0, 1, 6, 36, 216, 1296, 7776)
_CODES: "list[int]" = []
_NUMBERS: "dict[int, int]" = {}
# Filled as it is asked for. All of it would hold about 6,000 numbers.
_CONTAINING: "dict[int, list[int]]" = {}


def number(faces: "Iterable[int]") -> int:
    """The number of the set with these faces, in any order."""
    code = 0
    for face in faces:
        code += _FACE_CODES[face]
    return _NUMBERS[code]


def containing(keep: int) -> "list[int]":
    """Every set that contains `keep`: item `n` is `keep` together with set `n`. Read only."""
    if keep not in _CONTAINING:
        numbers, code = _NUMBERS, _CODES[keep]
        added = _CODES[: STARTS[free_dice(keep) + 1]]
        _CONTAINING[keep] = [numbers[code + more] for more in added]
    return _CONTAINING[keep]


def free_dice(keep: int) -> int:
    """How many dice are rolled when `keep` is set aside."""
    return 5 - len(FACES[keep])


def within(roll: int, locked: int) -> "list[int]":
    """The keeps that `roll` allows: they contain `locked`, and leave at least one die to roll."""
    codes = [_CODES[locked]]
    for face in range(1, 7):
        spare = FACES[roll].count(face) - FACES[locked].count(face)
        step = _FACE_CODES[face]
        if spare:
            codes = [code + step * taken for code in codes for taken in range(spare + 1)]
    return [_NUMBERS[code] for code in codes[:-1]]


def _add(faces: "Faces", code: int) -> None:
    _NUMBERS[code] = len(FACES)
    FACES.append(faces)
    _CODES.append(code)
    SMALLER.append([])


def _build() -> "Iterator[None]":
    _add((), 0)
    for keep in range(FIRST_ROLL):
        larger = []
        for face in range(1, 7):
            code = _CODES[keep] + _FACE_CODES[face]
            if code not in _NUMBERS:
                # Sets are met in order, so a new one always ends with its highest face.
                _add(FACES[keep] + (face,), code)
            larger.append(_NUMBERS[code])
            SMALLER[larger[-1]].append(keep)
        LARGER.append(tuple(larger))
        if keep % 70 == 69:
            yield


#: Fills the lists in short slices, going on from wherever an earlier caller stopped.
BUILDING = _build()
