"""An invitation to a live game: its room, and the names to pick from before any relay is asked.

It has the envelope of a game's link, with a version that no game will use. A copy of the page that
knows no live play therefore asks for an update, and keeps the link until then.
"""

from yahtzee.errors import Refusal
from yahtzee.link.envelope import seal
from yahtzee.link.packing import ALPHABET, BASE
from yahtzee.live.chairs import read_count
from yahtzee.live.room import Room, read_room
from yahtzee.relays.addresses import short, whole
from yahtzee.rules.names import check_name
from yahtzee.rules.player import MOST_PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.live.snapshot import Snapshot

_ENVELOPE = BASE - 2
_FORMAT = 1
# The lengths of what the envelope puts before and after a body, and of its mark and version.
_HEAD, _TAIL, _LABEL = 6, 8, 3
_LONGEST = 55_000
# Any byte that is no letter or digit is written as this letter, then two hexadecimal digits.
_ESCAPE = "Z"
_PLAIN = ALPHABET.replace(_ESCAPE, "").encode()


class Invitation:
    """`people` has the chair and the name of each person, in playing order."""

    def __init__(self, room: Room, people: list[tuple[int, str]]) -> None:
        self.room = room
        self.people = people


def people_of(snapshot: "Snapshot") -> list[tuple[int, str]]:
    """The chair and the name of each player who is no bot, in playing order."""
    players = snapshot.game.setup.players
    return [(snapshot.chair_of(at), each.name) for at, each in enumerate(players) if not each.bot]


def encode(invitation: Invitation) -> str:
    """The text after the `#`."""
    room = invitation.room
    lines = [" ".join([room.secret] + [short(relay) for relay in room.relays])]
    lines += [f"{chair} {name}" for chair, name in invitation.people]
    data = "\n".join(lines).encode()
    marks = [chr(byte) if bytes([byte]) in _PLAIN else f"{_ESCAPE}{byte:02x}" for byte in data]
    return seal(ALPHABET[_FORMAT] + "".join(marks), _ENVELOPE)


def is_invitation(fragment: str) -> bool:
    """Whether `fragment` is meant for `decode`, and not for the reader of games."""
    return fragment[:_LABEL] == seal("", _ENVELOPE)[:_LABEL]


def decode(fragment: str) -> Invitation:
    """The opposite of `encode`. Raises `Refusal`."""
    plain = fragment[:_LONGEST].replace("-", "")
    body = plain[_HEAD:-_TAIL]
    if not body or body.strip(ALPHABET) or seal(body, _ENVELOPE).replace("-", "") != plain:
        raise Refusal("damaged_link")
    version = ALPHABET.find(body[0])
    if version > _FORMAT:
        raise Refusal("newer_version", version=str(version))
    try:
        return _read(_unescaped(body[1:]).split("\n") if version == _FORMAT else [""])
    except ValueError:
        raise Refusal("damaged_link")


def _unescaped(text: str) -> str:
    runs = text.split(_ESCAPE)
    parts = [bytes([int(run[:2], 16)]) + run[2:].encode() for run in runs[1:]]
    return b"".join([runs[0].encode()] + parts).decode()


def _read(lines: list[str]) -> Invitation:
    fields = lines[0].split(" ")
    room = read_room(" ".join(fields[:1] + [whole(relay) for relay in fields[1:]]))
    people = []
    for line in lines[1 : 1 + MOST_PLAYERS]:
        chair, _, name = line.partition(" ")
        check_name(name)
        people.append((read_count(chair), name))
    return Invitation(room, people)
