"""The four ways to play with others, and the one way in."""

from yahtzee.live.starting import gather
from yahtzee.ui.screen import Screen
from yahtzee.ui.sharing import relays_in_use

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View


class FriendsScreen(Screen):
    """Each on their own phone is live, or by link for whoever wants no relay."""

    name = "friends"

    def view(self) -> "View":
        return {"privacy": {"relays": ""}}

    def on_live(self) -> None:
        self.tasks.start(self._gather(), "live")

    def on_by_link(self) -> None:
        self.app.open("setup", True)

    async def _gather(self) -> None:
        app, relays = self.app, await relays_in_use(self.app)
        if relays is not None:
            app.play(gather(app.library, app.words, relays))
