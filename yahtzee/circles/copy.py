"""What one relay holds of a circle, and what to post there next.

New items ride in the head, so that most changes are one small post. When they grow many, a range
takes its share of them. A range that grows too large is cut, and its chunk stays as it is until the
head lists the new one: at no moment does the relay hold less than before.
"""

from yahtzee.circles.chunk import CELLS, HEAD, Chunk, mark_of, size_of, slot_of, write_chunk
from yahtzee.library.order import in_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.circles.stock import Stock

# Bytes of text, which are about two fifths as many once they are compressed and sealed.
_FULL_HEAD, _LARGEST_HEAD = 16_000, 28_000
_NEW_CHUNK, _LARGEST_CHUNK = 48_000, 64_000
# A text that has not stayed after so many posts never will: the relay keeps nothing.
_MOST_TRIES = 3


class Copy:
    """While it `audits`, it believes nothing that the head claims, and reads every chunk.

    `news` says that the head is to be read again. It `has_gaps` if a listed chunk was missing.
    """

    def __init__(self, address: str, audits: bool) -> None:
        self.address = address
        self.audits = audits
        self.has_news = True
        self.is_settled = self.is_stuck = self.has_gaps = False
        self.head = Chunk(HEAD, "")
        self._recent: set[int] = set()
        self._starts = [0]
        # The version of each chunk that is known, and the marks of the items in it.
        self._chunks: dict[int, tuple[int, set[int]]] = {}
        self._has_flushed = False
        self._tries: dict[int, int] = {}

    def note_head(self, head: Chunk) -> None:
        if self.head.version and not head.version:
            self._starts, self._chunks, self._tries = [0], {}, {}
        for start, (version, _) in head.ranges.items():
            is_new = version != self.head.ranges.get(start, (0, 0))[0]
            if is_new and start in self._chunks and self._chunks[start][0] != version:
                del self._chunks[start]
        self.head, self._recent = head, {mark_of(item) for item in head.items}
        self._starts = in_order(set(self._starts + list(head.ranges)))

    def note_chunk(self, start: int, chunk: Chunk) -> None:
        self.has_gaps |= bool(self.head.ranges.get(start, (0, 0))[0]) and not chunk.version
        self._chunks[start] = (chunk.version, {mark_of(item) for item in chunk.items})

    def unread(self, stock: "Stock") -> list[int]:
        """The ranges whose chunks must be read. One that has just what this device has need not."""
        for start, end in self._ranges():
            version, claim = self.head.ranges.get(start, (0, 0))
            if start not in self._chunks and claim and not self.audits:
                marks = set(stock.within(start, end))
                if sum(marks) == claim:
                    self._chunks[start] = (version, marks - self._recent)
        return [start for start in self._starts if start not in self._chunks]

    def next_slot(self, stock: "Stock") -> str:
        """Where to post next, once no chunk is unread; "" if the relay has it all."""
        owed = {start: set(stock.within(start, end)) for start, end in self._ranges()}
        owed = {start: marks - self._chunks[start][1] for start, marks in owed.items()}
        sizes = {start: size_of(marks) for start, marks in owed.items()}
        is_new = any(marks - self._recent for marks in owed.values())
        limit = _FULL_HEAD if is_new and not self._has_flushed else _LARGEST_HEAD
        if sum(sizes.values()) <= limit:
            return HEAD if is_new or self._is_misdescribed(owed) else ""
        if self._cut(stock):
            return self.next_slot(stock)
        start = max(owed, key=lambda at: (sizes[at] > 0 and not self._chunks[at][0], sizes[at], at))
        unlisted = [each for each in self._starts[1:] if each not in self.head.ranges]
        return HEAD if len(unlisted) > (not self._chunks[start][0]) else slot_of(start)

    def text_for(self, slot: str, stock: "Stock") -> str:
        """What to post there."""
        if slot == HEAD:
            return self._head_text(stock)
        start = int(slot[1:])
        keys = stock.within(start, dict(self._ranges())[start]).values()
        return write_chunk(slot, filter(None, map(stock.item, in_order(keys))))

    def note_post(self, slot: str, text: str, outcome: str) -> None:
        """`outcome` is as `Channel.deliver` gives it."""
        mark = mark_of(text)
        self._tries[mark] = self._tries.get(mark, 0) + bool(outcome)
        self.is_stuck = outcome == "refused" or self._tries[mark] > _MOST_TRIES
        if outcome == "held":
            self._has_flushed = slot != HEAD
            if slot == HEAD:
                self.note_head(Chunk(slot, text))
            else:
                self.note_chunk(int(slot[1:]), Chunk(slot, text))

    def _ranges(self) -> list[tuple[int, int]]:
        return list(zip(self._starts, self._starts[1:] + [CELLS]))

    def _head_text(self, stock: "Stock") -> str:
        ranges = [(start, stock.within(start, end)) for start, end in self._ranges()]
        owed = {m: keys[m] for start, keys in ranges for m in set(keys) - self._chunks[start][1]}
        room, taken, lines = _LARGEST_HEAD, [], []
        # What the head has already stays, since the relay has it nowhere else.
        for mark in in_order(owed, lambda each: (each not in self._recent, each)):
            room -= size_of([mark])
            taken += [mark] if room >= 0 else []
        left_out = set(owed) - set(taken)
        for start, keys in ranges:
            claim = 0 if left_out & set(keys) else sum(keys)
            lines.append(("Range", f"{start} {self._chunks[start][0]} {claim}"))
        return write_chunk(HEAD, filter(None, [stock.item(owed[mark]) for mark in taken]), lines)

    def _cut(self, stock: "Stock") -> bool:
        cuts = []
        for start, end in self._ranges():
            size = size_of(stock.within(start, end))
            cuts += stock.cuts(start, end, size // _NEW_CHUNK + 1) if size > _LARGEST_CHUNK else []
        self._starts = in_order(self._starts + cuts)
        self._chunks.update({cut: (0, set()) for cut in cuts})
        return bool(cuts)

    def _is_misdescribed(self, owed: dict[int, set[int]]) -> bool:
        for start, (version, inside) in self._chunks.items():
            listed, claim = self.head.ranges.get(start, (0, 0))
            if listed != version or (not claim and owed[start]) or (inside and not listed):
                return True
        return False
