"""The one merge. Whatever a link, a backup, another tab or another device brings goes through it.

The same items give the same library, in any order and any number of times.
"""

from yahtzee.errors import Refusal
from yahtzee.library import copies
from yahtzee.library.digest import keep_digest
from yahtzee.library.facts import Facts
from yahtzee.library.games import name_of, read_deletion
from yahtzee.library.past import Past
from yahtzee.library.practice import Progress
from yahtzee.library.save import Head, Save, read_save
from yahtzee.library.seat import is_id
from yahtzee.library.store import (
    CIRCLES,
    DAMAGED,
    DELETED,
    FAMILIES,
    GAMES,
    PERSONS,
    PRACTICE,
    STANDINGS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yahtzee.library import Library

#: What became of an item. An `OUTLIVED` save is of a game that has since been deleted, and a
#: `DELETED_HERE` deletion took a game away.
NEW, SAME, UPDATED, OLDER, DIVERGED = "new", "same", "updated", "older", "diverged"
OUTLIVED, DELETED_HERE = "outlived", "deleted"
#: The items that follow a person from one device to another, in the order in which to take them.
SHARED = (PERSONS, PRACTICE, GAMES, DELETED)

_KEY_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789-_+.:"
_LONGEST_KEY = 160


def take(library: "Library", key: str, text: str) -> str:
    """Merge the item that was stored under `key` elsewhere, and give the outcome.

    Raises `Refusal` if it does not open, and then changes nothing. Once all are taken, the caller
    reloads the library.
    """
    store, (kind, colon, name) = library.store, key.partition(":")
    prefix = kind + colon
    if not is_key(key):
        raise Refusal("damaged_save")
    if prefix == GAMES:
        return take_save(library, read_save(text))
    if prefix == DELETED:
        form = read_deletion(kind, text)
        had = len(library.games.copies(name))
        _join(library, name, [], Past(form), form.get("Home"))
        return DELETED_HERE if len(library.games.copies(name)) < had else SAME
    if prefix == DAMAGED:
        store.put(store.free_key(key.partition(".")[0], text), text)
        return SAME
    is_known = prefix in SHARED + (CIRCLES, FAMILIES) and all(map(is_id, name.split(":")))
    if not is_known and key not in ("settings", "lineup", "device"):
        raise Refusal("damaged_save")
    parse: Any = Progress if prefix == PRACTICE else Facts
    theirs, ours, before = parse(kind, text), store.read(key, parse), store.get(key)
    ours.join(theirs)
    if ours.text() == before:
        return SAME
    if prefix == FAMILIES:
        store.remove(STANDINGS + name.partition(":")[0])
    store.put(key, ours.text())
    return UPDATED if before else NEW


def take_vouched(library: "Library", key: str, text: str) -> str:
    """As `take`, for a text that is known to be as a library wrote it.

    A game that is new here is then stored without being played through, which is most of the work.
    """
    games, name = library.games, key[len(GAMES) :]
    is_game = key.startswith(GAMES) and is_key(key) and f"\nId: {name.rpartition('+')[2]}\n" in text
    if not is_game or games.copies(name) or games.deletion(name):
        return take(library, key, text)
    Head(name, text)
    library.store.put(key, text)
    return NEW


def is_key(key: str) -> bool:
    """Whether anything may be stored under `key`."""
    return 0 < len(key) <= _LONGEST_KEY and not key.strip(_KEY_CHARACTERS)


def take_save(library: "Library", save: Save) -> str:
    """As `take`, for a save that has no key yet. It gets that of the copy which has its moves."""
    games, name = library.games, name_of(save.game.setup)
    keys = games.copies(name)
    same = [key for key in keys if games.text(key) == save.stored]
    if same:
        save.key = same[0]
        return SAME
    if not keys and not games.deletion(name):
        games.write(save)
        keep_digest(library.store, save)
        return NEW
    ours, kept = _join(library, name, [save], Past(), "")
    stands = [each for each in kept if copies.continues(each, save)]
    if not stands:
        return OUTLIVED
    save.key = stands[0].key
    related = [each for each in ours if copies.continues(save, each)]
    if stands[0] is save and related:
        return UPDATED
    if stands[0] is not save:
        return SAME if stands[0] in related else OLDER
    return DIVERGED if any(copies.is_one_game(each.game, save.game) for each in ours) else NEW


def past_of(library: "Library", save: Save) -> Past:
    """All that the library knows to have been taken back of that game."""
    games, name = library.games, name_of(save.game.setup)
    past = Past(games.deletion(name))
    for ours in games.readable(games.copies(name)):
        past.join(ours.past)
    return past


def bring_back(library: "Library", key: str, text: str) -> None:
    """Take an item again on purpose, although it was deleted."""
    try:
        save = read_save(text)
    except Refusal:
        library.store.put(library.store.free_key(key, text), text)
        library.games.reload()
        return
    save.past.join(past_of(library, save))
    take_save(library, save)


def settle(library: "Library") -> None:
    """Merge what this tab could not save with what another tab has written there since."""
    store = library.store
    for key in store.clashes():
        text = store.give_up(key)
        try:
            take(library, key, text)
        except Refusal:
            # Nothing of it is worth merging: where the tab last was, or a text that does not open.
            store.put(key, text)
    store.flush()


def _join(
    library: "Library", name: str, arrivals: list[Save], past: Past, home: str
) -> tuple[list[Save], list[Save]]:
    """Join and store a game's copies. Gives those that were here, and those that stand."""
    games, deletion = library.games, library.games.deletion(name)
    ours = games.readable(games.copies(name))
    keys = [save.key for save in ours]
    past.join(Past(deletion))
    kept = copies.join(ours + arrivals, past)
    for key in keys:
        if not any(save.key == key for save in kept):
            games.discard(key)
    for save in kept:
        if save.text() != (games.text(save.key) if save.key else ""):
            games.write(save)
    if not kept:
        games.write_deletion(name, past, max(home, deletion.get("Home") if deletion else ""))
    return ours, kept
