"""A page's relays, and the channels that share them."""

from yahtzee.relays.addresses import distinct
from yahtzee.relays.line import Feed, Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.relays.line import Host, Listener, Tasks

# How a slot stands with a relay, the best first.
_STATES = ("held", "sending", "limited", "connecting", "forgotten", "refused", "down")
_LIST_PAUSE = 30_000


class Relays:
    """A page has one. `chosen` gives the player's own list, which is empty if they have none."""

    def __init__(self, host: "Host", tasks: "Tasks", chosen: "Callable[[], list[str]]") -> None:
        self.host = host
        self.tasks = tasks
        self._chosen = chosen
        self._lines: dict[str, Line] = {}
        self._channels = 0

    def new_name(self) -> str:
        """A name that no other channel has had."""
        self._channels += 1
        return f"c{self._channels}"

    def line(self, address: str) -> Line:
        """It outlives its channels, so that a new game does not cut a relay's rest short."""
        if not self._lines:
            self.tasks.start(self._follow_the_page())
        if address not in self._lines:
            self._lines[address] = Line(self.host, self.tasks, address)
        return self._lines[address]

    async def usual(self) -> list[str]:
        """The player's list, or else the site's, once that has been fetched."""
        listed = await self.host.relay("list")
        while not listed:
            await self.host.sleep(_LIST_PAUSE)
            listed = await self.host.relay("list")
        return self._chosen() or listed.split()[1:]

    async def _follow_the_page(self) -> None:
        """After a phone has slept, a socket can look open and be dead."""
        while True:
            page = await self.host.relay("page")
            if page == "visible":
                for line in list(self._lines.values()):
                    line.redial()
            elif not page:
                await self.host.sleep(_LIST_PAUSE)


class Channel:
    """The slots that the holders of `secret` share. A relay keeps the latest text of each.

    Posts expire after `days`, or never if that is 0. It hears every slot, or `only` that one.
    Texts that are `packed` cross compressed.
    """

    def __init__(
        self,
        relays: Relays,
        secret: str,
        listener: "Listener",
        days: int = 0,
        only: str = "",
        packed: bool = False,
    ) -> None:
        self._relays = relays
        self._name = relays.new_name()
        self._secret = secret + ".gz" * packed
        self._details = (listener, days, only)
        self._feeds: list[tuple[Line, Feed]] = []

    @property
    def is_open(self) -> bool:
        return bool(self.reached)

    @property
    def addresses(self) -> list[str]:
        return [line.address for line, _ in self._feeds]

    @property
    def reached(self) -> list[str]:
        """The relays that are connected, and have handed over all that they hold."""
        return [line.address for line, feed in self._feeds if feed.is_open]

    @property
    def spare(self) -> list[str]:
        """The relays for passing posts. Half are left out, so that urgent posts find room there."""
        working = [
            line for line, feed in self._feeds if feed.is_open and line.trouble in ("", "limited")
        ]
        return [line.address for line in working[: (len(working) + 1) // 2] if line.has_room]

    def open(self, addresses: list[str]) -> None:
        """Contact those relays, and the usual ones too."""
        self._add(addresses)
        self._relays.tasks.start(self._add_the_usual(), self._name)

    def close(self) -> None:
        """Leave them."""
        self._relays.tasks.cancel(self._name)
        while self._feeds:
            line, feed = self._feeds.pop()
            line.remove(feed)

    def post(self, slot: str, text: str, priority: int, to: str = "") -> None:
        """Queue `text` for every relay, or for that one. `slot` is letters, digits, - and _."""
        for line, feed in self._at(to):
            line.post(feed, slot, text, priority)

    async def bequeath(self, slot: str, text: str) -> None:
        """Have `text` posted to the spare relays if the page closes; "" takes that back."""
        for address in self.spare if text else [line.address for line, _ in self._feeds]:
            await self._relays.host.relay("will", address, self._secret, slot, "1", text)

    def withdraw(self, slot: str, address: str) -> None:
        """Drop what waits for that relay, which then counts as holding the slot."""
        for line, feed in self._at(address):
            line.withdraw(feed, slot)

    def has_room(self, address: str) -> bool:
        """Whether that relay would take a post that is not urgent."""
        return any(line.has_room for line, _ in self._at(address))

    async def turn(self, address: str) -> bool:
        """Wait until this device, in any tab, may `deliver` there; and say whether it may."""
        is_ours = self.has_room(address) and await self._relays.host.relay("turn", address)
        return bool(is_ours) and self.has_room(address)

    async def deliver(self, slot: str, text: str, address: str) -> str:
        """Post there once, and read it back. Gives "held", "forgotten", "refused", or else ""."""
        for line, feed in self._at(address):
            return await line.deliver(feed, slot, text, must_stay=True)
        return ""

    async def read(self, slot: str, address: str) -> str | None:
        """What an open relay holds in that slot: "" for nothing, None if it does not say."""
        answer = await self._relays.host.relay("read", address, self._secret, slot)
        return answer.partition(" ")[2] if answer.startswith("held ") else None

    def state(self, slot: str) -> str:
        """The best of `_STATES`. It is "held" by a relay that is owed nothing for that slot."""
        states = [_state(line, feed, slot) for line, feed in self._feeds]
        return min(states + ["down"], key=_STATES.index)

    def _at(self, address: str) -> list[tuple[Line, Feed]]:
        return [pair for pair in self._feeds if address in ("", pair[0].address)]

    def _add(self, addresses: list[str]) -> None:
        for address in distinct(addresses):
            if not self._at(address):
                line = self._relays.line(address)
                feed = Feed(self._name, self._secret, *self._details)
                self._feeds.append((line, feed))
                line.add(feed)

    async def _add_the_usual(self) -> None:
        self._add(await self._relays.usual())


def _state(line: Line, feed: Feed, slot: str) -> str:
    if not feed.is_open:
        return "down" if line.is_down else "connecting"
    return feed.outcomes.get(slot, "held") or line.trouble or "sending"
