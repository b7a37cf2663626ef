"""The shape of every stored text: a title with a version, `Key: value` lines, then any body."""

import binascii

from yahtzee.errors import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# The version in which each kind is written. A released version never changes.
VERSIONS = {
    "analysis": 1,
    "backup": 3,
    "chunk": 1,
    "circle": 1,
    "deleted": 1,
    "device": 1,
    "digest": 3,
    "family": 1,
    "lineup": 3,
    "live": 1,
    "note": 1,
    "people": 1,
    "person": 1,
    "place": 2,
    "practice": 2,
    "save": 5,
    "seeds": 1,
    "settings": 3,
    "standings": 1,
}
# The longest is the digest of a match that fills its record: a line for each of about 1,000 sheets.
_LONGEST_HEAD = 300_000
_MOST_LINES = 6_000


class Form:
    """A stored text of the given kind; a blank one for None. Raises `Refusal` if it is not one."""

    def __init__(self, kind: str, text: str | None) -> None:
        head, _, self.body = (title(kind) if text is None else text).partition("\n\n")
        if len(head) > _LONGEST_HEAD or head.count("\n") > _MOST_LINES:
            raise Refusal("damaged_save")
        lines = head.split("\n")
        name, _, version = lines[0].rpartition(" ")
        if name != "Yahtzee " + kind or version[:1] in "0" or version.strip("0123456789"):
            raise Refusal("damaged_save")
        if len(version) > 3 or int(version) > VERSIONS[kind]:
            raise Refusal("newer_version", version=version)
        self.version = int(version)
        self.values: dict[str, list[str]] = {}
        for line in lines[1:]:
            key, _, value = line.partition(":")
            self.values.setdefault(key, []).append(value.strip(" "))

    def get(self, key: str) -> str:
        """The value of `key`, or "" if it is not given."""
        return self.values[key][0] if key in self.values else ""

    def all(self, key: str) -> list[str]:
        """Every value of a key that may repeat."""
        return self.values.get(key, [])


def title(kind: str) -> str:
    """The first line of a text of that kind."""
    return f"Yahtzee {kind} {VERSIONS[kind]}"


def write_form(kind: str, pairs: "Iterable[tuple[str, str]]", body: str = "") -> str:
    """The text of a form. Empty values are left out."""
    lines = [key + ": " + value for key, value in pairs if value]
    return "\n".join([title(kind)] + lines) + ("\n\n" + body if body else "\n")


def checksum(text: str) -> str:
    """Eight characters by which a form can name `text`, or notice that it has changed."""
    return f"{binascii.crc32(text.encode()):08x}"


def count_in(text: str) -> int:
    """A whole number that was stored. Raises `Refusal`."""
    if not 0 < len(text) <= 8 or text.strip("0123456789"):
        raise Refusal("damaged_save")
    return int(text)
