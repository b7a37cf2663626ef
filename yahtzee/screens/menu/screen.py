"""The table's menu."""

from yahtzee.ui.about_game import AboutTable
from yahtzee.ui.dialogs import applies

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View

# Each dialog and its icon.
_ENTRIES = (
    ("standing", "match"),
    ("seats", "friend"),
    ("replay", "undo"),
    ("review", "hint"),
    ("sheets", "pad"),
    ("rules", "rules"),
    ("games", "games"),
    ("statistics", "stats"),
    ("settings", "settings"),
)


class Menu(AboutTable):
    """What can be done with this game, then the rest of the app."""

    name = "menu"

    def view(self) -> "View":
        game, words = self.game, self.app.words
        return {
            "entries": [
                {"name": name, "icon": "#icon-" + icon, "label": words(name + ".title")}
                for name, icon in _ENTRIES
                if applies(name, game)
            ]
        }
