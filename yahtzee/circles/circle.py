"""One circle at work: it takes in what the relays hold, and posts what they lack."""

from yahtzee.circles.chunk import HEAD, Chunk, cell_of, mark_of, slot_of
from yahtzee.circles.copy import Copy
from yahtzee.circles.stock import Stock
from yahtzee.errors import Refusal
from yahtzee.library import merge
from yahtzee.relays.channel import Channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from yahtzee.circles.stock import Rule
    from yahtzee.host import Host
    from yahtzee.library.circles import Membership
    from yahtzee.relays.channel import Relays

#: What a circle may say of itself.
SAVED, SAVING, UNREACHED, REFUSED, NEWER, ENDED = (
    "saved",
    "saving",
    "unreached",
    "refused",
    "newer",
    "ended",
)
# Milliseconds. A slice is short, since nobody waits for it and a tap may.
_SLICE_TIME, _GATHERING_TIME, _REST_TIME = 15, 300, 15_000


class Circle:
    """`changed` is called when it has taken something in (`arrived`), or has come to rest.

    While it `is_paused`, it posts nothing. It `has_read` once a relay has given all that it holds.
    """

    def __init__(
        self,
        host: "Host",
        relays: "Relays",
        membership: "Membership",
        rule: "Rule",
        changed: "Callable[[Circle], None]",
    ) -> None:
        self.id, self.secret = membership.id, membership.secret
        self.is_paused = self.has_read = self.has_ended = self.is_outdated = False
        self.arrived = 0
        self._told = ""
        self._host = host
        self._tasks = relays.tasks
        self._rule = rule
        self._changed = changed
        self._stock = Stock(rule)
        self._copies: dict[str, Copy] = {}
        self._audits = False
        self._is_due = self._is_reading = True
        self._channel = Channel(relays, self.secret, self, only=HEAD, packed=True)
        self._channel.open(membership.relays)

    @property
    def state(self) -> str:
        """It is `SAVED` only while a relay is known to hold all that this device has to send."""
        copies = self._reached()
        if self.has_ended or self.is_outdated:
            return ENDED if self.has_ended else NEWER
        if not copies:
            return SAVING if self._channel.state(HEAD) == "connecting" else UNREACHED
        if not (self._is_due or self._is_reading) and any(copy.is_settled for copy in copies):
            return SAVED
        takers = [c for c in copies if not c.is_stuck and self._channel.has_room(c.address)]
        return SAVING if takers or self._is_due or self._is_reading else REFUSED

    @property
    def is_whole(self) -> bool:
        """Whether it is saved, and no relay that it reaches still waits for its `audit`."""
        return self.state == SAVED and not any(copy.audits for copy in self._reached())

    @property
    def is_short(self) -> bool:
        """Whether every relay that it reaches had forgotten all of it, or a part."""
        return all(copy.has_gaps or not copy.head.version for copy in self._reached())

    def take_news(self) -> str:
        """`ENDED` or `NEWER`, the first time that it is so; else ""."""
        told, self._told = self._told, self.state if self.state in (ENDED, NEWER) else ""
        return self._told * (self._told != told)

    def close(self) -> None:
        self._tasks.cancel(self.secret)
        self._channel.close()

    def note(self, key: str = "") -> bool:
        """That key of the store has changed, or else any may have. Says whether it matters here."""
        keys = self._rule.touched(key)
        self._stock.stale.update(keys)
        if not key:
            self._stock.look_again()
        if keys or not key:
            self._is_due = True
        return bool(keys) or not key

    def audit(self) -> None:
        """Read every chunk again: a relay may forget the old ones, and keep the head."""
        self._audits = True
        self._copies = {address: Copy(address, True) for address in self._copies}
        self.note()

    def wake(self) -> None:
        """Do whatever there is to do."""
        self._is_due = True
        if not self._tasks.has(self.secret):
            self._tasks.start(self._run(), self.secret)

    def opened(self, address: str, _stored: dict[str, str]) -> None:
        copy = self._copies.setdefault(address, Copy(address, self._audits))
        copy.has_news = True
        self.wake()

    def heard(self, _slot: str, text: str) -> None:
        version = mark_of(text)
        for copy in self._copies.values():
            copy.has_news |= copy.head.version != version
        self.wake()

    def changed(self) -> None:
        self._changed(self)

    def _reached(self) -> list[Copy]:
        reached = self._channel.reached
        return [self._copies[address] for address in reached if address in self._copies]

    async def _run(self) -> None:
        await self._host.sleep(_GATHERING_TIME)
        while True:
            self._is_due, self._is_reading = False, True
            await self.work(self._stock.steps())
            for copy in self._reached():
                await self._pull(copy)
            owing = [copy for copy in self._reached() if not self._settle(copy)]
            self._is_reading = False
            self._changed(self)
            if self._is_due:
                continue
            owing = [copy for copy in owing if not copy.is_stuck]
            if not owing or self.is_paused or self.has_ended or self.is_outdated:
                return
            has_posted = False
            for copy in owing:
                has_posted |= await self._channel.turn(copy.address) and await self._push(copy)
            if not has_posted:
                await self._host.sleep(_REST_TIME)

    def _settle(self, copy: Copy) -> bool:
        stock = self._stock
        copy.is_settled = not (copy.has_news or copy.unread(stock) or copy.next_slot(stock))
        return copy.is_settled

    async def _pull(self, copy: Copy) -> bool:
        """Take in whatever that relay has and this device may not, and say whether it gave all."""
        if copy.has_news:
            copy.has_news = False
            head = await self._read(copy, HEAD)
            if not head:
                copy.has_news = True
                return False
            copy.note_head(head)
        for start in copy.unread(self._stock):
            chunk = await self._read(copy, slot_of(start))
            if not chunk:
                return False
            copy.note_chunk(start, chunk)
        copy.audits, self.has_read = False, True
        return True

    async def _push(self, copy: Copy) -> bool:
        """Post one chunk. It is read first, since another device may just have written it."""
        copy.has_news = True
        if self.is_paused or not await self._pull(copy):
            return self.is_paused
        slot = copy.next_slot(self._stock)
        if slot not in ("", HEAD):
            chunk = await self._read(copy, slot)
            if not chunk:
                return False
            copy.note_chunk(int(slot[1:]), chunk)
        if slot and slot == copy.next_slot(self._stock):
            text = copy.text_for(slot, self._stock)
            copy.note_post(slot, text, await self._channel.deliver(slot, text, copy.address))
        return True

    async def _read(self, copy: Copy, slot: str) -> Chunk | None:
        """Its items are taken in. None if the relay does not say, or if nothing may be posted."""
        text = await self._channel.read(slot, copy.address)
        chunk = Chunk(slot, text or "")
        self.has_ended |= chunk.has_ended
        self.is_outdated |= chunk.is_newer
        await self.work(self._take(chunk.items))
        await self.work(self._stock.steps())
        return None if text is None or self.has_ended or self.is_outdated else chunk

    def _take(self, items: list[str]) -> "Iterator[object]":
        for item in items:
            if not self._stock.has(cell_of(item), mark_of(item)):
                key, _, text = item.partition("\n")
                try:
                    self.arrived += self._rule.take(key, text) != merge.OUTLIVED
                except Refusal as refusal:
                    self.is_outdated |= refusal.code == "newer_version"
                yield None

    async def work(self, steps: "Iterator[object]") -> None:
        """Run `steps` in slices."""
        deadline = self._host.ticks() + _SLICE_TIME
        for _ in steps:
            if self._host.ticks() > deadline:
                await self._host.sleep(0)
                deadline = self._host.ticks() + _SLICE_TIME
