"""The values that the expert and the training mode need, which nobody is kept waiting for."""

from yahtzee.i18n import phrase
from yahtzee.ui.values import fetch_chances, fetch_values, has_chances, has_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Phrase
    from yahtzee.play.referee import Referee
    from yahtzee.ui.app import App
    from yahtzee.ui.tasks import Tasks

_PATIENCE = 6_000
_GLANCE = 100
_RETRY_TIME = 10_000
_STAND_IN, _MUTE = phrase("failed.expert"), phrase("failed.training")


class Supply:
    """Fetches them for one table, and goes on trying for as long as that table is open."""

    def __init__(self, app: "App", tasks: "Tasks", referee: "Referee") -> None:
        self._app = app
        self._tasks = tasks
        self._referee = referee
        self._failed = False
        self._said: list[Phrase] = []

    async def for_expert(self) -> bool:
        """Whether the expert can play. If not, says that another bot stands in."""
        return await self._ready(_STAND_IN)

    async def for_training(self) -> bool:
        """Whether the training mode can speak. If not, says so."""
        return await self._ready(_MUTE)

    async def _ready(self, otherwise: "Phrase") -> bool:
        """Whether the values are there, after a short wait. If not, says `otherwise`, once."""
        app = self._app
        if not self._has_all() and not self._tasks.has("supply"):
            self._tasks.start(self._fetch(), "supply")
        for _ in range(_PATIENCE // _GLANCE):
            if self._has_all() or self._failed:
                break
            await app.host.sleep(_GLANCE)
        if not self._has_all() and otherwise not in self._said:
            self._failed = True
            self._said.append(otherwise)
            app.messages.warn(otherwise)
        return self._has_all()

    def _races(self) -> bool:
        """Whether an expert has rivals, and so plays by its chance to win."""
        game = self._referee.game
        has_expert = any(player.bot == "expert" for player in game.setup.players)
        return has_expert and len(game.sheets) > 1 and game.setup.is_standard

    def _has_all(self) -> bool:
        return (has_chances if self._races() else has_values)(self._app, self._referee.game.rules)

    async def _fetch(self) -> None:
        app = self._app
        while not await (fetch_chances if self._races() else fetch_values)(
            app, self._referee.game.rules
        ):
            self._failed = True
            await app.host.sleep(_RETRY_TIME)
        app.messages.withdraw(*self._said)
        if self._said:
            app.messages.tell(phrase("failed.table_back"))
