"""Sending a puzzle as a link."""

from yahtzee.practice import links
from yahtzee.ui.screen import Screen
from yahtzee.ui.sharing import copy, share

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class PuzzleLinkScreen(Screen):
    """The link holds the position of the puzzle `code`: no name, and no answer."""

    name = "puzzle_link"

    def __init__(self, app: "App", code: str) -> None:
        super().__init__(app)
        self._link = app.host.address() + "#" + links.encode(code)

    def view(self) -> "View":
        can_share = self.app.host.has("share")
        return {"link": self._link, "can_share": can_share, "copy_first": not can_share}

    def on_send(self) -> None:
        self.tasks.start(share(self.app, self.app.words("puzzle_link.dare"), self._link))

    def on_copy(self) -> None:
        self.tasks.start(copy(self.app, self._link))
