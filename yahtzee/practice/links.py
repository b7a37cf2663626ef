"""A puzzle as a link: a format digit and the puzzle's code, in the envelope of a game's link.

The envelope bears the last version that it can, which no game will use. A copy of the page that
knows no puzzle therefore asks for an update, and keeps the link until then.
"""

from yahtzee.errors import Refusal
from yahtzee.link.envelope import seal
from yahtzee.link.packing import ALPHABET, BASE
from yahtzee.practice.puzzle import position_of

_ENVELOPE = BASE - 1
_FORMAT = 1
# The lengths of what the envelope puts before and after a body, and of its mark and version.
_HEAD, _TAIL, _LABEL = 6, 8, 3
_LONGEST = 200


def encode(code: str) -> str:
    """The fragment that carries the puzzle of that code."""
    return seal(ALPHABET[_FORMAT] + code, _ENVELOPE)


def is_puzzle(fragment: str) -> bool:
    """Whether `fragment` is meant for `decode`, and not for the reader of games."""
    return fragment[:_LABEL] == seal("", _ENVELOPE)[:_LABEL]


def decode(fragment: str) -> str:
    """The code of a playable puzzle. Raises `Refusal`."""
    body = fragment[_HEAD:-_TAIL]
    if not 0 < len(body) <= _LONGEST or seal(body, _ENVELOPE) != fragment:
        raise Refusal("damaged_link")
    version = ALPHABET.find(body[0])
    if version > _FORMAT:
        raise Refusal("newer_version", version=str(version))
    if version < _FORMAT:
        raise Refusal("damaged_link")
    position_of(body[1:])
    return body[1:]
