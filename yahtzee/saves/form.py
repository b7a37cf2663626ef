"""The shape of every stored text: a title with a version, `Key: value` lines, then any body."""

from yahtzee.errors import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

VERSION = 1
_LONGEST_HEAD = 20_000


class Form:
    """A stored text of the given kind, once read. Raises `Refusal` if it is not one."""

    def __init__(self, kind: str, text: str) -> None:
        head, _, self.body = text.partition("\n\n")
        if len(head) > _LONGEST_HEAD:
            raise Refusal("damaged_save")
        lines = head.split("\n")
        name, _, version = lines[0].rpartition(" ")
        if name != "Yahtzee " + kind or version[:1] in "0" or version.strip("0123456789"):
            raise Refusal("damaged_save")
        if version != str(VERSION):
            raise Refusal("newer_version", version=version)
        self._values: dict[str, list[str]] = {}
        for line in lines[1:]:
            key, _, value = line.partition(":")
            self._values.setdefault(key, []).append(value.strip(" "))

    def get(self, key: str) -> str:
        """The value of `key`, or "" if it is not given."""
        return self._values.get(key, [""])[0]

    def all(self, key: str) -> list[str]:
        """Every value of a key that may repeat."""
        return self._values.get(key, [])


def write_form(kind: str, pairs: "Iterable[tuple[str, str]]", body: str = "") -> str:
    """The text of a form. Pairs without a value are left out."""
    lines = [f"Yahtzee {kind} {VERSION}"] + [f"{key}: {value}" for key, value in pairs if value]
    return "\n".join(lines) + ("\n\n" + body if body else "\n")
