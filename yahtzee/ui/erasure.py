"""Says, once, that Safari may erase the games of a site that is not installed."""

from yahtzee.i18n import phrase
from yahtzee.library.form import Form, write_form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui.app import App


class ErasureWatch:
    """It waits for something to lose, and for a moment when nobody is in the middle of a turn."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._done = False
        self._has_games = False
        if app.host.has("safari_tab") and app.library.games.keys():
            self._has_games = True
            app.host.ask("persist")

    def check(self) -> None:
        """Called after every event."""
        app = self._app
        if self._done or "erasable" not in app.offline or not self._is_due():
            return
        self._done = True
        if not app.library.store.read("warned", Form).get("Erasure"):
            app.library.store.put("warned", write_form("warned", [("Erasure", app.host.now())]))
            app.messages.warn(phrase("erasure.warning"), "erasure.how", lambda: app.open("install"))

    def _is_due(self) -> bool:
        app, referee = self._app, self._app.referee
        if referee and referee.save.key and referee.game.moves:
            self._has_games = True
        if not self._has_games or app.dialogs or app.busy or app.messages.alert:
            return False
        return not referee or not (referee.playable or referee.game.bot)
