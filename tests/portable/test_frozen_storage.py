"""What a release stored must open in every later one. The samples are never rewritten."""

import json
import os

from tests.portable.memory import Device, Memory
from tests.portable.support import read_data
from yahtzee import dumps, loads
from yahtzee.circles import links
from yahtzee.circles.chunk import Chunk
from yahtzee.circles.family import Family
from yahtzee.circles.standings import Standings
from yahtzee.days import day_number
from yahtzee.library import backup, merge
from yahtzee.library.circles import Membership
from yahtzee.library.digest import digest_of
from yahtzee.library.form import VERSIONS, Form, checksum
from yahtzee.library.lookalikes import lookalikes
from yahtzee.library.practice import Practice
from yahtzee.library.store import DEVICES
from yahtzee.play import challenges
from yahtzee.rules import AMERICAN, BOOKLET
from yahtzee.stats.daily import Days
from yahtzee.stats.history import History
from yahtzee.stats.summary import Tally

DAILY = "2031-04-09+finished"
PHONES = ("061a6ca", "45d9463")


def holding(items, date="2031-04-09T18:30:00.000Z"):
    memory = Memory()
    memory.items = dict(items)
    return Device(1, memory, date)


def of_samples(**samples):
    return holding(
        {"yahtzee:" + k.replace("_", ":"): read_data(f"frozen/{n}.txt") for k, n in samples.items()}
    )


def restored(*texts):
    device = Device(2)
    for text in texts:
        restore = device.restore(text)
        assert not restore.left_out
        assert set(restore.counts) <= {merge.NEW, merge.SAME}
    return device


def lineup_of(device):
    people = device.people
    return [
        (
            seat.where,
            people.label(people.get(seat.who), device.words) if people.knows(seat.who) else "",
        )
        for seat in device.library.lineup.seats
    ]


def check_format_1(device):
    library = device.library
    assert sorted(device.games.keys()) == [DAILY, "playing"]
    save = device.games.read("playing")
    assert (save.game.totals, save.game.faces) == ([25, 40], (6, 6, 6, 4, 6))
    assert (save.keep, save.box) == ((True, True, True, False, False), "sixes")
    assert (device.places("playing"), save.date) == ("here away", "2031-04-09T18:30:00.000Z")
    (result,) = digest_of(device.games, DAILY).results
    assert (device.people.get(result.seat.who).name, result.total) == ("Zoë 🎲", 172)
    names = ("Language", "Theme", "Sound", "Training", "Bots", "Keys", "Lock")
    assert " ".join([library.settings[n] for n in names]) == "en dark off on fast off explained"
    assert lineup_of(device) == [("here", "Zoë 🎲"), ("away", "Léo"), ("expert", "")]
    assert (library.lineup.rules, library.lineup.target) == (AMERICAN, 3)
    again = challenges.attempt(library, device.words, library.lineup.me, "2031-04-08", BOOKLET)
    assert again.game.setup.retry


def test_storage_of_format_1():
    device = holding(json.loads(read_data("frozen/storage-1.json")))
    check_format_1(device)
    place = device.store.read("place", Form)
    assert (place.get("Game"), place.get("Screen")) == ("playing", "table")


def test_a_backup_of_format_1():
    check_format_1(restored(read_data("frozen/backup-1.txt")))


def test_a_save_of_format_2_in_storage_or_in_a_file():
    in_file = backup.take_exported(Device().library, read_data("frozen/save-2.txt"))
    for save in (of_samples(game_abc="save-2").games.read("abc"), in_file):
        assert (save.is_sent, save.last_keep.count(True), save.game.totals) == (True, 3, [1, 0])


def check_saves_of_format_3(device):
    daily, match = device.games.readable(sorted(device.games.keys()))
    assert (daily.day, daily.game.totals, daily.ended) == ("2031-04-09", [172], ())
    assert [match.date_of(0), match.date_of(1)] == ["2031-04-07T20:00:00.000Z", match.date]
    assert (match.date, match.day) == ("2031-04-09T18:30:00.000Z", "")
    digest = digest_of(device.games, match.key)
    assert digest.faces == [44, 33, 43, 29, 40, 39, 25, 17, 19, 18, 32, 24]
    results = [(each.total, each.outcome, each.filled_by) for each in digest.results]
    assert results == [(76, "won", "person"), (38, "lost", "person"), (34, "lost", "easy")]


def check_lineup_of_format_2(device):
    lineup = device.library.lineup
    assert lineup_of(device) == [("here", "Anna"), ("here", "Anna (2)"), ("expert", "")]
    assert (lineup.rules, lineup.is_match, lineup.target) == (AMERICAN, True, 3)


def check_settings_of_format_2(device):
    settings = device.library.settings
    assert [settings[name] for name in ("Text", "Bots", "Chances")] == ["large", "instant", "off"]


def check_people_of_format_1(device):
    assert [(p.name, p.colour, p.face, p.is_removed) for p in device.people.everyone[:5]] == [
        ("Anna", 4, 6, False),
        ("Anna", 0, 0, False),
        ("Zoë 🎲", 2, 1, False),
        ("Léo", 5, 7, False),
        ("leo", 1, 2, True),
    ]
    assert lookalikes(device.people) is None


def check_practice_of_format_1(device, who):
    progress = Practice(device.library, who).read()
    assert (sum(progress.solved.values()), progress.marks_on(22378)) == (1, "10---")
    assert (progress.drawn, list(progress.taken)) == ({"zero": 3}, ["0a1b2c3d"])
    assert [card.code for card in progress.due(22380)] == ["030000z0000zoz06664523"]


def test_each_kind_that_45d9463_stored():
    samples = {"practice_" + checksum("1 Zoe"): "practice-1", "game_" + DAILY: "save-3-day"}
    device = of_samples(
        game_match="save-3-ended",
        digest_match="digest-2",
        lineup="lineup-2",
        settings="settings-2-text",
        people="people-1",
        **samples,
    )
    check_saves_of_format_3(device)
    check_lineup_of_format_2(device)
    check_settings_of_format_2(device)
    check_people_of_format_1(device)
    check_practice_of_format_1(device, device.person("Zoë 🎲").id)


def test_a_live_save_of_format_4():
    device = of_samples(game_abc="save-4")
    assert (len(device.games.read("abc").live), device.places("abc")) == (5, "here ? away")


def test_a_backup_of_format_2():
    device = restored(*[read_data("frozen/backup-2.txt")] * 2)
    check_saves_of_format_3(device)
    check_lineup_of_format_2(device)
    check_settings_of_format_2(device)
    check_people_of_format_1(device)
    check_practice_of_format_1(device, device.person("Player 1").id)


def test_a_backup_of_format_3():
    device = restored(*[read_data("frozen/backup-3.txt")] * 2)
    assert lineup_of(device) == [("here", "Zoë 🎲"), ("away", "Léo"), ("expert", "")]
    assert figures(device)[0] == {"Zoë 🎲": (1, 1, 54), "Léo": (1, 0, 26)}
    assert [person.name for person in device.person("Léo").merged] == ["Leo"]
    assert device.games.read("muxf0gwe543z").past.undone == {"3be0037e": 1}
    assert device.games.deletion("qhat7vhuu8v8").get("Deleted") == "0 1"
    assert Practice(device.library, device.person("Zoë 🎲").id).read().marks_on(22378) == "1----"
    assert (device.library.settings["Text"], device.library.lineup.rules) == ("large", AMERICAN)


def test_a_family_and_its_links_of_format_1():
    items = json.loads(read_data("frozen/circles-1.json"))
    device = holding(items)
    pass_ = links.decode(read_data("frozen/family-link-1.txt").strip())
    family = Family(device.library, pass_.id)
    assert (pass_.name, pass_.room.secret) == (family.name, family.membership.secret)
    assert [each[-1] for each in pass_.people] == [each.name for each in family.members]
    own = links.decode(read_data("frozen/devices-link-1.txt").strip()[len(links.WARNING) :])
    assert own.room.secret == Membership(device.store, DEVICES).secret
    device.store.remove("standings:" + family.id)
    standings = Standings(family)
    list(standings.steps())
    assert [(row.games, row.wins) for row in standings.rows("all")] == [(1, 1), (1, 0)]
    assert list(family.on_day("2031-04-09")) == [family.me]
    other, chunk = Device(), Chunk("head", read_data("frozen/chunk-1.txt"))
    other.take([item.split("\n", 1) for item in chunk.items])
    assert sorted(other.games.keys()) == sorted(device.games.keys())


def phone(release):
    sample = json.loads(read_data(f"frozen/phone-{release}.json"))
    return sample, holding(sample["localStorage"], sample["today"] + "T20:00:00.000Z")


def figures(device):
    """For each person with a game: their games, wins and best total."""
    history, tallies = History(device.library), {}
    list(history.steps())
    for (who, _, _), tally in history.tallies.items():
        name = device.people.label(device.people.get(who), device.words)
        if not device.people.get(who).is_removed:
            tallies.setdefault(name, Tally(13)).join(tally)
    return {name: (each.games, each.wins, each.best) for name, each in tallies.items()}, history


def figures_shown(series):
    wins = [int(each["wins"].partition("/")[0]) for each in series if "/" in each["wins"]]
    games, bests = [[int(each[name]) for each in series] for name in ("games", "best")]
    return sum(games), sum(wins), max(bests)


def check_phone(device, sample):
    shown = sample["shown"]
    expected = {
        name: figures_shown([each] if "games" in each else list(each.values()))
        for name, each in shown["statistics"].items()
    }
    assert figures(device)[0] == expected
    assert Days(device.library, device.library.lineup.me).streak() == 4
    for key, text in sample["localStorage"].items():
        if key.startswith("yahtzee:game:"):
            game = device.games.read(key[len("yahtzee:game:") :]).game
            assert dumps(game) == dumps(loads(text.partition("\n\n")[2]))


def test_a_familys_phone_has_the_same_games_statistics_and_streak_after_the_update():
    for release in PHONES:
        sample, device = phone(release)
        check_phone(device, sample)
        assert not device.open().library.is_outdated


def test_so_has_a_new_phone_that_restores_its_backup_twice():
    for release in PHONES:
        sample, old = phone(release)
        new = restored(sample["backup"], sample["backup"])
        new.date = old.date
        check_phone(new, sample)
        assert new.names() == old.names()


def test_a_phones_own_old_backup_adds_nobody_even_once_its_oldest_game_is_gone():
    sample = phone("45d9463")[0]
    items = sample["localStorage"]
    oldest = min([(text[15:50], key) for key, text in items.items() if ":game:" in key])[1]
    device = holding({key: text for key, text in items.items() if key != oldest})
    names = device.names()
    assert device.restore(sample["backup"]).counts[merge.NEW] == 1
    assert device.names() == names


def test_people_keep_their_looks_rivalries_and_practice():
    sample, device = phone("45d9463")
    shown, people, history = sample["shown"], device.people, figures(device)[1]
    assert device.names() == shown["people"]
    for name in shown["people"]:
        person, look = device.person(name), shown["looks"][name]
        assert (str(person.colour), f"#face-{person.face}") == (look["colour"], look["face"])
    for name, each in shown["statistics"].items():
        scores = [
            f"{name} {rivalry.wins} – {rivalry.losses} "
            + (people.label(people.get(rival), device.words) if people.knows(rival) else "Easy bot")
            for (own, rival), rivalry in history.rivalries.items()
            if own == device.person(name).id and not people.get(rival).is_removed
        ]
        lines = [line.partition(" |")[0].replace("\xa0", " ") for line in each["rivalries"]]
        assert sorted(scores) == sorted(lines)
    for name, each in shown["practice"].items():
        progress = Practice(device.library, device.person(name).id).read()
        assert each["due"].startswith(f"{len(progress.due(day_number(sample['today'])))} ")
        assert f" {sum(progress.solved.values())} " in (each["solved"] or " 0 ")


def test_an_update_that_finds_no_room_loses_nothing_and_ends_once_there_is_some():
    sample = json.loads(read_data("frozen/phone-45d9463.json"))
    memory = Memory()
    memory.items = {k: text for k, text in sample["localStorage"].items() if ":digest:" not in k}
    memory.items = {k: text for k, text in memory.items.items() if ":analysis:" not in k}
    memory.quota = memory.used() + 600
    device = Device(1, memory, sample["today"] + "T20:00:00.000Z")
    check_phone(device, sample)
    assert device.store.unsaved
    memory.quota = 5_000_000
    check_phone(device.open(), sample)
    assert device.names() == sample["shown"]["people"]


def test_a_streak_that_two_people_kept_up_together_stays_with_the_last_of_them():
    sample = json.loads(read_data("frozen/phone-061a6ca.json"))
    items = {
        key: text.replace("Player: Ana", "Player: Tom") if "2026-12-29+" in key else text
        for key, text in sample["localStorage"].items()
    }
    device = holding(items, sample["today"] + "T20:00:00.000Z")
    assert Days(device.library, device.person("Ana")).streak() == 4


def test_every_version_has_a_sample():
    samples = "".join([read_data("frozen/" + name) for name in os.listdir("tests/data/frozen")])
    titles = [f"Yahtzee {kind} {n + 1}" for kind, last in VERSIONS.items() for n in range(last)]
    assert [title for title in titles if title not in samples] == []
