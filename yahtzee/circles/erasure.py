"""Emptying what the relays hold under a secret. The head stays, to say that it has ended."""

from yahtzee.circles.chunk import HEAD, Chunk, slot_of, write_chunk
from yahtzee.relays.channel import Channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.relays.channel import Relays

_FIRST_REST, _LONGEST_REST = 60_000, 86_400_000


class Erasure:
    """`done` is called once every relay is known to hold nothing."""

    def __init__(
        self, relays: "Relays", secret: str, addresses: list[str], done: "Callable[[str], None]"
    ) -> None:
        self._relays = relays
        self._secret = secret
        self._done = done
        self.erased: set[str] = set()
        self._channel = Channel(relays, secret, self, only=HEAD, packed=True)
        self._channel.open(addresses)

    @property
    def left(self) -> int:
        """How many relays may still hold something."""
        return len(set(self._channel.addresses) - self.erased)

    def opened(self, address: str, _stored: dict[str, str]) -> None:
        if address not in self.erased:
            self._relays.tasks.start(self._erase(address), f"erase {self._secret} {address}")

    def heard(self, _slot: str, _text: str) -> None:
        pass

    def changed(self) -> None:
        pass

    async def _erase(self, address: str) -> None:
        rest = _FIRST_REST
        while not await self._empty(address):
            await self._relays.host.sleep(rest)
            rest = min(2 * rest, _LONGEST_REST)
        self.erased.add(address)
        if not self.left:
            self._channel.close()
            self._done(self._secret)

    async def _empty(self, address: str) -> bool:
        text = await self._channel.read(HEAD, address)
        starts = sorted(set(Chunk(HEAD, text or "").ranges) | {0})
        # It still lists the ranges, for whoever goes on with this after a reload.
        pairs = [("Ended", "yes")] + [("Range", f"{start} 0 0") for start in starts]
        posts = [(HEAD, pairs)] + [(slot_of(start), []) for start in starts]
        for slot, lines in posts if text is not None else ():
            blank, held = write_chunk(slot, [], lines), await self._channel.read(slot, address)
            if held != blank and (held != "" or slot == HEAD):
                is_free = await self._channel.turn(address)
                outcome = is_free and await self._channel.deliver(slot, blank, address)
                # A relay that keeps nothing has nothing to erase.
                if outcome != "held" and (outcome, held) != ("forgotten", ""):
                    return False
        return text is not None
