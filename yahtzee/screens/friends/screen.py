"""The ways to play with someone who has a device of their own."""

from yahtzee.screens.live.starting import go_live
from yahtzee.ui.screen import Screen


class FriendsScreen(Screen):
    """A party, turns by link, a challenge, and the ways to join any of them."""

    name = "friends"

    def on_live(self) -> None:
        self.app.open("setup", True, self._go_live)

    def on_by_link(self) -> None:
        self.app.open("setup", True)

    def _go_live(self) -> None:
        self.app.tasks.start(go_live(self.app, knows_who=True), "go_live")
