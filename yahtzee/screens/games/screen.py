"""The list of saved games."""

from yahtzee.errors import Refusal
from yahtzee.i18n import phrase
from yahtzee.library import deletion
from yahtzee.library.circles import Membership, family_ids
from yahtzee.library.merge import bring_back
from yahtzee.library.order import in_order
from yahtzee.library.save import read_save
from yahtzee.library.store import DAMAGED, DEVICES, GAMES
from yahtzee.screens.games.view import game_row, unreadable_row
from yahtzee.ui.circles import state_of
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.library.save import Head
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_PAGE = 15
_GROUPS = ("unreadable", "playing", "finished")


class GamesScreen(Screen):
    """Sorts every save by its first lines, and opens only those that are on show."""

    name = "games"
    is_tall = True
    gives_way = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._keys: dict[str, list[str]] = {group: [] for group in _GROUPS}
        self._limits = dict.fromkeys(_GROUPS, _PAGE)
        # The keys that each row stands for: a challenge and its replies are one row.
        self._items: dict[str, list[str]] = {}
        # For each row that was made: its saves' texts then, whether they open, and the row.
        self._rows: dict[str, tuple[str, bool, View]] = {}
        self._listed = False

    def came_to_front(self) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        self.tasks.start(self.work(self._scan()), "scan")

    def view(self) -> "View":
        app, words = self.app, self.app.words
        is_kept = Membership(app.library.store, DEVICES).is_on
        return {
            "copy": words("devices.title" if is_kept else "devices.turn_on"),
            "copy_about": words("devices." + (state_of(app, DEVICES) if is_kept else "offer")),
            "may_unlock": not is_kept and app.host.has("passkeys"),
            "has_family": bool(family_ids(app.library.store)),
            "has_spare": app.host.has("spare"),
            "deleted": bool(self.app.library.games.last_deleted),
            "none": self._listed and not any(self._keys.values()),
            "groups": [
                {
                    "group": group,
                    "title": words("games." + group, count=len(self._keys[group])),
                    "rows": [
                        self._rows[key][2]
                        for key in self._keys[group][: self._limits[group]]
                        if key in self._rows
                    ],
                    "more": words("games.more")
                    if len(self._keys[group]) > self._limits[group]
                    else "",
                }
                for group in _GROUPS
                if self._keys[group]
            ],
        }

    def on_more(self, group: str) -> None:
        self._limits[group] += 2 * _PAGE
        self.storage_changed()

    def on_resume(self, key: str) -> None:
        self.app.resume(key)

    def on_export(self, key: str) -> None:
        name = key.replace(":", "-")
        self.app.host.download(f"yahtzee-{name}.txt", [self._text(key)])

    def on_delete(self, key: str) -> None:
        app, keys = self.app, self._items.get(key, [key])
        deletion.delete_with_undo(app.library.games, [_stored(each) for each in keys])
        for listed in self._keys.values():
            if key in listed:
                listed.remove(key)
        if app.referee and app.referee.save.key in keys:
            app.go_home()
            app.open("games")
        app.refresh()
        app.watch.check_room()
        app.messages.offer_undo(phrase("games.deleted"), self.on_undelete)
        app.messages.focus = ".notice button"

    def on_undelete(self) -> None:
        app, games = self.app, self.app.library.games
        while games.last_deleted:
            bring_back(app.library, *games.last_deleted.pop())
        app.messages.close("notice")
        app.refresh()

    def on_drop_spare(self) -> None:
        async def drop() -> None:
            await self.app.host.device("drop_spare")

        self.app.ask("drop_spare", lambda: self.tasks.start(drop()), stands=True)

    def _text(self, key: str) -> str:
        return self.app.library.store.get(_stored(key)) or ""

    def _scan(self) -> "Iterator[float]":
        games = self.app.library.games
        dated: dict[str, list[tuple[str, str]]] = {group: [] for group in _GROUPS}
        dated["unreadable"] = [("", DAMAGED + key) for key in games.store.keys(DAMAGED)]
        keys = games.keys()
        families: dict[str, list[Head]] = {}
        for done, key in enumerate(keys):
            heads = games.heads([key])
            if heads:
                families.setdefault(key.partition("+")[0], []).extend(heads)
            else:
                dated["unreadable"].append(("", key))
            yield done / len(keys) / 2
        self._items = {}
        for family in families.values():
            # Each attempt made here has a row. The first has the replies, or one of them stands in.
            family.sort(key=lambda head: (not head.seats[0].is_here, head.date, head.key))
            own = [head for head in family[1:] if head.seats[0].is_here]
            for row in [[head for head in family if head not in own]] + [[head] for head in own]:
                first = row[0]
                is_over = first.is_finished and not ("+" in first.key and first.seats[0].is_away)
                self._items[first.key] = [head.key for head in row]
                latest = max([head.date for head in row])
                dated["finished" if is_over else "playing"].append((latest, first.key))
            yield 0.5
        listed = {}
        for group in _GROUPS:
            listed[group] = [key for _, key in in_order(dated[group])[::-1]]
            yield 0.5
        for index, group in enumerate(("playing", "finished", "unreadable")):
            at = 0
            while at < min(self._limits[group], len(listed[group])):
                if self._read(listed[group][at]) or group == "unreadable":
                    at += 1
                else:
                    listed["unreadable"].append(listed[group].pop(at))
                yield (3 + index + at / self._limits[group]) / 6
        self._keys, self._listed = listed, True

    def _read(self, key: str) -> bool:
        """Make the row of a save unless it is up to date, and say whether the save opens."""
        games, keys = self.app.library.games, self._items.get(key, [key])
        text = "".join([self._text(each) for each in keys])
        if key not in self._rows or self._rows[key][0] != text:
            try:
                saves = [read_save(self._text(key), key)] + games.readable(keys[1:])
                self._rows[key] = (text, True, game_row(saves, self.app))
            except Refusal as refusal:
                self._rows[key] = (text, False, unreadable_row(key, refusal, self.app.words))
        return self._rows[key][1]


def _stored(key: str) -> str:
    """The store's key for a row: a save, or any text that was set aside as damaged."""
    return key if key.startswith(DAMAGED) else GAMES + key
