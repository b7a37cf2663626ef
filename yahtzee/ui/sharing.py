"""Handing a link or a text to someone else."""

import json

from yahtzee.i18n import phrase
from yahtzee.live.device import chosen_relays

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.ui import View
    from yahtzee.ui.app import App
    from yahtzee.ui.screen import Screen

_NO_CODE = phrase("failed.code")


class Handout:
    """The part of a screen that gives out a link: by the share sheet, the clipboard or a QR code.

    `told` hears whether the link has left, each time that someone tries.
    """

    def __init__(self, screen: "Screen", told: "Callable[[bool], None] | None" = None) -> None:
        self._app = screen.app
        self._tasks = screen.tasks
        self._told = told or (lambda _: None)
        self._link = self._message = self._code = ""
        self._shows_code = self._has_left = False

    def offer(self, fragment: str, message: str, shows_code: bool = False) -> None:
        """Give out the page's address with that fragment, after `message`."""
        self._link, self._message = self._app.host.address() + "#" + fragment, message
        self._code, self._shows_code, self._has_left = "", shows_code, False
        self._tasks.cancel("code")
        if shows_code:
            self._tasks.start(self._draw_code(), "code")

    def view(self) -> "View":
        """For the template `handout`."""
        can_share = self._app.host.has("share")
        return {
            "link": self._link,
            "can_share": can_share,
            "copy_first": not can_share,
            "shows_code": self._shows_code,
            "hides_code": not self._shows_code,
            "code": {"image": self._code} if self._code else None,
        }

    def on_send(self) -> None:
        self._tasks.start(self._send())

    def on_copy(self) -> None:
        self._tasks.start(self._copy())

    def on_code(self) -> None:
        self._tasks.start(self._draw_code(takes_focus=True), "code")

    def _note(self, has_left: bool = True) -> None:
        self._has_left = self._has_left or has_left
        self._told(self._has_left)

    async def _send(self) -> None:
        self._note(await share(self._app, self._message, self._link, self._note))

    async def _copy(self) -> None:
        if await copy(self._app, self._link):
            self._note()

    async def _draw_code(self, takes_focus: bool = False) -> None:
        app, self._shows_code = self._app, True
        self._code = await app.downloads.wait_for(app.host.make_qr(self._link))
        self._shows_code = bool(self._code)
        if not self._code:
            app.messages.warn(_NO_CODE)
            return
        app.messages.withdraw(_NO_CODE)
        self._note()
        if takes_focus:
            app.messages.focus = ".code"


async def relays_in_use(app: "App") -> list[str] | None:
    """The player's list, or else the site's. None, with an alert, if that cannot be fetched."""
    listed = await app.downloads.wait_for(app.host.relay("list"))
    if not listed:
        app.messages.warn(phrase("failed.more"))
        return None
    return chosen_relays(app.library.store) or listed.split()[1:]


async def copy(app: "App", text: str) -> bool:
    """Put `text` on the clipboard, tell how that went, and say whether it is there."""
    copied = await app.host.copy(text)
    if copied:
        app.messages.tell(phrase("share.copied"))
    else:
        app.messages.warn(phrase("failed.copy"))
    return copied


async def share(
    app: "App", text: str, link: str, copied: "Callable[[], object] | None" = None
) -> bool:
    """Open the share sheet, and say whether the link left the device through it.

    If the sheet fails, an alert offers to copy instead. That offer outlives the caller's screen,
    and calls `copied` if it is taken and works.
    """

    async def copy_instead() -> None:
        if await copy(app, text + "\n" + link) and copied:
            copied()

    outcome = await app.host.share(text, link)
    if not outcome:
        app.messages.warn(
            phrase("failed.share"), "share.copy", lambda: app.tasks.start(copy_instead())
        )
    return outcome == "shared"


async def picture(app: "App", title: str, subtitle: str, rows: "list[View]") -> None:
    """Share a ranking as an image. A row has a place, a colour, a face, a name and a figure."""
    data = json.dumps({"title": title, "subtitle": subtitle, "rows": rows})
    if not await app.host.device("picture", data):
        app.messages.warn(phrase("failed.share"))
