"""The shape of every stored text: a title with a version, `Key: value` lines, then any body."""

import binascii

from yahtzee.errors import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    Values = dict[str, list[str]]

# The longest is the digest of a match that fills its record: a line for each of about 1,000 sheets.
_LONGEST_HEAD = 300_000
_MOST_LINES = 5_000


class Version:
    """A version after the first: the `keys` that it adds, and how to `migrate` the one before.

    A value that it adds to an older key is listed as its whole line, `Key: value`.
    """

    def __init__(
        self, keys: tuple[str, ...], migrate: "Callable[[Values], None] | None" = None
    ) -> None:
        self.keys = keys
        self.migrate = migrate


# Each stored kind, and its versions from the second on. A released version never changes.
VERSIONS: dict[str, tuple[Version, ...]] = {
    "analysis": (),
    "backup": (Version(("people", "practice")),),
    "digest": (Version(("Sheets", "Sheet")),),
    "lineup": (Version(("Numbers", "Length")),),
    "live": (),
    "note": (),
    "people": (),
    "place": (Version(("Enter",)),),
    "practice": (),
    "save": (Version(("Sent",)), Version(("Day", "Ended")), Version(("Live",))),
    "seeds": (),
    "settings": (Version(("Chances", "Text", "Bots: instant")),),
    "warned": (),
}


class Form:
    """A stored text of the given kind, read and migrated. Raises `Refusal` if it is not one."""

    def __init__(self, kind: str, text: str) -> None:
        head, _, self.body = text.partition("\n\n")
        if len(head) > _LONGEST_HEAD or head.count("\n") > _MOST_LINES:
            raise Refusal("damaged_save")
        lines = head.split("\n")
        name, _, version = lines[0].rpartition(" ")
        if name != "Yahtzee " + kind or version[:1] in "0" or version.strip("0123456789"):
            raise Refusal("damaged_save")
        if len(version) > 3 or int(version) > 1 + len(VERSIONS[kind]):
            raise Refusal("newer_version", version=version)
        self._values: Values = {}
        for line in lines[1:]:
            key, _, value = line.partition(":")
            self._values.setdefault(key, []).append(value.strip(" "))
        for later in VERSIONS[kind][int(version) - 1 :]:
            if later.migrate:
                later.migrate(self._values)

    def get(self, key: str) -> str:
        """The value of `key`, or "" if it is not given."""
        return self._values.get(key, [""])[0]

    def all(self, key: str) -> list[str]:
        """Every value of a key that may repeat."""
        return self._values.get(key, [])


def write_form(kind: str, pairs: "Iterable[tuple[str, str]]", body: str = "") -> str:
    """The text of a form, in the lowest version that has its keys. Empty values are left out."""
    given = [(key, value) for key, value in pairs if value]
    lines = [f"{key}: {value}" for key, value in given]
    title = write_title(kind, [key for key, _ in given] + lines)
    return "\n".join([title] + lines) + ("\n\n" + body if body else "\n")


def write_title(kind: str, used: list[str]) -> str:
    """The first line of a text of that kind, with the lowest version that has what is `used`."""
    version = 1
    for number, later in enumerate(VERSIONS[kind], 2):
        if any(key in used for key in later.keys):
            version = number
    return f"Yahtzee {kind} {version}"


def checksum(text: str) -> str:
    """Eight characters by which a form can name `text`, or notice that it has changed."""
    return f"{binascii.crc32(text.encode()):08x}"
