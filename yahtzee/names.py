"""What a player's name may be."""

from yahtzee.errors import Refusal

LONGEST_NAME = 40

# Spaces and line breaks that `str.split` does not know on every interpreter.
_SPACES = "\x85\xa0\u2002\u2003\u2007\u2009\u2028\u2029\u202f\u3000"


def squeeze(text: str) -> str:
    """`text` with each run of spaces, of any kind, as one plain space, and none at its ends."""
    if len(text.encode()) != len(text):
        for space in _SPACES:
            text = text.replace(space, " ")
    return " ".join([word for word in text.replace("\t", " ").split(" ") if word])


def check_name(name: str) -> None:
    """Raise `Refusal` unless `name`, already squeezed, can be written in a record."""
    if not name:
        raise Refusal("empty_name")
    if len(name) > LONGEST_NAME:
        raise Refusal("long_name", limit=LONGEST_NAME)
    if not all(is_printable(character) for character in name):
        raise Refusal("bad_name")


def is_printable(character: str) -> bool:
    """False for control characters, and for the halves of a surrogate pair."""
    code = ord(character)
    return not (code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000)
