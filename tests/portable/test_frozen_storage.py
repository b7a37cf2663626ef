"""What a release stored must open in every later one. The samples are never rewritten."""

import json

from tests.portable.memory import Device
from tests.portable.support import read_data
from yahtzee.rules import AMERICAN
from yahtzee.saves import backup
from yahtzee.saves.lineup import Lineup
from yahtzee.saves.save import read_save
from yahtzee.saves.seat import read_seats
from yahtzee.saves.settings import Settings
from yahtzee.stats.digest import Digests

DAILY = "2031-04-09+finished"


def check_format_1(device):
    assert device.shelf.keys() == [DAILY, "playing"]
    save = device.shelf.read("playing")
    assert (save.game.totals, save.game.faces) == ([25, 40], (6, 6, 6, 4, 6))
    assert (save.keep, save.box) == ((True, True, True, False, False), "sixes")
    assert (save.seats, save.date) == (read_seats("1 away"), "2031-04-09T18:30:00.000Z")
    assert device.shelf.read(DAILY).game.totals == [172]
    settings = Settings(device.store)
    names = ("Language", "Theme", "Sound", "Training", "Bots", "Keys", "Lock")
    assert " ".join([settings[name] for name in names]) == "en dark off on fast off explained"
    lineup = Lineup(device.store)
    seats = [(seat.kind, seat.name) for seat in lineup.entrants]
    assert seats == [("here", "Zoë 🎲"), ("away", "Léo"), ("expert", "")]
    assert (lineup.rules, lineup.target) == (AMERICAN, 3)
    assert device.store.read_form("seeds").all("Played") == ["2031-04-08", "2031-04-09"]


def test_storage_of_format_1():
    device = Device()
    device.memory.items = json.loads(read_data("frozen/storage-1.json"))
    check_format_1(device)
    place = device.store.read_form("place")
    assert (place.get("Game"), place.get("Screen")) == ("playing", "table")
    (result,) = Digests(device.store).of(DAILY).results
    assert (result.name, result.seat.number, result.total) == ("Zoë 🎲", 1, 172)


def test_a_backup_of_format_1():
    device = Device()
    parts = read_data("frozen/backup-1.txt").split(backup.SEPARATOR)
    backup.check_title(parts[0])
    assert backup.is_end(parts[-1])
    for part in parts[1:-1]:
        backup.restore(device.store, part)
    check_format_1(device)


def test_a_save_of_format_2():
    save = read_save(read_data("frozen/save-2.txt"))
    assert (save.is_sent, save.last_keep.count(True), save.game.totals) == (True, 3, [1, 0])
    save.is_sent = False
    assert save.text().startswith("Yahtzee save 1\n")
