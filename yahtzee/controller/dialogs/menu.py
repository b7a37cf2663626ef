"""The table's menu."""

from yahtzee.controller.dialogs.about_game import AboutGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.view import View


class Menu(AboutGame):
    """What can be done with this game, then the rest of the app."""

    name = "menu"

    def view(self) -> "View":
        game, words = self.game, self.app.words
        setup = game.setup
        pad = setup.mode == "pad"
        entries = (
            ("standing", "match", bool(setup.match)),
            ("seats", "friend", not pad and not setup.seed),
            ("replay", "undo", bool(game.moves if pad else game.turns)),
            ("review", "hint", game.over and not pad),
            ("sheets", "pad", True),
            ("rules", "rules", True),
            ("games", "games", True),
            ("statistics", "stats", True),
            ("settings", "settings", True),
        )
        return {
            "entries": [
                {"name": name, "icon": "#icon-" + icon, "label": words(name + ".title")}
                for name, icon, offered in entries
                if offered
            ]
        }
