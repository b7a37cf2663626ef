"""Nobody waits without being told: live, by link, and when the road changes."""

import pytest

from tests.flows.family import presence
from tests.records import played
from yahtzee import loads

TO_THE_END = 999


def by_link(id_, turns=0, other="Léo"):
    return played("Ana", other, turns=turns, keys=["Mode: link", f"Id: {id_}"])


def statuses(me):
    return me.texts('[data-testid="resume"] b')


def cut_off(family):
    for relay in family.relays:
        relay.kill()
    family.wait()


def mend(family):
    for relay in family.relays:
        relay.is_up = True
    for me in family.phones:
        me.phone.sockets.has_signal = True
    family.wait(40_000)


def sent(me):
    link = me.tap("send").find("share-link").input_value()
    me.close()
    return link


def test_the_end_of_a_game_by_link_is_owed_until_it_is_sent(person):
    me = person().give(by_link("a", 25)).say_who(1).take_turn()
    assert me.texts(".result [data-main]") == ["Send the link"]
    assert statuses(me.go_home().reload()) == ["Not sent yet"]
    me.tap("resume").link()
    me.go_home().lacks("resume")


def test_a_turn_whose_sending_was_cancelled_is_still_owed(person):
    me = person(features=["share"]).give(by_link("a")).say_who(0).take_turn()
    me.phone.share_outcome = "cancelled"
    assert statuses(me.tap("send").act("send").wait(10).go_home()) == ["Not sent yet"]
    me.tap("resume", "send").act("copy").wait(10).act("send").wait(10)
    assert statuses(me.go_home()) == ["Waiting for Léo"]


def test_every_turn_of_mine_shows_first_however_many_games_there_are(person):
    me = person()
    for number in range(12):
        me.give(by_link(f"mine{number}")).say_who(0)
    for number in range(4):
        sent(me.give(by_link(f"theirs{number}")).say_who(0).take_turn())
    assert statuses(me.go_home().reload()) == ["Your turn against Léo"] * 12 + ["Waiting for Léo"]


@pytest.mark.slow
def test_a_turn_comes_in_any_of_more_live_games_than_are_watched_at_once(family):
    guest, hosts = family.phone(), []
    for number in range(15):
        hosts.append(family.host("Ana", "Léo", keys=[f"Id: g{number}"]))
        guest.visit(family.invitation).say_who(1).wait(500)
    guest.go_home().reload()
    for host in hosts:
        host.take_turn()
    guest.wait(30_000)
    assert statuses(guest) == ["Your turn against Ana"] * 15
    assert max(len(socket.subscriptions) for socket in family.relays[0].sockets) <= 12


def test_an_end_that_came_while_i_was_away_shows_until_it_is_seen(family):
    host, guest = family.host("Ana", "Léo", turns=24), family.guest(1)
    host.take_turn().go_home()
    family.play(1, guest)
    game = guest.game()
    winner, (low, high) = game.setup.players[game.winners[0]].name, sorted(game.totals)
    assert statuses(host.reload()) == [f"{winner} won {high}–{low}"]
    host.tap("resume").go_home().lacks("resume")


def test_a_rematch_three_days_later_shows(family):
    host, guest = family.host("Ana", "Léo", turns=24), family.guest(1)
    family.play(TO_THE_END)
    host.go_home().phone.day = guest.phone.day = "2031-04-12"
    host.reload()
    if guest.act("again").phone.app.referee.playable:
        guest.take_turn()
    family.wait(5000)
    assert statuses(host) == ["Your turn against Léo"]
    rematch = guest.game().setup.id
    host.open("games").tap('[data-group="finished"] [data-action="resume"]').act("again")
    assert (host.game().setup.id, len(host.saves())) == (rematch, 2)


def test_a_box_that_no_relay_has_is_not_sent_yet_until_one_has_it(family, pair):
    host, guest = pair
    cut_off(family)
    assert statuses(host.take_turn().go_home().reload()) == ["Not sent yet"]
    guest.go_home().sees("resume", "Waiting for Ana Offline")
    mend(family)
    host.sees("resume", "Waiting for Léo Live")
    assert statuses(guest) == ["Your turn against Ana"]


def test_before_a_bot_has_played_it_is_the_next_persons_turn(family):
    host, guest = family.host("Ana", "Bip", "Léo", keys=["Bot: 2 easy"]), family.guest(1)
    guest.go_home()
    host.tap("roll", '[data-box="chance"]').send("confirm").wait(700).send("home")
    family.wait(5000)
    assert (statuses(host), statuses(guest)) == (
        ["Waiting for Léo"],
        ["Your turn against Ana and Bip"],
    )
    assert len(guest.tap("resume").wait(5000).take_turn().game().turns) == 3


def test_whoever_joined_by_link_in_an_outage_is_live_once_it_ends(family):
    host = family.host("Ana", "Léo")
    cut_off(family)
    guest = family.phone().visit(sent(host.take_turn())).sees("#dialog", "internet address")
    guest.say_who(1).take_turn()
    mend(family)
    family.play(2)
    assert (len(loads(family.record()).turns), presence(host)) == (4, ["connected"])


def test_a_rematch_that_goes_by_link_in_an_outage_is_the_live_one(family):
    host, guest = family.host("Ana", "Léo", turns=24), family.guest(1)
    family.play(TO_THE_END)
    cut_off(family)
    guest.visit(host.act("again").link())
    mend(family)
    family.play(2)
    assert (len(loads(family.record()).turns), len(guest.saves())) == (2, 2)


def test_someone_who_wants_no_relay_contacts_none_and_is_sent_links(family):
    host = family.host("Ana", "Léo")
    link = host.take_turn().open("live_room").unfold("more").act("open", "share")
    link, guest = link.find("share-link").input_value(), family.phone()
    family.network.contacts.clear()
    reply = sent(guest.visit(link).tap("by-link").say_who(1).take_turn().wait(60_000))
    guest.go_home().reload().wait(60_000).sees("resume", "Waiting for Ana By link")
    assert family.network.contacts == []
    host.close().visit(reply).take_turn().wait(5000).sees("cue", "Léo now plays by link")
    assert statuses(host.go_home()) == ["Not sent yet"]


def test_when_someone_stops_playing_live_the_other_is_told_and_offered_the_link(family, pair):
    host, guest = pair
    guest.open("live_room").act("stop").tap("yes")
    family.wait(2000)
    assert statuses(guest.go_home()) == ["Waiting for Ana"]
    host.sees("notice", "Léo now plays by link")
    family.wait(5000)
    guest.visit(sent(host.take_turn())).sees("panel", "Ana scores")
    assert len(host.visit(sent(guest.take_turn())).game().turns) == 2


def test_a_friend_who_answers_an_invitation_with_a_plain_link_is_sent_links(family):
    host = family.phone().give(by_link("a")).say_who(0)
    guest = family.phone().visit(sent(host.take_turn())).say_who(1)
    invitation = host.tap("share", "live").find("share-link").input_value()
    host.close().visit(sent(guest.take_turn())).take_turn().wait(5000)
    assert len(guest.visit(sent(host)).game().turns) == 3
    guest.sees("stage", "By link").visit(invitation).tap("live").close().take_turn()
    family.wait()
    assert len(loads(family.record()).turns) == 4


def test_a_page_that_closes_is_away_at_once_and_can_be_sent_the_link(pair):
    host, guest = pair
    host.take_turn().wait(2000).sees("cue", "about to roll")
    guest.phone.sockets.close_page()
    host.wait(100).sees("cue", "Léo is away").tap('[data-testid="cue"] button')
    guest.reload().visit(host.find("share-link").input_value()).take_turn()
    assert len(guest.saves()) == 1


def stand_in(host):
    host.open("live_room").act("to_bot").tap("yes").close()


@pytest.mark.parametrize("rematches", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_whoever_a_bot_replaced_gets_the_result_long_after(family, rematches):
    host, ned = family.host("Ana", "Ned", turns=22), family.guest(1)
    ned.go_home().phone.sockets.lose_signal()
    family.wait(101_000)
    stand_in(host)
    totals = host.finish().totals()
    for number in range(rematches, 0, -1):
        stand_in(host.act("again").wait(1000))
        family.play(TO_THE_END if number > 1 else 3, host)
    mend(family)
    assert " won " in statuses(ned)[0] + statuses(ned)[1]
    assert "A bot is playing for you" in statuses(ned)
    (at,) = [at for at, status in enumerate(statuses(ned)) if " won " in status]
    assert ned.tap(f'[data-testid="resume"] >> nth={at}').totals() == totals


def test_whoever_a_friend_stood_in_for_gets_the_result_too(family):
    host, ned = family.host("Ana", "Ned", turns=24), family.guest(1)
    ned.go_home().phone.sockets.lose_signal()
    family.wait(101_000)
    host.open("live_room").act("sit", 1).tap("yes").close().finish().act("again")
    family.play(3, host)
    mend(family)
    assert [" won " in status for status in statuses(ned)] == [True, False]


def test_a_game_whose_end_is_lost_for_good_says_so_once(family):
    host, old = family.host("Ana", "Ned", turns=24), family.guest(1)
    old.go_home().phone.sockets.lose_signal()
    new = family.guest(1).tap("yes")
    family.play(TO_THE_END, host, new)
    host.act("again")
    family.play(3, host, new)
    mend(family)
    assert statuses(old) == ["It ended without you", "Choose your seat"]
    assert statuses(old.tap('[data-testid="resume"] >> nth=0').go_home()) == ["Choose your seat"]


def test_whoever_lost_a_box_to_a_bot_is_told_and_can_take_the_seat_back(family, pair):
    host, will = pair
    family.play(1)
    will.phone.sockets.lose_signal()
    family.wait(101_000)
    will.tap("roll").score("yahtzee")
    stand_in(host)
    family.play(1, host)
    mend(family)
    will.is_alerted("A bot now plays for Léo. Your last turn was not sent in time")
    will.tap(".alert .button")
    family.play(2)
    leo = loads(family.record()).setup.players[1]
    assert (leo.bot, leo.helped, will.phone.alert) == ("", True, "")


def test_the_alert_of_a_lost_seat_goes_with_its_cause(family, pair):
    old = pair[1]
    new = family.guest(1).tap("yes")
    family.wait()
    old.is_alerted("Another device has taken").say_who(1).tap("yes")
    family.wait()
    assert old.phone.alert == ""
    new.is_alerted("Another device has taken").go_home()
    assert (new.phone.alert, statuses(new)) == ("", ["Choose your seat"])


def test_two_friends_who_both_play_again_by_link_get_one_game(person):
    ana = person().give(by_link("a", 24)).say_who(0)
    leo = person(sent(ana.take_turn())).say_who(1).take_turn()
    ana.visit(leo.link())
    first, second = ana.act("again"), leo.act("again")
    if not first.phone.app.referee.playable:
        first, second = second, first
    first.take_turn().visit(sent(second))
    second.visit(sent(first)).take_turn()
    assert [len(me.saves()) for me in (ana, leo)] == [2, 2]
    assert len(second.game().turns) == 2


def test_a_friend_says_who_they_are_before_playing_a_game_from_another_table(person):
    link = person().give(played("Ana", "Léo", turns=2)).link()
    friend = person(link).lacks("roll").reload().say_who(1).lacks("roll").sees("cue", "Ana")
    assert statuses(friend.go_home()) == ["Waiting for Ana"]
    assert len(person(link).tap("all-here").take_turn().take_turn().game().turns) == 4
