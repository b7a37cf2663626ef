"""Where the page starts. Every event goes one way round: screen, referee, save, view, page."""

import js
from pyscript.ffi import create_proxy

from yahtzee.ui.app import App
from yahtzee.web.host import BrowserHost
from yahtzee.web.page import Page


class Loop:
    """Hands each event to the app, then draws. `shell.js` reports any exception."""

    def __init__(self) -> None:
        self._host = BrowserHost()
        self._app = App(self._host)
        self._app.start(resume=not js.shell.avoidsGame)
        self._page = Page(self._app)
        self._ready = False

    def on_event(self, action: str, *arguments: str) -> None:
        """A tap, a key, or news from the device."""
        self._app.handle(action, list(arguments))
        self._draw()

    def on_ticket(self, ticket: int, result: object) -> None:
        """Something that the app waited for."""
        self._host.redeem(ticket, result)
        self._draw()

    def _draw(self) -> None:
        """Show the app as it is now."""
        self._app.watch.check_saving()
        self._page.draw()
        if not self._ready and not self._app.downloads.awaited:
            self._ready = True
            js.shell.ready()


def start() -> None:
    """Take over the page."""
    loop = Loop()
    js.shell.connect(create_proxy(loop.on_event), create_proxy(loop.on_ticket))
