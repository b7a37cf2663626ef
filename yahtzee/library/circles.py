"""The circles that this device is in: one for a person's devices, and one for each family."""

from yahtzee.library.facts import Kept
from yahtzee.library.form import checksum
from yahtzee.library.order import in_order
from yahtzee.library.store import CIRCLES, DEVICES, FAMILIES, STANDINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library import Library
    from yahtzee.library.store import Store


class Membership(Kept):
    """Who knows the `secret` is in the circle. `me` is the id of the person whose device this is.

    The facts `Ended` and `Left` name the secret that they are about, so a new secret outdates them.
    """

    def __init__(self, store: "Store", id_: str) -> None:
        super().__init__(store, CIRCLES + id_)
        facts = self.read()
        self.id = id_
        self.secret, self.relays = facts["Secret"], facts["Relays"].split()
        self.me, self.since = facts["Me"], facts["Since"]
        self.has_left = facts["Left"] == self.secret
        self.has_ended = not self.has_left and facts["Ended"] == self.secret
        self.is_on = not (self.has_left or self.has_ended)
        # Whether a family has yet to be told that this person has come, or has left.
        self.is_joining, self.is_leaving = bool(facts["Joining"]), bool(facts["Leaving"])
        # If that person was a member before this device joined: on whose devices they played.
        self.found_with = facts["Found"]
        # Whether this device has said which of the circle's people it belongs to, or need not.
        self.has_answered, self.has_founded = bool(facts["Answered"]), facts["Answered"] == "first"

    def leave(self) -> None:
        self.change(Left=self.secret, Leaving="", Joining="")
        Membership(self._store, self.id).tidy()

    def tidy(self) -> None:
        """Drop what a family shared, if it was left. The games that were played here stay."""
        prefix = f"{FAMILIES}{self.id}:"
        keys = [prefix + page for page in self._store.keys(prefix)] + [STANDINGS + self.id]
        for key in keys if self.has_left else ():
            self._store.remove(key)

    def forgotten(self) -> "Membership":
        """A blank one in its place."""
        self._store.remove(self._key)
        return Membership(self._store, self.id)


def memberships(store: "Store") -> list[Membership]:
    """Those that were not left, the oldest first."""
    found = [Membership(store, id_) for id_ in store.keys(CIRCLES)]
    return in_order([each for each in found if not each.has_left], lambda m: (m.since, m.id))


def forget_left(store: "Store") -> None:
    """Before this device shares with others: its having left a family must not take them out."""
    for id_ in store.keys(CIRCLES):
        if id_ != DEVICES and Membership(store, id_).has_left:
            store.remove(CIRCLES + id_)


def family_ids(store: "Store") -> list[str]:
    """The families that this device's person is in."""
    return [each.id for each in memberships(store) if each.id != DEVICES and not each.is_leaving]


def note_end(library: "Library", secret: str) -> None:
    """Its link stays in people's chats, and must never lead back to it."""
    if not has_ended(library, secret):
        library.device.change(Ended=f"{library.device.read()['Ended']} {checksum(secret)}".strip())


def has_ended(library: "Library", secret: str) -> bool:
    """Whether this device has seen that circle end, or one of its families lists it as former."""
    is_listed = bool(library.store.keys(FAMILIES, f"\n{former(secret)}:"))
    return is_listed or checksum(secret) in library.device.read()["Ended"].split()


def former(secret: str) -> str:
    """The name of the fact by which a family remembers a secret that it has replaced."""
    return "f" + checksum(secret)
