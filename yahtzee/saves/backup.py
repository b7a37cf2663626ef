"""Everything in one file, and back. It goes one item at a time: the whole would not fit in memory.

Yahtzee backup 1

@ game:k3f9x2m1qa7c
| Yahtzee save 1
| ...

@ end
"""

from yahtzee.errors import Refusal
from yahtzee.saves import merge
from yahtzee.saves.form import Form, write_title
from yahtzee.saves.order import in_order
from yahtzee.saves.persons import add_people
from yahtzee.saves.practice import PRACTICE, restore_progress
from yahtzee.saves.save import LARGEST_SAVE, read_save
from yahtzee.saves.shelf import Shelf
from yahtzee.saves.store import GAMES, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

TITLE = "Yahtzee backup"
SEPARATOR = "\n@ "
LARGEST_ITEM = LARGEST_SAVE + 50_000
UNREADABLE, NO_ROOM = "unreadable", "no_room"

_END = "end"
_FORMS = ("settings", "lineup", "seeds", "people")
_KEY_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789-_+."
_LONGEST_KEY = 140


def write_backup(store: Store) -> "Iterator[str]":
    """The pieces of the file. Unreadable saves go in too, as they are."""
    keys = [key for key in _FORMS if store.get(key) is not None] + in_order(store.keys(PRACTICE))
    yield write_title("backup", [key.partition(":")[0] for key in keys]) + "\n"
    for key in keys + in_order(store.keys(GAMES)):
        text = store.get(key)
        if text is not None:
            yield SEPARATOR + key + ("\n" + text).replace("\n", "\n| ") + "\n"
    yield SEPARATOR + _END + "\n"


def check_title(first_part: str) -> None:
    """Raise `Refusal` unless the text before the first `SEPARATOR` opens a backup that we know."""
    try:
        Form("backup", first_part.strip())
    except Refusal as refusal:
        raise refusal if refusal.code == "newer_version" else Refusal("damaged_backup") from None


def is_end(last_part: str) -> bool:
    """Whether the text after the last `SEPARATOR` shows that the file is whole."""
    return last_part.strip() == _END


class ListedShelf(Shelf):
    """A shelf for taking many games in: it lists the store once, and not again for each."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._families: dict[str, list[str]] = {}
        for key in store.keys(GAMES):
            self._note(key[len(GAMES) :])

    def family(self, key: str) -> list[str]:
        return in_order(self._families.get(_family_name(key), []))

    def free_key(self, base: str) -> str:
        key = super().free_key(base)
        self._note(key)
        return key

    def _note(self, key: str) -> None:
        self._families.setdefault(_family_name(key), []).append(key)


def restore(store: Store, part: str, shelf: Shelf | None = None) -> str:
    """Merge one item, the text between two separators. Raises `Refusal` if it is not one.

    Gives an outcome of `merge`; `UNREADABLE` for a save that is kept although it does not open;
    `NO_ROOM` for one that the browser refuses, which is left out; or "" for settings, which are
    taken only by a device that has none, and for people, who join those that it has.
    """
    key, _, quoted = part.rstrip("\n").partition("\n")
    if key != key.rstrip():
        # A mail program has padded the lines.
        key, quoted = (
            key.rstrip(),
            "\n".join([line.rstrip() for line in quoted.split("\n")]).rstrip(),
        )
    if not quoted.startswith("|") or quoted.count("\n") != quoted.count("\n|"):
        raise Refusal("damaged_backup")
    # An editor may have trimmed the space of an empty line.
    text = ("\n" + quoted).replace("\n| ", "\n\0").replace("\n|", "\n").replace("\n\0", "\n")[1:]
    if key in _FORMS:
        if store.get(key) is None:
            store.put(key, text)
        elif key == "people":
            add_people(store, text)
        return ""
    if key.startswith(PRACTICE):
        restore_progress(store, key[len(PRACTICE) :], text)
        return ""
    name = key[len(GAMES) :]
    if not key.startswith(GAMES) or not 0 < len(name) <= _LONGEST_KEY:
        raise Refusal("damaged_backup")
    unsaved = store.unsaved
    name = "damaged" if name.strip(_KEY_CHARACTERS) else name
    outcome = take_back(shelf or Shelf(store), name, text)
    for refused in store.unsaved - unsaved:
        store.give_up(refused)
        outcome = NO_ROOM if outcome not in (merge.SAME, merge.OLDER) else outcome
    return outcome


def take_back(shelf: Shelf, key: str, text: str) -> str:
    """Merge what was once stored under `key` with the saves, and give the outcome."""
    if any(shelf.text(copy) == text for copy in shelf.family(key)):
        return merge.SAME
    try:
        save = read_save(text)
    except Refusal:
        shelf.put_back(key, text)
        return UNREADABLE
    if not save.game.setup.id:
        shelf.put_back(key, text)
        return merge.NEW
    return merge.receive(shelf, save).outcome


def _family_name(key: str) -> str:
    seed, plus, _ = key.partition("+")
    return seed + plus if plus else key.partition(".")[0]
