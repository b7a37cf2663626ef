"""All the saves of a device, each under its own key."""

from yahtzee.errors import Refusal
from yahtzee.library.form import Form, write_form
from yahtzee.library.order import in_order
from yahtzee.library.past import Past
from yahtzee.library.save import Head, Save, read_save
from yahtzee.library.store import CACHES, DELETED, GAMES, Store
from yahtzee.rules.ids import base_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.people import People, Person
    from yahtzee.rules import Rules
    from yahtzee.rules.game import Setup


class Games:
    """A game's *name* is its id, after its seed if it has one. Its save has that for a key.

    Copies of one game that went different ways have `.2`, `.3` and so on after the name.
    """

    def __init__(self, store: Store, people: "People") -> None:
        self.store = store
        self._people = people
        # What the latest deletion took, as the store's keys and their texts, for an undo.
        self.last_deleted: list[tuple[str, str]] = []
        self.reload()

    def reload(self) -> None:
        """Take up what another tab has stored."""
        # The keys of later copies, by name. Listing every key for each game would be quadratic.
        self._later: dict[str, list[str]] | None = None

    def keys(self, holding: str = "") -> list[str]:
        """The keys of the saves that hold that text, in no order. The browser does the looking."""
        return self.store.keys(GAMES, holding)

    def text(self, key: str) -> str | None:
        """What is stored under `key`, readable or not."""
        return self.store.get(GAMES + key)

    def read(self, key: str) -> Save:
        """The save under `key`. Raises `Refusal`."""
        return read_save(self.text(key) or "", key)

    def readable(self, keys: list[str]) -> list[Save]:
        """The saves under those of `keys` that open."""
        saves = []
        for key in keys:
            try:
                saves.append(self.read(key))
            except Refusal:
                continue
        return saves

    def heads(self, keys: list[str]) -> list[Head]:
        """The first lines of those of these saves whose first lines can be read."""
        heads = []
        for key in keys:
            try:
                heads.append(Head(key, self.text(key) or ""))
            except Refusal:
                continue
        return heads

    def unfinished(self) -> list[Head]:
        """The saves that say that they are still being played, the latest first."""
        heads = self.heads(self.keys("\nState: playing\n"))
        return in_order(heads, lambda head: head.date)[::-1]

    def copies(self, name: str) -> list[str]:
        """The keys of the game of that name."""
        if self._later is None:
            self._later = {}
            for key in in_order([key for key in self.keys() if "." in key]):
                self._later.setdefault(name_in(key), []).append(key)
        return [key for key in [name] + self._later.get(name, []) if self.text(key) is not None]

    def on_seed(self, seed: str) -> list[str]:
        """The keys of the challenges on that seed."""
        return [f"{seed}+{rest}" for rest in self.store.keys(f"{GAMES}{seed}+")] if seed else []

    def on_same_dice(self, seed: str, rules: "Rules") -> list[Save]:
        """The readable saves with that seed and those rules, oldest first."""
        saves = [save for save in self.readable(self.on_seed(seed)) if save.game.rules == rules]
        return in_order(saves, lambda save: (save.date, save.key))

    def of(self, person: "Person", holding: str = ":") -> list[str]:
        """The keys of the saves in which `person` has a seat; with "here:", one played here."""
        return list({key for id_ in person.ids for key in self.keys(holding + id_)})

    def has_tried(self, person: "Person", seed: str) -> bool:
        """Whether `person` has seen those dice in a game that was then deleted."""
        return any(self.store.keys(f"{DELETED}{seed}+", id_) for id_ in person.ids if id_)

    def deletion(self, name: str) -> Form | None:
        """What is left of the game of that name, if it was deleted."""
        key = DELETED + name
        return None if self.store.get(key) is None else self.store.read(key, read_deletion)

    def write(self, save: Save) -> None:
        """Store `save`. One that has no key yet gets one, and outlives any earlier deletion."""
        name = "" if save.key else name_of(save.game.setup)
        deletion = self.deletion(name) if name else None
        if name:
            save.key, save.home = self.free_key(name), save.home or self._people.device_id
            save.past.join(Past(deletion))
        save.stored = save.text()
        self.store.put(GAMES + save.key, save.stored)
        if deletion:
            self.store.remove(DELETED + name)

    def write_deletion(self, name: str, past: Past, home: str) -> None:
        """Store what is left of a game that has no save."""
        self.store.put(DELETED + name, write_form("deleted", past.pairs() + [("Home", home)]))

    def free_key(self, name: str) -> str:
        """`name`, or else the key of its next copy."""
        key = self.store.free_key(GAMES + name)[len(GAMES) :]
        if key != name:
            self.reload()
        return key

    def discard(self, key: str) -> None:
        """Drop a save and what was worked out from it, and leave no trace."""
        for prefix in CACHES + (GAMES,):
            self.store.remove(prefix + key)


def name_of(setup: "Setup") -> str:
    """The name of the game with that set-up."""
    return (f"{setup.seed}+" if setup.seed else "") + base_id(setup.id)


def name_in(key: str) -> str:
    """The name of the game whose save has that key."""
    return key.partition(".")[0]


def read_deletion(kind: str, text: str | None) -> Form:
    """Raises `Refusal` unless `text` is what is left of a deleted game."""
    form = Form(kind, text)
    Past(form)
    return form
