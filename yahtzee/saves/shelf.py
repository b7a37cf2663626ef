"""All the saves of a device, each under its own key."""

from yahtzee.errors import Refusal
from yahtzee.rules.game import Setup
from yahtzee.saves.save import Save, read_save
from yahtzee.saves.store import GAMES, Store

DIGESTS = "digest:"


class Shelf:
    """A key is the game's id, after its seed if it has one, and before `.2` for a second copy."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def keys(self, prefix: str = "") -> list[str]:
        """The keys of the saves that start with `prefix`."""
        return [key[len(GAMES) :] for key in self.store.keys(GAMES + prefix)]

    def copies_of(self, setup: Setup) -> list[str]:
        """The keys of the saves that have the id of `setup`."""
        base = _base_key(setup)
        return [key for key in self.keys(base) if key.partition(".")[0] == base]

    def on_seed(self, seed: str) -> list[Save]:
        """The readable saves of the games played on that seed, oldest first."""
        return sorted(self.readable(self.keys(seed + "+")), key=lambda save: save.date)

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
        save.key = save.key or self._free_key(_base_key(save.game.setup))
        save.stored = save.text()
        self.store.put(GAMES + save.key, save.stored)

    def put_back(self, key: str, text: str) -> None:
        """Store `text` as it is, under `key` or beside what is there."""
        self.store.put(GAMES + self._free_key(key.partition(".")[0]), text)

    def remove(self, key: str) -> None:
        """Delete a save."""
        self.store.remove(DIGESTS + key)
        self.store.remove(GAMES + key)

    def _free_key(self, base: str) -> str:
        return self.store.free_key(GAMES + base)[len(GAMES) :]


def _base_key(setup: Setup) -> str:
    return f"{setup.seed}+{setup.id}" if setup.seed else setup.id
