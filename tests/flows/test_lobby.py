"""The first screen, the list of games, rivalries and statistics."""

import re

import pytest

from tests.portable.memory import Device
from tests.records import ana, ana_and_leo, played
from yahtzee import loads


def test_the_games_that_wait_for_me_come_first(person):
    me = person().give(ana_and_leo("Id: a", "Mode: link")).say_who(0)
    me.give(played("Ana", "Zoé", turns=0, keys=["Id: b", "Mode: link"])).say_who(
        0
    ).take_turn().link()
    me.give(played("Ana")).go_home().reload()
    assert me.texts("resume") == [
        "Your turn against Léo By link · Round 1 of 13",
        "Waiting for Zoé By link · Round 1 of 13",
    ]
    me.open("games").sees('[data-group="playing"]', "Waiting for Zoé").close()
    assert me.tap('[data-testid="resume"] >> nth=0').game().setup.id == "a"


def test_a_friend_who_waits_is_not_pushed_out_by_later_games(person):
    me = person().give(ana_and_leo("Mode: link")).say_who(0)
    for number in range(8):
        me.give(ana(f"Id: g{number}")).tap("roll")
    me.go_home().sees(".home", "Your turn against Léo").sees(".home", "6 more games in progress")


def test_an_invitation_says_who_sent_it_whoever_starts(person):
    starters = set()
    for _ in range(6):
        me = person().line_up("Ana").close().tap("friends", "by-link")
        me.find("name").fill("Ben")
        starters.add(me.wait().tap("begin").game().setup.players[0].name)
        person(me.link()).sees("panel", "Ana invites you to play")
        assert "Ben" not in me.go_home().texts("setup")[0]
    assert starters == {"Ana", "Ben"}


def test_while_i_wait_i_see_my_own_sheet_and_their_turn_is_played_out(person):
    text = ana_and_leo("Id: a", "Mode: link", "12345 chance")
    me = person().give(text).say_who(0)
    assert me.attributes(".sheet", "aria-label") == ["Ana’s sheet"]
    me.give(text + "66123 --645 ---66 yahtzee\n").sees("panel", "Léo scores 50")
    shown = me.attributes(".panel .small-dice", "aria-label")
    assert shown == ["6, 6, 1, 2, 3", "6, 6, 6, 4, 5", "6, 6, 6, 6, 6"]


def test_a_rivalry_counts_every_way_of_meeting_and_a_rematch_is_one_tap(person):
    device, score = Device(), [0, 0]
    for number, seats in enumerate(["here here", "here away", "here here"]):
        game = loads(played("Ana", "Ben", seed=number, keys=[f"Id: g{number}"]))
        score[device.keep(game, seats).game.winners[0]] += 1
    dice = played("Ana", keys=["Id: own", "Seed: abc"])
    device.keep(loads(dice))
    device.receive(loads(dice.replace("Ana", "Ben").replace("own", "his")), "away")
    device.receive(loads(dice.replace("Ana", "Ben").replace("own", "two\nRetry: yes")), "away")
    device.keep(loads(played("Ana", "B", keys=["Id: bot", "Bot: 2 easy"])), "here ?")
    me = person(storage=device.memory).open("games")
    assert me.find("saved-game").count() == 5
    me.close().open("progress").sees("rivalry", f"Ana {score[0]} – {score[1]} Ben 1 tie")
    players = me.sees("rivalry", "Easy bot").act("rematch", "easy").game().setup.players
    assert {(player.name, player.bot) for player in players} == {("Ana", ""), ("Beep", "easy")}


def test_the_result_gives_the_rivalry_and_a_milestone_only_when_it_is_new(person):
    me = person()
    for key in "ab":
        me.give(ana_and_leo(f"Id: {key}", "66666")).score("yahtzee").finish().wait(5000)
        assert ("Ana · First Yahtzee" in " ".join(me.texts("feat"))) == (key == "a")
    assert re.search(r"together: Ana \d – \d Léo", me.texts("feat")[0])
    me.open("progress").pick("Ana").sees("[data-reached]", "First Yahtzee 2031-04-09")


def test_statistics_open_on_the_sheet_played_most_and_filter_by_rules_and_help(person):
    me = person()
    for keys in ([], ["Help: 1"], ["Dice: unlocked"]):
        me.give(played("Ana", turns=12, keys=keys)).finish()
    counts = [me.open("progress").texts(".figures b")[0]]
    counts += [me.act("kind", "plain").texts(".figures b")[0]]
    counts += [me.act("rules", "unlockedfree").texts(".figures b")[0]]
    assert counts == ["2", "1", "1"]


def test_statistics_show_figures_before_every_save_is_read_and_name_what_they_leave_out(person):
    device, text = Device(), played("Ana", keys=["Id: xx"])
    for number in range(60):
        device.keep(loads(text.replace("xx", f"g{number}")))
    me = person(storage=device.memory).wait(60_000).send("open", "progress").wait(12_000)
    assert 0 < int(me.sees("statistics", "Reading 60 finished games").texts(".figures b")[0]) < 60
    device.store.put("game:junk", "junk")
    me.send("storage")
    assert me.wait().sees("statistics", "1 saved game does not open").texts(".figures b")[0] == "60"


def test_the_games_of_a_match_keep_their_own_dates(person):
    me = person().give(played("Ana", "Léo", turns=25, keys=["Match: 3"])).finish()
    me.phone.day = "2031-04-12"
    me.act("next_game").finish().reload().open("progress")
    dates = [line[:10] for line in me.download("export", "en").splitlines()[1:] if "Léo" in line]
    assert dates == ["2031-04-09", "2031-04-12"]


@pytest.mark.parametrize(("features", "count"), [([], 0), (["keyboard"], 1)])
def test_keyboard_settings_show_only_with_a_keyboard(person, features, count):
    assert person(features=features).open("settings").find('[data-arg="Keys=off"]').count() == count
