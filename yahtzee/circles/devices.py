"""My devices: the circle that shares the whole library."""

from yahtzee.circles.family import Family
from yahtzee.circles.links import Pass
from yahtzee.errors import Refusal
from yahtzee.library import merge
from yahtzee.library.circles import Membership
from yahtzee.library.digest import keep_digest
from yahtzee.library.seat import HERE, Seat
from yahtzee.library.store import CIRCLES, DEVICES, DIGESTS, GAMES, PRACTICE
from yahtzee.live.room import Room

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.library import Library
    from yahtzee.library.people import Person

_PREFIXES = merge.SHARED + (CIRCLES,)


class Everything:
    """The `Rule` of my devices: people, games, practice and deletions, and the circles too."""

    def __init__(self, library: "Library") -> None:
        self._library = library
        self._store = library.store

    def keys(self) -> list[str]:
        return [prefix + key for prefix in _PREFIXES for key in self._store.keys(prefix)]

    def touched(self, key: str) -> list[str]:
        return [key] if key.partition(":")[0] + ":" in _PREFIXES else []

    def text(self, key: str) -> str:
        text = self._store.get(key) or ""
        if key == CIRCLES + DEVICES:
            # Whether a device has stopped is its own affair.
            return Membership(self._store, DEVICES).read().only("Me", "Passkey").text()
        if not key.startswith(GAMES):
            return text
        head, gap, record = text.partition("\n\n")
        # A pad or a challenge that was only looked at goes when it is left, with no trace.
        if "\n\n" not in record and ("+" in key or "\nMode: pad" in record):
            return ""
        lines = [line for line in head.split("\n") if line[:4] not in ("Keep", "Box:")]
        return "\n".join(lines) + gap + record

    def prepare(self) -> "Iterator[str]":
        return iter(())

    def take(self, key: str, text: str) -> str:
        if not self.touched(key):
            raise Refusal("damaged_save")
        if key.startswith(CIRCLES) and key != CIRCLES + DEVICES:
            return self._take_family(key, text)
        return merge.take_vouched(self._library, key, text)

    def _take_family(self, key: str, text: str) -> str:
        """Two devices may have joined it as different members. One of those becomes its owner."""
        family = Family(self._library, key[len(CIRCLES) :])
        outcome = merge.take(self._library, key, text)
        owner = family.resolved(Membership(self._store, family.id).me)
        if family.mine and owner not in family.mine:
            family.move_in_with(owner)
        return outcome


def digest_all(library: "Library") -> "Iterator[None]":
    """Work out for the games that came what statistics will need, before anyone waits for it."""
    for key in set(library.games.keys()) - set(library.store.keys(DIGESTS)):
        for save in library.games.readable([key]):
            keep_digest(library.store, save)
        yield


def pass_to(library: "Library") -> Pass:
    """What adds another device."""
    membership = Membership(library.store, DEVICES)
    return Pass(DEVICES, Room(membership.secret, membership.relays))


def newcomer(library: "Library") -> "Person | None":
    """Who played alone here before this device joined, until it is known who they are there."""
    membership, me = Membership(library.store, DEVICES), library.lineup.me
    is_known = library.people.knows(membership.me)
    return me if is_known and membership.me not in me.ids and not membership.has_answered else None


def skip_the_question(library: "Library") -> None:
    """A device needs no question if it is theirs already, or if nobody has played or is named."""
    membership, people, me = Membership(library.store, DEVICES), library.people, library.lineup.me
    if people.knows(membership.me) and not membership.has_answered:
        has_practised = any(library.store.get(PRACTICE + id_) for id_ in me.ids)
        has_played = me.id and (has_practised or library.games.of(me, "here:"))
        if membership.me in me.ids or (people.is_unnamed(me.name) and not has_played):
            answer(library, people.get(membership.me))


def answer(library: "Library", person: "Person | None") -> None:
    """The `newcomer` is that person, or none of those of the other devices."""
    people, lineup, me = library.people, library.lineup, library.lineup.me
    if person and me.id and person is not me:
        # A name that was given stands over "Player 1".
        keeps_name = people.is_unnamed(person.name) and not people.is_unnamed(me.name)
        people.merge(*((me, person) if keeps_name else (person, me)))
    if person:
        lineup.seat([Seat(HERE, person.id) if not seat.who else seat for seat in lineup.seats])
        lineup.change(Me=person.id)
    Membership(library.store, DEVICES).change(Answered="yes")
