"""Taking a backup in, one item at a time."""

from yahtzee.errors import Refusal
from yahtzee.i18n import phrase
from yahtzee.library import backup, merge
from yahtzee.library.store import CIRCLES
from yahtzee.ui.picks import Namesakes
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.ui import View
    from yahtzee.ui.app import App

# Each line of the report, as the outcomes that it counts. The first names its words.
_LINES = (
    (merge.NEW, merge.DIVERGED),
    (merge.UPDATED,),
    (merge.SAME, merge.OLDER),
    (merge.DELETED_HERE,),
    (backup.UNREADABLE,),
    (backup.NO_ROOM,),
)


class RestoreScreen(Screen):
    """Runs `restore`, says what came of it, and asks about any namesake that it brought."""

    name = "restore"

    def __init__(self, app: "App", restore: backup.Restore) -> None:
        super().__init__(app)
        self._restore = restore
        self._namesakes = Namesakes(app)
        self.parts = (self._namesakes,)

    @property
    def may_close(self) -> bool:
        return self.progress is None

    def opened(self) -> None:
        self.tasks.start(self._run(self._restore.steps()))

    def view(self) -> "View":
        words, restore, is_done = self.app.words, self._restore, self.progress is None
        counts = [(line[0], sum([restore.counts.get(each, 0) for each in line])) for line in _LINES]
        counts.append(("left_out", restore.left_out))
        outlived = len(restore.outlived) if is_done else 0
        return {
            "state": words(self._state()),
            "done": is_done,
            "counts": [{"text": words("restore." + key, count=n)} for key, n in counts if n],
            "outlived": words("restore.outlived", count=outlived) if outlived else "",
            "namesakes": self._namesakes.view() if is_done else None,
        }

    def on_bring_back(self) -> None:
        self.tasks.start(self._run(self._restore.bring_back()))

    def _state(self) -> str:
        if self.progress is not None:
            return "restore.working"
        counts = self._restore.counts
        is_short = backup.CUT in counts or backup.NO_ROOM in counts or self._restore.left_out
        return "restore.partly" if is_short else "restore.done"

    async def _run(self, steps: "Iterator[float]") -> None:
        app, counts = self.app, self._restore.counts
        app.messages.failure = None
        await self.work(steps)
        app.refresh()
        app.messages.say(app.words(self._state()))
        if backup.CUT in counts:
            app.refuse("failed.restore", Refusal("damaged_backup"))
        elif backup.NO_ROOM in counts:
            app.messages.warn(phrase("failed.no_room", count=counts[backup.NO_ROOM]))
        app.watch.games_added()
        if self._restore.is_own and self._state() == "restore.done":
            app.tasks.start(self._resume())

    async def _resume(self) -> None:
        """The device is itself again, and needs its old spare copy no more."""
        await self.app.host.device("drop_spare")
        if self.app.library.store.keys(CIRCLES):
            await self.app.circles()
