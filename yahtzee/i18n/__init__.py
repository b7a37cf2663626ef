"""The game's words. A language is one PO catalogue in this folder, which the build compiles.

The engine knows no grammar: plural forms, number marks, lists and contractions all come with the
compiled catalogue. `docs/words.md` is for translators.
"""

import json

from yahtzee.rules import BOOKLET, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    class Calendar(Protocol):
        def spell_date(self, time: str, language: str) -> str: ...

    # Words that are chosen only when they are drawn, and so follow a change of language.
    Phrase = Callable[["Words"], str]

FALLBACK = "en"
# From here on, CLDR's plural forms of whole numbers repeat with every hundred.
PLURAL_SPAN = 200
_SHEET_BLANKS = ("{FIVE}", "{BONUS}", "{TARGET}", "{EXTRA}", "{ROUNDS}")


class Words:
    """One language, from its compiled catalogue. Call it with a key and the blanks to fill.

    Blanks in capitals are filled from `rules`: the name of five alike, the bonuses and the rounds.
    """

    def __init__(
        self, compiled: "str | Any", host: "Calendar | None" = None, rules: Rules = BOOKLET
    ) -> None:
        self._host = host
        self._rules = rules
        self._said: dict[str, str | list[str]] = {}
        data = self._data = json.loads(compiled) if isinstance(compiled, str) else compiled
        self.language: str = data["language"]
        # Every language's word for an unnamed player.
        self.unnamed: list[str] = data["unnamed"]
        # From 0 for a Monday.
        self.first_weekday: int = data["first_weekday"]
        self._entries: dict[str, str | list[str]] = data["words"]
        self._plural_forms: str = data["plural_forms"]
        self._contractions: list[list[str]] = data["contractions"]
        self._patterns: dict[str, str] = data["patterns"]

    def __call__(self, entry: str, **blanks: object) -> str:
        text = self._said.get(entry) or self._say(entry)
        if not isinstance(text, str):
            text = text[self._plural_form(blanks["count"])]
        if "name" in blanks:
            for full, short, initials in self._contractions:
                if full in text and str(blanks["name"])[0] in initials:
                    text = text.replace(full, short)
        return text.format(**blanks) if blanks else text

    def on(self, rules: Rules) -> "Words":
        """This language, as it speaks of that sheet."""
        return self if rules == self._rules else Words(self._data, self._host, rules)

    def add(self, compiled: str) -> None:
        """Take the words that the first download left out."""
        self._entries.update(json.loads(compiled))

    def number(self, value: float, decimals: int = 0, signed: bool = False) -> str:
        """`value` with the language's marks, a true minus sign and, if `signed`, a plus."""
        # The interpreters round an exact half differently, so it is nudged up.
        digits = ("{:." + str(decimals) + "f}").format(abs(value) + 1e-9)
        sign = "" if not digits.strip("0.") else "−" if value < 0 else "+" if signed else ""
        whole, point, fraction = digits.partition(".")
        grouped = f"{int(whole):,}".replace(",", self._patterns["group"])
        return sign + grouped + (self._patterns["decimal"] + fraction if point else "")

    def percent(self, share: float, decimals: int = 0) -> str:
        """A share from 0 to 1, as a percentage."""
        return self._patterns["percent"].format(self.number(100 * share, decimals))

    def date(self, time: str) -> str:
        """A time or a day, as the device writes it in this language."""
        return self._host.spell_date(time, self.language) if self._host else time[:10]

    def listing(self, items: "Sequence[str]") -> str:
        """The items as a sentence lists them: A, B and C."""
        text = items[-1] if items else ""
        for at in range(len(items) - 2, -1, -1):
            is_last = at == len(items) - 2
            join = ("end" if at else "2") if is_last else ("middle" if at else "start")
            text = self._patterns[join].format(items[at], text)
        return text

    def _say(self, entry: str) -> "str | list[str]":
        text = self._entries[entry]
        said = self._said[entry] = (
            self._fill(text) if isinstance(text, str) else [self._fill(form) for form in text]
        )
        return said

    def _fill(self, text: str) -> str:
        if "{" in text:
            rules = self._rules
            figures = (self._entries["five." + rules.sheet], rules.bonus, rules.target, rules.extra)
            for blank, figure in zip(_SHEET_BLANKS, figures + (rules.rounds,)):
                text = text.replace(blank, str(figure))
        return text

    def _plural_form(self, count: object) -> int:
        assert isinstance(count, int)
        return int(self._plural_forms[count if count < PLURAL_SPAN else 100 + count % 100])


def phrase(entry: str, **blanks: object) -> "Phrase":
    """Those words, in whichever language is in use when they are shown."""
    return lambda words: words(entry, **blanks)


def pick_language(wishes: "Sequence[str]", spoken: "Sequence[str]") -> str:
    """The first of the language tags `wishes` that is `spoken`, whatever its region."""
    found = [code for code in [tag.partition("-")[0].lower() for tag in wishes] if code in spoken]
    return found[0] if found else FALLBACK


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
