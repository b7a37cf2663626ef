"""Putting the game on the home screen."""

from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View


class InstallScreen(Screen):
    """The browser's own offer where it makes one, and the steps for Safari."""

    name = "install"

    def view(self) -> "View":
        offered = "installable" in self.app.offline
        has = self.app.host.has
        mac = has("safari_tab") and not has("iphone")
        return {
            "offered": offered,
            "erasable": has("safari_tab"),
            "iphone": not offered and not mac,
            "mac": mac,
            "other": not offered and not has("safari_tab"),
        }

    def on_install(self) -> None:
        # A browser's offer can be used only once.
        self.app.offline.discard("installable")
        self.app.host.ask("install")
        self.app.close()
