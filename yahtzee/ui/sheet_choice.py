"""Which sheet to offer a visitor, and what choosing one does."""

from yahtzee.i18n import FALLBACK
from yahtzee.library.houses import mark_of
from yahtzee.rules import AMERICAN, KNIFFEL, YAMS, YATZY
from yahtzee.ui.parts import rules_name
from yahtzee.ui.switch import choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.i18n import Words
    from yahtzee.rules import Rules
    from yahtzee.ui import View
    from yahtzee.ui.app import App

# The languages in which a sheet is the one that most families know. Elsewhere it is the American.
_HOMES = ((YAMS, "fr it es pt"), (KNIFFEL, "de"), (YATZY, "sv da nb nn no fi is pl"))


def home_sheet(app: "App") -> "Rules":
    """The sheet that the visitor probably knows. English also serves the languages that we lack."""
    wishes, language = app.host.wished_languages(), app.words.language
    code = wishes[0].partition("-")[0].lower() if wishes and language == FALLBACK else language
    return ([rules for rules, codes in _HOMES if code in codes.split()] + [AMERICAN])[0]


def unlock_label(app: "App") -> str:
    """The offer of that sheet, beside the explanation of the lock."""
    sheet, words = home_sheet(app), app.words
    return words(
        "lock.unlock" if sheet.is_classic else "lock.sheet", sheet=rules_name(sheet, words)
    )


def choose_sheet(app: "App", rules: "Rules") -> None:
    """Play on it from now on, and fetch its tables: the offline copy has only the booklet's."""
    app.library.lineup.play_by(rules)
    if not (rules.is_classic or rules.house):
        app.tasks.start(_fetch_tables(app, rules), "tables of " + rules.sheet)


def sheet_choices(sheets: "Sequence[Rules]", chosen: "Rules", words: "Words") -> "list[View]":
    """Sheets as the buttons of a switch. Those that share a name get a number."""
    names = [rules_name(rules, words) for rules in sheets]
    numbers = [names[: at + 1].count(name) for at, name in enumerate(names)]
    labels = [name if n == 1 else f"{name} ({n})" for name, n in zip(names, numbers)]
    return choices(list(zip(map(mark_of, sheets), labels)), mark_of(chosen))


async def _fetch_tables(app: "App", rules: "Rules") -> None:
    from yahtzee.strategy import forecast, table

    for name in (table.file_name(rules), forecast.file_name(rules)):
        await app.host.load_table(name)
