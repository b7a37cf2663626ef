"""The way into a party: one phone draws the dice, and the others scan its code."""

from yahtzee.ui.parts import rules_name
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View


class PartyScreen(Screen):
    """Explains the three steps before anyone starts, so that only one phone does."""

    name = "party"

    def view(self) -> "View":
        words = self.app.words
        rules = rules_name(self.app.library.lineup.rules, words)
        return {"rules": words("rules.in_play", rules=rules)}

    def on_new_party(self) -> None:
        self.app.enter("challenge", "party")
        self.app.open("party_code")
