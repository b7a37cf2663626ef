"""A browser's storage, in memory."""

from yahtzee.saves.save import Save
from yahtzee.saves.seat import read_seats
from yahtzee.saves.shelf import Shelf
from yahtzee.saves.store import Store

DATE = "2031-04-09T18:30:00.000Z"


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
        return sum([len(text) for text in self.items.values()])


class Device:
    def __init__(self):
        self.memory = Memory()
        self.store = Store(self.memory)
        self.shelf = Shelf(self.store)

    def keep(self, game, seats):
        save = Save(game, read_seats(seats.strip()), DATE)
        self.shelf.write(save)
        return save
