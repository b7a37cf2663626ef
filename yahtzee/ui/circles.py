"""What the screens of my devices and of a family share."""

from yahtzee.circles import links
from yahtzee.circles.circle import SAVING
from yahtzee.i18n import phrase
from yahtzee.ui import sharing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.circles.keeper import Keeper
    from yahtzee.ui import View
    from yahtzee.ui.app import App
    from yahtzee.ui.screen import Screen


class Door:
    """The part of a screen that hands out the link into a circle, with a `message`."""

    def __init__(self, screen: "Screen", pass_: "Callable[[], links.Pass]", message: str) -> None:
        self._screen = screen
        self._app = screen.app
        self._pass = pass_
        self._message = message
        self._code = ("", "")
        self._link = ""

    @property
    def link(self) -> str:
        self._link = self._link or self._app.host.address() + "#" + links.encode(self._pass())
        return self._link

    def forget(self) -> None:
        """The link may have changed."""
        self._link = ""

    def view(self) -> "View":
        """For the template `door`."""
        link, image = self._code
        return {
            "link": self.link,
            "can_share": self._app.host.has("share"),
            "code": {"image": image} if image and link == self.link else None,
        }

    def on_send(self) -> None:
        message = self._app.words(self._message)
        self._screen.tasks.start(sharing.share(self._app, message, self.link))

    def on_copy(self) -> None:
        self._screen.tasks.start(sharing.copy(self._app, self.link))

    def on_code(self) -> None:
        self._screen.tasks.start(self._draw_code(), "code")

    async def _draw_code(self) -> None:
        app, link = self._app, self.link
        self._code = (link, await app.downloads.wait_for(app.host.make_qr(link)))
        if not self._code[1]:
            app.messages.warn(phrase("failed.code"))
        app.messages.focus = ".code"


async def keeper_for(app: "App") -> "Keeper | None":
    """The app's keeper, once the relays' list has come. None, with an alert, if it cannot."""
    if await app.downloads.wait_for(app.host.relay("list")):
        return await app.circles()
    app.messages.warn(phrase("failed.more"))
    return None


def state_of(app: "App", id_: str) -> str:
    """As `Circle.state`, also while the circle has yet to start."""
    circle = app.keeper.circles.get(id_) if app.keeper else None
    return circle.state if circle else SAVING


def last_whole(app: "App", id_: str) -> str:
    """When a relay was last seen to hold all of that circle, as a date in words; "" if never."""
    day = app.keeper.last_whole(id_) if app.keeper else ""
    return day and app.words.date(day)
