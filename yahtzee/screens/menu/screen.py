"""The table's menu."""

from yahtzee.ui.screen import PlayScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View

# These come after the dialogs that the way to play has for its game.
_OF_THE_APP = ["rules", "games", "statistics", "settings"]


class MenuScreen(PlayScreen):
    """What can be done with this game, then the rest of the app."""

    name = "menu"
    gives_way = True

    def view(self) -> "View":
        words = self.app.words
        return {
            "is_saved": self.referee.way.is_kept
            and not self.app.library.store.unsaved
            and self.referee.way.is_worth_keeping(self.referee.save),
            "entries": [
                {
                    "name": name,
                    "icon": "#icon-" + name,
                    "label": words(name + ".title"),
                    "hook": "rules" if name == "rules" else None,
                }
                for name in self.referee.way.dialogs(self.referee.save) + _OF_THE_APP
            ],
        }
