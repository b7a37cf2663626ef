"""What surrounds a link's body: the mark, the version and the length before, the checksum after.

Every version keeps this envelope, so that an older copy can tell a newer link from a damaged one.
"""

import hashlib

from yahtzee.errors import Refusal
from yahtzee.link.packing import ALPHABET, BASE, read_number, write_number

VERSION = 2
LONGEST_LINK = 150_600  # characters: room for the largest record, and its hyphens

_MARK = "Yz"
_LENGTH = 3
_HEAD = len(_MARK) + 1 + _LENGTH
_CHECKSUM = 8
_SHORTEST_LINK = 19
# iMessage and Signal end a link inside a longer run of letters and digits, so it gets hyphens.
_LONGEST_RUN = 300
_GROUP = 250

# What mail programs and chat apps put inside a long word: breaks, the quotation mark of a reply,
# the sign of a soft line break, and invisible hints of where to wrap or of the text's direction.
_GAPS = " \t\r\n>=\xa0\xad\u200b\u200e\u200f\u2028\u202f\u2060\ufeff"
_PUNCTUATION = ".,;:!?)]'\""


def seal(body: str, version: int) -> str:
    """The fragment that carries `body`."""
    length = write_number(_HEAD + len(body) + _CHECKSUM, _LENGTH)
    text = _MARK + ALPHABET[version] + length + body
    return _grouped(text + _checksum(text))


def unseal(fragment: str) -> tuple[str, int]:
    """The body of `fragment`, made only of `ALPHABET`, and its version. Raises `Refusal`."""
    if len(fragment) > LONGEST_LINK:
        raise Refusal("too_big", limit=LONGEST_LINK // 1000)
    if len(fragment) > _LONGEST_RUN:
        fragment = fragment.replace("-", "")
    if not _resembles_link(fragment):
        raise Refusal("not_a_link")
    if (
        fragment.lstrip(ALPHABET)
        or not fragment.startswith(_MARK)
        or _stated_length(fragment) != len(fragment)
        or _checksum(fragment[:-_CHECKSUM]) != fragment[-_CHECKSUM:]
    ):
        raise Refusal("damaged_link")
    version = ALPHABET.index(fragment[len(_MARK)])
    if version > VERSION:
        raise Refusal("newer_version", version=str(version))
    if version < 1:
        raise Refusal("damaged_link")
    return fragment[_HEAD:-_CHECKSUM], version


def fragment_in(text: str) -> str:
    """The fragment of the first link in whatever a person pastes, or "" if there is none."""
    joined = text
    for gap in _GAPS:
        joined = joined.replace(gap, "")
    # A mail filter that wraps an address in its own writes the `#` as `%23`.
    bare = [_MARK + version for version in ALPHABET[1 : VERSION + 1]]
    for lead, marks in (("#", [_MARK]), ("%23", [_MARK]), ("", bare)):
        found = [joined.find(lead + mark) for mark in marks if lead + mark in joined]
        if found:
            return _link_at_start(joined[min(found) + len(lead) :])
    _, sign, tail = text.rpartition("#")
    for gap in _GAPS:
        tail = tail.partition(gap)[0]
    return tail.rstrip(_PUNCTUATION) if sign else ""


def _grouped(link: str) -> str:
    if len(link) <= _LONGEST_RUN:
        return link
    # MicroPython takes time in proportion to an index into a `str`, but not into `bytes`.
    data = link.encode()
    return b"-".join([data[at : at + _GROUP] for at in range(0, len(data), _GROUP)]).decode()


def _link_at_start(text: str) -> str:
    run = _first_run(text)
    # Only the stated length tells the link's last line from the words that follow it.
    length = max(_stated_length(run), _HEAD)
    if length <= max(len(run), _LONGEST_RUN):
        return run[:length]
    return _grouped(_first_run(text.replace("-", ""))[:length])


def _resembles_link(fragment: str) -> bool:
    """Whether it starts as a link does or, its mark being lost, goes on as one."""
    if fragment and _MARK.startswith(fragment[: len(_MARK)]):
        return True
    return len(fragment) >= _SHORTEST_LINK and not fragment[len(_MARK) :].lstrip(ALPHABET)


def _stated_length(run: str) -> int:
    return read_number(run[_HEAD - _LENGTH : _HEAD].encode())


def _first_run(text: str) -> str:
    return text[: len(text) - len(text.lstrip(ALPHABET))]


def _checksum(text: str) -> str:
    digest = hashlib.sha256(text.encode()).digest()
    return "".join([ALPHABET[byte % BASE] for byte in digest[:_CHECKSUM]])
