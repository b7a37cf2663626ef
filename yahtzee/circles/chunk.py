"""What a circle posts: a chunk of items, each of which is a key, a new line and a stored text."""

import binascii

from yahtzee.errors import Refusal
from yahtzee.library.form import Form, write_form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

#: The slot of the chunk that lists the others, and holds the latest items.
HEAD = "head"
#: An item falls in one of these cells, by its name. Any other chunk has a range of cells.
CELLS = 512

_SEPARATOR = "\n@ "


class Chunk:
    """What a relay gave for `slot`. One that is damaged, or is another slot's, is empty.

    `ranges` has the version and the claim that a head lists for each range, by its first cell. A
    claim is the sum of the marks of all the items of the range, wherever they are; or 0.
    """

    def __init__(self, slot: str, text: str) -> None:
        self.items: list[str] = []
        self.ranges: dict[int, tuple[int, int]] = {}
        self.version = 0
        self.is_newer = self.has_ended = False
        try:
            form = Form("chunk", text)
            listed = [[int(word) for word in line.split(" ")] for line in form.all("Range")]
            ranges = {start % CELLS: (version, claim) for start, version, claim in listed}
        except Refusal as refusal:
            self.is_newer = refusal.code == "newer_version"
        except ValueError:
            return
        else:
            if form.get("Slot") == slot:
                self.items, self.ranges = form.body.split(_SEPARATOR)[1:], ranges
                self.version, self.has_ended = mark_of(text), bool(form.get("Ended"))


def write_chunk(slot: str, items: "Iterable[str]", pairs: "Iterable[tuple[str, str]]" = ()) -> str:
    """The opposite of `Chunk`."""
    body = "".join([_SEPARATOR + item for item in items])
    return write_form("chunk", [("Slot", slot)] + list(pairs), body)


def slot_of(start: int) -> str:
    """Where the range that begins with that cell is posted."""
    return f"c{start}"


def cell_of(item: str) -> int:
    return binascii.crc32(item.partition("\n")[0].encode()) % CELLS


def mark_of(item: str) -> int:
    """Its size and its checksum, in one number."""
    data = item.encode()
    return len(data) << 32 | binascii.crc32(data)


def size_of(marks: "Iterable[int]") -> int:
    """About how many bytes those items have."""
    return sum(marks) >> 32
