"""People: picked with a tap, renamed, merged and removed, with their history following."""

import json

import pytest

from tests.portable.memory import Device, Memory
from tests.portable.support import read_data
from tests.records import ana_and_leo, played
from yahtzee import dumps, loads


def storage_with(*games):
    """Each game is its seats, and the names of its players."""
    device = Device()
    for number, (seats, *players) in enumerate(games):
        device.keep(loads(played(*players, seed=number + 1, keys=[f"Id: g{number}"])), seats)
    return device.memory


def games_by_person(me):
    counts = {}
    for person_id in me.open("statistics").attributes('[data-action="person"]', "data-arg"):
        me.act("person", person_id)
        counts[me.texts('.pick[aria-pressed="true"]')[0]] = int(me.texts(".figures b")[0])
    me.close()
    return counts


def people(me):
    return me.open("settings").act("open", "people")


def names(me):
    return [player.name for player in me.game().setup.players]


def test_a_person_is_picked_with_one_tap_and_the_line_up_is_remembered(person):
    me = person().line_up("Ana", "Léo", "Zoé").act("pick", "1 Léo").close().reload()
    me.sees("setup", "Ana, Zoé").tap("setup").act("pick", "1 Léo").tap("begin")
    assert " ".join(names(me)) in "Ana Zoé Léo Ana Zoé"


def test_a_name_that_is_typed_but_not_added_plays_too(person):
    me = person().tap("setup")
    me.find("name").fill("Ana")
    assert names(me.wait().tap("begin")) == ["Ana"]


def test_released_saves_and_line_ups_become_people_unasked(person):
    storage = Memory()
    storage.items = json.loads(read_data("frozen/storage-1.json"))
    saves = {key: text for key, text in storage.items.items() if ":game:" in key}
    me = person(storage=storage).wait(5000).lacks("#dialog").go_home().tap("setup")
    assert sorted(me.texts('[data-action="pick"] bdi')) == ["Ana", "Léo", "Zoë 🎲"]
    assert me.texts('.pick[aria-pressed="true"] bdi') == ["Zoë 🎲", "Léo", "Turbo"]
    assert saves.items() <= storage.items.items()


def test_a_renamed_person_keeps_their_history_and_their_old_name_is_free(person):
    me = person(storage=storage_with(("1", "Léa"), ("1 1", "Léa", "Bo")))
    people(me).act("edit", "1 Léa").find("name").fill("Lili")
    me.wait().close().line_up("Lili", "Léa").tap("begin").finish().go_home()
    assert games_by_person(me) == {"Lili": 3, "Bo": 1, "Léa": 1}
    assert sum("Léa" in row for row in me.open("games").texts("saved-game")) == 1


def test_near_namesakes_are_offered_as_one_and_real_ones_are_told_apart(person):
    me = person(storage=storage_with(("1", "Léa"), ("1", "léa"), ("1 2", "Anna", "Anna")))
    people(me).sees("twins", "Are Léa and léa the same").act("join").lacks("twins").close()
    assert games_by_person(me) == {"Léa": 2, "Anna": 1, "Anna (2)": 1}
    me.tap("setup").act("pick", "1 Player 1").act("pick", "2 Anna").tap("begin").finish().go_home()
    assert games_by_person(me)["Anna (2)"] == 2


def test_two_who_are_said_to_be_two_are_not_offered_again(person):
    me = person(storage=storage_with(("1", "Léa"), ("1", "léa")))
    people(people(me).act("apart").reload()).lacks("twins")


def test_any_two_can_be_merged_and_one_removed_and_brought_back(person):
    me = person(storage=storage_with(("1", "Papa"), ("1", "Paul"), ("1", "Zoé")))
    people(me).act("edit", "1 Paul").act("merge", "1 Papa").sees("question", "count for Papa")
    me.tap("yes").act("edit", "1 Zoé").act("remove").close().reload()
    assert (games_by_person(me), len(me.saves())) == ({"Papa": 2}, 3)
    people(me).act("bring_back", "1 Zoé").close()
    assert games_by_person(me) == {"Papa": 2, "Zoé": 1}


def test_an_unnamed_player_is_one_person_in_every_language(person):
    me = person(language="fr").tap("start").finish().act("again").sees("turn", "Joueur 1")
    me.open("settings").act("set", "Language=en").close().sees("turn", "Player 1").finish()
    assert games_by_person(me.go_home()) == {"Player 1": 2}


def test_a_colour_and_a_face_follow_a_person_to_the_table(person):
    me = person().line_up("Ana").act("open", "people").act("edit", "1 Ana")
    me.act("colour", 6).act("face", 3).close().tap("start")
    assert me.attributes(".player", "data-colour") == ["6"]
    assert me.attributes(".player use", "href") == ["#face-3"]


def test_a_backup_carries_people_and_restoring_twice_adds_nobody(person):
    old = person(storage=storage_with(("1 1", "Léa", "Bo")))
    people(old).act("edit", "1 Léa").act("face", 7).find("name").fill("Lili")
    backup = old.wait().close().open("games").download("back_up")
    new = person().line_up("Bo", "Zoé").close()
    once = new.give(backup).close().stored("localStorage")["yahtzee:people"]
    assert new.give(backup).close().stored("localStorage")["yahtzee:people"] == once
    assert games_by_person(new) == {"Lili": 1, "Bo": 1}
    assert new.tap("setup").attributes('[data-arg="1 Léa"] use', "href") == ["#face-7"]


@pytest.mark.parametrize("door", ["start", "pad"])
def test_a_name_is_corrected_and_its_misspelling_is_nobody(person, door):
    me = person().line_up("Aan").close().tap(door).open("seats")
    for typed in ("A", "", "An", "Ana"):
        me.find("name").fill(typed)
    assert names(me.wait().close()) == ["Ana"]
    assert "Aan" not in me.go_home().sees("setup", "Ana").tap("setup").texts("#dialog")[0]


@pytest.mark.parametrize("keys", [["12345 chance"], ["Mode: pad", "1 chance 15"]])
def test_someone_joins_or_leaves_during_the_first_round_only(person, keys):
    me = person().give(ana_and_leo(*keys)).open("seats")
    me.find("newcomer").fill("Zoé")
    me.wait().act("add").act("leave", 1).tap("yes").close()
    assert (names(me), me.totals(), len(me.saves())) == (["Ana", "Zoé"], [15, 0], 1)
    me.give(played("Ana", "Léo", turns=3)).open("seats").lacks("newcomer")


def test_a_shared_game_still_merges_after_a_correction_and_a_newcomer(person):
    ana = person().give(ana_and_leo("Id: abc", "Mode: link", "Start: 62")).say_who(0).take_turn()
    first = ana.link()
    leo = person(first).sees("panel", "Ana invites you").say_who(1).take_turn()
    ana.open("seats").find("name").nth(0).fill("Anna")
    ana.wait().find("newcomer").fill("Zoé")
    ana.wait().act("add").close().visit(leo.link())
    assert (names(ana), len(ana.game().turns)) == (["Anna", "Léo", "Zoé"], 2)
    leo.visit(ana.link()).visit(first).sees("cue", "Zoé plays elsewhere")
    assert dumps(leo.game()) == dumps(ana.game())
    assert [list(each.saves()) for each in (ana, leo)] == [["abc"], ["abc"]]
