"""Says when games are not being saved, or soon will not be, and offers the backup."""

from yahtzee.i18n import phrase
from yahtzee.ui.messages import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.host import Host
    from yahtzee.saves.store import Store
    from yahtzee.ui.downloads import Downloads
    from yahtzee.ui.messages import Messages
    from yahtzee.ui.tasks import Tasks

_ROOM_CHECK_DELAY = 500
_NOT_SAVING = phrase("failed.saving")


class StorageWatch:
    """Watches `store`."""

    def __init__(
        self,
        store: "Store",
        host: "Host",
        messages: "Messages",
        downloads: "Downloads",
        tasks: "Tasks",
    ) -> None:
        self._store = store
        self._host = host
        self._messages = messages
        self._downloads = downloads
        self._tasks = tasks
        self._was_failing = False

    def check_saving(self) -> None:
        """Say so when the store starts failing. Called after every event."""
        messages, failing = self._messages, self._store.failing
        if failing and not self._was_failing:
            messages.danger = Message(_NOT_SAVING, "backup.make", self.back_up)
        elif not failing and messages.danger and messages.danger.text is _NOT_SAVING:
            messages.danger = None
        self._was_failing = failing

    def check_room(self) -> None:
        """Offer the backup if the store is nearly full."""
        if not self._messages.danger and self._store.is_nearly_full():
            self._messages.danger = Message(phrase("failed.room"), "backup.make", self.back_up)

    def games_added(self) -> None:
        """There is more to keep, and less room."""
        # A warning that was closed was about the games before these.
        self._was_failing = False
        self._host.ask("persist")
        self._tasks.start(self._check_room_soon(), "room")

    def back_up(self) -> None:
        """Hand over everything in one file."""
        self._tasks.start(self._back_up(), "backup")

    async def _check_room_soon(self) -> None:
        await self._host.sleep(_ROOM_CHECK_DELAY)
        self.check_room()

    async def _back_up(self) -> None:
        await self._downloads.more()
        from yahtzee.saves.backup import write_backup

        name = f"yahtzee-backup-{self._host.local_day(self._host.now())}.txt"
        self._host.download(name, write_backup(self._store))
