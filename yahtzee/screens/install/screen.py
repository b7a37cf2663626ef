"""Putting the game where it lasts: on the home screen, or at least in a real browser."""

from yahtzee.circles import devices, links
from yahtzee.library.circles import Membership
from yahtzee.library.store import DEVICES
from yahtzee.link import LONGEST_LINK
from yahtzee.ui.circles import keeper_for, state_of
from yahtzee.ui.screen import Screen
from yahtzee.ui.sharing import copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class InstallScreen(Screen):
    """The browser's own offer where it makes one, and the steps for Safari.

    Safari's installed app starts empty, at the address that it was added from. So that address
    carries the link to this device's games. In a chat app, it shows only the `way_out`.
    """

    name = "install"

    def __init__(self, app: "App", way_out: str = "") -> None:
        super().__init__(app)
        self._way_out = way_out
        # Someone who has played no game yet may have a family, or puzzles.
        has_something = bool(app.library.games.keys() or app.people.here)
        self._has_games = app.host.has("safari_tab") and has_something
        self._carries = False

    def opened(self) -> None:
        is_on = Membership(self.app.library.store, DEVICES).is_on
        if is_on and self.app.host.has("safari_tab") and not self._way_out:
            self.on_take_along()

    def closed(self) -> None:
        super().closed()
        if self._carries:
            self.app.host.ask("drop_fragment")
        elif self._way_out:
            self.app.frame.handle("link", [])

    def title(self) -> str:
        return self.app.words("install.in_app") if self._way_out else super().title()

    def view(self) -> "View":
        app, has = self.app, self.app.host.has
        offered, mac = "installable" in app.offline, has("safari_tab") and not has("iphone")
        waits = self._has_games and not self._carries
        steps = {
            "offered": offered,
            "waits": waits,
            "status": app.words("devices." + state_of(app, DEVICES)) if self._carries else "",
            "carries": self._carries,
            "iphone": not (offered or mac or waits),
            "mac": mac and not waits,
            "other": not offered and not has("safari_tab"),
        }
        return {
            "in_app": {"way_out": self._way_out} if self._way_out else None,
            "steps": None if self._way_out else steps,
        }

    def on_install(self) -> None:
        # A browser's offer can be used only once.
        self.app.offline.discard("installable")
        self.app.host.ask("install")
        self.app.close()

    def on_take_along(self) -> None:
        self.tasks.start(self._take_along(), "along")

    def on_start_empty(self) -> None:
        self._has_games = False

    def on_copy(self) -> None:
        fragment = self.app.host.fragment(LONGEST_LINK)
        self.tasks.start(copy(self.app, self.app.host.address() + "#" * bool(fragment) + fragment))

    async def _take_along(self) -> None:
        app, keeper = self.app, await keeper_for(self.app)
        if keeper:
            if DEVICES not in keeper.circles:
                await keeper.found(DEVICES)
            await app.host.device("show_fragment", links.encode(devices.pass_to(app.library)))
            self._carries = bool(app.host.fragment(1))
