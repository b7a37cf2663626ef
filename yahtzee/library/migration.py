"""From the texts of releases that knew a player only by a *handle*: `2 Anna` is the second Anna.

A person's id is derived from their first handle and from the library's oldest game. A device and
its old backups therefore come to the same people, and a friend's backup to others.
"""

from yahtzee.days import day_after
from yahtzee.draws import derive
from yahtzee.errors import Refusal
from yahtzee.library import merge
from yahtzee.library.digest import keep_digest
from yahtzee.library.facts import Facts
from yahtzee.library.form import Form, checksum, title
from yahtzee.library.games import name_in
from yahtzee.library.order import in_order
from yahtzee.library.past import Past
from yahtzee.library.people import COLOURS, FACES, UNNAMED, unused, usual_look
from yahtzee.library.practice import Progress
from yahtzee.library.save import Save, save_in
from yahtzee.library.seat import AWAY, HERE, KINDS, UNKNOWN, Seat, write_seats
from yahtzee.library.store import GAMES, OLD_SEATS, PERSONS, PRACTICE
from yahtzee.rules import match
from yahtzee.rules.names import is_number, tidy
from yahtzee.rules.player import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.library import Library


class OldPerson:
    """The last of their `handles` gives their name."""

    def __init__(self, look: tuple[int, int], flags: list[str]) -> None:
        self.handles: list[str] = []
        self.look = look
        self.flags = flags


class Migration:
    """Of one old library, whose `people` are listed in that form.

    Its facts get that `stamp`, which is higher for a device's own than for a backup's.
    """

    def __init__(self, library: "Library", home: str, people: Form, stamp: int) -> None:
        self._library = library
        self._home = home
        self._stamp = stamp
        self._people: list[OldPerson] = []
        self._by_handle: dict[str, OldPerson] = {}
        self._ids: dict[str, str] = {}
        # Who did each day's challenge on its day.
        self._days: dict[str, str] = {}
        listed = {}
        for words in [line.split(" ") for line in people.all("Person")]:
            if len(words) >= 3 and is_number(words[1], 3) and is_number(words[2], 3):
                listed[words[0]] = OldPerson((int(words[1]), int(words[2])), words[3:])
        for index, _, handle in [line.partition(" ") for line in people.all("Plays")]:
            if index in listed and self._by_handle.get(handle, listed[index]) is listed[index]:
                self._add_handle(listed[index], handle)

    def save(self, key: str, text: str) -> Save:
        """An old save, with a person in each seat. Raises `Refusal`."""
        form = Form("save", text)
        save, marks = save_in(form), form.get("Seats").split(" ")
        players = match.seated(save.game)
        places = [HERE if is_number(mark, 3) else mark for mark in marks]
        if len(places) != len(players) or set(places) - {HERE, AWAY, UNKNOWN}:
            raise Refusal("damaged_save")
        if not save.game.setup.id:
            save.game = match.renamed(save.game, [each.name for each in players], checksum(key))
        ours = [self._handle(m, p.name) for m, p in zip(marks, players) if is_number(m, 3)]
        for place, mark, player in zip(places, marks, players):
            handle = self._handle(mark if place == HERE else "1", player.name)
            if place != HERE and (handle in ours or self._library.people.is_unnamed(player.name)):
                handle = self._handle("0", player.name)
            is_person = place == HERE or not player.level_in(1)
            is_met = is_person and (ours or save.game.setup.seed)
            save.seats += (Seat(place, self._meet(handle, place == HERE) if is_met else ""),)
        save.stamp, save.home = self._stamp if ours else 0, self._home
        day = save.day or self._library.host.local_day(save.date)
        if ours and save.game.over and day == save.game.setup.seed:
            self._days[day] = save.seats[0].who
        return save

    def lineup(self, text: str) -> str:
        """An old line-up, as it is now written. Raises `Refusal`."""
        form, facts = Form("lineup", text), Facts("lineup")
        numbers = form.get("Numbers").split(" ")
        seats: list[Seat] = []
        handles: list[str] = []
        for at, (kind, _, typed) in enumerate([line.partition(" ") for line in form.all("Seat")]):
            if kind in LEVELS:
                seats.append(Seat(kind, str(len([each for each in seats if each.where == kind]))))
            elif kind in KINDS:
                name = typed or f"{UNNAMED} {len(handles) + 1}"
                number = numbers[at] if at < len(numbers) else ""
                if not is_number(number, 3):
                    number = str(1 + len([h for h in handles if h.partition(" ")[2] == name]))
                handles.append(self._handle(number, name))
                seats.append(Seat(kind, self._meet(handles[-1], kind == HERE)))
        facts.change("Seats", write_seats(seats))
        for name in ("Dice", "Joker", "Match", "Length"):
            facts.change(name, form.get(name))
        facts.change("Me", self._days[max(self._days)] if self._days else "")
        return facts.text()

    def practice(self, owner: str, text: str) -> tuple[str, str]:
        """The key and the text of an old practice, which was kept under a handle's checksum."""
        form, progress = Form("practice", text), Progress("practice", text)
        handles = [handle for handle in self._by_handle if checksum(handle) == owner]
        if is_number(form.get("Solved"), 7):
            progress.solved[derive(self._home, owner)] = int(form.get("Solved"))
        progress.taken = dict.fromkeys([mark for mark in form.all("Game") if " " not in mark], 0)
        return PRACTICE + self._meet((handles or [f"1 {UNNAMED} 1"])[0], True), progress.text()

    def note_seeds(self, seeds: Form) -> None:
        """Dice that were seen here, and whose game is gone, count as tried by everyone here."""
        games, past = self._library.games, Past()
        past.tried = sorted([self._id(each) for each in self._people if "friend" not in each.flags])
        for seed in seeds.all("Played"):
            if not any(head.seats[0].is_here for head in games.heads(games.on_seed(seed))):
                games.write_deletion(f"{seed}+seen", past, self._home)

    def take_people(self) -> "Iterator[float]":
        """Give the library everyone who was listed, or met since."""
        namesakes: dict[str, list[OldPerson]] = {}
        for order, person in enumerate(self._people):
            name, facts = _name_of(person), Facts("person")
            alike = namesakes.setdefault(self._library.host.fold(name), [])
            apart = [each for each in alike if "apart" in person.flags or _name_of(each) == name]
            alike.append(person)
            facts.change("Name", name, self._stamp + len(person.handles))
            for fact, value in (
                ("Colour", str(person.look[0])),
                ("Face", str(person.look[1])),
                ("Since", f"0-{order:04}"),
                ("Here", "" if "friend" in person.flags else "yes"),
                ("Removed", "yes" if "removed" in person.flags else ""),
                ("Days", " ".join(self._inherited(self._id(person)))),
                ("Apart", " ".join([self._id(each) for each in apart])),
            ):
                facts.change(fact, value, self._stamp if value else 0)
            merge.take(self._library, PERSONS + self._id(person), facts.text())
            yield 1.0
        self._library.people.reload()

    def _inherited(self, id_: str) -> list[str]:
        """A streak was the device's. Whoever last added to it keeps the days that others did."""
        day, days = max(self._days) if self._days else "", []
        is_heir = self._days.get(day) == id_
        while is_heir and day in self._days:
            days += [] if self._days[day] == id_ else [day]
            day = day_after(day, -1)
        return days

    def _handle(self, number: str, name: str) -> str:
        is_unnamed = self._library.people.is_unnamed(name)
        return f"{number} {UNNAMED} {name.rpartition(' ')[2]}" if is_unnamed else f"{number} {name}"

    def _add_handle(self, person: OldPerson, handle: str) -> None:
        self._people += [] if person.handles else [person]
        person.handles.append(handle)
        self._by_handle[handle] = person

    def _meet(self, handle: str, is_here: bool) -> str:
        if handle not in self._by_handle:
            name = handle.partition(" ")[2]
            colour, face = usual_look(name, self._library.people.is_unnamed(name))
            taken = [person.look for person in self._people[:COLOURS]]
            colour = unused(colour, [look[0] for look in taken], COLOURS)
            face = unused(face, [look[1] for look in taken], FACES)
            self._add_handle(OldPerson((colour, face), ["friend"]), handle)
        person = self._by_handle[handle]
        if is_here and "friend" in person.flags:
            person.flags.remove("friend")
        return self._id(person)

    def _id(self, person: OldPerson) -> str:
        first = person.handles[0]
        if first not in self._ids:
            self._ids[first] = derive(self._home, first)
        return self._ids[first]


def home_of(oldest: str) -> str:
    """The id of a library whose oldest game has that `birthmark`."""
    return derive("home", oldest)


def birthmark(key: str, text: str) -> str:
    """When a save was last played, and its name: no other library has the same."""
    return text.partition("Date: ")[2][:24] + name_in(key)


def migrate(library: "Library") -> "Iterator[float]":
    """Bring the device's own texts up to date, and yield the progress.

    It can be stopped and run again. The old list of people stays until all the rest is saved.
    """
    store, games = library.store, library.games
    keys, marks = in_order(games.keys(OLD_SEATS)), []
    for key in keys:
        marks.append(birthmark(key, games.text(key) or ""))
        yield 0.0
    if marks and not library.device.read()["Id"]:
        library.device.change(Id=home_of(min(marks)))
    old = Migration(library, library.people.device_id, store.read("people", Form), 2)
    saves = []
    for done, key in enumerate(keys):
        saves.append((key, _converted(library, old, key)))
        yield done / len(keys)
    lineup = store.read("lineup", _checked)
    lineup = (
        ""
        if lineup.startswith(title("lineup")) and "\nSeat: " not in lineup
        else old.lineup(lineup)
    )
    owners = store.keys(PRACTICE, "Yahtzee practice 1\n")
    practices = [old.practice(each, store.read(PRACTICE + each, _checked)) for each in owners]
    yield from old.take_people()
    for key, text in saves:
        # Another tab may have been quicker, and have played on.
        if text and OLD_SEATS in (games.text(key) or ""):
            store.put(GAMES + key, text)
        yield 1.0
    if lineup:
        store.put("lineup", lineup)
    for key, text in practices:
        merge.take(library, key, text)
    old.note_seeds(store.read("seeds", Form))
    if not store.unsaved:
        for key in ["people", "seeds"] + [PRACTICE + owner for owner in owners]:
            if key not in store.newer:
                store.remove(key)
    library.reload()


def _converted(library: "Library", old: Migration, key: str) -> str:
    """The new text of a save; "" for one that does not open, which is set aside."""
    text = library.games.text(key) or ""
    try:
        save = old.save(key, text)
    except Refusal:
        if OLD_SEATS in text:
            library.games.discard(key)
            library.store.set_aside(GAMES + key, text)
        return ""
    save.key, save.stored = key, save.text()
    keep_digest(library.store, save)
    return save.stored


def _checked(kind: str, text: str | None) -> str:
    (Progress if kind == "practice" else Form)(kind, text)
    return text or f"Yahtzee {kind} 1\n"


def _name_of(person: OldPerson) -> str:
    return tidy(person.handles[-1].partition(" ")[2])
