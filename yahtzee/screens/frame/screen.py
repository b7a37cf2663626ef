"""What lies around the screens: messages, the dialog's frame, and the events of the device."""

from yahtzee.i18n import phrase
from yahtzee.library.store import CIRCLES
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.screens.frame.doorstep import Doorstep
    from yahtzee.ui import View
    from yahtzee.ui.messages import Message

_SETTLE_TIME = 1_000
_RETRY_TIME = 10_000
_CLOCK_TIME = 20_000


class FrameScreen(Screen):
    """Its actions work whichever screen is in front."""

    name = "frame"
    _is_first_visit = False
    _door: "Doorstep | None" = None

    def opened(self) -> None:
        self._is_first_visit = not self.app.library.device.read()["Id"]
        self.on_link()
        self.tasks.start(self._settle())
        self.tasks.start(self._follow_the_day())

    def view(self) -> "View":
        app = self.app
        dialog = app.front if app.dialogs else None
        return {
            "alert": self._message(app.messages.alert),
            "notice": self._message(app.messages.notice),
            "unsaved": bool(app.library.store.unsaved),
            "open": dialog is not None,
            "name": dialog.name if dialog else None,
            "tall": dialog is not None and dialog.is_tall,
            "title": dialog.title() if dialog else "",
            "working": dialog is not None and dialog.progress is not None,
            "progress": (dialog.progress or 0) if dialog else 0,
        }

    def on_open(self, name: str) -> None:
        self.app.open(*name.split(" "))

    def on_enter(self, way: str) -> None:
        self.app.enter(*way.split(" "))

    def on_close(self) -> None:
        self.app.close()

    def on_key(self, key: str) -> None:
        if key == "Escape":
            self.app.close()

    def on_back(self) -> None:
        app = self.app
        if app.dialogs:
            app.close()
        elif app.referee:
            app.leaving = True
            app.messages.tell(phrase("back.again"))

    def on_home(self) -> None:
        self.app.go_home()

    def on_set(self, choice: str) -> None:
        name, _, value = choice.partition("=")
        self.app.choose(name, value)

    def on_answer(self, which: str) -> None:
        self.app.messages.answer(which)

    def on_dismiss(self, which: str) -> None:
        self.app.messages.close(which)

    def on_ask(self, request: str) -> None:
        self.app.host.ask(request)

    def on_back_up(self) -> None:
        self.tasks.start(self._back_up(), "backup")

    def on_link(self) -> None:
        if self.app.host.fragment(1):
            self.tasks.start(self._open_arrival("link"), "link")

    def on_paste(self, text: str) -> None:
        self.tasks.start(self._open_arrival("paste", text), "paste")

    def on_file(self) -> None:
        self.tasks.start(self._open_arrival("file"), "file")

    def on_bring_back(self) -> None:
        self.tasks.start(self._open_arrival("spare"), "file")

    def on_file_kept(self) -> None:
        self.app.messages.warn(phrase("failed.handing"), "retry", lambda: self.on_ask("hand_over"))

    def on_storage(self, key: str = "") -> None:
        app = self.app
        app.refresh()
        if app.keeper:
            app.keeper.note(key)
        elif key.startswith(CIRCLES):
            app.tasks.start(app.circles())

    def on_offline(self, state: str) -> None:
        app = self.app
        if state == "installed":
            app.offline.discard("installable")
        else:
            app.offline.add(state)
        if state == "update":
            app.messages.tell(phrase("update.found"))

    def _message(self, message: "Message | None") -> "View | None":
        words = self.app.words
        if not message:
            return None
        return {"text": message.text(words), "label": words(message.label) if message.label else ""}

    async def _doorstep(self) -> "Doorstep":
        await self.app.downloads.more()
        from yahtzee.screens.frame.doorstep import Doorstep

        self._door = self._door or Doorstep(self.app, self._is_first_visit)
        return self._door

    async def _open_arrival(self, source: str, text: str = "") -> None:
        await (await self._doorstep()).take(source, text)

    async def _back_up(self) -> None:
        app, pieces = self.app, []
        await app.downloads.more()
        from yahtzee.library.backup import write_backup

        def steps() -> "Iterator[float]":
            for piece, progress in write_backup(app.library):
                pieces.append(piece)
                yield progress

        await app.downloads.wait_for(app.front.work(steps()))
        app.host.download(f"yahtzee-backup-{app.host.local_day(app.host.now())}.txt", pieces)

    async def _settle(self) -> None:
        """What can wait until the game is playable."""
        app = self.app
        await app.host.sleep(_SETTLE_TIME)
        app.watch.check_room()
        had_more = app.downloads.has_more
        while not await app.downloads.try_more():
            await app.host.sleep(_RETRY_TIME)
        self.tasks.start((await self._doorstep()).lead_out(), "way out")
        if app.library.store.keys(CIRCLES):
            await app.circles()
            app.base.circle_changed()
        if not (had_more or app.dialogs):
            # A bot may be waiting since an earlier try failed.
            app.base.came_to_front()

    async def _follow_the_day(self) -> None:
        """At midnight there is a new challenge, and there are new puzzles."""
        host = self.app.host
        day = host.local_day(host.now())
        while True:
            await host.sleep(_CLOCK_TIME)
            before, day = day, host.local_day(host.now())
            if day != before:
                self.on_storage()
