"""Nothing is lost, and nothing is said to be saved that is not."""

import sys

import pytest

from tests.portable.memory import DATE, Device, Memory
from tests.portable.support import NAMES, Chance, new_game, play_on, random_game
from tests.records import ana, ana_and_leo, played
from yahtzee import dumps, loads
from yahtzee.library.backup import write_backup
from yahtzee.library.digest import digest_of
from yahtzee.library.save import Save, read_save
from yahtzee.library.seat import read_seats
from yahtzee.library.store import DIGESTS
from yahtzee.record import LARGEST_RECORD
from yahtzee.rules import match
from yahtzee.rules.game import Match
from yahtzee.rules.player import Player


def device_with(games):
    device, text = Device(), played("Ana", "Léo", keys=["Id: xx"])
    for number in range(games):
        device.keep(loads(text.replace("xx", f"g{number}")), "here here")
    return device


def test_a_restore_into_full_storage_counts_only_what_is_stored(person):
    backup = device_with(100).backup()
    me = person(storage=Memory(quota=20_000)).give(backup)
    stored = len(me.saves())
    assert 0 < stored < 100
    me.sees("restore", f"Only part of the backup was restored. {stored} games added")
    me.sees("restore", f"{100 - stored} games did not fit").is_alerted("Storage is full")
    me.reload().open("games").sees("#dialog", f"Finished ({stored})")
    me.phone.storage.quota = 5_000_000
    me.give(backup).sees("restore", f"{100 - stored} games added")


def test_the_graver_alert_is_neither_held_back_nor_displaced(person):
    me = person().give(ana("12345")).give("junk").is_alerted("does not open")
    me.phone.storage.quota = 0
    me.score("chance").give("more junk")
    assert me.texts(".alert p")[0].startswith("The game goes on, but it is not being saved")
    me.is_alerted("does not open").is_alerted("Back up everything")
    assert "will stay" not in me.tap("menu").texts("#dialog")[0]


def test_a_link_that_cannot_be_stored_says_so(person):
    me = person(storage=Memory(quota=0)).tap("start").tap(".alert .icon")
    me.give(ana("12345")).is_alerted("not being saved")


def test_a_cache_gives_way_to_a_save(person):
    device = device_with(20)
    me = person(storage=device.memory).open("progress").close()
    assert len(device.store.keys(DIGESTS)) == 20
    device.memory.quota = device.memory.used()
    moves = me.tap("start").take_turn().lacks(".alert").game().moves
    assert me.reload().game().moves == moves


@pytest.mark.slow
def test_caches_never_raise_the_warning_of_a_full_storage(person):
    device = device_with(1)
    device.memory.items["yahtzee:digest:old"] = "x" * 4_100_000
    person(storage=device.memory).wait(2000).lacks(".alert")


def test_the_longest_match_is_read_back_and_counted():
    chance, game = Chance(1), new_game(8, id="m", match=Match(99))
    game = game.with_setup(game.setup.replace(players=(Player("🎲" * 40),) * 8))
    while len(dumps(game := play_on(game, chance)).encode()) < LARGEST_RECORD:
        game = match.next_game(game, ())
    device = Device()
    device.keep(game)
    for _ in ("made", "cached"):
        assert len(digest_of(device.games, "m").results) == 8 * len(match.games_of(game))


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_stored_reads_back(seed):
    chance = Chance(seed)
    for _ in range(50):
        game = random_game(chance)
        marks = " ".join(chance.pick(("here:a", "here:b", "away", "?")) for _ in game.sheets)
        game = game.with_setup(game.setup.replace(id=game.setup.id or "id"))
        save = Save(game.with_player(0, name=chance.pick(NAMES)), read_seats(marks), DATE)
        save.is_sent = not chance.below(2)
        device = Device()
        device.games.write(save)
        assert read_save(save.stored).text() == save.stored
        for _ in ("made", "cached"):
            assert digest_of(device.games, save.key).date == DATE


def test_undo_stays_on_offer_and_gives_back_one_game(person):
    me = person().give(ana("Id: a", "12345"))
    link = me.link()
    me.give(ana("Id: b")).open("games").act("delete", "a")
    for _ in range(3):
        me.send("back")
    me.sees("notice", "Game deleted. Press Back again to leave. Undo")
    me.visit(link).tap(".notice button")
    assert sorted(me.saves()) == ["a", "b"]
    me.open("games").act("delete", "b").wait(60_000).lacks("notice").act("undelete")
    assert sorted(me.saves()) == ["a", "b"]


def test_a_roll_clears_the_offer_to_undo_from_the_sheet_and_the_list_keeps_it(person):
    me = person().give(ana("Id: a", "12345")).give(ana("Id: b")).open("games").act("delete", "a")
    me.close().sees("notice", "Game deleted.")
    me.tap("roll").lacks("notice").open("games").act("undelete")
    assert sorted(me.saves()) == ["a", "b"]


def test_the_pad_in_progress_is_offered_and_a_blank_one_is_not_kept(person):
    me = person().tap("pad").go_home()
    assert me.lacks("resume").saves() == {}
    me.tap("pad").write("sixes", 18).go_home().tap("pad").sees("notice", "game in progress")
    assert (me.totals(), me.tap(".notice button").totals()) == ([18], [0])
    assert len(me.give(ana_and_leo()).saves()) == 2


def test_a_game_deleted_on_purpose_stays_deleted_when_a_later_deletion_is_undone(person):
    me = person().give(ana("Id: a")).give(ana("Id: b")).go_home().open("games").act("delete", "a")
    me.wait(60_000).act("delete", "b").tap(".notice button")
    assert list(me.lacks('[data-action="undelete"]').saves()) == ["b"]


def test_a_backup_says_what_was_deleted_since_and_offers_it_back(person):
    me = person().give(ana("Id: a")).go_home().open("games")
    backup = me.download("back_up")
    me.act("delete", "a").give(backup).sees("restore", "1 game in this backup has been deleted")
    assert list(me.act("bring_back").sees("restore", "1 game added").saves()) == ["a"]


def test_the_alert_of_a_cut_backup_goes_with_the_whole_one(person):
    backup = device_with(3).backup()
    me = person().give(backup[:-200]).is_alerted("incomplete")
    me.close().give(backup).sees("restore", "Restore finished").lacks(".alert")


def test_people_of_a_later_version_are_said_to_be_left_out(person):
    me = person().give(device_with(1).backup().replace("person 1", "person 9"))
    me.sees("restore", "Only part of the backup").sees("restore", "2 people")


def test_a_change_that_is_not_saved_is_marked_for_as_long_as_that_is_true(person):
    me = person().line_up("Ana").close().give(ana("Id: a", "12345")).go_home()
    me.phone.storage.quota = 0
    me.tap("setup").act("open", "people").pick("Ana").act("face", 5).tap(".alert .icon")
    me.sees("#dialog .unsaved", "Not saved").close().sees("#base .unsaved", "Not saved")
    me.phone.storage.quota = 100_000
    me.open("games").act("delete", "a").lacks(".unsaved")


def test_what_a_full_tab_could_not_save_joins_what_another_tab_did(person):
    one = person().line_up("Ana", "Léo").close()
    two = person(storage=one.phone.storage)
    one.phone.storage.quota = 0
    one.open("settings").act("set", "Sound=off").close()
    one.phone.storage.quota = 100_000
    two.open("settings").act("set", "Theme=dark")
    settings = one.send("storage").wait(1000).lacks(".alert").reload().phone.app.settings
    assert (settings["Sound"], settings["Theme"]) == ("off", "dark")


def test_a_damaged_text_is_said_and_can_be_exported(person):
    me = person().line_up("Ana").close()
    (key,) = [key for key in me.phone.storage.items if ":person:" in key]
    damaged = me.phone.storage.items[key] = me.phone.storage.items[key].replace("Yahtzee", "Y")
    me.reload().wait(10).is_alerted("damaged").sees("setup", "Ana").open("games")
    assert me.download("export") == damaged


def test_a_backup_is_made_in_slices_and_costs_no_more_than_in_proportion_to_the_games(person):
    def calls(games):
        me, counted = person(storage=device_with(games).memory).open("settings"), []
        assert me.phone.tap("back_up", wait=100).app.front.progress is not None
        sys.setprofile(lambda *_: counted.append(1))
        pieces = list(write_backup(me.phone.app.library))
        sys.setprofile(None)
        assert "".join(piece for piece, _ in pieces).count("Player: Ana") == games
        return len(counted)

    assert calls(200) < 11 * calls(20)
