"""Who plays here, and their friends. A person has one id for life; a name is only a label."""

from yahtzee.draws import derive, draw_id
from yahtzee.library.facts import Facts, Kept
from yahtzee.library.order import in_order
from yahtzee.library.store import PERSONS
from yahtzee.rules.dice import ROLLS
from yahtzee.rules.names import is_number, tidy
from yahtzee.rules.player import MOST_IN_HAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.host import Host
    from yahtzee.i18n import Words
    from yahtzee.library.seat import Seat
    from yahtzee.library.store import Store

COLOURS = FACES = 8
# However a language words an unnamed player, they are stored with this word.
UNNAMED = "Player"
# The last colours are the least distinct, and serve only as spares.
_FAVOURITES = 6
_TIME_LENGTH = 24


class Person:
    """One person's facts, as read. A friend has only played elsewhere, and is not `here`.

    `same` is the id of the person that they turned out to be, and `apart` has those of namesakes
    who are known to be someone else. `merged` are the people who turned out to be this one.
    """

    def __init__(self, id_: str, facts: Facts) -> None:
        self.id = id_
        self.name = tidy(facts["Name"]) or UNNAMED + " 1"
        self.colour = int(facts["Colour"]) % COLOURS if is_number(facts["Colour"], 3) else 0
        self.face = int(facts["Face"]) % FACES if is_number(facts["Face"], 3) else 0
        self.since = facts["Since"]
        self.is_here = bool(facts["Here"])
        self.is_removed = bool(facts["Removed"])
        # Their handicap.
        self.in_hand = min(int(facts["Hand"]), MOST_IN_HAND) if is_number(facts["Hand"], 3) else 0
        self.rolls = ROLLS + bool(facts["Roll"])
        self.same = facts["Same"]
        self.apart = facts["Apart"].split()
        # A checksum of the name and look that they last took from whoever they turned out to be.
        self.after = facts["After"]
        # The days of a streak that was the whole device's, before streaks were people's.
        self.days = facts["Days"].split()
        self.merged: list[Person] = []
        # 2 for the second Anna.
        self.number = 1

    @property
    def ids(self) -> list[str]:
        """Every id under which they have played."""
        return [self.id] + [person.id for person in self.merged]


class People:
    """`everyone` comes in the order of their arrival, and includes those who were removed."""

    def __init__(
        self, store: "Store", host: "Host", device: Kept, unnamed: "Sequence[str]"
    ) -> None:
        self._store = store
        self._host = host
        self._device = device
        self._unnamed = unnamed
        self.reload()

    def reload(self) -> None:
        """Take up what another tab, or a merge, has stored."""
        self._facts = {id_: self._kept(id_).read() for id_ in self._store.keys(PERSONS)}
        self._stored = {id_: Person(id_, facts) for id_, facts in self._facts.items()}
        self._index()

    @property
    def device_id(self) -> str:
        """This device's random id, which is drawn when it is first needed."""
        if not self._device.read()["Id"]:
            self._device.change(Id=draw_id(self._host))
        return self._device.read()["Id"]

    @property
    def first_guest(self) -> Person:
        """This device's "Player 1". Until they have played, their id is ""."""
        id_ = self._guest_id(1) if self._stored else ""
        return self.get(id_ if self.knows(id_) else "")

    def knows(self, id_: str) -> bool:
        return id_ in self._stored

    def get(self, id_: str) -> Person:
        """Whoever has that id now, after any merges; a blank person if nobody has."""
        return self._current.get(id_) or Person(id_, Facts("person"))

    def own(self, id_: str) -> Person:
        """As `get`, but with their own name and look, even if they were merged into someone."""
        return self._stored.get(id_) or self.get(id_)

    def is_unnamed(self, name: str) -> bool:
        """Whether `name` is "Player 2" or the like, in any language."""
        word, _, number = name.rpartition(" ")
        return word in self._unnamed and is_number(number, 3)

    def in_language(self, name: str, words: "Words") -> str:
        """`name`, translated if it is an unnamed player's."""
        number = name.rpartition(" ")[2]
        return f"{words('name.here')} {number}" if self.is_unnamed(name) else name

    def label(self, person: Person, words: "Words") -> str:
        """Their name, with a number if someone else has it too: Anna (2)."""
        name = self.in_language(person.name, words)
        return name if person.number == 1 else f"{name} ({person.number})"

    def by_name(self) -> dict[str, list[Person]]:
        """Everyone, by their name without case and accents."""
        if not self._folded:
            for person in self.everyone:
                self._folded.setdefault(self._host.fold(person.name), []).append(person)
        return self._folded

    def namesakes(self, name: str) -> list[Person]:
        """Those with that name but for case and accents, the likeliest first."""
        name = self._spelt(tidy(name))
        alike = self.by_name().get(self._host.fold(name), [])
        return in_order(alike, lambda person: (person.is_removed, person.name != name))

    def called(self, name: str, seated: "Sequence[Seat]" = ()) -> Person:
        """The person of that very name who has none of those seats, or else someone new."""
        name, taken = self._spelt(tidy(name)), [self.get(seat.who) for seat in seated]
        for person in self.namesakes(name):
            if person.name == name and person not in taken and not person.is_removed:
                return person
        return self.add(name, is_here=False)

    def add(self, name: str, is_here: bool = True, id_: str = "") -> Person:
        """Someone new, with a colour and a face that nobody has if any is left."""
        name, id_ = self._spelt(name), id_ or draw_id(self._host)
        colour, face = usual_look(name, self.is_unnamed(name))
        # They come after everyone else, even if the clock has gone back.
        latest = max([person.since[:_TIME_LENGTH] for person in self.everyone] + [self._host.now()])
        self.change(
            id_,
            Name=name,
            Colour=str(unused(colour, [person.colour for person in self.present], COLOURS)),
            Face=str(unused(face, [person.face for person in self.present], FACES)),
            Here="yes" * is_here,
            Since=f"{latest}{len(self._stored):05}",
        )
        return self.get(id_)

    def guest(self, number: int, is_here: bool = True) -> Person:
        """This device's "Player 2" or the like. One who has been given a name makes way."""
        id_ = self._guest_id(number)
        return self.get(id_) if self.knows(id_) else self.add(f"{UNNAMED} {number}", is_here, id_)

    def change(self, id_: str, **values: str) -> None:
        """Store those facts of one person."""
        self._kept(id_).change(**values)
        self._facts[id_] = self._kept(id_).read()
        self._stored[id_] = Person(id_, self._facts[id_])
        self._index()

    def rename(self, person: Person, name: str) -> None:
        self.change(person.id, Name=self._spelt(name))

    def merge(self, kept: Person, other: Person) -> None:
        """`other` turns out to be `kept`, whose name and look stand. Nothing else is rewritten."""
        self.change(kept.id, Same="", Removed="")
        self.change(other.id, Same=kept.id)

    def separate(self, id_: str) -> None:
        """Undo a merge: whoever had that id is themselves again, with all that was theirs."""
        kept = self.get(id_)
        self.change(id_, Same="")
        self.tell_apart(self.get(id_), [kept])

    def tell_apart(self, person: Person, others: "Sequence[Person]") -> None:
        """Note that `person` is none of the `others`, so that nobody is asked again."""
        ids = set(person.apart + [other.id for other in others if other.id != person.id])
        if ids:
            self.change(person.id, Apart=" ".join(sorted(ids)))

    def _kept(self, id_: str) -> Kept:
        return Kept(self._store, PERSONS + id_)

    def _spelt(self, name: str) -> str:
        return f"{UNNAMED} {name.rpartition(' ')[2]}" if self.is_unnamed(name) else name

    def _guest_id(self, number: int) -> str:
        """It follows from the device's, so two tabs agree on it, and a friend's guest differs."""
        name, device, count = f"{UNNAMED} {number}", self.device_id, 1
        while True:
            id_ = derive(device, f"{count} {name}")
            person = self.get(id_)
            if not self.knows(id_) or (person.name == name and not person.is_removed):
                return id_
            count += 1

    def _root(self, person: Person) -> Person:
        """Two devices may each have merged the other way. The lowest id in the circle stands."""
        path = [person]
        while path[-1].same in self._stored:
            person = self._stored[path[-1].same]
            if person in path:
                return min(path[path.index(person) :], key=lambda each: each.id)
            path.append(person)
        return path[-1]

    def _index(self) -> None:
        stored = in_order(self._stored.values(), lambda person: (person.since, person.id))
        self._current = {person.id: self._root(person) for person in stored}
        self._folded: dict[str, list[Person]] = {}
        self.everyone = [person for person in stored if self._current[person.id] is person]
        counts: dict[str, int] = {}
        for person in self.everyone:
            person.merged, person.is_here = [], bool(self._facts[person.id]["Here"])
            if not person.is_removed:
                person.number = counts[person.name] = counts.get(person.name, 0) + 1
        for person in stored:
            root = self._current[person.id]
            if root is not person:
                root.merged.append(person)
                root.is_here = root.is_here or person.is_here
        present = [person for person in self.everyone if not person.is_removed]
        self.here = [person for person in present if person.is_here]
        self.present = self.here + [person for person in present if not person.is_here]


def usual_look(name: str, is_unnamed: bool) -> tuple[int, int]:
    """The colour and the face that follow from a name, and so are alike on every device."""
    number = int(name.rpartition(" ")[2]) - 1 if is_unnamed else sum(name.encode())
    return number % _FAVOURITES, number % FACES


def unused(wish: int, taken: list[int], count: int) -> int:
    """`wish`, or else the first choice below `count` that is not `taken`."""
    free = [choice for choice in range(count) if choice not in taken]
    return wish if wish in free or not free else free[0]
