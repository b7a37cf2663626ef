"""The history as CSV."""

from yahtzee.rules import BOOKLET
from yahtzee.rules.scoring import ANY_LOWER
from yahtzee.rules.sheet import PARTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from yahtzee.i18n import Words
    from yahtzee.library.digest import Result

# A spreadsheet splits lines at its own country's list separator. No figure here has decimals.
SEPARATORS = {"fr": ";", "en": ","}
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
    separator, words = SEPARATORS[dialect], words.on(BOOKLET)
    sheets = {result.rules for _, result in results}
    # Other sheets, and handicaps, have columns only where there are any.
    more = [box for box in ANY_LOWER if any(box in rules.index for rules in sheets)]
    boxes = list(BOOKLET.ids) + [box for box in more if box not in BOOKLET.index]
    is_classic = all(rules.is_classic for rules in sheets)
    has_handicap = any(result.has_handicap for _, result in results)
    sums = [part for part in PARTS if part != "in_hand" or has_handicap] + ["total"]
    head = [words("csv." + column) for column in _COLUMNS]
    head += [words("box." + box) for box in boxes] + [words("sum." + part) for part in sums]
    head += [words("csv.rolls")] * has_handicap + [words("rules.preset")] * (not is_classic)
    yield separator.join([_quoted(text) for text in head]) + "\r\n"
    for name, result in results:
        rules, sheet = result.rules, result.sheet
        texts = (
            as_text(name),
            words("rules." + rules.dice),
            words("rules." + rules.joker),
            words("series." + result.kind),
            words("csv." + result.outcome),
        )
        cells = [day_of(result.date)] + [_quoted(text) for text in texts]
        cells += [str(sheet.at(box)) if box in rules.index else "" for box in boxes]
        cells += [str(getattr(sheet, part)) for part in sums] + [str(result.rolls)] * has_handicap
        if not is_classic:
            cells.append(_quoted(as_text(rules.house or words("five." + rules.sheet))))
        yield separator.join(cells) + "\r\n"


def as_text(name: str) -> str:
    """`name`, behind an apostrophe unless it starts with a letter and has no digit.

    A spreadsheet can take anything else for a formula, a number or a date.
    """
    is_plain = name[0].isalpha() or (ord(name[0]) > 0xBF and name[0] not in "€＝＋－＠")
    is_plain = is_plain and not any(mark in _DIGITS for mark in name)
    return name if is_plain and name.lower() not in _TRUTHS.split() else "'" + name


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
