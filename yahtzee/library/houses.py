"""The house sheets that a device offers: those made on it, and those of its games and families.

The line-up keeps those that were `Made` here, and the checksums of those that were `Forgotten`.
"""

from yahtzee.errors import Refusal
from yahtzee.library.facts import Kept
from yahtzee.library.form import checksum
from yahtzee.library.order import in_order
from yahtzee.library.store import FAMILIES
from yahtzee.rules import AMERICAN, BOOKLET, SHEETS
from yahtzee.rules.spelling import KEYS, rules_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library import Library
    from yahtzee.rules import Rules

#: The page on which a family keeps the sheets that its members have played on together.
SHEETS_PAGE = "sheets"
# A sheet's own lines are a single tab apart.
_BETWEEN = "\t\t"


def houses(library: "Library") -> "list[Rules]":
    """Each once, by name."""
    facts, games = library.lineup.read(), library.games
    found = set(_readable(facts["Made"].split(_BETWEEN) + [facts["Sheet"]]))
    for key in library.store.keys(FAMILIES, "\tHouse: "):
        page = Kept(library.store, FAMILIES + key).read() if key.endswith(SHEETS_PAGE) else None
        found.update(_readable([page[name] for name in page.stamped] if page else []))
    keys = set(games.keys("\nHouse: "))
    while keys:
        head = (games.text(keys.pop()) or "").partition("\nSheet: ")[2].partition("\nPlayer: ")[0]
        lines = ("Sheet: " + head).split("\n")
        lines = [line for line in lines if line.partition(":")[0].lower() in KEYS]
        found.update(_readable(["\t".join(lines)]))
        # The browser finds the other games on that sheet far faster than they could be read.
        keys -= set(games.keys("\nSheet: " + head + "\nPlayer: "))
    offered = [rules for rules in found if mark_of(rules) not in facts["Forgotten"].split()]
    return in_order(offered, lambda rules: (library.host.fold(rules.house), rules.text))


def keep_and_choose(library: "Library", rules: "Rules", old: "Rules") -> None:
    """Keep a sheet that was made from `old`, which it replaces if it has the same name."""
    if old.house == rules.house:
        forget(library, old)
    _keep(library, rules, is_offered=True)
    library.lineup.play_by(rules)


def forget(library: "Library", rules: "Rules") -> None:
    """Stop offering a sheet. Its games stay."""
    _keep(library, rules, is_offered=False)
    if library.lineup.rules == rules:
        library.lineup.play_by(SHEETS[rules.sheet])


def mark_of(rules: "Rules") -> str:
    """A few characters that stand for a sheet."""
    if rules.is_classic:
        return {BOOKLET: "booklet", AMERICAN: "american"}.get(rules) or rules.dice + rules.joker
    return checksum(rules.text) if rules.house else rules.sheet


def _keep(library: "Library", rules: "Rules", is_offered: bool) -> None:
    facts, mark = library.lineup.read(), mark_of(rules)
    made = [text for text in facts["Made"].split(_BETWEEN) if text not in ("", rules.text)]
    marks = [each for each in facts["Forgotten"].split() if each != mark]
    library.lineup.change(
        Made=_BETWEEN.join(made + [rules.text] * is_offered),
        Forgotten=" ".join(marks + [mark] * (not is_offered)),
    )


def _readable(texts: list[str]) -> "list[Rules]":
    found = []
    for text in texts:
        try:
            found.append(rules_in(text))
        except Refusal:
            continue
    return [rules for rules in found if rules.house]
