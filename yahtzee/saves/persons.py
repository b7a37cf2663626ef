"""The people of this device, as they are stored.

A save knows a player by a *handle*: a name, and the number of their seat (`2 Anna` is the second
Anna). A person is the handles that they have played under, so no save changes when someone is
renamed or two are merged.
"""

from yahtzee.errors import Refusal
from yahtzee.rules.names import is_number
from yahtzee.saves.form import Form
from yahtzee.saves.lineup import tidy
from yahtzee.saves.store import Store

COLOURS = FACES = 8
# A "friend" has only played elsewhere. Someone kept "apart" is not their near namesake.
FLAGS = ("friend", "removed", "apart")
MOST_HANDLES = 2_000


class Person:
    """Their first handle is their `id`, and their last one gives their `name` and `number`."""

    def __init__(self, handles: list[str], colour: int, face: int, flags: set[str]) -> None:
        self.handles = handles
        self.colour = colour
        self.face = face
        self.flags = flags

    @property
    def id(self) -> str:
        return self.handles[0]

    @property
    def name(self) -> str:
        return self.handles[-1].partition(" ")[2]

    @property
    def number(self) -> int:
        return int(self.handles[-1].partition(" ")[0])


def read_people(form: Form) -> list[Person]:
    """The people in a form. A line that makes no sense is passed over."""
    people: dict[str, Person] = {}
    for line in form.all("Person"):
        words = line.split(" ")
        if len(words) >= 3 and is_number(words[1], 3) and is_number(words[2], 3):
            flags = {flag for flag in FLAGS if flag in words[3:]}
            people[words[0]] = Person([], int(words[1]) % COLOURS, int(words[2]) % FACES, flags)
    owners: dict[str, Person] = {}
    listed = []
    for line in form.all("Plays")[:MOST_HANDLES]:
        index, _, handle = line.partition(" ")
        number, _, name = handle.partition(" ")
        person = people.get(index)
        is_handle = is_number(number, 3) and name and tidy(name) == name
        if person and is_handle and owners.setdefault(handle, person) is person:
            listed += [] if person.handles else [person]
            person.handles.append(handle)
    return listed


def write_people(store: Store, people: list[Person]) -> None:
    """Store them."""
    pairs = []
    for index, person in enumerate(people, 1):
        flags = [flag for flag in FLAGS if flag in person.flags]
        pairs.append(("Person", " ".join([f"{index} {person.colour} {person.face}"] + flags)))
        pairs += [("Plays", f"{index} {handle}") for handle in person.handles]
    store.write_form("people", pairs)


def add_people(store: Store, text: str) -> None:
    """Take in a backup's people. One who shares a handle with someone here is that person."""
    try:
        arrivals = read_people(Form("people", text))
    except Refusal:
        return
    people = read_people(store.read_form("people"))
    owners = {handle: person for person in people for handle in person.handles}
    for arrival in arrivals:
        known = [owners[handle] for handle in arrival.handles if handle in owners]
        new = [handle for handle in arrival.handles if handle not in owners]
        if not known:
            people.append(arrival)
        elif new:
            # Their id and their name stay as they are here.
            known[0].handles = known[0].handles + new + known[0].handles[-1:]
        owners.update(dict.fromkeys(new, known[0] if known else arrival))
    write_people(store, people)
