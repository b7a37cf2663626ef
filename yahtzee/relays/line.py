"""One relay: its one socket, its one queue of posts, and how long it is left alone."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Coroutine
    from typing import Any, Protocol

    class Host(Protocol):
        """What this layer needs of the device."""

        def sleep(self, milliseconds: int) -> Awaitable[object]: ...
        def relay(self, *order: str) -> Awaitable[str]: ...

    class Tasks(Protocol):
        """What it needs of `ui.tasks.Tasks`."""

        def start(self, task: Coroutine[Any, Any, object], name: str = "") -> None: ...
        def has(self, name: str) -> bool: ...
        def cancel(self, name: object) -> None: ...
        def close(self) -> None: ...

    class Listener(Protocol):
        """Whoever uses a channel."""

        def opened(self, address: str, stored: dict[str, str]) -> None:
            """A new socket has had all that the relay holds, by slot. No post has left on it."""

        def heard(self, slot: str, text: str) -> None:
            """Another device has just posted."""

        def changed(self) -> None:
            """A relay has answered, or has failed to."""


# A person waits for it; it is worth one try, now.
URGENT, PASSING = range(2)

# Refusals that no retry can mend.
_LASTING = ("blocked", "banned", "restricted", "pow", "auth-required", "mute")
# Milliseconds. Each failure in a row doubles a pause, from the first to the longest.
_FIRST_REDIAL, _LONGEST_REDIAL = 1_000, 30_000
_FIRST_REST, _LONGEST_REST = 5_000, 4 * 3_600_000
_THRIFT_TIME, _WRITING_TIME = 120_000, 2_000


class Feed:
    """One channel on one relay. `outcomes` has each slot's last post that had to arrive."""

    def __init__(self, name: str, secret: str, listener: "Listener", days: int, only: str) -> None:
        self.name = name
        self.secret = secret
        self.listener = listener
        self.days = days
        self.only = only
        self.is_open = False
        self.stored: dict[str, str] = {}
        self.outcomes: dict[str, str] = {}


class Line:
    """`trouble` is "", or else the latest post was "limited", "refused", or found it "down"."""

    def __init__(self, host: "Host", tasks: "Tasks", address: str) -> None:
        self.address = address
        self.is_down = False
        self.trouble = ""
        self._host = host
        self._tasks = tasks
        self._is_connected = False
        self._feeds: dict[str, Feed] = {}
        # The priority, feed, slot and text of each post, the oldest first.
        self._queue: list[tuple[int, Feed, str, str]] = []
        # A "rest" holds back every post, "thrift" all but the urgent, and "size" those as long as
        # `_too_long`.
        self._holds: set[str] = set()
        self._rest = _FIRST_REST
        self._too_long = 0

    @property
    def has_room(self) -> bool:
        """Whether a passing post would go now."""
        return self._is_connected and not self._holds & {"rest", "thrift"}

    def add(self, feed: Feed) -> None:
        """Listen to a channel. The first one opens the socket."""
        self._feeds[feed.name] = feed
        if self._is_connected:
            self._listen(feed)
        elif self.is_down or len(self._feeds) == 1:
            self.redial()

    def remove(self, feed: Feed) -> None:
        """The opposite of `add`. Its waiting posts are dropped."""
        del self._feeds[feed.name]
        self._queue = [post for post in self._queue if post[1] is not feed]
        if self._feeds:
            self._tasks.start(self._order("ignore", feed.name))
        else:
            self.redial()

    def redial(self) -> None:
        """Drop the socket, and open another at once if a channel needs it. A rest goes on."""
        self._tasks.cancel("send " + self.address)
        self._drop()
        self._start("socket", self._stay_connected() if self._feeds else self._order("close"))

    def post(self, feed: Feed, slot: str, text: str, priority: int) -> None:
        """It takes the place of any post that waits for that slot, and the firmer priority."""
        place = self._place_of(feed, slot)
        if place < len(self._queue):
            priority = min(priority, self._queue[place][0])
        elif priority == PASSING and not (feed.is_open and self.has_room):
            return
        self._queue[place : place + 1] = [(priority, feed, slot, text)]
        if priority != PASSING:
            feed.outcomes[slot] = ""
        self._go_on()

    def withdraw(self, feed: Feed, slot: str) -> None:
        """Owe the relay nothing for that slot."""
        place = self._place_of(feed, slot)
        self._queue[place : place + 1] = []
        feed.outcomes.pop(slot, None)

    async def _stay_connected(self) -> None:
        pause = _FIRST_REDIAL
        while True:
            news = await self._order("open")
            self._start("young", self._sleep(_LONGEST_REDIAL))
            while news and not self._is_refusal(news):
                self._take(news)
                news = await self._order("next")
            self._drop()
            self.is_down = True
            self._tell()
            await self._order("close")
            # A relay that hangs up on every new socket is no better than one that is down.
            pause = pause if self._tasks.has("young " + self.address) else _FIRST_REDIAL
            await self._host.sleep(_LONGEST_REST if news.split(" ")[-1] in _LASTING else pause)
            pause = min(pause * 2, _LONGEST_REDIAL)

    def _is_refusal(self, news: str) -> bool:
        return news.startswith("closed ") and news.split(" ")[1] in self._feeds

    def _take(self, news: str) -> None:
        kind, name, slot, text = (news.split(" ", 3) + ["", "", ""])[:4]
        feed = self._feeds.get(name)
        if kind == "open":
            self._is_connected = True
            for each in self._feeds.values():
                self._listen(each)
        elif feed and kind == "stored":
            feed.stored.setdefault(slot, text)
        elif feed and kind == "fresh":
            feed.listener.heard(slot, text)
        elif feed and kind == "ready":
            stored, feed.stored, feed.is_open, self.is_down = feed.stored, {}, True, False
            feed.listener.opened(self.address, stored)
            self._go_on()

    def _listen(self, feed: Feed) -> None:
        self._tasks.start(self._order("listen", feed.name, feed.secret, feed.only))

    def _drop(self) -> None:
        self._is_connected = False
        self._drop_the_passing()
        for feed in self._feeds.values():
            feed.is_open, feed.stored = False, {}

    def _go_on(self) -> None:
        if not self._tasks.has("send " + self.address):
            self._start("send", self._send())

    async def _send(self) -> None:
        # Whoever posted finishes first, so no listener is called in the middle of its own call.
        await self._host.sleep(0)
        post = self._next()
        while post:
            priority, feed, slot, text = post
            outcome = await self.deliver(feed, slot, text, must_stay=priority != PASSING)
            if outcome and post in self._queue:
                self._queue.remove(post)
                if priority != PASSING:
                    feed.outcomes[slot] = outcome
            self._tell()
            post = self._next()

    def _next(self) -> "tuple[int, Feed, str, str] | None":
        due = [post for post in self._queue if post[1].is_open]
        return min(due, key=lambda post: post[0]) if due and "rest" not in self._holds else None

    async def deliver(self, feed: Feed, slot: str, text: str, must_stay: bool) -> str:
        """Post now. Gives "held", "forgotten" or "refused"; or "" if it is to be tried again."""
        if "size" in self._holds and len(text) >= self._too_long:
            return "refused"
        answer = await self._order("post", feed.secret, slot, str(feed.days), text)
        if answer == "ok" and must_stay:
            answer = await self._read_back(feed, slot, text)
        if answer in ("ok", "forgotten"):
            self.trouble, self._rest = "", _FIRST_REST
            return "held" if answer == "ok" else answer
        self._back_off(answer)
        if answer != "invalid":
            return ""
        # The usual cause is its size, and shorter posts should not suffer for that.
        self._too_long = len(text)
        self._hold("size", _LONGEST_REST)
        return "refused"

    async def _read_back(self, feed: Feed, slot: str, text: str) -> str:
        """An OK is no promise to keep an event, and may come before the event is written."""
        for pause in (0, _WRITING_TIME):
            await self._host.sleep(pause)
            answer = await self._order("read", feed.secret, slot)
            if answer == "held " + text:
                return "ok"
            if not answer.startswith("held "):
                return answer
        return "forgotten"

    def _back_off(self, answer: str) -> None:
        self.trouble = "limited" if answer == "rate-limited" else "refused" if answer else "down"
        self._drop_the_passing()
        self._hold("rest", _LONGEST_REST if answer in _LASTING else self._rest)
        self._rest = min(self._rest * 2, _LONGEST_REST)
        if answer == "rate-limited":
            self._hold("thrift", _THRIFT_TIME)

    def _hold(self, reason: str, milliseconds: int) -> None:
        self._holds.add(reason)
        self._start(reason, self._release(reason, milliseconds))

    async def _release(self, reason: str, milliseconds: int) -> None:
        await self._host.sleep(milliseconds)
        self._holds.remove(reason)
        if self._queue:
            self._go_on()
        elif reason == "rest":
            self.trouble = ""

    def _drop_the_passing(self) -> None:
        self._queue = [post for post in self._queue if post[0] != PASSING]

    def _place_of(self, feed: Feed, slot: str) -> int:
        return ([post[1:3] for post in self._queue] + [(feed, slot)]).index((feed, slot))

    def _tell(self) -> None:
        for feed in list(self._feeds.values()):
            feed.listener.changed()

    def _start(self, job: str, task: "Coroutine[Any, Any, object]") -> None:
        self._tasks.start(task, f"{job} {self.address}")

    async def _order(self, order: str, *details: str) -> str:
        return await self._host.relay(order, self.address, *details)

    async def _sleep(self, milliseconds: int) -> None:
        await self._host.sleep(milliseconds)
