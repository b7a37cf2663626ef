"""The parsers of the small stored forms, and of a save's later keys. See `parsers`."""

from yahtzee.people import People

from tests.portable.memory import DATE, Device
from tests.portable.support import read_data
from yahtzee.library.form import Form
from yahtzee.library.lineup import Lineup
from yahtzee.library.people import add_people
from yahtzee.library.save import Head, Save
from yahtzee.library.seat import read_seats
from yahtzee.library.settings import CHOICES, Settings
from yahtzee.stats.history import History


def read_people(text):
    """What opens is stored back as it is, and restoring it adds nobody."""
    store = _holding("people", text)
    people = People(store, ["Player"])
    before = [person.handles for person in people.everyone]
    for person in people.everyone:
        assert people.of(person.id) is person
        assert person.number >= 0
        people.of(people.handle(person.name, 999))
    people.store()
    add_people(store, text)
    people.reload()
    assert [person.handles for person in people.everyone] == before


def read_lineup(text):
    store = _holding("lineup", text)
    Lineup(store).remember()
    written = store.get("lineup")
    Lineup(store).remember()
    assert store.get("lineup") == written


def read_settings(text):
    settings = Settings(_holding("settings", text))
    assert all(settings[name] in CHOICES[name] for name in CHOICES if name != "Language")
    settings.choose("Theme", "dark")


def read_warned(text):
    Form("warned", text).get("Erasure")


def read_digest(text):
    """A damaged cache is no cache, and whatever is taken from one can be counted."""
    store = _holding("digest:k3x9q0m2b7za", text)
    store.put("game:k3x9q0m2b7za", read_data("frozen/save-3-ended.txt"))
    history = History(store, People(store, ["Player"]))
    list(history.steps())
    assert not history.unreadable


def read_head(text):
    head = Head("key", text)
    assert head.seats
    head.lines("Player")


def sample_later_save(game):
    save = Save(game, read_seats("1") * len(game.sheets), DATE)
    save.is_sent, save.day, save.ended = True, DATE[:10], (DATE, "")
    return save.text()


def frozen(name):
    return lambda _: read_data(f"frozen/{name}.txt")


def _holding(key, text):
    store = Device().store
    store.put(key, text)
    return store


PARSERS = (
    (read_people, frozen("people-1")),
    (read_lineup, frozen("lineup-2")),
    (read_settings, frozen("settings-2-text")),
    (read_warned, frozen("warned-1")),
    (read_digest, frozen("digest-2")),
    (read_head, sample_later_save),
)
