"""The browser's storage, under our own prefix. No text is lost to a full disk or to damage."""

from yahtzee.errors import Refusal
from yahtzee.library.form import title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from yahtzee.host import Storage

    Item = TypeVar("Item")

# All of one owner's GitHub Pages sites share one storage.
PREFIX = "yahtzee:"
PERSONS, GAMES, DELETED, PRACTICE = "person:", "game:", "deleted:", "practice:"
CIRCLES, FAMILIES = "circle:", "family:"
#: The id of the circle of a person's own devices. A family's id is random.
DEVICES = "devices"
# Only a save of an earlier release holds this.
OLD_SEATS = "\nSeats: "
# A text that did not open is kept under this, then its own key.
DAMAGED = "damaged:"
DIGESTS, ANALYSES, STANDINGS = "digest:", "analysis:", "standings:"
# What can be worked out again from a save or a family, under its key. It gives way to the rest.
CACHES = (DIGESTS, ANALYSES, STANDINGS)
# Browsers allow about five million characters.
NEARLY_FULL = 4_000_000
# Caches stop short of that, so that they never cause the warning.
_ROOM_FOR_CACHES = 3_800_000


class Store:
    """Texts by key. What cannot be written stays `unsaved`, in memory, and is offered again later.

    `newer` has the keys that a later version of the page wrote, which are never overwritten.
    `damaged` counts the texts that were found damaged since the page opened. `changed` is called
    with each key that is written or removed.
    """

    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self.unsaved: dict[str, str] = {}
        self.newer: set[str] = set()
        self.damaged = 0
        self.changed: Callable[[str], object] = str
        # For each unsaved key, what the browser held when the write first failed.
        self._replaces: dict[str, str | None] = {}
        # How much more may be cached, as last measured.
        self._spare: int | None = None

    def is_nearly_full(self) -> bool:
        """Whether it is time to make a backup and delete old games. Caches go first."""
        if self._storage.used() > NEARLY_FULL:
            self._drop_caches()
            return self._storage.used() > NEARLY_FULL
        return False

    def get(self, key: str) -> str | None:
        """The text under `key`, if any."""
        return self.unsaved[key] if key in self.unsaved else self._storage.get(PREFIX + key)

    def read(self, key: str, parse: "Callable[[str, str | None], Item]") -> "Item":
        """What `parse` makes of the kind and the text under `key`.

        A damaged text is set aside, and those of its lines that make sense take its place.
        """
        kind, text = key.partition(":")[0], self.get(key)
        try:
            return parse(kind, text)
        except Refusal as refusal:
            if refusal.code == "newer_version":
                self.newer.add(key)
            else:
                self.set_aside(key, text or "")
                self.put(key, salvaged(kind, text or "", parse))
        return parse(kind, None if key in self.newer else self.get(key))

    def put(self, key: str, text: str) -> None:
        """Keep `text` under `key`."""
        self.unsaved[key] = text
        self.changed(key)
        if self._write(key):
            self.flush()

    def set_aside(self, key: str, text: str) -> None:
        """Keep a text that does not open, once, where nothing will overwrite it."""
        self.damaged += 1
        self.put(self.free_key(DAMAGED + key, text), text)

    def cache(self, key: str, text: str) -> None:
        """Keep `text`, which can be worked out again, if there is room to spare."""
        if self._spare is None:
            self._spare = _ROOM_FOR_CACHES - self._storage.used()
        self._spare -= len(key) + len(text)
        if self._spare > 0 and not self.unsaved:
            self._storage.put(PREFIX + key, text)

    def give_up(self, key: str) -> str:
        """Take back what is unsaved under `key`. What the browser holds there stays."""
        self._replaces.pop(key, None)
        return self.unsaved.pop(key, "")

    def remove(self, key: str) -> None:
        """Forget `key`."""
        self.give_up(key)
        self._storage.remove(PREFIX + key)
        self._spare = None
        self.changed(key)
        self.flush()

    def keys(self, prefix: str, holding: str = "") -> list[str]:
        """What follows `prefix` in each key that has it and whose text holds `holding`."""
        unsaved = [
            k for k, text in self.unsaved.items() if k.startswith(prefix) and holding in text
        ]
        stored = self._storage.keys(PREFIX + prefix, holding)
        keys = [key[len(PREFIX) + len(prefix) :] for key in stored]
        if self.unsaved:
            keys = [key for key in keys if prefix + key not in self.unsaved]
        return keys + [key[len(prefix) :] for key in unsaved]

    def free_key(self, base: str, text: str | None = None) -> str:
        """The first of `base`, `base.2`, `base.3` and so on that holds nothing, or `text`."""
        key, copy = base, 1
        while self.get(key) not in (None, text):
            copy += 1
            key = f"{base}.{copy}"
        return key

    def clashes(self) -> list[str]:
        """The unsaved keys under which another tab has written since. They wait for a merge."""
        return [key for key in self._replaces if self._clashes(key)]

    def flush(self) -> None:
        """Offer the browser again what it refused."""
        for key in list(self.unsaved):
            self._write(key)

    def _clashes(self, key: str) -> bool:
        return key in self._replaces and self._storage.get(PREFIX + key) != self._replaces[key]

    def _write(self, key: str) -> bool:
        if key in self.newer or self._clashes(key):
            return False
        written = self._storage.put(PREFIX + key, self.unsaved[key])
        if not written and self._drop_caches():
            written = self._storage.put(PREFIX + key, self.unsaved[key])
        if written:
            self.give_up(key)
        else:
            self._replaces[key] = self._storage.get(PREFIX + key)
        return written

    def _drop_caches(self) -> bool:
        """Make what room can be made, and say whether there was any."""
        keys = [key for prefix in CACHES for key in self._storage.keys(PREFIX + prefix)]
        for key in keys:
            self._storage.remove(key)
        self._spare = 0
        return bool(keys)


def salvaged(kind: str, text: str, parse: "Callable[[str, str | None], object]") -> str:
    """A text of that kind, from the lines of `text` that `parse` takes."""
    kept = [title(kind)]
    for line in text.split("\n")[1:]:
        try:
            parse(kind, f"{kept[0]}\n{line}\n")
        except Refusal:
            continue
        kept += [line] if line else []
    whole = "\n".join(kept) + "\n"
    try:
        parse(kind, whole)
    except Refusal:
        return kept[0] + "\n"
    return whole
