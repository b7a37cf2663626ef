"""The tour's stops in a live game. A site under test lists no relay, so none is contacted."""

from tests.portable.network import Network
from tests.records import played
from yahtzee import loads
from yahtzee.live import invitation
from yahtzee.live.room import Room
from yahtzee.live.snapshot import first_snapshot


def tour_live(me):
    me.go_home().tap("friends", "go-live").wait_for("qr").act("add_bot")
    yield "open room"
    me.close().give(played("Ana", "Léo", "Zoé", turns=3, keys=["Id: live"])).tap("share", "live")
    address = me.wait_for("qr").find("share-link").input_value().partition("#")[0]
    yield "live invitation"
    me.say_who(0)
    yield "live players"
    me.close().take_turn()
    yield "live table"
    table = first_snapshot(loads(played("Ana", "Player 2", turns=0, keys=["Id: asked"])))
    asked = invitation.invitation_to(Room("abc" * 8, []), table.with_chair(0, device="a"), "a")
    me.visit(f"{address}#{invitation.encode(asked)}").say_who(1).unfold("privacy")
    yield "live guest"
    me.close().open("settings").act("privacy").find("address").fill("relay.example")
    me.wait().act("add")
    yield "privacy"
    me.act("reset").close()


def show_a_connected_table(me):
    """What needs a relay, on the test phone: reactions, the table's own question, and the end."""
    me.phone.sockets.network = Network("wss://relay.example")
    me.close().give(played("Ana", "Léo", turns=24, keys=["Id: end"])).tap("share", "live").close()
    me.say_who(0).take_turn().act("react", "wow").find("bubble")
    me.open("live_room").act("sit", 1).close().finish()
