"""The solved game: one file for each printed sheet, read in place.

A file is gzip data. Inflated, it holds:

1. a line that names its format and its rule set;
2. the high bytes, then the low bytes, of a value for each of the `states`, in 1/64 point. Where
   the upper bonus is still in play, the value is what that adds to the same sheet without it;
3. for each last box, without and with a Yahtzee of 50, and for each of `STANDINGS` standings of
   a total to pass: the odds of ending below it, then of not ending above it, each in four bytes.
"""

from yahtzee.strategy.states import UPPER_TARGET, States

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from yahtzee.rules import Rules

    class Bytes(Protocol):
        """All that is asked of a table's data, so that it can stay in a JavaScript array."""

        def __getitem__(self, __index: int) -> int: ...
        def __len__(self) -> int: ...


STEPS_PER_POINT = 64
STANDINGS = 64
ODDS_BYTES = 4
FOLDER = __file__[: -len("table.py")] + "tables/"

# For each box.
_CHASE_BYTES = 2 * STANDINGS * 2 * ODDS_BYTES
_PAGE = 1 << 16
_loaded: "dict[str, ValueTable]" = {}


class TableError(ValueError):
    """A table is missing, damaged, or not the one that was asked for."""


class ValueTable:
    """The inflated file of one rule set."""

    def __init__(self, rules: "Rules", data: "Bytes") -> None:
        first_line = header(rules)
        self._data = data
        self.states = States(rules)
        self._settled = (-1, 0)
        self._high = len(first_line)
        self._low = self._high + self.states.count
        self._chase = self._low + self.states.count
        length = self._chase + rules.rounds * _CHASE_BYTES
        if length_of(data) != length or not starts_with(data, first_line):
            raise TableError(f"this is not the table {file_name(rules)}")

    def value(self, filled: int, upper: int, fifty: bool) -> int:
        """The points that optimal play still expects from a state, in steps."""
        data, high, low = self._data, self._high, self._low
        settled = self.states.number(filled, UPPER_TARGET, fifty)
        # Reading a JavaScript array is slow, and the scores of one upper box share this part.
        if settled != self._settled[0]:
            self._settled = (settled, data[high + settled] << 8 | data[low + settled])
        value = self._settled[1]
        state = self.states.number(filled, upper, fifty)
        if state != settled:
            value += data[high + state] << 8 | data[low + state]
        return value

    def parts(self, filled: int, upper: int, fifty: bool) -> "tuple[int, int]":
        """`value` in two parts: without the upper bonus, and what that bonus adds."""
        settled = self.value(filled, UPPER_TARGET, fifty)
        return settled, self.value(filled, upper, fifty) - settled

    def chase(self, box: int, fifty: bool, standing: int) -> "tuple[int, int]":
        """How often a last turn that tries to pass a total ends below it, and not above it.

        Both are out of `turn.CERTAIN`. See `endgame.standing` for the standing of a total.
        """
        start = self._chase + ((box * 2 + fifty) * STANDINGS + standing) * 2 * ODDS_BYTES
        return self._odds(start), self._odds(start + ODDS_BYTES)

    def _odds(self, start: int) -> int:
        data = self._data
        return data[start] << 24 | data[start + 1] << 16 | data[start + 2] << 8 | data[start + 3]


def title(rules: "Rules") -> str:
    """What its files call a rule set. Raises `TableError` for a house sheet, which has none."""
    if rules.house:
        raise TableError("a house sheet has no table")
    return f"{rules.dice} {rules.joker}" if rules.is_classic else rules.sheet


def file_name(rules: "Rules") -> str:
    """The name of the table's file. Some hosts would inflate one that ended in `.gz`."""
    return title(rules).replace(" ", "-") + ".bin"


def path(rules: "Rules") -> str:
    """Where the package keeps the table's file."""
    return FOLDER + file_name(rules)


def header(rules: "Rules") -> bytes:
    """The line that the inflated file starts with."""
    return f"Yahtzee table 1 {title(rules)}\n".encode()


def is_loaded(rules: "Rules") -> bool:
    """Whether `load` would answer without reading a file."""
    return file_name(rules) in _loaded


def install(rules: "Rules", data: "Bytes") -> None:
    """Use `data`, the inflated file, as the table of `rules`. Raises `TableError`."""
    _loaded[file_name(rules)] = ValueTable(rules, data)


def load(rules: "Rules") -> ValueTable:
    """The table that was installed, or else the one in the package. Raises `TableError`."""
    if not is_loaded(rules):
        install(rules, InflatedFile(path(rules)))
    return _loaded[file_name(rules)]


def length_of(data: "Bytes") -> int:
    """The number of bytes. On MicroPython, `len` does not work on a JavaScript array."""
    return data.length if hasattr(data, "length") else len(data)


def starts_with(data: "Bytes", title: bytes) -> bool:
    """Whether `data`, which must be long enough, starts with `title`."""
    return all(data[index] == byte for index, byte in enumerate(title))


class InflatedFile:
    """A gzip file held in pages, since MicroPython cannot allocate a table in one piece."""

    def __init__(self, name: str) -> None:
        import gzip

        self._pages: list[bytes] = []
        try:
            with gzip.open(name, "rb") as file:
                while page := file.read(_PAGE):
                    self._pages.append(page)
        except Exception as error:  # noqa: BLE001 - each interpreter has its own for damaged gzip
            raise TableError(f"cannot read {name}: {error}")

    def __getitem__(self, index: int) -> int:
        return self._pages[index // _PAGE][index % _PAGE]

    def __len__(self) -> int:
        return sum([len(page) for page in self._pages])
