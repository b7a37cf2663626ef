"""What a family shares, as pages of facts: its members, their games, and their daily results.

A member's name and look are those of the person with their id. `docs/circles.md` has the formats.
"""

from yahtzee.days import day_number
from yahtzee.draws import derive
from yahtzee.errors import Refusal
from yahtzee.library import merge
from yahtzee.library.circles import Membership
from yahtzee.library.facts import Facts, Kept
from yahtzee.library.order import in_order
from yahtzee.library.people import COLOURS, FACES, unused
from yahtzee.library.store import FAMILIES
from yahtzee.rules.names import is_number, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library import Library
    from yahtzee.library.people import Person

MOST_MEMBERS, MOST_GAMES = 30, 10_000
ROSTER = "about"
#: The first letter of a fact about a game: its result, who took it out, and its invitation.
RESULT, TAKEN_OUT, INVITATION = "g", "x", "i"
#: A day's page is used again after so many days, which leaves a week in every time zone.
DAYS_KEPT = 8

_MEMBER, _IN, _OUT, _AS = "m", "in", "out", "as"


class Family:
    """`members` come by name. `mine` are the ids of those who play on this device.

    The roster has it as one of the devices of its `owner`. That is `me`, unless two members have
    joined their devices.
    """

    def __init__(self, library: "Library", id_: str) -> None:
        self.library = library
        self.id = id_
        self.prefix = f"{FAMILIES}{id_}:"
        self.reload()

    def reload(self) -> None:
        """Take up what has been stored."""
        facts, people = self.page(ROSTER), self.library.people
        self.membership = Membership(self.library.store, self.id)
        self.name = tidy(facts["Name"])
        self._roster = {n[1:]: facts[n].split(" ") for n in facts.stamped if n[:1] == _MEMBER}
        ids = [id_ for id_, words in self._roster.items() if words[0] != _OUT]
        present = [people.own(id_) for id_ in ids if self.resolved(id_) == id_]
        self.members = in_order(present, lambda p: (p.name, self.holder(p.id) != p.id, p.id))
        self.owner = self.resolved(self.membership.me)
        self.mine = [each.id for each in self.members if self.holder(each.id) == self.owner]
        me = self.resolved(self.library.device.read()["Me" + self.id])
        self.me = me if me in self.mine else self.owner

    @property
    def everyone(self) -> list[str]:
        """The ids of all who are or were members."""
        return list(self._roster)

    def resolved(self, id_: str) -> str:
        """The member whom that one turned out to be. Of two merged both ways, the lowest id."""
        path: list[str] = []
        while id_ not in path:
            words = self._roster.get(id_, [""])
            if words[0] != _AS or len(words) < 2:
                return id_
            path.append(id_)
            id_ = words[1]
        return min(path[path.index(id_) :])

    def label(self, id_: str) -> str:
        """Their name, with a number if an earlier member has it too. It is alike on each device."""
        name = self.library.people.own(id_).name
        alike = [each.id for each in self.members if each.name == name]
        return f"{name} ({alike.index(id_) + 1})" if id_ in alike[1:] else name

    def holder(self, id_: str) -> str:
        """The member on whose devices that one plays."""
        return self.resolved("".join(self._roster.get(id_, [])[1:2]))

    def member_ids(self) -> dict[str, str]:
        """For each id under which a member may have a seat here, the member's."""
        found, present = {}, [person.id for person in self.members]
        for id_ in in_order(self._roster):
            if self.resolved(id_) in present:
                found.update(dict.fromkeys(self.library.people.get(id_).ids, self.resolved(id_)))
        return found

    def check_room(self) -> None:
        """Raise `Refusal` unless one more may join."""
        if len(self.members) >= MOST_MEMBERS:
            raise Refusal("too_many_members", limit=MOST_MEMBERS)

    def add(self, person: "Person", holder: str) -> None:
        """Make them a member who plays on the devices of `holder`."""
        others = [each for each in self.members if each.id != person.id]
        if person.id not in self._roster:
            self.library.people.change(
                person.id,
                Colour=str(unused(person.colour, [each.colour for each in others], COLOURS)),
                Face=str(unused(person.face, [each.face for each in others], FACES)),
            )
        self._change_member(person.id, f"{_IN} {holder}")

    def welcome(self) -> None:
        """Enter whoever is joining from this device, once the roster is known and has room."""
        others = [each for each in self.members if each.id != self.owner]
        if self.membership.is_joining and self.everyone and len(others) < MOST_MEMBERS:
            found_with = self.holder(self.owner)
            self.add(self.library.people.own(self.owner), self.owner)
            self.membership.change(Joining="", Found=found_with)
            self.reload()

    def move_in_with(self, owner: str) -> None:
        """This device has become one of another member's. Whoever plays on it goes on doing so."""
        self.library.device.change(**{"Me" + self.id: self.me})
        for id_ in self.mine:
            self._change_member(id_, f"{_IN} {owner}")

    def remove(self, id_: str) -> None:
        """Their games stay, and count again if they come back."""
        self._change_member(id_, _OUT)

    def hand_back(self) -> None:
        """The `owner` was picked here by mistake, and plays again where they did before."""
        self._change_member(self.owner, f"{_IN} {self.membership.found_with}")

    def follow_merges(self) -> None:
        """Two members who were made one person here are one for all, until that is undone."""
        people, device = self.library.people, self.library.people.device_id
        for id_, words in list(self._roster.items()):
            person = people.get(id_)
            same = [each.id for each in self.members if each.id in person.ids]
            kept = person.id if person.id in same else min(same or [id_])
            if words[0] == _IN and kept != id_:
                if self.holder(id_) == id_:
                    self._change_member(kept, f"{_IN} {kept}")
                self._change_member(id_, f"{_AS} {kept} {device} {self.holder(id_)}")
            elif words[:1] + words[2:3] == [_AS, device] and words[1] not in person.ids:
                self._change_member(id_, f"{_IN} {words[-1]}")

    def page(self, name: str) -> Facts:
        return Kept(self.library.store, self.prefix + name).read()

    def pages(self, holding: str = "") -> list[str]:
        return self.library.store.keys(self.prefix, holding)

    def change(self, page: str, name: str, value: str, stamp: int = 0) -> None:
        """Store one fact. With a `stamp`, it stands only if that is the highest."""
        facts = Facts("family") if stamp else self.page(page)
        facts.change(name, value, stamp)
        merge.take(self.library, self.prefix + page, facts.text())

    def about_game(self, tag: str, kind: str) -> str:
        """That fact about the game with that `tag`."""
        return self.page(page_of(tag))[kind + tag]

    def take_out(self, tag: str, is_out: bool) -> None:
        self.change(page_of(tag), TAKEN_OUT + tag, self.me * is_out)

    def wants_day(self, day: str, member: str) -> bool:
        """Whether that day is of the past week, and the family lacks that member's result."""
        number, today = day_number(day), day_number(self.library.host.now()[:10])
        known = _day_of(self.page(_day_page(number)), _MEMBER + member)
        # No time zone is past tomorrow, so a later day was played under a wrong clock.
        return today - DAYS_KEPT < number <= today + 1 and not number <= known <= today + 1

    def note_day(self, day: str, member: str, total: int, is_helped: bool, link: str) -> None:
        number, name = day_number(day), _MEMBER + member
        stamp = max(number, self.page(_day_page(number)).stamp(name) + 1)
        words = [str(total), "helped" if is_helped else "plain", link]
        words += [str(number)] if stamp > number else []
        self.change(_day_page(number), name, " ".join(words), stamp)

    def on_day(self, day: str) -> dict[str, tuple[int, bool, str]]:
        """For each member who finished that day's challenge: their total, any help, their link."""
        number, found = day_number(day), {}
        page, present = self.page(_day_page(number)), [person.id for person in self.members]
        for name in in_order(page.stamped):
            total, kind, link = (page[name].split(" ") + ["", ""])[:3]
            member = self.resolved(name[1:])
            if _day_of(page, name) == number and is_number(total, 4) and member in present:
                found[member] = (int(total), kind == "helped", link)
        return found

    def _change_member(self, id_: str, value: str) -> None:
        self.change(ROSTER, _MEMBER + id_, value)
        self.reload()


def tag_of(name: str, number: int = 0) -> str:
    """What every device calls that game, or the game of that number in a match."""
    return derive(name, str(number))


def page_of(tag: str) -> str:
    return "p" + tag[:2]


def _day_page(number: int) -> str:
    return f"d{number % DAYS_KEPT}"


def _day_of(page: Facts, name: str) -> int:
    """A daily result's day is its stamp, unless it had to stand over a later one."""
    day = "".join(page[name].split(" ")[3:4])
    return int(day) if is_number(day, 8) else page.stamp(name)
