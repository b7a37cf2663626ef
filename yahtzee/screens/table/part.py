"""What the parts of a table have in common."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.screens.table.state import TableState
    from yahtzee.ui.screen import Screen


class Part:
    """One job of the table on `screen`. Parts share its tasks and its `state`."""

    def __init__(self, screen: "Screen", state: "TableState") -> None:
        self.screen = screen
        self.app = screen.app
        self.tasks = screen.tasks
        self.state = state
        self.referee = state.referee

    @property
    def game(self) -> "Game":
        return self.referee.game
