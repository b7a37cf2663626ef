"""The app: which screens are open, and where each event goes."""

from yahtzee.errors import Refusal
from yahtzee.i18n import Words, pick_language
from yahtzee.saves.save import Save
from yahtzee.saves.settings import Settings
from yahtzee.saves.shelf import Shelf
from yahtzee.saves.store import Store
from yahtzee.screens.frame.screen import Anywhere
from yahtzee.screens.home.screen import Home
from yahtzee.screens.table.base import Table
from yahtzee.screens.table.screen import DiceTable
from yahtzee.ui.messages import Messages
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from yahtzee.play.host import Host

_SLICE_TIME = 40
_SETTLE_TIME = 1_000
_DEVICE_EVENTS = ("storage", "offline", "resize")


class App:
    """`base` is the first screen or a game; `dialogs` lie in front of it, the last one on top."""

    def __init__(self, host: "Host") -> None:
        self.host = host
        self.store = Store(host.storage)
        self.shelf = Shelf(self.store)
        self.settings = Settings(self.store)
        self.messages = Messages(host)
        self.words = Words(self._language())
        self.base = Screen(self)
        self.dialogs: list[Screen] = []
        # What `offline.js` has reported: "ready", "update", "installable".
        self.offline: set[str] = set()
        self.loading = 0
        # Whether the rest of the app, which is not in the first download, has come.
        self.has_more = False
        # Back was pressed at the table: one more leaves the page.
        self.leaving = False
        self._anywhere = Anywhere(self)
        self._tab = Store(host.tab_storage)
        self._was_failing = False

    @property
    def front(self) -> Screen:
        """The screen that takes taps."""
        return self.dialogs[-1] if self.dialogs else self.base

    @property
    def table(self) -> Table | None:
        """The table, if a game is open."""
        return self.base if isinstance(self.base, Table) else None

    @property
    def catches_back(self) -> bool:
        """Whether the Back button is for the app to handle, rather than a way out of the page."""
        return bool(self.dialogs) or (self.table is not None and not self.leaving)

    def start(self, resume: bool = True) -> None:
        """Show the link in the address, else what this tab or this device last showed."""
        place = self._tab.read_form("place")
        if not place.get("Game"):
            place = self.store.read_form("place")
        key = place.get("Game") if resume else ""
        save = None
        if key and self.shelf.text(key) is not None:
            try:
                save = self.shelf.read(key)
            except Refusal as refusal:
                self.refuse("failed.save", refusal)
        self.base = Home(self, save)
        if save and place.get("Screen") == "table":
            self.play(save)
        self._anywhere.on_link()
        self.host.later(_SETTLE_TIME, self._settle)

    def handle(self, action: str, arguments: list[str]) -> None:
        """Take one event. A tap on a screen that has just gone has no handler, and is dropped."""
        if action not in _DEVICE_EVENTS:
            self.leaving = False
        if not self.front.handle(action, arguments):
            self._anywhere.handle(action, arguments)

    def check_saving(self) -> None:
        """Say so when the store starts failing. Called after every event."""
        if self.store.failing == self._was_failing:
            return
        text = self.words("failed.saving")
        if self.store.failing and not self.messages.alert:
            self._offer_backup(text)
            self._was_failing = True
        elif not self.store.failing:
            self._was_failing = False
            if self.messages.alert and self.messages.alert.text == text:
                self.messages.close("alert")

    def play(self, save: Save, then: "Callable[[Table], None] | None" = None) -> None:
        """Close every screen and show the game of `save`, then call `then` with its table."""
        setup = save.game.setup

        def show() -> None:
            if setup.mode == "pad":
                from yahtzee.screens.pad.screen import PadTable

                table: Table = PadTable(self, save)
            elif setup.seed:
                from yahtzee.screens.challenge.screen import table_for

                table = table_for(self, save)
            else:
                table = DiceTable(self, save)
            self._set_base(table, table.save)
            if then:
                then(table)

        if setup.mode == "pad" or setup.seed:
            self.with_more(show)
        else:
            show()

    def open(self, screen: Screen) -> None:
        """Put a dialog in front."""
        self.dialogs.append(screen)
        screen.opened()
        screen.came_to_front()

    def close(self) -> None:
        """Close the dialog in front, if there is one."""
        if self.dialogs and self.front.may_close:
            self.dialogs.pop()
            self.front.came_to_front()

    def go_home(self) -> None:
        """Close every screen and show the first one."""
        save = self.table.save if self.table else None
        self._set_base(Home(self, save), save)

    def with_more(self, then: "Callable[[], None]") -> None:
        """Call `then` once the rest of the app is loaded, or say that it cannot be."""
        if self.has_more:
            then()
            return

        def loaded(done: bool) -> None:
            self.loading -= 1
            self.has_more = self.has_more or done
            if done:
                then()
            else:
                retry = self.words("retry")
                self.messages.warn(self.words("failed.more"), retry, lambda: self.with_more(then))

        self.loading += 1
        self.host.load_more(loaded)

    def work(
        self, screen: Screen, steps: "Iterator[float]", then: "Callable[[], None] | None" = None
    ) -> None:
        """Run `steps`, which yields its progress, in slices for as long as `screen` is open."""

        def run() -> None:
            if screen is not self.base and screen not in self.dialogs:
                return
            deadline = self.host.ticks() + _SLICE_TIME
            for progress in steps:
                screen.progress = progress
                if self.host.ticks() > deadline:
                    self.host.later(0, run)
                    return
            screen.progress = None
            if then:
                then()

        screen.progress = 0.0
        self.host.later(0, run)

    def refuse(self, what: str, refusal: Refusal) -> None:
        """Raise the alert `what`, with its cause."""
        self.with_more(
            lambda: self.messages.warn(self.words(what, cause=self.words.cause(refusal)))
        )

    def sound(self, name: str) -> None:
        """Play a sound, unless they are switched off."""
        if self.settings["Sound"] == "on":
            self.host.play_sound(name)

    def check_room(self) -> None:
        """Offer the backup if the store is nearly full."""
        if not self.messages.alert and self.store.is_nearly_full():
            self._offer_backup(self.words("failed.room"))

    def choose(self, name: str, value: str) -> None:
        """Change a setting."""
        self.settings.choose(name, value)
        self._follow_language()

    def refresh(self) -> None:
        """Take up what has changed in the store behind the screens' backs."""
        self.settings.reload()
        self._follow_language()
        for screen in [self.base] + self.dialogs:
            screen.storage_changed()

    def _set_base(self, screen: Screen, save: Save | None) -> None:
        self.base = screen
        self.dialogs = []
        place = (("Game", save.key if save else ""), ("Screen", screen.name))
        self._tab.write_form("place", place)
        self.store.write_form("place", place)
        screen.opened()
        screen.came_to_front()

    def _offer_backup(self, text: str) -> None:
        self.messages.warn(text, self.words("backup.make"), self._anywhere.on_back_up)

    def _language(self) -> str:
        chosen = self.settings["Language"]
        return pick_language(self.host.languages()) if chosen == "auto" else chosen

    def _follow_language(self) -> None:
        if self._language() != self.words.language:
            self.words = Words(self._language())

    def _settle(self) -> None:
        """What can wait until the game is playable."""

        def loaded(done: bool) -> None:
            if done and not self.has_more:
                self.has_more = True
                # A bot may be waiting since an earlier try failed.
                self.base.came_to_front()

        self.host.load_more(loaded)
        self.check_room()
