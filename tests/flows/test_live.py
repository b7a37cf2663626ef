"""Live games, on test phones whose relays are in memory."""

from tests.flows.family import presence
from tests.learning import as_save
from tests.records import ana, played
from yahtzee import loads
from yahtzee.rules import match

TO_THE_END = 999


def test_one_invitation_serves_a_whole_game_and_its_rematch(family, pair):
    host, guest = pair
    family.play(TO_THE_END)
    first = family.record()
    assert loads(first).over
    for me in pair:
        me.act("again")
    family.play(4)
    assert len(loads(family.record()).turns) == 4
    for me, name in ((host, "Ana"), (guest, "Léo")):
        assert sorted(text.endswith(first) for text in me.saves().values()) == [False, True]
        save = me.phone.app.referee.save
        assert [p.name for p, s in zip(me.game().setup.players, save.seats) if s.is_here] == [name]


def test_no_relay_is_contacted_before_a_tap_that_follows_the_warning(family):
    host = family.phone().give(played("Ana", "Léo", turns=0))
    host.tap("share").sees("#dialog", "internet address").wait(60_000)
    assert family.network.contacts == []
    invitation = host.tap("live").find("share-link").input_value()
    family.wait()
    family.network.contacts.clear()
    guest = family.phone().visit(invitation).sees("#dialog", "internet address").wait(60_000)
    assert (guest.texts("seat"), family.network.contacts) == (["Ana", "Léo"], [])
    assert guest.close().saves() == {}


def test_only_an_unfinished_game_of_several_people_can_go_live(person):
    for record in (ana(), played("Ana", "Léo"), played("Ana", "Bo", turns=0, keys=["Bot: 2 easy"])):
        person().give(record).tap("share").lacks("live")


def test_the_others_see_each_roll_and_the_next_player_gets_a_cue(family, pair):
    host, guest = pair
    host.tap("roll")
    family.wait()
    assert guest.faces() == host.faces() != [0] * 5
    guest.lacks("roll").lacks("send").lacks("play-here")
    host.score("chance")
    family.wait(2000)
    assert guest.sees("cue", "Your turn").totals() == host.totals()
    host.send("refused", "undo").sees("prompt", "stays written")


def test_who_is_connected_follows_a_locked_phone_and_a_dead_one(family, pair):
    host, guest = pair
    family.wait(300_000)
    assert presence(host) == presence(guest) == ["connected"]
    for page, expected in (("hidden", "absent"), ("visible", "connected")):
        guest.phone.sockets.show_page(page)
        family.wait()
        assert presence(host) == [expected]
    guest.phone.sockets.lose_signal()
    family.wait(101_000)
    assert presence(host) == ["absent"]


def test_a_reaction_shows_for_a_moment_and_is_not_shown_again_later(family, pair):
    host, guest = pair
    guest.act("react", "bravo")
    family.wait()
    host.sees("bubble", "Léo").wait(3000).lacks("bubble").reload().wait(500).lacks("bubble")


def test_a_turn_waits_and_the_first_screen_says_when_it_has_come(family, pair):
    host, guest = pair
    guest.go_home().sees("resume", "Waiting for").sees("resume", "Live").reload()
    host.take_turn()
    family.wait()
    guest.sees("resume", "Your turn").tap("resume").take_turn().go_home()
    family.wait()
    assert len(host.game().turns) == 2


def test_an_invitation_can_be_scanned_in_the_page(family):
    family.host("Ana", "Léo")
    guest = family.phone()
    guest.phone.in_view = family.invitation
    guest.tap("friends", "scan", "camera").wait(1000).say_who(1)
    family.play(2)
    assert len(loads(family.record()).turns) == 2


def test_a_deleted_game_is_left_and_does_not_come_back(family, pair):
    host, guest = pair
    guest.go_home().open("games").act("delete").close()
    family.wait(5000)
    host.take_turn()
    family.wait()
    assert (guest.saves(), len(family.relays[0].sockets)) == ({}, 1)


def test_a_player_moves_to_another_device_and_the_first_one_is_told(family, pair):
    host, old = pair
    family.play(1)
    new = family.guest(1).sees("question", "already plays").tap("yes")
    family.wait()
    old.is_alerted("Another device has taken")
    assert [me.phone.app.referee.playable for me in (host, old, new)] == [False, False, True]
    family.play(3)
    assert len(loads(family.record()).turns) == 4


def test_two_who_take_one_seat_at_once_get_one_winner(family):
    family.host("Ana", "Léo", "Zoé")
    for relay in family.relays:
        relay.delays = lambda: [3000]
    rivals = [family.phone().visit(family.invitation).say_who(1) for _ in range(2)]
    for _ in range(8):
        for me in rivals:
            me.wait(1)
    family.wait(10_000)
    (loser,) = [me for me in rivals if me.phone.alert]
    loser.is_alerted("Another device has taken").say_who(2)
    family.play(6)
    family.wait(3000)
    assert len(loads(family.record()).turns) == 6


def test_a_bot_stands_in_for_an_absent_player_until_the_rematch(family, pair):
    host, guest = pair
    family.play(3)
    guest.phone.sockets.lose_signal()
    family.wait(101_000)
    host.open("live_room").act("to_bot").tap("yes").close()
    family.play(TO_THE_END, host)
    guest.phone.sockets.has_signal = True
    family.wait(40_000)
    leo = loads(family.record()).setup.players[1]
    assert (leo.bot, leo.bot_from) == ("family", 2)
    host.act("again")
    family.wait()
    assert not any(player.bot for player in loads(family.record()).setup.players)


def test_a_seat_is_taken_back_from_a_bot_that_has_not_played(family):
    host = family.host("Ana", "Léo").open("live_room").act("to_bot").tap("yes")
    assert not host.act("from_bot").game().setup.players[1].bot


def test_taking_a_seat_back_in_the_next_game_leaves_the_bots_mark_on_the_last(family):
    host = family.host("Ana", "Léo", turns=24, keys=["Match: 2"])
    host.open("live_room").act("to_bot").tap("yes").close().finish()
    host.send("next_game").send("open", "live_room").send("from_bot", "1")
    game = host.game()
    assert [any(p.bot for p in each.setup.players) for each in match.games_of(game)] == [
        True,
        False,
    ]


def test_two_tabs_of_one_phone_follow_one_game_and_its_rematch(family):
    host, guest = family.host("Ana", "Léo", turns=22), family.guest(1)
    tab = family.phone(storage=guest.phone.storage)
    family.play(TO_THE_END, host, tab)
    host.act("again")
    family.wait()
    tab.send("storage")
    guest.send("storage")
    family.play(2, host, guest)
    assert (len(loads(family.record()).turns), len(tab.saves())) == (2, 2)


def test_eight_devices_play_a_round(family):
    family.host(*"ABCDEFGH")
    for seat in range(1, 8):
        family.guest(seat)
    family.play(8)
    assert loads(family.record()).round == 2
    assert presence(family.phones[0]) == ["connected"] * 7


def test_a_game_goes_on_a_week_later_though_the_two_are_never_there_together(pair):
    for turn in range(4):
        me, other = pair[turn % 2], pair[1 - turn % 2]
        other.phone.sockets.lose_signal()
        me.phone.sockets.has_signal, me.phone.day = True, f"2031-04-{10 + 2 * turn}"
        me.reload().wait(1000).wait().take_turn().sees("cue", "The turn will wait")
    assert len(me.game().turns) == 4


def test_two_people_share_a_phone_in_a_match_with_a_bot(family):
    host = family.host("Ana", "Bip", "Léo", "Zoé", turns=44, keys=["Bot: 2 easy", "Match: 2"])
    host.open("live_room").act("sit", 3).close()
    guest = family.guest(1)
    family.play(TO_THE_END)
    guest.act("next_game")
    family.play(4)
    game = loads(family.record())
    assert (len(game.setup.match.earlier), len(game.turns) >= 4) == (1, True)


def test_whoever_missed_the_end_gets_it_with_the_rematch(family):
    host, guest = family.host("Ana", "Léo", turns=24), family.guest(1)
    family.play(1)
    host.phone.sockets.lose_signal()
    guest.wait().take_turn().act("again")
    host.phone.sockets.has_signal = True
    family.wait(40_000)
    records = [sorted(t.partition("\n\n")[2] for t in me.saves().values()) for me in (host, guest)]
    assert records[0] == records[1]
    assert len(records[0]) == 2


def test_a_menu_left_open_over_a_rematch_no_longer_offers_the_room(family, pair):
    host, guest = pair
    family.play(TO_THE_END)
    guest.tap("menu").sees("#dialog", "Live game")
    host.act("again")
    family.wait()
    assert not guest.lacks('[data-arg="live_room"]').close().game().over


def test_a_host_whose_seat_is_known_is_not_asked_who_they_are(family):
    host = family.phone().give(as_save(loads(played("Ana", "Léo", turns=2)), "1 away"))
    host.tap("share", "live").lacks("seat").close().tap("roll")


def test_a_game_that_began_at_one_table_is_not_listed_so_once_a_seat_is_elsewhere(person):
    me = person().give(as_save(loads(played("Ana", "Léo")), "1 away"))
    me.go_home().open("games").sees("saved-game", "Played apart")
