"""Everything in one file, and back. It goes one item at a time: the whole would not fit in memory.

Yahtzee backup 3

@ game:k3f9x2m1qa7c
| Yahtzee save 5
| ...

@ end
"""

from yahtzee.errors import Refusal
from yahtzee.library import copies, merge
from yahtzee.library.arrival import our_copies
from yahtzee.library.digest import is_digest_of
from yahtzee.library.form import Form, checksum, title
from yahtzee.library.games import name_in
from yahtzee.library.migration import Migration, birthmark, home_of
from yahtzee.library.save import LARGEST_SAVE, Save, read_save
from yahtzee.library.store import DAMAGED, DELETED, DIGESTS, GAMES, OLD_SEATS, PRACTICE
from yahtzee.rules import match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from yahtzee.library import Library

TITLE = "Yahtzee backup"
SEPARATOR = "\n@ "
LARGEST_ITEM = LARGEST_SAVE + 100_000
#: What can become of an item, besides the outcomes of `merge`. One that does not open is kept
#: aside, unless the file itself is `CUT` or garbled there.
UNREADABLE, NO_ROOM, CUT = "unreadable", "no_room", "cut"

_END = "end"
_OWN = ("settings", "lineup")
_IDS = ("device", "live")


def write_backup(library: "Library") -> "Iterator[tuple[str, float]]":
    """The pieces of the file, each with the progress. Unreadable texts go in too, as they are."""
    store, keys = library.store, list(_OWN)
    yield title("backup") + "\n", 0.0
    for prefix in merge.SHARED + (DAMAGED,):
        keys += [prefix + key for key in store.keys(prefix)]
        yield "", 0.0
    for done, key in enumerate(keys):
        # A game's digest goes before it, and spares the restore from playing it through.
        for each in [DIGESTS + key[len(GAMES) :]] * key.startswith(GAMES) + [key]:
            text = store.get(each)
            if text is not None:
                quoted = ("\n" + text).replace("\n", "\n| ")
                yield SEPARATOR + each + quoted + "\n", done / len(keys)
    yield SEPARATOR + _END + "\n", 1.0


class Restore:
    """Takes in a file of `count` parts, cut at each `SEPARATOR`. Raises `Refusal` for its title.

    `counts` has the outcomes for games, and `left_out` counts the other items that were not taken.
    `outlived` are the parts whose games had been deleted here. Only a tab's spare copy `is_own`,
    and brings back what the device was: its id and its circles.
    """

    def __init__(
        self, library: "Library", count: int, part: "Callable[[int], str]", is_own: bool = False
    ) -> None:
        try:
            self._is_old = Form("backup", part(0).strip()).version < 3
        except Refusal as refusal:
            raise (
                refusal if refusal.code == "newer_version" else Refusal("damaged_backup")
            ) from None
        self.is_own = is_own
        self._library = library
        self._count = count
        self._part = part
        self._old: Migration | None = None
        self._own: dict[str, str] = {}
        self._digest = ""
        self.counts: dict[str, int] = {}
        self.left_out = 0
        self.outlived: list[int] = []

    def steps(self) -> "Iterator[float]":
        """Merge every item, and yield the progress."""
        library, me = self._library, self._library.lineup.me
        has_played = set(library.games.of(me, "here:")) & set(library.games.keys("State: finished"))
        is_nobodys = library.people.is_unnamed(me.name) and not has_played
        # The last part is the mark of the end, or else an item that was cut short.
        if self._part(self._count - 1).strip() != _END:
            self.counts[CUT] = 1
        if self._is_old:
            yield from self._prepare()
        indexes = range(1, self._count - 1)
        for index in indexes:
            self._take(index)
            yield index / self._count
        if self._old:
            yield from self._finish(self._old)
        for key, text in self._own.items():
            is_free = library.store.get(key) is None or (key == "lineup" and is_nobodys)
            if is_free and key in _OWN + _IDS:
                library.store.put(key, text)
        library.reload()

    def bring_back(self) -> "Iterator[float]":
        """Take the `outlived` games after all."""
        for done, index in enumerate(self.outlived):
            save = self._save(*_item(self._part(index)))
            save.past.join(merge.past_of(self._library, save))
            self._count_in(self._within_room(lambda: merge.take_save(self._library, save)))  # noqa: B023
            yield done / len(self.outlived)
        self.outlived = []

    def _take(self, index: int) -> None:
        try:
            key, text = _item(self._part(index))
        except Refusal:
            self._count_in(CUT)
            return
        try:
            outcome = self._within_room(lambda: self._merge(key, text))
        except Refusal:
            outcome = self._within_room(lambda: self._keep_aside(key, text))
        if not key.startswith(GAMES) and outcome != merge.DELETED_HERE:
            self.left_out += outcome in (UNREADABLE, NO_ROOM)
        elif outcome == merge.OUTLIVED:
            self.outlived.append(index)
        else:
            self._count_in(outcome)

    def _count_in(self, outcome: str) -> None:
        self.counts[outcome] = self.counts.get(outcome, 0) + 1

    def _within_room(self, take: "Callable[[], str]") -> str:
        """What the browser refuses is left out, rather than kept in memory as if it were safe."""
        store = self._library.store
        unsaved = set(store.unsaved)
        outcome = take()
        for refused in set(store.unsaved) - unsaved:
            store.give_up(refused)
            outcome = outcome if outcome in (merge.SAME, merge.OLDER) else NO_ROOM
        return outcome

    def _merge(self, key: str, text: str) -> str:
        library = self._library
        if key.startswith(DIGESTS):
            self._digest = text
            return merge.SAME
        if key.startswith(GAMES):
            name = key[len(GAMES) :]
            if library.games.copies(name_in(name)) or not is_digest_of(self._digest, text):
                return take_game(library, self._save(key, text))
            outcome = merge.take_vouched(library, key, text)
            if library.games.text(name) == text:
                library.store.cache(DIGESTS + name, self._digest)
            return outcome
        is_old = key in ("people", "seeds") or (self._old and key.startswith(PRACTICE))
        if is_old or key in _OWN + _IDS * self.is_own:
            Form(key.partition(":")[0], text)
            self._own[key] = text
            return merge.SAME
        if key.startswith(DELETED):
            home, games = Form("deleted", text).get("Home"), library.games
            if any(ours.home != home for ours in games.readable(games.copies(key[len(DELETED) :]))):
                # A friend has deleted their own copy of a game that we played together.
                return merge.SAME
        if not self.is_own and key.partition(":")[0] + ":" not in merge.SHARED + (DAMAGED,):
            raise Refusal("damaged_backup")
        return merge.take(library, key, text)

    def _save(self, key: str, text: str) -> Save:
        return self._old.save(key[len(GAMES) :], text) if self._old else read_save(text)

    def _keep_aside(self, key: str, text: str) -> str:
        store = self._library.store
        key = key if merge.is_key(key) else "unknown"
        # A save of a later release goes where that release will look for it.
        place = key if key.startswith(GAMES) and OLD_SEATS not in text else DAMAGED + key
        store.put(store.free_key(name_in(place), text), text)
        self._library.games.reload()
        return UNREADABLE

    def _prepare(self) -> "Iterator[float]":
        """Find out which library an old backup is of: one that is here already, or another."""
        games, people, oldest, home = self._library.games, Form("people", None), "", ""
        for index in range(1, self._count - 1):
            part = self._part(index)
            key = part.partition("\n")[0].rstrip()
            if key.startswith(GAMES):
                mark = birthmark(key[len(GAMES) :], part)
                oldest, ours = min(oldest or mark, mark), games.text(key[len(GAMES) :])
                if ours and birthmark(key[len(GAMES) :], ours) == mark:
                    home = "".join([save.home for save in games.readable([key[len(GAMES) :]])])
            elif key == "people":
                people = _people_in(part)
            if home:
                break
            yield 0.0
        home = home or home_of(oldest or checksum(" ".join(people.all("Plays"))))
        self._old = Migration(self._library, home, people, 1)

    def _finish(self, old: Migration) -> "Iterator[float]":
        store, unsaved = self._library.store, set(self._library.store.unsaved)
        for key, text in self._own.items():
            try:
                if key.startswith(PRACTICE):
                    merge.take(self._library, *old.practice(key[len(PRACTICE) :], text))
            except Refusal:
                self._keep_aside(key, text)
                self.left_out += 1
        self._own["lineup"] = old.lineup(self._own.get("lineup", "Yahtzee lineup 1"))
        yield from old.take_people()
        old.note_seeds(Form("seeds", self._own.get("seeds")))
        for refused in set(store.unsaved) - unsaved:
            store.give_up(refused)
            self.left_out += 1


def take_game(library: "Library", save: Save) -> str:
    """Merge a save from a file. Of a friend's copy of a game of ours, only the moves count."""
    for ours in our_copies(library, save)[:1]:
        if ours.stamp and ours.home != save.home:
            copies.seat_from(save, ours)
            save.past.deletions, save.is_sent = ours.past.deletions, True
    return merge.take_save(library, save)


def take_exported(library: "Library", text: str) -> Save:
    """Merge one save that was exported by itself, and give it as stored. Raises `Refusal`."""
    people = library.people
    old = Migration(library, people.device_id, Form("people", None), 1)
    save = old.save("", text) if OLD_SEATS in text else read_save(text)
    list(old.take_people())
    for seat, player in zip(save.seats, match.seated(save.game)):
        if seat.who and not people.knows(seat.who):
            people.add(player.name, seat.is_here, seat.who)
    save.past.join(merge.past_of(library, save))
    take_game(library, save)
    return library.games.read(save.key)


def _item(part: str) -> tuple[str, str]:
    """The key and the text between two separators. Raises `Refusal`."""
    key, _, quoted = part.rstrip("\n").partition("\n")
    if key != key.rstrip():
        # A mail program has padded the lines.
        key, quoted = key.rstrip(), "\n".join([each.rstrip() for each in quoted.split("\n")])
        quoted = quoted.rstrip()
    if not quoted.startswith("|") or quoted.count("\n") != quoted.count("\n|"):
        raise Refusal("damaged_backup")
    # An editor may have trimmed the space of an empty line.
    return key, ("\n" + quoted).replace("\n| ", "\n\0").replace("\n|", "\n").replace("\n\0", "\n")[
        1:
    ]


def _people_in(part: str) -> Form:
    try:
        return Form("people", _item(part)[1])
    except Refusal:
        return Form("people", None)
