"""The part of the tour that visits a party, its podium and the scanner."""

from tests.records import SIX, played

_SEED = "Seed: party-tour"


def tour_party(me):
    """Starts at any table, and yields each screen's name there."""
    me.go_home().tap("friends", "party")
    yield "party"
    me.tap("scan")
    yield "scan"
    me.tap("close", "new-party")
    yield "party's start code"
    me.tap("code-done")
    yield "party's invitation"
    me.give(played("Ana", turns=12, keys=[_SEED])).finish()
    for number, (name, marks) in enumerate(zip(SIX, ([], ["Help: 1"], [], ["Retry: yes"]))):
        me.give(played(name, keys=[_SEED, f"Id: guest{number}", *marks]))
    yield "podium"
    me.tap("my-code")
    yield "party's results code"
    me.close()
