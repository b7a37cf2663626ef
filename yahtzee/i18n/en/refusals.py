"""English words: why something was refused."""

from yahtzee.errors import CAUSES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Catalogue

WORDS: "Catalogue" = {
    "refusal.line": "line {line}, {cause}",
}
WORDS.update({"refusal." + code: cause for code, cause in CAUSES.items()})
