"""The history as CSV."""

from yahtzee.rules.scoring import BOXES
from yahtzee.rules.sheet import PARTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from yahtzee.i18n import Words
    from yahtzee.library.digest import Result

# A spreadsheet splits lines at its own country's list separator. No figure here has decimals.
SEPARATORS = {"fr": ";", "en": ","}
_SUMS = PARTS + ("total",)
_COLUMNS = ("date", "player", "dice", "joker", "kind", "outcome")
# In several languages, a spreadsheet reads these as truth values.
_TRUTHS = (
    "true false vrai faux wahr falsch verdadero falso vero verdadeiro waar onwaar prawda fałsz "
    "sant falskt"
)
_DIGITS = "0123456789０１２３４５６７８９"


def dialects(words: "Words") -> tuple[str, str]:
    """The language's own first: where a comma marks the decimals, it cannot split the cells."""
    return ("fr", "en") if "," in words.number(0.5, 1) else ("en", "fr")


def lines(
    results: "Sequence[tuple[str, Result]]",
    dialect: str,
    words: "Words",
    day_of: "Callable[[str], str]",
) -> "Iterator[str]":
    """The file for a spreadsheet of that `dialect`, "fr" or "en", a line for each named result."""
    separator = SEPARATORS[dialect]
    head = [words("csv." + column) for column in _COLUMNS]
    head += [words("box." + box) for box in BOXES] + [words("sum." + part) for part in _SUMS]
    yield separator.join([_quoted(text) for text in head]) + "\r\n"
    for name, result in results:
        texts = (
            as_text(name),
            words("rules." + result.rules.dice),
            words("rules." + result.rules.joker),
            words("series." + result.kind),
            words("csv." + result.outcome),
        )
        figures = list(result.sheet.points) + [getattr(result.sheet, part) for part in _SUMS]
        cells = [day_of(result.date)] + [_quoted(text) for text in texts]
        yield separator.join(cells + [str(figure) for figure in figures]) + "\r\n"


def as_text(name: str) -> str:
    """`name`, behind an apostrophe unless it starts with a letter and has no digit.

    A spreadsheet can take anything else for a formula, a number or a date.
    """
    is_plain = name[0].isalpha() or (ord(name[0]) > 0xBF and name[0] not in "€＝＋－＠")
    is_plain = is_plain and not any(mark in _DIGITS for mark in name)
    return name if is_plain and name.lower() not in _TRUTHS.split() else "'" + name


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
