"""The bases of the dialogs that show one game."""

from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.ui.app import App


class AboutGame(Screen):
    """A dialog about `game`, as it was when the dialog opened."""

    def __init__(self, app: "App", game: "Game") -> None:
        super().__init__(app)
        self.game = game


class AboutTable(AboutGame):
    """A dialog about the game on the table, which it follows when another tab changes it."""

    def came_to_front(self) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        if self.app.table:
            self.game = self.app.table.game
