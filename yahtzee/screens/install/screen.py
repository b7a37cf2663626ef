"""Putting the game on the home screen."""

from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View


class InstallScreen(Screen):
    """The browser's own offer where it makes one, and the steps for an iPhone."""

    name = "install"

    def view(self) -> "View":
        offered = "installable" in self.app.offline
        return {"offered": offered, "steps": not offered}

    def on_install(self) -> None:
        # A browser's offer can be used only once.
        self.app.offline.discard("installable")
        self.app.host.ask("install")
        self.app.close()
