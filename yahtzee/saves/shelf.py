"""All the saves of a device, each under its own key."""

from yahtzee.errors import Refusal
from yahtzee.rules.game import Setup
from yahtzee.rules.ids import base_id
from yahtzee.saves.head import Head
from yahtzee.saves.order import in_order
from yahtzee.saves.save import Save, read_save
from yahtzee.saves.store import CACHES, GAMES, Store


class Shelf:
    """A key is the game's id, after its seed if it has one, and before `.2` for a second copy."""

    def __init__(self, store: Store) -> None:
        self.store = store
        # For each deletion since the page opened, the keys and the texts of its saves.
        self.bin: list[list[tuple[str, str]]] = []

    def keys(self, prefix: str = "") -> list[str]:
        """The keys of the saves that start with `prefix`, in order."""
        return in_order([key[len(GAMES) :] for key in self.store.keys(GAMES + prefix)])

    def family(self, key: str) -> list[str]:
        """The keys that have the seed of `key` or, if it has none, at least its id."""
        seed, plus, _ = key.partition("+")
        return self.keys(seed + plus if plus else key.partition(".")[0])

    def copies_of(self, setup: Setup) -> list[str]:
        """The keys of the saves that have the id of `setup`."""
        base = _base_key(setup)
        return [key for key in self.family(base) if key.partition(".")[0] == base]

    def on_same_dice(self, setup: Setup) -> list[Save]:
        """The readable saves with the seed and rules of `setup`, oldest first; none if no seed."""
        saves = self.readable(self.family(setup.seed + "+") if setup.seed else [])
        return in_order([s for s in saves if s.game.rules == setup.rules], lambda save: save.date)

    def holding(self, text: str) -> list[str]:
        """The keys of the saves that hold `text`. The browser does the looking, and is quick."""
        return [key[len(GAMES) :] for key in self.store.keys(GAMES, text)]

    def unfinished(self) -> list[Head]:
        """The saves that say that they are still being played, the latest first."""
        return in_order(self.heads(self.holding("\nState: playing\n")), lambda head: head.date)[
            ::-1
        ]

    def heads(self, keys: list[str]) -> list[Head]:
        """The first lines of those of these saves whose first lines can be read."""
        heads = []
        for key in keys:
            try:
                heads.append(Head(key, self.text(key) or ""))
            except Refusal:
                continue
        return heads

    def readable(self, keys: list[str]) -> list[Save]:
        """The saves under those of `keys` that open."""
        saves = []
        for key in keys:
            try:
                saves.append(self.read(key))
            except Refusal:
                continue
        return saves

    def text(self, key: str) -> str | None:
        """What is stored under `key`, readable or not."""
        return self.store.get(GAMES + key)

    def read(self, key: str) -> Save:
        """The save under `key`. Raises `Refusal`."""
        return read_save(self.text(key) or "", key)

    def write(self, save: Save) -> None:
        """Store `save`. One that has no key yet gets one that nothing else has."""
        save.key = save.key or self.free_key(_base_key(save.game.setup))
        save.stored = save.text()
        self.store.put(GAMES + save.key, save.stored)

    def put_back(self, key: str, text: str) -> None:
        """Store `text` as it is, under `key` or beside what is there."""
        self.store.put(GAMES + self.free_key(key.partition(".")[0]), text)

    def remove(self, key: str) -> None:
        """Delete a save, and what was worked out from it."""
        for prefix in CACHES + (GAMES,):
            self.store.remove(prefix + key)

    def free_key(self, base: str) -> str:
        """`base`, or else the key of its next copy."""
        return self.store.free_key(GAMES + base)[len(GAMES) :]


def _base_key(setup: Setup) -> str:
    return (f"{setup.seed}+" if setup.seed else "") + base_id(setup.id)
