"""Adding, renaming, merging and finding people. Each change is stored at once."""

from yahtzee.saves.lineup import Lineup
from yahtzee.saves.order import in_order
from yahtzee.saves.store import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from yahtzee.people import People
    from yahtzee.saves.persons import Person
    from yahtzee.saves.shelf import Shelf


def add(people: "People", name: str, is_here: bool = True) -> "Person":
    """A new person, even if someone has or had that name."""
    handle = _free_handle(people, name)
    people.meet(handle, is_here)
    people.store()
    return people.of(handle)


def rename(people: "People", person: "Person", name: str) -> None:
    """From now on they play under `name`. Their games under other names stay theirs."""
    own = [each for each in person.handles if each == people.handle(name, int(each.split(" ")[0]))]
    handle = own[0] if own else _free_handle(people, name)
    person.handles = person.handles[:1] + [h for h in person.handles[1:] if h != handle] + [handle]
    person.flags.discard("apart")
    people.store()


def merge(people: "People", kept: "Person", other: "Person") -> None:
    """`other` turns out to be `kept`, whose id, name and look stay."""
    kept.handles = kept.handles + other.handles + kept.handles[-1:]
    if "friend" not in other.flags:
        kept.flags.discard("friend")
    people.everyone.remove(other)
    people.store()


def lookalikes(people: "People", fold: "Callable[[str], str]") -> "tuple[Person, Person] | None":
    """Two whose names differ only by case or accents, unless they are known to be two."""
    seen: dict[str, Person] = {}
    for person in people.present:
        first = seen.setdefault(fold(person.name), person)
        if first.name != person.name and "apart" not in person.flags:
            return first, person
    return None


def forget_if_unplayed(people: "People", handle: str, shelf: "Shelf") -> None:
    """Drop someone who was only ever a slip of the finger: no game names them."""
    person = people.of(handle)
    if people.knows(handle) and len(person.handles) == 1 and not people.is_unnamed(person.name):
        lineup = Lineup(shelf.store)
        is_due = any(each.name == person.name for each in lineup.entrants)
        if not is_due and not shelf.holding(f"\nPlayer: {person.name}\n"):
            people.everyone.remove(person)
            people.store()


def discover(people: "People", shelf: "Shelf") -> "Iterator[float]":
    """Meet everyone in the saves, from their first lines alone, and yield the progress."""
    keys = shelf.store.keys(GAMES)
    yield 0.0
    keys = in_order(keys)
    met: dict[str, bool] = {}
    order = []
    for done, key in enumerate(keys):
        for head in shelf.heads([key[len(GAMES) :]]):
            bots = [line.partition(" ")[0] for line in head.lines("Bot")]
            handles = people.handles(head.lines("Player"), head.seats)
            is_ours = any(seat.is_here for seat in head.seats) or "+" in key
            for number, (handle, seat) in enumerate(zip(handles, head.seats), 1):
                if is_ours and str(number) not in bots:
                    order += [] if handle in met else [handle]
                    met[handle] = met.get(handle, False) or seat.is_here
        yield done / len(keys)
    if any([people.meet(handle, met[handle]) for handle in order]):  # noqa: C419 - meets them all
        people.store()


def _free_handle(people: "People", name: str) -> str:
    number = 1
    while people.knows(people.handle(name, number)):
        number += 1
    return people.handle(name, number)
