"""The ways to play with someone who has a device of their own."""

from yahtzee.screens.live.starting import LiveSetup
from yahtzee.screens.setup.screen import SetupScreen
from yahtzee.ui.screen import Screen


class FriendsScreen(Screen):
    """A party, turns by link, a challenge, and the ways to join any of them."""

    name = "friends"

    def on_live(self) -> None:
        self.app.show(LiveSetup(self.app))

    def on_by_link(self) -> None:
        self.app.show(SetupScreen(self.app, by_link=True))
