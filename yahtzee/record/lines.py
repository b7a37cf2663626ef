"""A record's lines, rid of what editors, mail programs and chat apps do to a text."""

from yahtzee.errors import RecordError, Refusal
from yahtzee.rules.names import squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LARGEST_RECORD = 200_000  # bytes of UTF-8

# Byte-order marks, and zero-width and direction marks.
_INVISIBLE = "\ufeff\u200b\u200e\u200f"
# Those, the quotation marks of a mail reply, and a chat app's marks around code.
_LEADING_NOISE = _INVISIBLE + "> `"
_CODE_FENCE = "```"


def numbered_lines(text: str | bytes, largest: int) -> "Iterator[tuple[int, str]]":
    """Each line that says something, with its number. Raises `Refusal` past `largest` bytes."""
    # MicroPython takes time in proportion to an index into a `str`, but not into `bytes`; and a
    # list of all the lines might not fit in one allocation.
    data = _utf8(text, largest).replace(b"\r\n", b"\n").replace(b"\r", b"\n") + b"\n"
    number = position = 0
    while position < len(data):
        end = data.find(b"\n", position)
        number += 1
        if end > position:
            line = squeeze(data[position:end].decode())
            if line and line[0] in _LEADING_NOISE:
                line = _without_noise(line)
            if line:
                yield number, line
        position = end + 1


def moves_in(line: str) -> list[str]:
    """The words of a line of moves, in lower case and as they were before any program's help."""
    line = line.lower().rstrip("` ")
    if len(line.encode()) == len(line):
        return line.split(" ")
    return [_straighten(word) for word in visible(line).split(" ")]


def visible(text: str) -> str:
    """`text` without invisible marks. Names keep theirs, which may shape their letters."""
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    return squeeze(text)


def check_size(size: int, largest: int = LARGEST_RECORD) -> None:
    """Raise `Refusal` if a record of `size` bytes is past the limit."""
    if size > largest:
        raise Refusal("too_big", limit=LARGEST_RECORD // 1000)


def _straighten(word: str) -> str:
    """`word` with the hyphens back that a word processor turned into dashes."""
    for dash in "\u2010\u2011\u2212":
        word = word.replace(dash, "-")
    word = word.replace("\u2014", "--")
    single = word.replace("\u2013", "-")
    return single if len(single) == 5 else word.replace("\u2013", "--")


def _without_noise(line: str) -> str:
    # `lstrip` works on bytes in MicroPython, and would cut a character in two.
    for index, character in enumerate(line):
        if character not in _LEADING_NOISE:
            rest = line[index:]
            names_language = line[:index].endswith(_CODE_FENCE) and rest.isalpha()
            return "" if names_language else rest
    return ""


def _utf8(text: str | bytes, largest: int) -> bytes:
    if isinstance(text, (bytes, bytearray)):
        check_size(len(text), largest)
        try:
            text = bytes(text).decode()
        except UnicodeError:
            raise RecordError("not_text") from None
        if "\0" in text:
            raise RecordError("not_text")
    if not isinstance(text, str):
        raise RecordError("not_a_record")
    check_size(len(text), largest)
    try:
        data = text.encode()
    except UnicodeError:
        line = 1 + text[: _first_surrogate(text)].count("\n")
        raise RecordError.at(line, Refusal("bad_name")) from None
    check_size(len(data), largest)
    return data


def _first_surrogate(text: str) -> int:
    return next(index for index, character in enumerate(text) if 0xD800 <= ord(character) < 0xE000)
