"""The browser's storage, under our own prefix, with memory to fall back on."""

from yahtzee.errors import Refusal
from yahtzee.saves.form import Form, write_form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Protocol

    class Storage(Protocol):
        """`localStorage` or `sessionStorage`, guarded so that it never raises."""

        def get(self, key: str) -> str | None: ...
        def put(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...
        def keys(self, prefix: str, holding: str = "") -> list[str]: ...
        def used(self) -> int: ...


# All of one owner's GitHub Pages sites share one storage.
PREFIX = "yahtzee:"
GAMES = "game:"
DIGESTS = "digest:"
ANALYSES = "analysis:"
# What can be worked out again from a save, under that save's key. It always gives way to the rest.
CACHES = (DIGESTS, ANALYSES)
# Browsers allow about five million characters.
NEARLY_FULL = 4_000_000
# Caches stop short of that, so that they never cause the warning.
_ROOM_FOR_CACHES = 3_800_000


class Store:
    """Texts by key. What the browser refuses stays in memory, and is offered again later."""

    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}
        # For each unsaved key, what the browser held when it first refused.
        self._replaces: dict[str, str | None] = {}
        # How much more may be cached, as last measured.
        self._spare: int | None = None

    @property
    def failing(self) -> bool:
        """Whether something would be lost if the page were closed now."""
        return bool(self._unsaved)

    @property
    def unsaved(self) -> set[str]:
        """The keys that the browser has refused."""
        return set(self._unsaved)

    def is_nearly_full(self) -> bool:
        """Whether it is time to make a backup and delete old games. Caches go first."""
        if self._storage.used() > NEARLY_FULL:
            self._drop_caches()
            return self._storage.used() > NEARLY_FULL
        return False

    def get(self, key: str) -> str | None:
        """The text under `key`, if any."""
        self._give_way(key)
        return self._unsaved[key] if key in self._unsaved else self._storage.get(PREFIX + key)

    def put(self, key: str, text: str) -> None:
        """Keep `text` under `key`."""
        self._unsaved[key] = text
        if self._write(key):
            self._flush()

    def cache(self, key: str, text: str) -> None:
        """Keep `text`, which can be worked out again, if there is room to spare."""
        assert any(key.startswith(prefix) for prefix in CACHES)
        if self._spare is None:
            self._spare = _ROOM_FOR_CACHES - self._storage.used()
        self._spare -= len(key) + len(text)
        if self._spare > 0 and not self._unsaved:
            self._storage.put(PREFIX + key, text)

    def give_up(self, key: str) -> None:
        """Stop offering the browser what it refused under `key`. What it holds there stays."""
        self._unsaved.pop(key, None)
        self._replaces.pop(key, None)

    def remove(self, key: str) -> None:
        """Forget `key`."""
        self.give_up(key)
        self._storage.remove(PREFIX + key)
        self._spare = None
        self._flush()

    def keys(self, prefix: str, holding: str = "") -> list[str]:
        """The keys that start with `prefix` and whose text holds `holding`, in no order."""
        unsaved = [
            k for k, text in self._unsaved.items() if k.startswith(prefix) and holding in text
        ]
        stored = [key[len(PREFIX) :] for key in self._storage.keys(PREFIX + prefix, holding)]
        return [key for key in stored if key not in self._unsaved] + unsaved

    def free_key(self, base: str) -> str:
        """`base`, or else the first of `base.2`, `base.3` and so on that holds nothing."""
        key, copy = base, 1
        while key in self._unsaved or self._storage.get(PREFIX + key) is not None:
            copy += 1
            key = f"{base}.{copy}"
        return key

    def read_form(self, kind: str) -> Form:
        """The one form of that kind; a blank one if it is missing or unreadable."""
        try:
            return Form(kind, self.get(kind) or "")
        except Refusal:
            return Form(kind, write_form(kind, ()))

    def write_form(self, kind: str, pairs: "Iterable[tuple[str, str]]") -> None:
        """Replace the one form of that kind, unless a newer version of the page wrote it."""
        self.put_form(kind, kind, write_form(kind, pairs))

    def put_form(self, kind: str, key: str, text: str) -> bool:
        """As `put`, unless a newer version wrote the form that is there. Says whether it did."""
        try:
            Form(kind, self.get(key) or "")
        except Refusal as refusal:
            if refusal.code == "newer_version":
                return False
        self.put(key, text)
        return True

    def _write(self, key: str) -> bool:
        written = self._storage.put(PREFIX + key, self._unsaved[key])
        if not written and self._drop_caches():
            written = self._storage.put(PREFIX + key, self._unsaved[key])
        if written:
            del self._unsaved[key]
            self._replaces.pop(key, None)
        elif key not in self._replaces:
            self._replaces[key] = self._storage.get(PREFIX + key)
        return written

    def _drop_caches(self) -> bool:
        """Make what room can be made, and say whether there was any."""
        keys = [key for prefix in CACHES for key in self._storage.keys(PREFIX + prefix)]
        for key in keys:
            self._storage.remove(key)
        self._spare = 0
        return bool(keys)

    def _give_way(self, key: str) -> str:
        """The key of an unsaved game: one beside `key` if another tab has written there since."""
        stored = self._storage.get(PREFIX + key) if key in self._replaces else None
        if not key.startswith(GAMES) or stored in (None, self._replaces.get(key)):
            return key
        beside = self.free_key(key.partition(".")[0])
        del self._replaces[key]
        self._unsaved[beside] = self._unsaved.pop(key)
        return beside

    def _flush(self) -> None:
        for key in list(self._unsaved):
            if not self._write(self._give_way(key)):
                return
