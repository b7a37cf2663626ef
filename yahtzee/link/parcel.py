"""Any text in the envelope of a game's link, under a version that no game will use.

A copy of the page that does not know the kind therefore asks for an update, and keeps the link.
"""

from yahtzee.errors import Refusal
from yahtzee.link.envelope import seal
from yahtzee.link.packing import ALPHABET

# The lengths of what the envelope puts before and after a body, and of its mark and version.
_HEAD, _TAIL, _LABEL = 6, 8, 3
_LONGEST = 55_000
# Any byte that is no letter or digit is written as this letter, then two hexadecimal digits.
_ESCAPE = "Z"
_PLAIN = ALPHABET.replace(_ESCAPE, "").encode()


def pack(kind: int, format_: int, text: str) -> str:
    """The fragment that carries `text`, which is in that format of its kind."""
    data = text.encode()
    marks = [chr(byte) if bytes([byte]) in _PLAIN else f"{_ESCAPE}{byte:02x}" for byte in data]
    return seal(ALPHABET[format_] + "".join(marks), kind)


def is_parcel(kind: int, fragment: str) -> bool:
    """Whether `fragment` is meant for `unpack`, and not for the reader of games."""
    return fragment[:_LABEL] == seal("", kind)[:_LABEL]


def unpack(kind: int, newest: int, fragment: str) -> tuple[int, str]:
    """The format and the text that were packed. Raises `Refusal`."""
    plain = fragment[:_LONGEST].replace("-", "")
    body = plain[_HEAD:-_TAIL]
    if not body or body.strip(ALPHABET) or seal(body, kind).replace("-", "") != plain:
        raise Refusal("damaged_link")
    version, runs = ALPHABET.find(body[0]), body[1:].split(_ESCAPE)
    if not 0 < version <= newest:
        raise Refusal("newer_version", version=str(version)) if version else Refusal("damaged_link")
    try:
        parts = [bytes([int(run[:2], 16)]) + run[2:].encode() for run in runs[1:]]
        return version, b"".join([runs[0].encode()] + parts).decode()
    except ValueError:
        raise Refusal("damaged_link") from None
