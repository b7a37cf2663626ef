"""A browser's storage in memory, and a device that has a library but no screen."""

from tests.portable.catalogues import CATALOGUES
from tests.portable.support import Chance
from yahtzee.i18n import Words
from yahtzee.library import Library, backup, merge
from yahtzee.library.arrival import Arrival
from yahtzee.library.migration import migrate
from yahtzee.library.save import Save
from yahtzee.library.seat import HERE, Seat
from yahtzee.play.referee import Referee

DATE = "2031-04-09T18:30:00.000Z"
_WORDS = {}


def all_words(language):
    if language not in _WORDS:
        _WORDS[language] = Words(CATALOGUES[language][0])
        _WORDS[language].add(CATALOGUES[language][1])
    return _WORDS[language]


class Memory:
    """Refuses what would take it past `quota` characters."""

    def __init__(self, quota=5_000_000):
        self.items = {}
        self.quota = quota

    def get(self, key):
        return self.items.get(key)

    def put(self, key, text):
        fits = self.used() - len(self.items.get(key, "")) + len(text) <= self.quota
        if fits:
            self.items[key] = text
        return fits

    def remove(self, key):
        self.items.pop(key, None)

    def keys(self, prefix, holding=""):
        return [k for k, text in self.items.items() if k.startswith(prefix) and holding in text]

    def used(self):
        return sum(map(len, self.items.values()))


class Unbounded(Memory):
    def __init__(self, items=()):
        self.items = dict(items)

    def put(self, key, text):
        self.items[key] = text
        return True


class Device:
    """Its library's host too. Tabs of one device share a `Memory`."""

    def __init__(self, seed=0, memory=None, date=DATE):
        self.storage = self.memory = memory or Memory()
        self.date = date
        self.words = all_words("en")
        self._chance = Chance(seed)
        self.open()

    def open(self):
        """As the page does when it starts."""
        library = self.library = Library(self, self.words.unnamed)
        self.store, self.games, self.people = library.store, library.games, library.people
        if library.is_outdated:
            list(migrate(library))
        return self

    def now(self):
        return self.date

    def local_day(self, time, _hours=0):
        return time[:10]

    def random_byte(self):
        return self._chance.below(256)

    def fold(self, name):
        return name.lower().replace("é", "e")

    def person(self, name):
        """The one present person with that label."""
        (found,) = [p for p in self.people.present if self.people.label(p, self.words) == name]
        return found

    def names(self):
        return [self.people.label(person, self.words) for person in self.people.present]

    def keep(self, game, places=""):
        """Store `game` as one dealt here. Its seats are played at those places, or all here."""
        seats = [Seat(where) for where in places.split() or [HERE] * len(game.sheets)]
        return Referee(Save(game, tuple(seats), self.date), self.library).save

    def referee(self, key):
        return Referee(self.games.read(key), self.library)

    def places(self, key):
        return " ".join([seat.where for seat in self.games.read(key).seats])

    def receive(self, game, where="?"):
        return Arrival(self.library, game, where)

    def backup(self):
        return "".join([piece for piece, _ in backup.write_backup(self.library)])

    def restore(self, text):
        parts = text.split(backup.SEPARATOR)
        restore = backup.Restore(self.library, len(parts), lambda index: parts[index])
        list(restore.steps())
        return restore

    def items(self):
        """All that follows a person to another device, as (key, text)."""
        keys = [prefix + key for prefix in merge.SHARED for key in self.store.keys(prefix)]
        return [(key, self.store.get(key)) for key in sorted(keys)]

    def take(self, items):
        for key, text in items:
            merge.take(self.library, key, text)
        self.library.reload()
        return self

    def contents(self):
        """The library, less what is each device's own: what is selected, and the copies' keys."""
        return sorted(
            (key.partition(".")[0], [line for line in text.split("\n") if not _is_own(line)])
            for key, text in self.items()
        )


def _is_own(line):
    return line.startswith("Keep:") or line.startswith("Box:")
