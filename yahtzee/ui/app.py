"""The app: which screens are open, which game is in play, and where each event goes."""

from yahtzee.errors import Refusal
from yahtzee.i18n import Words, phrase, pick_language
from yahtzee.library import Library, seating
from yahtzee.library.form import Form, write_form
from yahtzee.library.save import TO_SEE
from yahtzee.library.store import Store
from yahtzee.play.referee import Referee
from yahtzee.play.ways import way_of
from yahtzee.rules import BOOKLET
from yahtzee.ui.downloads import Downloads
from yahtzee.ui.messages import Messages
from yahtzee.ui.storage_watch import StorageWatch
from yahtzee.ui.tasks import Tasks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from yahtzee.circles.circle import Circle
    from yahtzee.circles.keeper import Keeper
    from yahtzee.host import Host
    from yahtzee.library.save import Save
    from yahtzee.library.seating import Look
    from yahtzee.live.rooms import Rooms
    from yahtzee.play.referee import Change
    from yahtzee.play.ways import Way
    from yahtzee.relays.channel import Relays
    from yahtzee.rules.game import Game
    from yahtzee.ui.layer import Layer

# The screens of the first download. Any other is fetched when it is first asked for.
FIRST_SCREENS = ("frame", "home", "table")

_DEVICE_EVENTS = ("storage", "offline", "resize", "connected")
# These mean the same whatever position is on screen.
_NOT_TAPS = _DEVICE_EVENTS + ("link", "file", "paste", "back", "close")


class App:
    """`base` is the first screen or a table; `dialogs` lie in front of it, the last one on top.

    The `frame` lies around them all, and takes the events that they do not.
    """

    def __init__(self, host: "Host") -> None:
        self.host = host
        self.words = Words(host.first_words(), host)
        self.library = Library(host, self.words.unnamed)
        self.people, self.settings = self.library.people, self.library.settings
        self.referee: Referee | None = None
        # The live games that are connected, once there has been one.
        self.rooms: Rooms | None = None
        self.shared_relays: Relays | None = None
        self.keeper: Keeper | None = None
        # Those that outlive any screen.
        self.tasks = self.new_tasks()
        self.messages = Messages(host, self.tasks)
        self.downloads = Downloads(host, self.messages, self.words)
        self.watch = StorageWatch(self.library, self.messages, self.tasks, self._back_up)
        # What `offline.js` has reported: "ready", "update", "installable".
        self.offline: set[str] = set()
        # Back was pressed at the table: one more leaves the page.
        self.leaving = False
        self.base: Layer = screen_class("home")(self)
        self.dialogs: list[Layer] = []
        self.frame: Layer = screen_class("frame")(self)
        self._tab = Store(host.tab_storage)
        # While the start is put off, the events that wait for it.
        self._waiting: list[tuple[str, list[str]]] | None = None

    @property
    def front(self) -> "Layer":
        """The screen that takes taps."""
        return self.dialogs[-1] if self.dialogs else self.base

    @property
    def busy(self) -> bool:
        """Whether the page takes no move just now."""
        return bool(self.downloads.awaited) or self.front.busy

    def new_tasks(self) -> Tasks:
        """Tasks for one owner. None of them ever goes on from an outdated game."""
        return Tasks(self._reload_game)

    async def relays(self) -> "Relays":
        """The page's one `Relays`, which live games and circles share. It contacts none itself."""
        await self.downloads.more()
        from yahtzee.live.device import chosen_relays
        from yahtzee.relays.channel import Relays

        store = self.library.store
        if not self.shared_relays:
            self.shared_relays = Relays(self.host, self.new_tasks(), lambda: chosen_relays(store))
        return self.shared_relays

    async def live(self) -> "Rooms":
        """The page's live games."""
        relays = await self.relays()
        from yahtzee.live.rooms import Rooms

        self.rooms = self.rooms or Rooms(self, relays)
        return self.rooms

    def game_stored(self) -> None:
        """A live game that is not in play has changed."""
        if not self.referee:
            self.base.storage_changed()

    async def circles(self) -> "Keeper":
        """The keeper of this device's circles, which runs them from now on."""
        relays = await self.relays()
        from yahtzee.circles.keeper import Keeper
        from yahtzee.ui.circle_news import CircleNews

        if not self.keeper:
            news = CircleNews(self.messages)

            def changed(circle: "Circle") -> None:
                news.follow(circle)
                if circle.arrived:
                    self.refresh()
                self.front.circle_changed()

            self.keeper = Keeper(self.library, relays, self._playing, changed)
        return self.keeper

    def start(self, resume: bool = True) -> None:
        """Show the link in the address, else what this tab or this device last showed."""
        place, games = self._tab.read("place", Form), self.library.games
        door = place.get("Enter") if resume else ""
        if not (place.get("Game") or door):
            place = self.library.store.read("place", Form)
        key = place.get("Game") if resume else ""
        text, is_at_table = games.text(key) if key else None, place.get("Screen") == "table"
        is_pad = "\nMode: pad\n" in (text or "")
        if self._waiting is None and (self.library.is_outdated or (is_pad and is_at_table)):
            self._waiting = []
            self.tasks.start(self._start_later(resume))
            return
        save = None
        if text is not None and (is_at_table or not is_pad):
            try:
                save = games.read(key)
            except Refusal as refusal:
                self.refuse("failed.save", refusal)
        table = way_of(save.game).screen if save and is_at_table else ""
        if table not in FIRST_SCREENS or (save and save.live):
            self.base.came_to_front()
        if door:
            self.enter(*door.split(" ")[:3])
        elif save and table:
            self.play(save)
        self.frame.opened()

    def handle(self, action: str, arguments: list[str]) -> None:
        """Take one event. A tap on a screen that has just gone has no handler, and is dropped."""
        if action not in _DEVICE_EVENTS:
            self.leaving = False
        if self._waiting is not None and action not in ("answer", "dismiss"):
            self._waiting.append((action, arguments))
        elif self._reload_game() and action not in _NOT_TAPS:
            self.messages.tell(phrase("arrival.changed"))
        elif not self.front.handle(action, arguments):
            self.frame.handle(action, arguments)

    def play(self, save: "Save", way: "Way | None" = None) -> None:
        """Close every screen, and put the game of `save` in play: in its own way, or in `way`."""
        self.front.tasks.start(self._play(save, way), "door")

    def resume(self, key: str) -> None:
        """Play the save under `key`, or say why it does not open."""
        try:
            self.play(self.library.games.read(key))
        except Refusal as refusal:
            self.refuse("failed.save", refusal)

    def enter(self, name: str, *arguments: object) -> None:
        """Play the game that the screen called `name` starts with, or let it `begin` by itself."""
        self.front.tasks.start(self._enter(name, arguments), "door")

    def open(self, name: str, *arguments: object) -> None:
        """Open the dialog called `name`, whose class takes those `arguments` after the app."""
        self.front.tasks.start(self._open(name, arguments), "door")

    def ask(
        self, topic: str, then: "Callable[[], None]", stands: bool = False, **blanks: object
    ) -> None:
        """Call `then` on a yes. Unless the question `stands`, it goes when the game moves on."""
        self.open("question", topic, then, stands, blanks)

    def close(self) -> None:
        """Close the dialog in front, if there is one."""
        if self.dialogs and self.front.may_close:
            self.dialogs.pop().closed()
            self.front.came_to_front()

    def go_home(self) -> None:
        """Close every screen and show the first one."""
        save = self.referee.leave() if self.referee else None
        self.referee = None
        self._set_base(screen_class("home")(self), save)

    def looks(self, game: "Game") -> "list[Look]":
        """How each player is drawn, in the game in play or another game of its match."""
        assert self.referee
        return seating.looks(self.people, game, self.referee.save.seats)

    def refuse(self, what: str, refusal: Refusal) -> None:
        """Raise the alert whose words have the key `what`, with its cause."""
        self.tasks.start(self._refuse(what, refusal))

    def sound(self, name: str) -> None:
        """Play a sound, unless they are switched off."""
        if self.settings["Sound"] == "on":
            self.host.play_sound(name)

    def choose(self, name: str, value: str) -> None:
        """Change a setting."""
        self.settings.choose(name, value)
        self.tasks.start(self._follow_language(), "language")

    def refresh(self) -> None:
        """Take up what has changed in the store behind the screens' backs."""
        if self.library.store.clashes():
            self.tasks.start(self._settle(), "settle")
        self.library.reload()
        self.tasks.start(self._follow_language(), "language")
        self._reload_game()
        for screen in [self.base] + self.dialogs:
            screen.storage_changed()

    def _reload_game(self) -> bool:
        return self.referee.reload() if self.referee else False

    def _game_changed(self, change: "Change") -> None:
        # An offer to undo would lie over the sheet. The lists of games and of people keep theirs.
        if change.move and not change.before.bot:
            self.messages.end_offer()
        for screen in [self.base] + self.dialogs:
            screen.game_changed(change)

    def _playing(self) -> str:
        return self.referee.save.key if self.referee and not self.referee.game.over else ""

    def _back_up(self) -> None:
        self.frame.handle("back_up", [])

    async def _start_later(self, resume: bool) -> None:
        """An earlier release's library, and a score pad, need the second download."""
        await self.downloads.more()
        from yahtzee.library.migration import migrate

        if self.library.is_outdated:
            self.messages.tell(phrase("library.migrating"))
            await self.downloads.wait_for(self.frame.work(migrate(self.library)))
            self.messages.close("notice")
        self.start(resume)
        events, self._waiting = self._waiting or [], None
        for action, arguments in events:
            self.handle(action, arguments)

    async def _settle(self) -> None:
        await self.downloads.more()
        from yahtzee.library.merge import settle

        settle(self.library)
        self.refresh()

    async def _find(self, name: str) -> "Any":
        if name not in FIRST_SCREENS:
            await self.downloads.more()
        return screen_class(name)

    async def _open(self, name: str, arguments: tuple[object, ...]) -> None:
        dialog = (await self._find(name))(self, *arguments)
        self.front.went_behind()
        self.dialogs.append(dialog)
        dialog.opened()
        dialog.came_to_front()

    async def _enter(self, name: str, arguments: tuple[object, ...]) -> None:
        table = await self._find(name)
        if hasattr(table, "begin"):
            table.begin(self, *arguments)
        else:
            await self._play(table.first_save(self, *arguments))

    async def _play(self, save: "Save", way: "Way | None" = None) -> None:
        if save.live:
            await self.live()
            from yahtzee.live.way import way_for

            way = way_for(save)
        way = way or way_of(save.game)
        table = await self._find(way.screen)
        save = way.to_show(save, self.library, self.words)
        if way.is_kept and not save.key:
            self.watch.games_added()
        if self.referee and self.referee.save.key != save.key:
            self.referee.leave()
        self.referee = Referee(save, self.library, way)
        self.referee.listen(self._game_changed)
        self.referee.settle(TO_SEE)
        self._set_base(table(self), save)

    async def _refuse(self, what: str, refusal: Refusal) -> None:
        await self.downloads.more()
        from yahtzee.ui.refusals import cause

        self.messages.warn(lambda words: words(what, cause=cause(refusal, words)))

    async def _follow_language(self) -> None:
        wishes = [self.settings["Language"]] + self.host.wished_languages()
        language = pick_language(wishes, [code for code, _ in self.host.languages()])
        if language != self.words.language:
            self._speak(await self.downloads.language(language))
            self.base.language_changed()

    def _speak(self, words: Words) -> None:
        """Every screen speaks of the sheet of the game in play."""
        self.words = words.on(self.referee.game.rules if self.referee else BOOKLET)

    def _set_base(self, screen: "Layer", save: "Save | None") -> None:
        self._speak(self.words)
        for old in [self.base] + self.dialogs:
            old.closed()
        self.base, self.dialogs = screen, []
        place = (
            ("Game", save.key if save else ""),
            ("Screen", "table" if self.referee else "home"),
        )
        door = self.referee.way.door() if self.referee else ""
        self._tab.put("place", write_form("place", place + (("Enter", door),)))
        self.library.store.put("place", write_form("place", place))
        screen.opened()
        screen.came_to_front()


def screen_class(name: str) -> "Any":
    """The class of the screen in that folder of `yahtzee.screens`. Its module is read only now."""
    title = "".join([word[0].upper() + word[1:] for word in name.split("_")]) + "Screen"
    return getattr(__import__(f"yahtzee.screens.{name}.screen", None, None, (title,)), title)
