"""The puzzles that `make tables` picks from seeded games: one file for each dice switch.

A file is gzip data. Inflated, it holds a line that names it, then codes without their first digit,
since each puzzle holds under either joker: `DAILY` for each of `DAYS` days, from easy to hard,
then `DRILLS` for each theme.
"""

from yahtzee.library.practice import DAILY
from yahtzee.link.packing import ALPHABET
from yahtzee.practice.puzzle import CODE_LENGTH
from yahtzee.rules import ALL_RULES
from yahtzee.strategy import table
from yahtzee.strategy.themes import THEMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules import Rules

DAYS = 366
DRILLS = 50

_WIDTH = CODE_LENGTH - 1
_COUNT = DAYS * DAILY + len(THEMES) * DRILLS


class Bank:
    """The inflated file for `rules`. Raises `TableError` if `data` is anything else."""

    def __init__(self, rules: "Rules", data: "table.Bytes") -> None:
        title = header(rules)
        self.rules = rules
        self._data = data
        self._start = len(title)
        whole = table.length_of(data) == self._start + _COUNT * _WIDTH
        if not whole or not table.starts_with(data, title):
            raise table.TableError(f"this is not the table {file_name(rules)}")

    def daily(self, day: int, level: int) -> str:
        """The code of the puzzle of that day and level, from 0."""
        return self._code(day % DAYS * DAILY + level)

    def drill(self, theme: str, number: int) -> str:
        """The code of a theme's puzzle of that number, from 0. They start over after the last."""
        return self._code(DAYS * DAILY + THEMES.index(theme) * DRILLS + number % DRILLS)

    def _code(self, index: int) -> str:
        start = self._start + index * _WIDTH
        marks = [chr(self._data[at]) for at in range(start, start + _WIDTH)]
        return ALPHABET[ALL_RULES.index(self.rules)] + "".join(marks)


def file_name(rules: "Rules") -> str:
    """The name of the file, which lies beside the tables of values."""
    return f"puzzles-{rules.dice}.bin"


def header(rules: "Rules") -> bytes:
    """The line that the inflated file starts with."""
    return f"Yahtzee puzzles 1 {rules.dice}\n".encode()
