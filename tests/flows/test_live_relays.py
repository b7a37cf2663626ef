"""Live games when relays fail or misbehave, and the player's say over them."""

import pytest

from tests.flows.family import RELAYS, presence
from tests.portable.network import Relay
from tests.records import played
from yahtzee import loads


@pytest.mark.parametrize("fault", ["down", "error", "rate-limited"])
def test_without_an_ok_the_page_says_so_and_the_game_goes_on_by_link(family, pair, fault):
    host, guest = pair
    for relay in family.relays:
        relay.answer = fault
        if fault == "down":
            relay.kill()
    host.take_turn().sees("stage", "Delayed" if fault == "rate-limited" else "Offline")
    guest.visit(host.tap("send").find("share-link").input_value()).take_turn()
    for relay in family.relays:
        relay.is_up, relay.answer = True, "ok"
    family.wait(40_000)
    assert len(loads(family.record()).turns) == 2
    host.close().sees("stage", "Live")


def test_a_guest_is_told_why_they_wait_and_gets_in_once_the_game_is_there(family):
    host = family.host("Ana", "Léo")
    for relay in family.relays:
        relay.kill()
        relay.stored.clear()
    host.phone.sockets.lose_signal()
    guest = family.guest(1).sees("live-status", "no connection")
    family.relays[0].is_up = True
    family.wait(10_000)
    guest.sees("live-status", "has not come yet")
    host.phone.sockets.has_signal = True
    family.wait(40_000)
    assert presence(guest) == ["connected"]


def test_what_a_relay_sends_is_checked_and_is_never_a_tap(family, pair):
    host, _ = pair
    note, before = family.relays[0].posts[-1], host.saves()
    secret, _ = next(iter(family.relays[0].stored))
    head = note.partition("\n\n")[0].replace("From: ", "From: x")
    for text in ("roll", "", note[:-3], head + "\n\nYz1", head.replace("Table: 1", "Table: -")):
        for socket in family.relays[0].sockets:
            socket.hear(secret, "x", text)
    family.wait()
    assert (host.saves(), host.phone.alert) == (before, "")
    family.relays[0].sockets[0].hear(secret, "x", note.replace("note 1", "note 2"))
    host.take_turn().is_alerted("newer version")


def test_a_backup_carries_the_game_but_not_the_seat(family, pair):
    backup = pair[0].open("games").download("back_up")
    family.network.contacts.clear()
    other = family.phone().give(backup).close()
    other.tap("resume").wait(1000)
    assert not other.phone.app.referee.playable


def test_live_play_can_be_stopped_and_joined_again(family, pair):
    host, guest = pair
    guest.open("live_room").act("stop").tap("yes")
    family.wait(5000)
    assert (guest.find("send").is_visible(), len(family.relays[0].sockets)) == (True, 1)
    host.take_turn()
    guest.open("live_room").tap("live").close()
    family.play(1)
    assert (len(loads(family.record()).turns), len(guest.saves())) == (2, 1)


def test_a_player_edits_and_tests_the_relays_and_the_invitation_names_them(family):
    me = family.phone().open("settings").act("privacy")
    assert family.network.contacts == []
    family.relays[1].answer = "blocked"
    me.find("address").fill("http://c.example")
    me.act("add").is_alerted("not a relay").find("address").fill(" C.example ")
    me.act("add")
    for address in (*RELAYS, "wss://c.example"):
        me.act("test", address).wait(10)
    assert me.attributes("relay", "data-state") == ["ok", "refused", "down"]
    me.act("remove", RELAYS[1]).reload().give(played("Ana", "Léo", turns=0)).tap("share", "live")
    family.phone().visit(me.find("share-link").input_value()).sees("#dialog", "a.example, c.exam")
    me.close().open("settings").act("privacy").act("reset")
    assert me.texts("[data-testid='relay'] b") == ["a.example", "b.example"]


def test_a_relay_is_listed_once_however_it_is_typed(family):
    me = family.phone().open("settings").act("privacy")
    for typed in ("a.example/", "WSS://A.example", "wss://a.example:443"):
        me.find("address").fill(typed)
        me.act("add")
    assert me.texts("[data-testid='relay'] b") == ["a.example", "b.example"]
    assert me.phone.alert == ""


def test_a_game_whose_relays_are_gone_goes_on_through_the_sites_present_ones(family, pair):
    for relay in family.relays:
        relay.kill()
    family.network.relays["wss://new.example"] = Relay()
    for me in pair:
        me.reload()
    family.play(2)
    assert len(loads(family.record()).turns) == 2


def test_relays_that_say_ok_and_keep_nothing_pass_the_game_on_but_it_is_not_live(family, pair):
    for relay in family.relays:
        relay.keeps = False
    pair[0].take_turn()
    family.wait(5000)
    pair[0].sees("stage", "Delayed").wait_for("send")
    assert len(loads(family.record()).turns) == 1


def test_opening_the_page_costs_a_post_only_to_a_relay_that_has_lost_the_game(family, pair):
    family.play(2)
    pair[0].go_home()
    family.wait(5000)
    for relay in family.relays:
        relay.posts.clear()
    family.relays[1].stored.clear()
    pair[0].reload().wait(5000)
    assert [len(relay.posts) for relay in family.relays] == [0, 1]
