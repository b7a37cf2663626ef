"""What a release stored must open in every later one. The samples are never rewritten."""

import json
import os

from tests.portable.memory import Device
from tests.portable.support import read_data
from yahtzee.people import People
from yahtzee.rules import AMERICAN
from yahtzee.saves import backup
from yahtzee.saves.form import VERSIONS, Form
from yahtzee.saves.lineup import Lineup
from yahtzee.saves.practice import read_progress
from yahtzee.saves.save import read_save
from yahtzee.saves.seat import read_seats
from yahtzee.saves.settings import Settings
from yahtzee.stats.digest import Digest, Digests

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


def holding(key, sample):
    store = Device().store
    store.put(key, read_data(f"frozen/{sample}.txt"))
    return store


def check_saves_of_format_3(daily, match):
    assert (daily.day, daily.game.totals, daily.ended) == ("2031-04-09", [172], ())
    assert [match.date_of(0), match.date_of(1)] == ["2031-04-07T20:00:00.000Z", match.date]
    assert (match.date, match.day) == ("2031-04-09T18:30:00.000Z", "")
    assert daily.text() == read_data("frozen/save-3-day.txt")
    assert match.text() == read_data("frozen/save-3-ended.txt")


def check_lineup_of_format_2(store):
    lineup = Lineup(store)
    seats = [(seat.kind, seat.name, seat.number) for seat in lineup.entrants]
    assert seats == [("here", "Anna", 1), ("here", "Anna", 2), ("expert", "", None)]
    assert (lineup.rules, lineup.is_match, lineup.target) == (AMERICAN, True, 3)


def check_settings_of_format_2(store):
    settings = Settings(store)
    assert [settings[name] for name in ("Text", "Bots", "Chances")] == ["large", "instant", "off"]


def check_people_of_format_1(store):
    people = People(store, ["Player"]).everyone
    assert [(each.handles, each.colour, each.face, sorted(each.flags)) for each in people] == [
        (["1 Anna"], 4, 6, []),
        (["2 Anna"], 0, 0, []),
        (["1 Zoe", "1 Zoë 🎲"], 2, 1, []),
        (["1 Léo"], 5, 7, ["friend"]),
        (["1 leo"], 1, 2, ["apart", "removed"]),
    ]


def test_saves_of_format_3():
    samples = [read_data(f"frozen/save-3-{key}.txt") for key in ("day", "ended")]
    check_saves_of_format_3(read_save(samples[0]), read_save(samples[1]))


def test_a_lineup_of_format_2():
    check_lineup_of_format_2(holding("lineup", "lineup-2"))


def test_settings_of_format_2():
    check_settings_of_format_2(holding("settings", "settings-2-text"))


def test_people_of_format_1():
    check_people_of_format_1(holding("people", "people-1"))


def test_a_warning_of_format_1():
    form = Form("warned", read_data("frozen/warned-1.txt"))
    assert form.get("Erasure") == "2031-04-09T12:00:00.001Z"


def test_a_digest_of_format_2():
    digest = Digest("match", read_data("frozen/digest-2.txt"))
    assert Digests(holding("game:match", "save-3-ended")).is_current(digest)
    assert (digest.people, digest.bots) == ([44, 33, 43, 29, 40, 39], [25, 17, 19, 18, 32, 24])
    assert [(each.name, each.total, each.outcome, each.filled_by) for each in digest.results] == [
        ("Ana", 76, "won", "person"),
        ("Léo", 38, "lost", "person"),
        ("Max", 34, "lost", "easy"),
    ]
    assert {each.date for each in digest.results} == {"2031-04-07T20:00:00.000Z"}


def test_a_backup_of_format_2():
    device = Device()
    parts = read_data("frozen/backup-2.txt").split(backup.SEPARATOR)
    backup.check_title(parts[0])
    assert backup.is_end(parts[-1])
    for part in parts[1:-1] * 2:
        backup.restore(device.store, part)
    daily, match = device.shelf.readable(device.shelf.keys())
    check_saves_of_format_3(daily, match)
    check_lineup_of_format_2(device.store)
    check_settings_of_format_2(device.store)
    check_people_of_format_1(device.store)
    assert read_progress(device.store, ["0a1b2c3d"]).text() == read_data("frozen/practice-1.txt")


def test_a_later_version_is_written_only_where_it_is_used():
    store = Device().store
    for name, value, usual in (("Bots", "instant", "fast"), ("Text", "large", "normal")):
        for chosen, version in ((value, 2), (usual, 1)):
            Settings(store).choose(name, chosen)
            assert store.get("settings").startswith(f"Yahtzee settings {version}\n")
    Lineup(store).remember()
    assert store.get("lineup").startswith("Yahtzee lineup 1\n")
    assert next(backup.write_backup(store)) == "Yahtzee backup 1\n"
    for key, sample in (("people", "people-1"), ("practice:0a1b2c3d", "practice-1")):
        assert next(backup.write_backup(holding(key, sample))) == "Yahtzee backup 2\n"


def test_every_version_has_a_sample():
    samples = "".join([read_data("frozen/" + name) for name in os.listdir("tests/data/frozen")])
    titles = [
        f"Yahtzee {kind} {number + 1}"
        for kind, later in VERSIONS.items()
        for number in range(len(later) + 1)
    ]
    assert [title for title in titles if title not in samples] == []
