"""The game's words, in French and in English.

A catalogue maps a key to a text with `{blanks}`, or to a (singular, plural) pair chosen by the
blank `count`. In French, `{of_name}` is the blank `name` after “de” or “d’”. Each language has a
`core` catalogue for the first screens, and others that are read when a key is first missed.
"""

from yahtzee.errors import RecordError, Refusal
from yahtzee.rules.scoring import INDEX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Catalogue = dict[str, str | tuple[str, str]]

LANGUAGES = ("fr", "en")
PARTS = ("core", "screens", "strategy", "rules", "refusals")

# Catalogues are typed with plain spaces and apostrophes, and set properly here.
_TYPOGRAPHY = {
    "en": (("'", "’"),),
    "fr": (
        ("'", "’"),
        (" :", "\xa0:"),
        (" ;", "\u202f;"),
        (" !", "\u202f!"),
        (" ?", "\u202f?"),
        (" %", "\u202f%"),
        ("« ", "«\xa0"),
        (" »", "\xa0»"),
    ),
}


def pick_language(preferred: "Sequence[str]") -> str:
    """The first of the browser's languages that we speak, else English."""
    spoken = [tag[:2].lower() for tag in preferred if tag[:2].lower() in LANGUAGES]
    return spoken[0] if spoken else "en"


def catalogue(language: str, part: str) -> "Catalogue":
    """One part of one language's words."""
    words: Catalogue = __import__(f"yahtzee.i18n.{language}.{part}", None, None, ("WORDS",)).WORDS
    return words


class Words:
    """One language. Call it with a key and the blanks to fill."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._unread = list(PARTS)
        self._entries: Catalogue = {}
        self._typeset: dict[str, str] = {}

    def __call__(self, entry: str, **blanks: object) -> str:
        while entry not in self._entries and self._unread:
            self._entries.update(catalogue(self.language, self._unread[0]))
            self._unread.pop(0)
        text = self._entries[entry]
        if not isinstance(text, str):
            text = text[0 if self._is_singular(blanks["count"]) else 1]
        if text not in self._typeset:
            self._typeset[text] = self._set(text)
        text = self._typeset[text]
        if "{of_name}" in text:
            blanks["of_name"] = _of(str(blanks["name"]))
        return text.format(**blanks) if blanks else text

    def number(self, value: float, decimals: int = 0, signed: bool = False) -> str:
        """`value` with the language's decimal mark, a true minus sign and, if `signed`, a plus."""
        digits = ("{:." + str(decimals) + "f}").format(abs(value))
        sign = "" if not digits.strip("0.") else "−" if value < 0 else "+" if signed else ""
        return sign + (digits.replace(".", ",") if self.language == "fr" else digits)

    def percent(self, share: float, decimals: int = 0) -> str:
        """A share from 0 to 1, as a percentage."""
        return self("percent", value=self.number(100 * share, decimals))

    def listing(self, items: "Sequence[str]") -> str:
        """The items as a sentence lists them: A, B and C."""
        if len(items) < 2:
            return "".join(items)
        return self("listing", first=", ".join(items[:-1]), last=items[-1])

    def cause(self, refusal: Refusal) -> str:
        """Why something was refused, with the line if it was in a record."""
        details = dict(refusal.details)
        box = details.get("box")
        if isinstance(box, str) and box in INDEX:
            details["box"] = self("box." + box)
        cause = self("refusal." + refusal.code, **details)
        if isinstance(refusal, RecordError) and refusal.code not in ("too_big", "not_a_record"):
            return self("refusal.line", line=refusal.line, cause=cause)
        return cause

    def _is_singular(self, count: object) -> bool:
        return count == 1 or (count == 0 and self.language == "fr")

    def _set(self, text: str) -> str:
        for typed, proper in _TYPOGRAPHY[self.language]:
            text = text.replace(typed, proper)
        return text


def _of(name: str) -> str:
    """French for "of `name`": de Léo, d’Ana."""
    return ("d’" if name[0] in "AEIOUaeiouÀÂÉÈÊÎÔàâéèêîô" else "de ") + name


def isolate(name: str) -> str:
    """`name`, fenced so that right-to-left letters in it do not reorder the sentence around it."""
    if len(name.encode()) > len(name) and any(_turns_text(ord(mark)) for mark in name):
        return "\u2068" + name + "\u2069"
    return name


def _turns_text(code: int) -> bool:
    return (
        0x0590 <= code <= 0x08FF
        or 0xFB1D <= code <= 0xFDFF
        or 0xFE70 <= code <= 0xFEFC
        or code in (0x200F, 0x202B, 0x202E, 0x2067)
    )
