"""People: picked with a tap, renamed, merged and removed, with their history following."""

import json
import sys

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
    for person_id in me.open("progress").attributes('[data-action="person"]', "data-arg"):
        me.act("person", person_id)
        for games in me.texts(".figures b")[:1]:
            counts[me.texts('.pick[aria-pressed="true"]')[0]] = int(games)
    me.close()
    return counts


def people(me):
    return me.open("settings").act("open", "people")


def names(me):
    return [player.name for player in me.game().setup.players]


def retype(me, player, name):
    me.act("edit", player).find("name").fill(name)
    return me.wait()


def test_a_person_is_picked_with_one_tap_and_the_line_up_is_remembered(person):
    me = person().line_up("Ana", "Léo", "Zoé").pick("Léo").close().reload()
    me.sees("setup", "Ana, Zoé").tap("setup").pick("Léo").tap("begin")
    assert " ".join(names(me)) in "Ana Zoé Léo Ana Zoé"


def test_a_name_that_is_typed_but_not_added_plays_too(person):
    me = person().tap("setup")
    me.find("name").fill("Ana")
    assert names(me.wait().tap("begin")) == ["Ana"]


def test_released_saves_and_line_ups_become_people_unasked(person):
    storage = Memory()
    storage.items = json.loads(read_data("frozen/storage-1.json"))
    me = person(storage=storage).sees("turn", "Ana").lacks("#dialog").go_home().tap("setup")
    assert sorted(me.texts('[data-action="pick"] bdi')) == ["Ana", "Léo", "Zoë 🎲"]
    assert me.texts('.pick[aria-pressed="true"] bdi') == ["Zoë 🎲", "Léo", "Turbo"]


def test_a_renamed_person_keeps_their_history_and_their_old_name_is_free(person):
    me = person(storage=storage_with(("here", "Léa"), ("here here", "Léa", "Bo")))
    people(me).pick("Léa").find("name").fill("Lili")
    me.wait().close().line_up("Lili", "Léa").tap("begin").finish().go_home()
    assert games_by_person(me) == {"Lili": 3, "Bo": 1, "Léa": 1}
    assert sum("Léa" in row for row in me.open("games").texts("saved-game")) == 1


def test_near_namesakes_are_offered_as_one_and_real_ones_are_told_apart(person):
    me = person(
        storage=storage_with(("here", "Léa"), ("here", "léa"), ("here here", "Anna", "Anna"))
    )
    people(me).sees("namesakes", "Are Léa and léa the same").act("same").pick("Léa")
    me.act("apart").lacks("namesakes").close()
    assert games_by_person(me) == {"Léa": 2, "Anna": 1, "Anna (2)": 1}
    me.tap("setup").pick("Player 1", "Anna (2)").tap("begin").finish().go_home()
    assert games_by_person(me)["Anna (2)"] == 2


def test_two_who_are_said_to_be_two_are_not_offered_again(person):
    me = person(storage=storage_with(("here", "Léa"), ("here", "léa")))
    people(people(me).act("apart").reload()).lacks("namesakes")


def test_any_two_can_be_merged_and_one_removed_and_brought_back(person):
    me = person(storage=storage_with(("here", "Papa"), ("here", "Paul"), ("here", "Zoé")))
    people(me).pick("Paul").act("merge").pick("Papa").lacks("merge-warning").pick("Papa")
    me.pick("Zoé").act("remove").close().reload()
    assert (games_by_person(me), len(me.saves())) == ({"Papa": 2}, 3)
    people(me).pick("Zoé").close()
    assert games_by_person(me) == {"Papa": 2, "Zoé": 1}


def test_an_unnamed_player_is_one_person_in_every_language(person):
    me = person(language="fr").tap("start").finish().act("again").sees("turn", "Joueur 1")
    me.open("settings").act("set", "Language=en").close().sees("turn", "Player 1").finish()
    assert games_by_person(me.go_home()) == {"Player 1": 2}


def test_a_colour_and_a_face_follow_a_person_to_the_table(person):
    me = person().line_up("Ana").act("open", "people").pick("Ana")
    me.act("colour", 6).act("face", 3).close().tap("start")
    assert me.attributes(".player", "data-colour") == ["6"]
    assert me.attributes(".player use", "href") == ["#face-3"]


def test_a_backup_carries_people_and_restoring_twice_adds_nobody(person):
    old = person(storage=storage_with(("here here", "Léa", "Bo")))
    people(old).pick("Léa").act("face", 7).find("name").fill("Lili")
    backup = old.wait().close().open("games").download("back_up")
    new = person().line_up("Bo", "Zoé").close()
    new.give(backup).sees("namesakes", "Are Bo and Bo (2) the same").act("same").pick("Bo").close()
    once = people(new).texts(".pick")
    assert people(new.close().give(backup).lacks("namesakes").close()).texts(".pick") == once
    assert games_by_person(new.close()) == {"Lili": 1, "Bo": 1}
    faces = dict(zip(people(new).texts(".pick"), new.attributes(".pick use", "href")))
    assert faces["Lili"] == "#face-7"


@pytest.mark.parametrize("door", ["start", "pad"])
def test_a_name_is_corrected_and_its_misspelling_is_nobody(person, door):
    me = person().line_up("Aan").close().tap(door).open("seats")
    assert names(retype(me, 0, "Ana").act("correct").close()) == ["Ana"]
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
    retype(ana.open("seats"), 0, "Anna").act("correct").find("newcomer").fill("Zoé")
    ana.wait().act("add").close().visit(leo.link())
    assert (names(ana), len(ana.game().turns)) == (["Anna", "Léo", "Zoé"], 2)
    leo.visit(ana.link()).visit(first).sees("cue", "Zoé plays elsewhere")
    assert dumps(leo.game()) == dumps(ana.game())
    assert [list(each.saves()) for each in (ana, leo)] == [["abc"], ["abc"]]


def in_mid_game(person, *players):
    """A game of those people is under way, and each has an earlier one."""
    me = person(storage=storage_with(*[("here", name) for name in players]))
    return me.give(played(*players, turns=13 * len(players) - 2, keys=["Id: now"])).take_turn()


def test_a_name_corrected_in_mid_game_is_the_same_person_everywhere(person):
    me = in_mid_game(person, "Zoe")
    face = me.attributes(".player use", "href")
    retype(me.open("seats"), 0, "Zoé").act("correct").close()
    assert (names(me), me.attributes(".player use", "href")) == (["Zoé"], face)
    assert games_by_person(me.finish().go_home()) == {"Zoé": 2}


def test_someone_else_in_a_seat_leaves_the_first_person_as_they_were(person):
    me = retype(in_mid_game(person, "Zoe").open("seats"), 0, "Tom").tap("someone-else").close()
    assert games_by_person(me.finish().go_home()) == {"Zoe": 1, "Tom": 1}


def test_two_seats_change_places_and_nobody_is_added(person):
    me = in_mid_game(person, "Mum", "Dad")
    other = person().give(me.open("games").download("back_up")).close()
    totals = me.close().totals()
    me.open("seats").act("edit", 0).pick("Dad").close()
    assert (names(me), me.totals()) == (["Dad", "Mum"], totals)
    assert games_by_person(me.finish().go_home()) == {"Mum": 2, "Dad": 2}
    other.give(me.open("games").download("back_up")).sees("restore", "1 game updated")
    assert len(other.saves()) == 3


def test_a_second_anna_is_told_apart_at_the_table_and_keeps_her_win(person):
    me = person().line_up("Anna")
    me.find("name").fill("Anna")
    me.wait().act("add_namesake").tap("begin")
    second = names(me).index("Anna (2)")
    retype(me.open("seats"), second, "Anna (2)x").find("name").fill("Anna (2)")
    me.wait().send("correct").close().finish()
    totals = me.totals()
    me.go_home().open("progress").pick("Anna (2)").lacks("namesakes")
    assert me.texts(".figures b")[2] == str(totals[second])


def test_a_merge_keeps_the_chosen_name_warns_of_a_shared_game_and_can_be_undone(person):
    me = person(storage=storage_with(("here here", "Zoe", "Zoé"), ("here", "Zoe")))
    people(me).act("same").sees("merge-warning", "1 game against each other").pick("Zoé")
    assert me.texts(".pick") == ["Zoé"]
    assert sorted(me.tap(".notice button").lacks("namesakes").texts(".pick")) == ["Zoe", "Zoé"]
    me.pick("Zoe").act("merge").pick("Zoé").pick("Zoé").close().reload()
    people(me).pick("Zoé").act("separate").close()
    assert games_by_person(me) == {"Zoe": 2, "Zoé": 1}


def test_a_name_that_someone_has_or_had_is_asked_about(person):
    me = person(storage=storage_with(("here", "Ben"), ("here", "Tom"), ("here", "Max")))
    people(me).pick("Ben").act("remove").pick("Max").find("name").fill("Tom")
    me.wait().act("done").sees("namesakes", "Are Tom and Tom (2) the same").close()
    assert "Ben" in me.open("progress").download("export", "en")
    me.close().tap("setup").find("name").fill("Ben")
    me.wait().sees("namesake", "Is this the same Ben?").tap("same").close()
    assert games_by_person(me)["Ben"] == 1


def test_a_name_pasted_with_unseen_marks_is_the_same_person(person):
    me = person().line_up("Ana", "Ana\u200e", "\u200eAna")
    assert me.texts('[data-action="pick"] bdi') == ["Ana"]


def test_only_those_who_were_named_are_seated(person):
    me = person().line_up("Ana", "Léo", "Zoé", "Max")
    assert not me.find("add-player").is_enabled()
    assert sorted(names(me.send("add").tap("begin"))) == ["Ana", "Léo", "Max", "Zoé"]


def test_a_guest_has_a_button_of_their_own(person):
    assert sorted(names(person().tap("setup", "guest", "begin"))) == ["Player 1", "Player 2"]


def test_a_player_past_the_limit_is_refused_with_the_cause(person):
    me = person().tap("setup")
    for number in range(101):
        me.phone.tap("type", f"N{number}", wait=0).tap("add", wait=0)
    me.wait(0).is_alerted("100 players at most")
    assert me.find("name").input_value() == "N100"


def test_what_another_tab_changes_under_an_open_dialog_holds_too(person):
    one = person().line_up("Ana", "Zoe").close()
    two = person(storage=one.phone.storage)
    one.tap("setup")
    two.line_up("Max").close()
    one.pick("Ana").send("storage").close().sees("setup", "Zoe, Max")
    people(one).pick("Zoe").find("name").fill("Zoé")
    people(two.send("storage")).pick("Zoe").act("merge").pick("Max").pick("Max")
    one.send("storage").close()
    assert people(one).texts(".pick") == ["Ana", "Zoé"]


def test_the_set_up_costs_no_more_than_in_proportion_to_the_people(person):
    def calls(count):
        device = Device()
        for number in range(count):
            device.store.put(f"person:p{number}", f"Yahtzee person 1\nName: N{number}\nHere: yes\n")
        phone, counted = person(storage=device.memory).tap("setup").phone, []
        phone.tap("type", "A")
        sys.setprofile(lambda *_: counted.append(1))
        phone.tap("type", "An", wait=0)
        sys.setprofile(None)
        return len(counted)

    assert calls(400) < 8 * calls(50)


def test_whoever_takes_an_unnamed_seat_of_a_link_is_the_person_of_this_phone(person):
    cleo = person(storage=storage_with(("here", "Cleo"))).line_up("Cleo").close()
    cleo.give(played("Ana", "Player 2", turns=25, keys=["Id: x", "Mode: link"])).say_who(1).finish()
    assert games_by_person(cleo.go_home()) == {"Cleo": 2}


def test_two_unnamed_players_by_link_are_told_apart_alike_on_both_phones(person):
    host = person().tap("friends", "by-link", "guest", "begin")
    guest = person(host.link())
    guest.say_who(guest.texts("seat").index("Player 2"))
    seen = [(me.texts(".player bdi"), me.attributes(".player use", "href")) for me in (host, guest)]
    assert seen[0] == seen[1]
    assert [len(set(each)) for each in seen[0]] == [2, 2]


def in_the_game(me):
    me.tap("start").take_turn().open("seats").act("edit", 0).find("name").fill("Kim")
    return me.act("correct").go_home()


def in_the_settings(me):
    me.tap("start").take_turn().go_home().open("settings").act("open", "people").pick("Player 1")
    me.find("name").fill("Kim")
    return me.act("done").close()


def in_the_challenge(me):
    me.tap("daily").find('[data-action="name"]').fill("Kim")
    return me.take_turn().go_home()


@pytest.mark.parametrize("give_a_name", [in_the_game, in_the_settings, in_the_challenge])
def test_player_1_who_gets_a_name_plays_the_next_game_too(person, give_a_name):
    give_a_name(person()).reload().sees("setup", "Kim").tap("start").sees("turn", "Kim")
