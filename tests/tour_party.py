"""The part of the tour that visits a game on the same dice, and the way in for a code."""

from tests.records import SIX, played

_SEED = "Seed: party-tour"


def tour_party(me):
    """Starts at any table, and yields each screen's name there."""
    me.go_home().tap("friends", "scan")
    yield "scan"
    me.tap("close", "challenge")
    yield "same dice"
    me.tap("show-code").wait_for("qr")
    yield "code of the dice"
    me.give(played("Ana", turns=12, keys=[_SEED])).finish()
    for number, (name, marks) in enumerate(zip(SIX, ([], ["Help: 1"], [], ["Retry: yes"]))):
        me.give(played(name, keys=[_SEED, f"Id: guest{number}", *marks]))
    me.close()
    yield "results on the same dice"
    me.act("scan")
    yield "camera"
    me.close().tap("share").wait_for("qr")
    yield "code of the results"
    me.close()
