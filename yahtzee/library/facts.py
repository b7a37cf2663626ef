"""Named values that several devices may change, and that still merge in any order.

Each value has a stamp: the number of times that it was changed. The higher stamp stands, so no
clock is trusted. Of two changes made apart, every device picks the same one.
"""

from yahtzee.library.form import Form, count_in, write_form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.store import Store

_STAMPS = "Stamps"


class Facts:
    """What `text` holds; nothing if it is None. Raises `Refusal` if it does not open."""

    def __init__(self, kind: str, text: str | None = None) -> None:
        form = Form(kind, text)
        self._kind = kind
        self.stamped = {name: (0, form.get(name)) for name in form.values if name.isalpha()}
        for stamped in self.stamped.pop(_STAMPS, (0, ""))[1].split():
            name, _, stamp = stamped.partition("=")
            self.stamped[name] = (count_in(stamp), form.get(name))

    def __getitem__(self, name: str) -> str:
        return self.stamped[name][1] if name in self.stamped else ""

    def stamp(self, name: str) -> int:
        return self.stamped[name][0] if name in self.stamped else 0

    def change(self, name: str, value: str, stamp: int = 0) -> None:
        """Give `name` that value, with the next stamp unless one is given."""
        if stamp or value != self[name]:
            self.stamped[name] = (stamp or self.stamp(name) + 1, value)

    def join(self, other: "Facts") -> None:
        """Take each value of `other` that stands over ours."""
        for name, fact in other.stamped.items():
            self.stamped[name] = max(fact, self.stamped.get(name, fact))

    def only(self, *names: str) -> "Facts":
        """Those of them that have those names."""
        facts = Facts(self._kind)
        facts.stamped = {name: self.stamped[name] for name in names if name in self.stamped}
        return facts

    def text(self) -> str:
        """The facts as they are stored."""
        names = sorted(self.stamped)
        stamps = [f"{name}={self.stamped[name][0]}" for name in names if self.stamped[name][0]]
        pairs = [(name, self[name]) for name in names]
        return write_form(self._kind, pairs + [(_STAMPS, " ".join(stamps))])


class Kept:
    """The facts under one key. They are read anew each time, so no tab works from an old copy."""

    def __init__(self, store: "Store", key: str) -> None:
        self._store = store
        self._key = key

    def read(self) -> Facts:
        """As they are now."""
        return self._store.read(self._key, Facts)

    def change(self, **values: str) -> None:
        """Store those values."""
        facts = self.read()
        for name, value in values.items():
            facts.change(name, value)
        self._store.put(self._key, facts.text())
