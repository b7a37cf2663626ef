"""Fetches what has come from outside, and lets it in once the page is fit to take it."""

from yahtzee.screens.frame import arrivals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui.app import App

_GLANCE = 200


class Doorstep:
    """On a first visit, a chat app's browser is recognised before anything is kept there."""

    def __init__(self, app: "App", is_first_visit: bool) -> None:
        self._app = app
        self._may_lead_out = is_first_visit

    async def take(self, source: str, text: str) -> None:
        """Open the address's "link", the `text` of a "paste", the tab's "spare" or a "file"."""
        app = self._app
        # Another game closes every dialog, so it waits for one that may not close.
        while not app.front.may_close:
            await app.host.sleep(_GLANCE)
        if source == "link":
            if not await app.downloads.wait_for(self.lead_out()):
                arrivals.open_address(app)
        elif source == "paste":
            arrivals.open_pasted(app, text)
        elif source == "spare":
            state = await app.downloads.wait_for(app.host.device("read_spare"))
            arrivals.open_file(app, state, is_spare=True)
        else:
            arrivals.open_file(app, await app.downloads.wait_for(app.host.read_file()))

    async def lead_out(self) -> bool:
        """Show the way to a real browser, once. Says whether that is being shown."""
        app = self._app
        way_out = await app.host.device("way_out")
        if way_out and self._may_lead_out:
            self._may_lead_out = False
            app.open("install", way_out)
            return True
        return bool(way_out) and (app.front.name == "install" or app.front.tasks.has("door"))
