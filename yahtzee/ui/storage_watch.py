"""Says when something is not being saved, soon will not be, or was found damaged."""

from yahtzee.i18n import phrase
from yahtzee.ui.messages import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.library import Library
    from yahtzee.ui.messages import Messages
    from yahtzee.ui.tasks import Tasks

_ROOM_CHECK_DELAY = 500
_NO_ROOM, _TOO_OLD, _NEARLY_FULL = (
    phrase("failed.saving"),
    phrase("failed.saving_newer"),
    phrase("failed.room"),
)


class StorageWatch:
    """Each warning offers to `back_up`, and goes with its cause."""

    def __init__(
        self,
        library: "Library",
        messages: "Messages",
        tasks: "Tasks",
        back_up: "Callable[[], None]",
    ) -> None:
        self._store = library.store
        self._host = library.host
        self._messages = messages
        self._tasks = tasks
        self._back_up = back_up
        self._was_failing = False
        self._damaged = 0

    def check_saving(self) -> None:
        """Called after every event."""
        messages, store = self._messages, self._store
        if store.unsaved and not self._was_failing:
            cause = _NO_ROOM if set(store.unsaved) - store.newer else _TOO_OLD
            messages.danger = Message(cause, "backup.make", self._back_up)
        elif not store.unsaved and messages.danger and messages.danger.text is not _NEARLY_FULL:
            messages.danger = None
        self._was_failing = bool(store.unsaved)
        if store.damaged > self._damaged:
            self._damaged = store.damaged
            messages.warn(phrase("failed.damaged"))

    def check_room(self) -> None:
        """Offer the backup for as long as the store is nearly full."""
        messages = self._messages
        if not messages.danger or messages.danger.text is _NEARLY_FULL:
            is_due = self._store.is_nearly_full()
            messages.danger = (
                Message(_NEARLY_FULL, "backup.make", self._back_up) if is_due else None
            )

    def games_added(self) -> None:
        """There is more to keep, and less room."""
        # A warning that was closed was about the games before these.
        self._was_failing = False
        self._host.ask("persist")
        self._tasks.start(self._check_room_soon(), "room")

    async def _check_room_soon(self) -> None:
        await self._host.sleep(_ROOM_CHECK_DELAY)
        self.check_room()
