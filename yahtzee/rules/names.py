"""What a player's name, or a number, may be."""

from yahtzee.errors import Refusal

LONGEST_NAME = 40

# Spaces and line breaks that `str.split` does not know on every interpreter.
_SPACES = "\x85\xa0\u2002\u2003\u2007\u2009\u200a\u2028\u2029\u202f\u3000"
# What a paste from a chat brings along unseen: marks of direction, and spaces with no width.
_UNSEEN = (
    "\xad\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
)
# These shape emoji and letters, and so count only between two characters.
_JOINERS = "\u200c\u200d"


def squeeze(text: str) -> str:
    """`text` with each run of spaces, of any kind, as one plain space, and none at its ends."""
    if len(text.encode()) != len(text):
        for space in _SPACES:
            text = text.replace(space, " ")
    text = text.replace("\t", " ")
    while "  " in text:
        text = text.replace("  ", " ")
    return text.strip(" ")


def tidy(typed: str) -> str:
    """What was typed or pasted, as a name that a record takes; "" if nothing is left."""
    marks = [mark if is_printable(mark) else " " for mark in typed if mark not in _UNSEEN]
    name = squeeze("".join(marks))
    while name and name[0] in _JOINERS:
        name = squeeze(name[1:])
    name = squeeze(name[:LONGEST_NAME])
    while name and name[-1] in _JOINERS:
        name = squeeze(name[:-1])
    return name


def check_name(name: str) -> None:
    """Raise `Refusal` unless `name`, already squeezed, can be written in a record."""
    if not name:
        raise Refusal("empty_name")
    if len(name) > LONGEST_NAME:
        raise Refusal("long_name", limit=LONGEST_NAME)
    if not all(is_printable(character) for character in name):
        raise Refusal("bad_name")


def is_printable(character: str) -> bool:
    """False for control characters, the halves of a surrogate pair, and malformed UTF-8."""
    code = ord(character)
    if code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000:
        return False
    # MicroPython lets overlong sequences, and those past the end of Unicode, into a `str`.
    return code <= 0x10FFFF and chr(code) == character


def is_number(text: str, digits: int) -> bool:
    """Whether `text` is a whole number of at most that many digits, all of them ASCII."""
    return 0 < len(text) <= digits and not text.strip("0123456789")
