"""The tour's stops in my devices and the family. A site under test lists no relay."""

from tests.records import played
from yahtzee.circles import links
from yahtzee.circles.family import Family
from yahtzee.library.circles import family_ids
from yahtzee.library.store import DEVICES
from yahtzee.live.room import Room


def tour_circles(me):
    me.go_home().tap("family").find("name").fill("Ana")
    yield "founding a family"
    address = me.wait().tap("found").wait_for("member").find("share-link").input_value()
    address = address.partition("#")[0]
    yield "new family"
    me.unfold("members").find("new-member").fill("Maximilienne-Joséphine")
    me.wait().tap("add-member").tap(".family .pick[data-action='add'] >> nth=0").close()
    me.give(played("Ana", "Maximilienne-Joséphine", turns=25, keys=["Id: family"])).finish()
    me.go_home().tap("family").wait_for("pair").unfold("latest").act("take_out")
    yield "family"
    me.wait_for("[data-out]").act("put_back").close().wait_for(".leaders")
    yield "family's leader"
    people = (("abc", "1", "2", "Mamie"), ("def", "3", "4", "Maximilienne-Joséphine"))
    me.visit(f"{address}#{links.encode(links.Pass('xyz', Room('abc' * 8, []), 'Nous', people))}")
    yield "family's invitation"
    me.visit(f"{address}#{links.encode(links.Pass(DEVICES, Room('def' * 8, [])))}")
    yield "adding a device"
    me.close().open("games").tap("my-devices").wait_for("copy-state").act("code").unfold("more")
    yield "my devices"
    me.act("stop").tap("yes").wait_for('[data-action="turn_on"]')
    yield "no copy"
    me.close().tap("start")


def show_what_needs_a_relay(me, other):
    """On test phones: a second device's question, the daily results, and the rarer offers."""
    other.phone.sockets.network = me.phone.sockets.network
    other.tap("start").finish().go_home().open("games").tap("my-devices").wait(60_000)
    me.visit(other.find("share-link").input_value()).tap("join").wait(60_000).find("who")
    me.close().go_home().phone.day = "2031-04-10"
    me.tap("family").act("today").finish().go_home().tap("family").wait(60_000).find("today")
    family = Family(me.phone.app.library, family_ids(me.phone.app.library.store)[0])
    family.add(me.phone.app.people.called("Mamie"), "elsewhere")
    if me.wait(60_000).pick("Mamie").act("play").phone.app.referee.playable:
        me.take_turn()
    me.go_home().tap("family").act("open", "family_join").tap("found").wait(100).find("member")
    other.phone.spare = other.close().open("games").download("back_up")
    other.close().find("bring-back")
    me.phone.spare, me.phone.way_out = other.phone.spare, "x-safari-"
    me.close().find("bring-back")
    me.phone.app.open("install", me.phone.way_out)
    me.wait(10).find("in-app")
