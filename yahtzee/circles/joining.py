"""Founding a family, joining one, replacing its link, and leaving it."""

from yahtzee.circles.family import ROSTER, Family
from yahtzee.circles.games import unfinished
from yahtzee.circles.links import Pass
from yahtzee.draws import draw_id
from yahtzee.library import merge
from yahtzee.library.circles import Membership, former
from yahtzee.library.facts import Facts
from yahtzee.library.seat import HERE, Seat
from yahtzee.library.store import PERSONS
from yahtzee.live.room import Room

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.circles.keeper import Keeper
    from yahtzee.library import Library
    from yahtzee.library.people import Person


def called(library: "Library", name: str) -> "Person":
    """Whoever gives that name here. An unnamed player takes it, with their games."""
    people, me = library.people, library.lineup.me
    known = [each for each in people.namesakes(name) if each.is_here and not each.is_removed]
    if known:
        return known[0]
    if not people.is_unnamed(me.name):
        return people.add(name)
    id_ = me.id or people.guest(1).id
    people.rename(people.get(id_), name)
    return people.get(id_)


def picked(library: "Library", member: tuple[str, ...]) -> "Person":
    """The member of an invitation whom someone here says that they are."""
    people, (id_, colour, face, name) = library.people, member
    if not people.knows(id_):
        facts = Facts("person")
        # With no stamp, they give way to whatever the family has.
        facts.stamped = {"Name": (0, name), "Colour": (0, colour), "Face": (0, face)}
        facts.change("Since", library.host.now())
        merge.take(library, PERSONS + id_, facts.text())
    people.change(id_, Here="yes", Removed="")
    me = library.lineup.me
    is_theirs = people.is_unnamed(me.name) or me in people.namesakes(name)
    if me.id and is_theirs and me is not people.get(id_):
        people.merge(people.own(id_), me)
    return people.own(id_)


async def found(library: "Library", keeper: "Keeper", person: "Person", name: str) -> Family:
    """A new family called `name`, with `person` in it."""
    id_ = draw_id(library.host)
    await keeper.found(id_, person.id)
    family = Family(library, id_)
    family.change(ROSTER, "Name", name)
    family.add(person, person.id)
    _play_as(library, person)
    return family


def join(library: "Library", keeper: "Keeper", pass_: Pass, person: "Person") -> None:
    """`person` takes their place in the roster once that has come: see `Family.welcome`."""
    before = Membership(library.store, pass_.id).me
    id_ = before if before in library.people.get(person.id).ids else person.id
    keeper.join(pass_.id, pass_.room, Me=id_, Joining="yes")
    _play_as(library, person)


async def renew(keeper: "Keeper", family: Family) -> None:
    """Replace its link. Whoever joins later may still find the old one in the chat."""
    old = family.membership.secret
    await keeper.found(family.id, family.owner)
    family.change(ROSTER, former(old), "yes")


def leave(family: Family) -> None:
    """The circle stops once a relay holds the news."""
    if not (family.mine and family.membership.is_on):
        family.membership.leave()
        return
    for id_ in family.mine:
        family.remove(id_)
    family.membership.change(Leaving="yes")


def disown(family: Family) -> None:
    """Undo `picked`: this device leaves, and the family's games under way go on without it."""
    people, lineup = family.library.people, family.library.lineup
    member, games = people.get(family.owner), family.library.games
    for save in unfinished(family):
        if not save.game.over and any(s.is_here and s.who == member.id for s in save.seats):
            games.discard(save.key)
    for other in list(member.merged):
        people.separate(other.id)
    people.change(member.id, Here="")
    lineup.seat([seat for seat in lineup.seats if seat.who != member.id])
    lineup.change(Me="")
    family.hand_back()
    family.membership.change(Leaving="yes")


def pass_to(family: Family) -> Pass:
    """The invitation, from this device's member."""
    members = sorted(family.members, key=lambda each: (each.id != family.me, each.name, each.id))
    people = [(each.id, str(each.colour), str(each.face), each.name) for each in members]
    room = Room(family.membership.secret, family.membership.relays)
    return Pass(family.id, room, family.name, tuple(people))


def _play_as(library: "Library", person: "Person") -> None:
    lineup = library.lineup
    seats = lineup.seats
    lineup.seat([Seat(HERE, person.id)] if len(seats) == 1 else seats)
    lineup.change(Me=person.id)
