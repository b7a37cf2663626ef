"""Devices with no screen, in circles over relays in memory, for the simulations."""

from tests.portable.memory import DATE, Device, Unbounded
from tests.portable.network import Network, Sockets
from tests.simulation import Clock
from yahtzee.circles import devices, joining, links
from yahtzee.circles.family import Family
from yahtzee.circles.keeper import Keeper
from yahtzee.library.circles import Membership
from yahtzee.library.store import DEVICES
from yahtzee.live.room import Room
from yahtzee.relays.channel import Relays
from yahtzee.ui.tasks import Tasks, Wait

MINUTE, HOUR = 60_000, 3_600_000


class World:
    def __init__(self, relays=3):
        self.clock = Clock()
        self.network = Network(*[f"wss://{number}.example" for number in range(relays)])
        self.relays = list(self.network.relays.values())
        self.devices = []

    def device(self, **options):
        self.devices.append(Member(self, len(self.devices), **options))
        return self.devices[-1]

    def wait(self, milliseconds=MINUTE):
        """Gives what each relay was posted meanwhile."""
        before = [len(relay.posts) for relay in self.relays]
        self.clock.run(milliseconds)
        return [relay.posts[count:] for relay, count in zip(self.relays, before)]


class Member(Device):
    """A page that is open until it is killed."""

    def __init__(self, world, seed, memory=None, date=DATE):
        self.world, self.playing, self._life = world, "", None
        self.sockets = Sockets(world.network, self.later)
        self.relay = self.sockets.obey
        super().__init__(seed, memory or Unbounded(), date)

    def open(self):
        self.kill()
        super().open()
        self._life = object()
        self.tasks = Tasks(lambda: None)
        relays = Relays(self, self.tasks, list)
        self.keeper = Keeper(self.library, relays, lambda: self.playing, lambda _: None)
        return self

    def kill(self):
        self._life = None
        self.sockets.close_all()

    @property
    def is_open(self):
        return self._life is not None

    def later(self, milliseconds, then):
        life = self._life
        self.world.clock.later(milliseconds, lambda: life and self._life is life and then())

    def sleep(self, milliseconds):
        return Wait(lambda resume: self.later(milliseconds, lambda: resume(None)))

    def ticks(self):
        return 0

    def turn_on(self):
        self.tasks.start(self.keeper.found(DEVICES))
        self.world.wait(10)
        return self

    def follow(self, other):
        """Become one of the devices of `other`."""
        theirs = Membership(other.store, DEVICES)
        self.keeper.join(DEVICES, Room(theirs.secret, theirs.relays))
        return self

    def say_who(self, name):
        devices.answer(self.library, self.person(name))

    def found(self, name):
        person = joining.called(self.library, name)
        self.tasks.start(joining.found(self.library, self.keeper, person, "Us"))
        self.world.wait(10)
        return self

    def join(self, other, name):
        """Join the family of `other`, as the member of that name or as a new one."""
        pass_ = links.decode(links.encode(joining.pass_to(other.family)))
        listed = [member for member in pass_.people if member[-1] == name]
        person = (
            joining.picked(self.library, listed[0])
            if listed
            else joining.called(self.library, name)
        )
        joining.join(self.library, self.keeper, pass_, person)
        return self

    @property
    def family(self):
        (id_,) = [id_ for id_ in self.keeper.circles if id_ != DEVICES]
        return Family(self.library, id_)

    def contents(self):
        """Without what was only looked at, which never leaves a device."""
        rule = devices.Everything(self.library)
        return sorted(
            filter(
                lambda pair: pair[1], [(k.partition(".")[0], rule.text(k)) for k, _ in self.items()]
            )
        )
