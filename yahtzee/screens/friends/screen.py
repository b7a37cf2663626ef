"""The ways to play with someone who is elsewhere."""

from yahtzee.screens.setup.screen import SetupScreen
from yahtzee.ui.screen import Screen


class FriendsScreen(Screen):
    """Turns by link, or a challenge on the same dice."""

    name = "friends"

    def on_by_link(self) -> None:
        self.app.show(SetupScreen(self.app, by_link=True))
