"""The history as CSV."""

from yahtzee.rules.scoring import BOXES
from yahtzee.rules.sheet import PARTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from yahtzee.i18n import Words
    from yahtzee.stats.result import Result

# A spreadsheet splits lines at its own country's list separator. No figure here has decimals.
SEPARATORS = {"fr": ";", "en": ","}
_SUMS = PARTS + ("total",)
_COLUMNS = ("date", "player", "dice", "joker", "kind", "outcome")
# A spreadsheet reads these words as truth values, and such a start as a formula or a number.
_NOT_TEXT = ("true", "false", "vrai", "faux")
_NOT_TEXT_START = "=+-@.,(#'$€£%0123456789＝＋－＠"
# With a number after it, a month or its abbreviation is a date.
_MONTHS = (
    "january february march april may june july august september october november december "
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
)
_SHORTEST_MONTH = 3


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
    """`name`, behind an apostrophe if a spreadsheet would take it for anything but text."""
    is_value = name[0] in _NOT_TEXT_START or name.lower() in _NOT_TEXT or _is_date(name)
    return "'" + name if is_value else name


def _is_date(name: str) -> bool:
    word = name.rstrip("0123456789 .,/-").lower()
    is_numbered = name[-1] in "0123456789" and len(word) >= _SHORTEST_MONTH
    return is_numbered and " " + word in " " + _MONTHS


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
