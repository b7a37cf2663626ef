"""People at test phones that share a network, for live games."""

from tests.flows.person import Person
from tests.portable.network import Network
from tests.records import played
from yahtzee import dumps

RELAYS = ("wss://a.example", "wss://b.example")


class Family:
    """Time passes for all of its `phones` together."""

    def __init__(self, *relays):
        self.network = Network(*(relays or RELAYS))
        self.relays = list(self.network.relays.values())
        self.phones = []
        self.invitation = ""

    def phone(self, **options):
        self.phones.append(Person(seed=len(self.phones), network=self.network, **options))
        return self.phones[-1]

    def host(self, *names, turns=0, keys=()):
        """Someone who has made a game live, and has taken its first seat."""
        me = self.phone().give(played(*names, turns=turns, keys=keys)).tap("share", "live")
        self.invitation = me.say_who(0).find("share-link").input_value()
        me.close()
        self.wait()
        return me

    def guest(self, seat):
        me = self.phone().visit(self.invitation).say_who(seat)
        self.wait()
        return me

    def wait(self, milliseconds=1000):
        for _ in range(10):
            for me in self.phones:
                me.wait(milliseconds // 10)

    def play(self, turns, *people):
        """Each of `people` plays when their phone lets them, for that many turns or to the end."""
        people = people or self.phones
        for _ in range(2000):
            self.wait(2000)
            if any(me.phone.game.bot for me in people) and not turns:
                continue
            if not turns or all(me.find("result").is_visible() for me in people):
                return
            for me in people:
                if turns and me.phone.app.referee.playable:
                    me.wait().take_turn()
                    turns -= 1
        raise AssertionError("the game is stuck")

    def record(self):
        """The one record that every phone has stored."""
        (record,) = {dumps(me.game()) for me in self.phones}
        return record


def presence(me):
    return me.attributes("presence", "data-state")
