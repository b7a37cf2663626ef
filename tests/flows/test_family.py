"""A family of several households, with one link for good."""

import json
import re

import pytest

from tests.records import played
from yahtzee.circles import gathering
from yahtzee.circles.family import MOST_MEMBERS
from yahtzee.circles.standings import Row

MINUTE = 60_000


def found(family, name="Ana", me=None):
    me = (me or family.phone()).tap("family")
    me.find("name").fill(name)
    family.invitation = me.tap("found").wait(100).find("share-link").input_value()
    family.wait(MINUTE)
    return me


def join(family, name, me=None):
    me = (me or family.phone()).visit(family.invitation)
    me.find("name").fill(name)
    me.tap("join")
    family.wait(MINUTE)
    return me


def add_member(me, name):
    me.find("new-member").fill(name)
    return me.tap("add-member")


def play(family, me, *names, keys=()):
    """A game round that phone. Gives the winners' names."""
    me.close().give(played(*names, turns=13 * len(names) - 1, keys=keys)).finish()
    game = me.game()
    me.go_home().tap("family")
    family.wait(MINUTE)
    return [game.setup.players[at].name for at in game.winners]


def standings(me):
    columns = [me.attributes("member", "data-" + name) for name in ("name", "games", "wins")]
    return [(name, int(games), int(wins)) for name, games, wins in zip(*columns)]


def games_of(me):
    return {name: games for name, games, _ in standings(me)}


@pytest.fixture
def two(family):
    return found(family), join(family, "Léo")


def test_an_invitation_says_who_asks_and_what_is_shared_before_any_relay_is_contacted(family):
    found(family)
    contacts = len(family.network.contacts)
    guest = family.phone().visit(family.invitation).sees("#dialog", "Ana invites you")
    guest.sees("#dialog", "and nothing else").tap("join").is_alerted("cannot be done")
    family.wait(MINUTE)
    assert len(family.network.contacts) == contacts


def test_the_backup_says_that_it_holds_no_family(family):
    me = family.phone().open("games").lacks('[data-t="games.backup_family"]').close()
    found(family, me=me).close().open("games").sees("#dialog", "does not hold your family")


def test_members_look_alike_on_every_phone_and_a_rename_travels(family, two):
    ana, leo = two
    leo.tap('.family .door[data-arg^="people"] >> nth=1').act("face", 7).find("name").fill(
        "<b>Léon"
    )
    leo.wait().tap("close")
    family.wait(MINUTE)
    looks = [(me.texts("member"), me.attributes(".ladder use", "href")) for me in two]
    assert looks[0] == looks[1]
    assert (games_of(ana), looks[0][1][0]) == ({"<b>Léon": 0, "Ana": 0}, "#face-7")


def test_games_among_members_count_once_wherever_they_were_played_and_others_never_leave(
    family, two
):
    ana, leo = two
    play(family, ana, "Ana", "Léo", keys=["Id: both"])
    play(family, leo, "Ana", "Léo", keys=["Id: both"])
    play(family, ana, "Ana", "Léo", "Outsider")
    play(family, ana, "Ana")
    assert standings(ana) == standings(leo)
    assert (games_of(leo), sum(wins for _, _, wins in standings(leo))) == ({"Ana": 1, "Léo": 1}, 1)
    assert "Outsider" not in str(leo.stored("localStorage")) + str(family.relays[0].posts)


def test_a_game_played_with_no_network_counts_later_and_the_family_shows_as_last_seen(family, two):
    ana, leo = two
    ana.phone.sockets.lose_signal()
    play(family, ana, "Ana", "Léo", keys=["Help: 1"])
    ana.sees("family-status", "as last seen, 2031-04-09").sees("member", "1 with help")
    assert (games_of(ana)["Léo"], games_of(leo)["Léo"]) == (1, 0)
    ana.phone.sockets.has_signal = True
    family.wait(2 * MINUTE)
    assert standings(ana.lacks("family-status")) == standings(leo)


def test_past_games_wait_to_be_brought_in_and_a_namesake_is_asked_about(family):
    ana = family.phone().line_up("Ana", "Léo").tap("begin").finish().go_home().wait(MINUTE)
    found(family, me=ana)
    leo = join(family, "Léo")
    ana.sees("namesakes", "Are Léo and Léo (2) the same").act("same")
    family.wait(MINUTE)
    assert games_of(leo) == {"Ana": 0, "Léo": 0}
    ana.sees("#dialog", "1 earlier game").act("bring_in")
    family.wait(MINUTE)
    assert games_of(leo) == games_of(ana.lacks('[data-action="bring_in"]')) == {"Ana": 1, "Léo": 1}


def test_someone_who_joins_twice_by_name_becomes_one_member_for_everyone(family, two):
    ana, _ = two
    tablet = join(family, "Léo")
    assert len(standings(ana)) == 3
    tablet.act("same")
    family.wait(MINUTE)
    assert [len(standings(me)) for me in family.phones] == [2, 2, 2]
    assert not any(me.find("family-status").is_visible() for me in family.phones)


def test_a_wrong_game_is_taken_out_and_everyone_sees_by_whom(family, two):
    ana, leo = two
    play(family, ana, "Ana", "Léo")
    leo.act("take_out")
    family.wait(MINUTE)
    assert games_of(ana.sees("family-game", "taken out by Léo")) == {"Ana": 0, "Léo": 0}
    ana.act("put_back")
    family.wait(MINUTE)
    assert games_of(leo) == {"Ana": 1, "Léo": 1}


@pytest.mark.parametrize(
    ("ahead", "behind"),
    [
        ((4, 2), (5, 1)),
        ((4, 4), (40, 20)),
        ((10, 4), (1, 1)),
        ((3, 1), (5, 1)),
        ((10, 4), (5, 2)),
        ((9, 0), (0, 0)),
    ],
)
def test_neither_playing_more_nor_one_lucky_game_puts_someone_ahead(ahead, behind):
    assert Row("Ana", *ahead).rank < Row("Léo", *behind).rank


def test_periods_champions_rivalries_and_a_picture(family, two):
    ana, leo = two
    (champion,) = play(family, ana, "Ana", "Léo")
    for me in two:
        me.phone.day = "2032-02-01"
    for _ in range(6):
        play(family, leo, "Ana", "Léo")
    ana.sees("record", f"2031: {champion}").sees("record", "Highest score")
    wins = [wins for _, _, wins in standings(ana)]
    assert ana.texts("pair")[0].split()[1:4:2] == [str(wins[0]), str(wins[1])]
    assert [games_of(ana.act("period", each))["Ana"] for each in ("month", "year", "all")] == [
        6,
        6,
        7,
    ]
    assert (len(ana.texts("family-game")), len(ana.act("more_games").texts("family-game"))) == (
        5,
        7,
    )
    rows = json.loads(ana.act("picture").wait(10).phone.pictures[0])["rows"]
    assert [row["figure"] for row in rows] == [f"{count} / 7" for count in wins]


def test_todays_scores_show_once_mine_is_finished_and_one_tap_compares(family, two):
    ana, leo = two
    (total,) = leo.act("today").finish().totals()
    family.wait(MINUTE)
    assert (ana.attributes("today", "data-name"), ana.attributes("today", "data-points")) == (
        ["Léo"],
        [None],
    )
    assert str(total) not in ana.lacks("week").texts("today")[0]
    ana.act("today").finish().go_home().tap("family")
    family.wait(MINUTE)
    assert ana.sees("week", "1").attributes("today", "data-points") == [str(total)] * 2
    ana.act("compare").sees("result", "Léo")


def test_a_game_with_no_link_waits_on_each_first_screen_and_a_child_plays_on_a_parents(family, two):
    ana, leo = two
    add_member(leo, "Kim")
    mia = join(family, "Mia").close()
    leo.close()
    ana.pick("Léo", "Kim").act("play")
    family.wait(MINUTE)
    mia.lacks("resume")
    assert [seat.is_here for seat in leo.tap("resume").phone.app.referee.save.seats].count(
        True
    ) == 2
    waiter = next(me for me in two if not me.phone.app.referee.playable)
    name = waiter.game().setup.players[0].name
    waiter.go_home().tap("family").act("nudge").wait(10).close().tap("resume")
    assert (name in waiter.phone.clipboard, "#" in waiter.phone.clipboard) == (True, False)
    family.play(39, ana, leo)
    family.wait(2 * MINUTE)
    assert games_of(mia.tap("family")) == {"Ana": 1, "Kim": 1, "Léo": 1, "Mia": 0}
    assert "Live:" not in str(mia.stored("localStorage"))


def test_a_member_who_was_added_beforehand_picks_themselves_and_takes_their_games(family):
    ana = add_member(found(family), "Léo")
    play(family, ana, "Ana", "Léo")
    leo = family.phone().visit(ana.find("share-link").input_value()).pick("Léo")
    family.wait(MINUTE)
    assert games_of(leo) == {"Ana": 1, "Léo": 1}
    assert "plays on" not in " ".join(ana.texts("#dialog"))


def test_someone_is_in_two_families_that_know_nothing_of_each_other(family, two):
    ana, leo = two
    ana.act("open", "family_join")
    ana.find('[data-action="type_family"]').fill("Work")
    family.invitation = ana.tap("found").wait(100).find("share-link").input_value()
    boss = join(family, "Max")
    play(family, ana, "Ana", "Max")
    assert games_of(ana) == games_of(leo) == {"Ana": 0, "Léo": 0}
    assert (
        games_of(ana.tap('#dialog [data-action="family"] >> nth=1'))
        == games_of(boss)
        == {"Ana": 1, "Max": 1}
    )
    assert "Léo" not in str(boss.stored("localStorage"))


def test_a_replaced_link_shuts_out_whoever_lacks_the_new_one_and_loses_nothing(family, two):
    ana, leo = two
    stray = join(family, "Stray")
    play(family, ana, "Ana", "Léo")
    ana.tap('[aria-label="Remove Stray from the family"]').tap("yes").act("new_link").tap("yes")
    family.wait(2 * MINUTE)
    play(family, leo.sees("family-status", "link was replaced"), "Ana", "Léo")
    leo.close().visit(ana.find("share-link").input_value()).tap("join")
    ana.visit(family.invitation).is_alerted("replaced by a newer one")
    family.wait(2 * MINUTE)
    assert games_of(ana) == games_of(leo) == {"Ana": 2, "Léo": 2}
    assert games_of(stray)["Ana"] == 1


def test_whoever_leaves_keeps_their_games_and_nothing_of_the_family(family, two):
    ana, leo = two
    play(family, leo, "Ana", "Léo")
    leo.act("leave").tap("yes")
    family.wait(MINUTE)
    assert (games_of(ana), len(leo.saves())) == ({"Ana": 1}, 1)
    assert [key for key in leo.stored("localStorage") if ":family:" in key] == []
    leo.tap("family").sees("found", "Start a family")


def test_the_limits_are_refused_with_their_cause(family, two, monkeypatch):
    ana, _ = two
    monkeypatch.setattr(gathering, "MOST_GAMES", 1)
    for _ in range(2):
        play(family, ana, "Ana", "Léo")
    assert games_of(ana)["Ana"] == 1
    for number in range(MOST_MEMBERS - 1):
        add_member(ana, f"Kid {number}")
    assert len(standings(ana.is_alerted("30 members at most"))) == MOST_MEMBERS
    family.wait(MINUTE)
    join(family, "Late").sees("family-status", "30 members at most")


def test_a_house_sheet_is_shared_and_records_keep_sheets_and_head_starts_apart(family, two):
    ana, leo = two
    play(family, ana, "Ana", "Léo")
    record = played("Ana", "Léo", turns=0).replace("Yahtzee 1", "Yahtzee 2\nHouse: Chez Mamie")
    ana.close().give(record).finish()
    ana.give(record.replace("House: Chez Mamie", "Handicap: 2 +200")).finish().go_home().tap(
        "family"
    )
    family.wait(MINUTE)
    bests = [text for text in leo.texts("record") if "Highest" in text]
    assert sorted(text.rpartition(" · ")[2] for text in bests) == ["Chez Mamie", "Yahtzee"]
    favoured = max(map(int, re.findall(r"Léo (\d+)", " ".join(leo.texts("family-game")))))
    assert str(favoured) not in "".join(bests)
    leo.close().tap("setup").sees("#dialog", "Chez Mamie")
