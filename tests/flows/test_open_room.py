"""The host invites, people take their places, and the host starts."""

import pytest

from tests.records import played
from yahtzee import link, loads
from yahtzee.library.seat import AWAY, HERE, Seat
from yahtzee.live.invitation import invitation_to
from yahtzee.live.room import read_live
from yahtzee.live.seating import Joining
from yahtzee.live.starting import deal_live


@pytest.fixture
def host(family):
    me = family.phone().line_up("Ana").close().tap("friends", "go-live")
    family.invitation = me.find("share-link").input_value()
    family.wait()
    return me


def invited(family, name=""):
    me = family.phone().visit(family.invitation)
    me.find("name").fill(name)
    return me


def arrive(family, name=""):
    me = invited(family, name).tap("join")
    family.wait()
    return me


def names(family):
    return sorted(player.name for player in loads(family.record()).setup.players)


def test_people_arrive_a_bot_is_added_and_the_host_starts(family, host):
    family.network.contacts.clear()
    zoe = invited(family, "Zoé").sees("#dialog", "Ana invites you").lacks("seat").wait(60_000)
    assert family.network.contacts == []
    zoe.tap("join").wait(500).sees("#dialog", "Ana will start the game").lacks("begin")
    arrive(family)
    host.act("add_bot").sees("#dialog", "Zoé Online").tap("begin")
    family.play(3)
    assert names(family) == ["Ana", "Bolt", "Player 2", "Zoé"]
    for me, name in zip(family.phones, ("Ana", "Zoé", "Player 1")):
        assert (len(me.saves()), [each.name for each in me.phone.app.people.here]) == (1, [name])


def test_a_host_who_types_a_name_and_shows_the_code_invites_by_that_name(family):
    me = family.phone().tap("friends", "go-live").lacks("name")
    for typed in ("Jean ", "Jean Paul"):
        me.find("own-name").fill(typed)
        family.wait(2000)
        assert me.find("own-name").input_value() == typed
    family.phone().visit(me.find("share-link").input_value()).sees("#dialog", "Jean Paul invites")
    me.close().sees("setup", "Jean Paul")


def test_a_room_that_nobody_came_to_is_used_again(family, host):
    assert host.close().tap("friends", "go-live").find("share-link").input_value() == (
        family.invitation
    )
    arrive(family, "Zoé")
    assert len(host.close().tap("friends", "go-live").saves()) == 2


def test_the_hosts_head_starts_go_to_those_who_arrive(family, host):
    people = host.phone.app.people
    people.change(people.called("Ana").id, Roll="yes")
    people.change(people.add("Zoé").id, Hand="40")
    zoe = arrive(family, "Zoé")
    arrive(family, "Max")
    host.tap("begin")
    family.play(2)
    starts = {each.name: (each.in_hand, each.rolls) for each in zoe.game().setup.players}
    assert starts == {"Ana": (0, 4), "Zoé": (40, 3), "Max": (0, 3)}
    assert "Handicap" in family.record()


def test_two_who_arrive_at_once_both_get_a_place(family, host):
    for relay in family.relays:
        relay.delays = lambda: [3000]
    for me in [invited(family, name).send("sit") for name in ("Zoé", "Zoé")]:
        me.wait(200)
    family.wait(20_000)
    host.tap("begin")
    family.wait(20_000)
    assert names(family) == ["Ana", "Zoé", "Zoé (2)"]


def test_the_room_waits_on_the_first_screen_and_nobody_can_roll(family, host):
    zoe = arrive(family, "Zoé").close().sees("resume", "Waiting for Ana")
    host.reload().sees("#dialog", "Zoé").close().sees("resume", "ready to start")
    assert not host.tap("resume").phone.app.referee.playable
    if host.tap("begin").phone.app.referee.playable:
        host.take_turn()
    family.wait()
    assert zoe.texts('[data-testid="resume"] b') == ["Your turn against Ana"]


def test_someone_who_leaves_is_not_dealt_in_and_a_latecomer_is_told(family, host):
    arrive(family, "Zoé")
    gone = arrive(family, "Max").act("leave")
    family.wait(5000)
    host.tap("begin")
    family.wait()
    assert sorted(each.name for each in host.game().setup.players) == ["Ana", "Zoé"]
    assert gone.saves() == {}
    late = arrive(family, "Léo").sees("live-status", "already begun")
    assert (late.attributes("seat", "data-taken"), late.saves()) == (["", ""], {})


def test_a_host_who_starts_alone_keeps_a_seat_for_whoever_comes(family, host):
    host.tap("begin")
    family.wait()
    zoe = arrive(family, "Zoé")
    zoe.say_who(zoe.texts("seat").index("Player 2"))
    family.play(2)
    assert names(family) == ["Ana", "Zoé"]
    host.go_home().sees("resume", "Zoé")


def test_a_name_that_is_corrected_in_the_room_is_the_same_person(family, host):
    arrive(family, "Zoé")
    host.find('[data-testid="name"]:visible').fill("Anna")
    host.tap("begin")
    family.wait()
    assert names(family) == ["Anna", "Zoé"]
    assert [each.name for each in host.phone.app.people.here] == ["Anna"]


def test_whoever_has_games_here_is_offered_as_herself(family):
    family.host("Ana", "Player 2")
    cleo = family.phone().line_up("Cleo").tap("begin").visit(family.invitation)
    assert cleo.texts('#dialog .pick[aria-pressed="true"]') == ["Cleo"]
    cleo.say_who(1)
    family.wait()
    assert names(family) == ["Ana", "Cleo"]
    assert [each.name for each in cleo.phone.app.people.everyone] == ["Cleo", "Ana"]


def test_a_wrong_seat_is_given_back_with_its_name_and_taken_seats_show(family):
    family.host("Ana", "Player 2", "Player 3")
    sam = invited(family, "Sam")
    assert sam.texts("seat") == ["Ana Taken", "Player 2", "Player 3"]
    sam.say_who(1).wait(500).open("live_room").act("leave")
    assert sam.texts('#dialog [data-testid="seat"]') == ["Ana Taken", "Player 2", "Player 3"]
    sam.act("sit", 2)
    family.wait()
    assert [each.name for each in loads(family.record()).setup.players] == [
        "Ana",
        "Player 2",
        "Sam",
    ]


def test_a_friends_seat_that_was_tapped_by_mistake_leaves_nobody_here(family):
    family.host("Ana", "Léo", "Sam")
    sam = family.guest(1).open("live_room").act("leave").act("sit", 2)
    assert [each.name for each in sam.phone.app.people.here] == ["Sam"]


def test_two_unnamed_players_of_a_live_game_look_alike_on_both_phones(family):
    host = family.phone().tap("friends", "go-live")
    family.invitation = host.find("share-link").input_value()
    guest = arrive(family)
    host.tap("begin")
    family.wait()
    faces = [me.attributes(".player use", "href") for me in (host, guest)]
    assert (faces[0], len(set(faces[0])), names(family)) == (faces[1], 2, ["Player 1", "Player 2"])


def test_a_guest_is_shown_their_own_relays_too(family):
    family.host("Ana", "Léo")
    guest = family.phone().open("settings").act("privacy")
    guest.find("address").fill("mine.example")
    guest.act("add").visit(family.invitation).sees(".privacy", "a.example, b.example, mine.example")


def test_known_people_can_be_seated_with_no_screen(family):
    host, guest = family.phone(), family.phone().give(played("Ben"))
    app, other = host.phone.app, guest.phone.app
    seats = [Seat(HERE, app.people.add("Ana").id), Seat(AWAY, app.people.add("Ben", False).id)]
    save = deal_live(app.library, app.words, seats, list(family.network.relays))
    app.play(save)
    asked = invitation_to(*read_live(save))

    async def answer():
        joining = Joining(await other.live(), asked, other.words)
        chair = [each.name for each in asked.chairs].index("Ben")
        other.play(await joining.take_seat(chair, other.people.add("Ben")))

    other.tasks.start(answer())
    family.play(2)
    assert len(loads(family.record()).turns) == 2


def test_a_room_plays_the_first_screens_match_and_refuses_a_ninth(family):
    host = family.phone().tap("setup").act("length", "match").close().tap("friends", "go-live")
    family.invitation = host.reload().find("share-link").input_value()
    arrive(family, "Zoé")
    for _ in range(6):
        host.act("add_bot")
    host.lacks('[data-action="add_bot"]')
    arrive(family, "Max").sees("live-status", "Every seat is taken")
    setup = host.tap("begin").game().setup
    assert (setup.match.target, len({player.name for player in setup.players})) == (5, 8)


@pytest.mark.usefixtures("host")
def test_a_newcomer_keeps_the_name_they_gave_on_their_first_screen(family):
    zoe = arrive(family, "Zoé").close().sees("setup", "Zoé")
    zoe.tap("start").sees("turn", "Zoé")


def test_a_host_with_no_name_is_asked_for_one_before_the_link_leaves(family, host):
    host.lacks("own-name")
    me = family.phone().tap("friends", "go-live")
    me.find("own-name").fill("Mamie")
    me.act("copy").lacks("own-name").close().sees("setup", "Mamie")
    family.phone().visit(me.phone.clipboard).sees("#dialog", "Mamie invites you")


@pytest.mark.usefixtures("host")
def test_a_guest_sees_who_is_there_and_the_code_on_asking(family):
    arrive(family, "Zoé").lacks("qr").act("code").wait_for("qr")


def faces_in(me, where):
    colours = me.attributes(f"{where} .avatar", "data-colour")
    return list(zip(colours, me.attributes(f"{where} .avatar use", "href")))


def test_everyone_has_their_own_face_on_every_phone(family):
    host, guest = family.phone().line_up("Ana").close(), family.phone().line_up("Zoé").close()
    for me, (colour, face) in ((host, "73"), (guest, "66")):
        people = me.phone.app.people
        people.change(people.here[0].id, Colour=colour, Face=face)
    invitation = host.tap("friends", "go-live").find("share-link").input_value()
    family.wait()
    assert faces_in(guest.visit(invitation), "#dialog")[0] == ("7", "#face-3")
    guest.tap("join")
    family.wait(5000)
    host.tap("begin")
    family.wait(5000)
    for me in (host, guest):
        assert sorted(faces_in(me, ".players")) == [("6", "#face-6"), ("7", "#face-3")]


def test_whoever_takes_a_named_seat_on_a_new_phone_is_on_its_first_screen(family):
    family.host("Ana", "Léo")
    family.guest(1).go_home().sees("setup", "Léo")
    sent = played("Ana", "Léo", turns=1, keys=["Mode: link"])
    family.phone().visit("#" + link.encode(loads(sent))).say_who(1).go_home().sees("setup", "Léo")
