"""A record's lines, rid of what editors, mail programs and chat apps do to a text."""

from yahtzee.errors import RecordError, Refusal
from yahtzee.names import squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LARGEST_RECORD = 200_000  # bytes of UTF-8

# Quotation marks of a mail reply, byte-order marks, and zero-width and direction marks.
_LEADING_NOISE = "> \ufeff\u200b\u200e\u200f"
_CODE_FENCE = "```"


def numbered_lines(text: str | bytes) -> "Iterator[tuple[int, str]]":
    """Each line that says something, with its number. Raises `RecordError` past the size limit."""
    # MicroPython takes time in proportion to an index into a `str`, but not into `bytes`; and a
    # list of all the lines might not fit in one allocation.
    data = _utf8(text).replace(b"\r\n", b"\n").replace(b"\r", b"\n") + b"\n"
    number = position = 0
    while position < len(data):
        end = data.find(b"\n", position)
        number += 1
        if end > position:
            line = squeeze(data[position:end].decode())
            # `lstrip` works on bytes in MicroPython, and would cut a character in two.
            if line and line[0] in _LEADING_NOISE:
                line = _without_noise(line)
            if line and not line.startswith(_CODE_FENCE):
                yield number, line
        position = end + 1


def straighten_roll(word: str) -> str:
    """`word` with the hyphens back that a word processor turned into dashes."""
    for dash in "\u2010\u2011\u2212":
        word = word.replace(dash, "-")
    word = word.replace("\u2014", "--")
    single = word.replace("\u2013", "-")
    return single if len(single) == 5 else word.replace("\u2013", "--")


def _without_noise(line: str) -> str:
    for index, character in enumerate(line):
        if character not in _LEADING_NOISE:
            return line[index:]
    return ""


def _utf8(text: str | bytes) -> bytes:
    too_big = RecordError("too_big", limit=LARGEST_RECORD // 1000)
    if isinstance(text, (bytes, bytearray)):
        if len(text) > 2 * LARGEST_RECORD + 2:
            raise too_big
        from yahtzee.record.encoding import decode

        text = decode(bytes(text))
    if not isinstance(text, str):
        raise RecordError("not_a_record")
    if len(text) > LARGEST_RECORD:
        raise too_big
    try:
        data = text.encode()
    except UnicodeError:
        line = 1 + text[: _first_surrogate(text)].count("\n")
        raise RecordError.at(line, Refusal("bad_name")) from None
    if len(data) > LARGEST_RECORD:
        raise too_big
    return data


def _first_surrogate(text: str) -> int:
    return next(index for index, character in enumerate(text) if 0xD800 <= ord(character) < 0xE000)
