"""Taking a backup in, one item at a time."""

from yahtzee.errors import Refusal
from yahtzee.i18n import phrase
from yahtzee.people import changes
from yahtzee.saves import backup, merge
from yahtzee.ui.messages import Message
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.ui import View
    from yahtzee.ui.app import App

_DAMAGED = "damaged"
_OUTCOMES = (merge.NEW, merge.UPDATED, merge.SAME, backup.UNREADABLE, backup.NO_ROOM)
# Outcomes that are counted with another.
_COUNTED_AS = {merge.DIVERGED: merge.NEW, merge.OLDER: merge.SAME}


class RestoreScreen(Screen):
    """Merges the file just chosen, and counts what came of it. Raises `Refusal` for its title."""

    name = "restore"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._parts = app.host.file_parts(backup.SEPARATOR)
        self._counts = dict.fromkeys(_OUTCOMES + (_DAMAGED, ""), 0)
        backup.check_title(self._part(0))

    @property
    def may_close(self) -> bool:
        return self.progress is None

    def opened(self) -> None:
        self.tasks.start(self._restore())

    def view(self) -> "View":
        words = self.app.words
        return {
            "state": words(self._state()),
            "done": self.progress is None,
            "counts": [
                {"text": words("restore." + outcome, count=self._counts[outcome])}
                for outcome in _OUTCOMES
                if self._counts[outcome]
            ],
        }

    def _state(self) -> str:
        if self.progress is not None:
            return "restore.working"
        is_whole = not self._counts[_DAMAGED] and not self._counts[backup.NO_ROOM]
        return "restore.done" if is_whole else "restore.partly"

    def _part(self, index: int) -> str:
        return self.app.host.file_part(index, backup.LARGEST_ITEM) or ""

    def _steps(self) -> "Iterator[float]":
        # The last part is the mark of the end, or else an item that was cut short.
        self._counts[_DAMAGED] += not backup.is_end(self._part(self._parts - 1))
        shelf = backup.ListedShelf(self.app.store)
        for index in range(1, self._parts - 1):
            try:
                outcome = backup.restore(self.app.store, self._part(index), shelf)
            except Refusal:
                outcome = _DAMAGED
            self._counts[_COUNTED_AS.get(outcome, outcome)] += 1
            yield index / self._parts
        self.app.people.reload()
        for _ in changes.discover(self.app.people, shelf):
            yield 1.0

    async def _restore(self) -> None:
        app = self.app
        await self.work(self._steps())
        app.refresh()
        app.messages.say(app.words(self._state()))
        if self._counts[backup.NO_ROOM]:
            app.messages.danger = Message(
                phrase("failed.no_room", count=self._counts[backup.NO_ROOM])
            )
        if self._counts[_DAMAGED]:
            app.refuse("failed.restore", Refusal("damaged_backup"))
        app.watch.games_added()
