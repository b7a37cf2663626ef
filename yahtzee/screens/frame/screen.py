"""The actions that work whichever screen is in front, and the events of the device."""

from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_RETRY_TIME = 200


class Anywhere(Screen):
    """Lies behind every screen, and is never drawn. Its imports wait for the rest of the app."""

    def on_open(self, name: str) -> None:
        app, front = self.app, self.app.front

        def show() -> None:
            from yahtzee.ui.dialogs import open_dialog

            if app.front is front:
                open_dialog(app, name)

        app.with_more(show)

    def on_close(self) -> None:
        self.app.close()

    def on_key(self, key: str) -> None:
        if key == "Escape":
            self.app.close()

    def on_back(self) -> None:
        app = self.app
        if app.dialogs:
            app.close()
        elif app.table:
            app.leaving = True
            app.messages.tell(app.words("back.again"))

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
        host = self.app.host

        def back_up() -> None:
            from yahtzee.saves.backup import write_backup

            name = f"yahtzee-backup-{host.local_day(host.now())}.txt"
            host.download(name, write_backup(self.app.store))

        self.app.with_more(back_up)

    def on_link(self) -> None:
        def receive() -> None:
            from yahtzee.screens.frame.inbox import open_address

            open_address(self.app)

        if self.app.host.fragment(1):
            self._when_free(receive)

    def on_paste(self, text: str) -> None:
        def receive() -> None:
            from yahtzee.screens.frame.inbox import open_pasted

            open_pasted(self.app, text)

        self._when_free(receive)

    def on_file(self, state: str) -> None:
        """Comes twice for each file: as "reading", then with how that went."""

        def receive() -> None:
            from yahtzee.screens.frame.inbox import open_file

            open_file(self.app, state)

        self.app.loading += 1 if state == "reading" else -1
        if state != "reading":
            self._when_free(receive)

    def on_storage(self) -> None:
        self.app.refresh()

    def on_offline(self, state: str) -> None:
        app = self.app
        if state == "installed":
            app.offline.discard("installable")
        else:
            app.offline.add(state)
        if state == "update":
            app.messages.tell(app.words("update.found"))

    def _when_free(self, receive: "Callable[[], None]") -> None:
        """What comes from outside closes every dialog, so it waits for one that may not close."""
        if self.app.front.may_close:
            self.app.with_more(receive)
        else:
            self.app.host.later(_RETRY_TIME, lambda: self._when_free(receive))
