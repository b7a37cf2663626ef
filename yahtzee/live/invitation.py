"""An invitation to a live game: its room, and who sits where, to see before any relay is asked."""

from yahtzee.errors import Refusal
from yahtzee.link import parcel
from yahtzee.link.packing import BASE
from yahtzee.live.chairs import Chair, read_chair, read_count
from yahtzee.live.looks import read_looks, write_looks
from yahtzee.live.room import Room, read_room
from yahtzee.relays.addresses import short, whole
from yahtzee.rules.player import MOST_PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.live.looks import Looks
    from yahtzee.live.snapshot import Snapshot

_KIND, _FORMAT = BASE - 2, 2


class Invitation:
    """`table` has a snapshot's lines. Chair `first` plays first, and chair `asker` invites, if any.

    One that came behind a link to the game has its `snapshot`, and so needs no relay. Raises
    `Refusal`.
    """

    def __init__(self, room: Room, table: list[str], first: int = 0, asker: int = -1) -> None:
        self.room = room
        self.table = table
        self.first = first
        self.asker = asker
        self.chairs = [read_chair(line) for line in table[1:]]
        self.snapshot: Snapshot | None = None
        # That of whoever invites, if they gave it.
        self.looks: Looks = {}
        if not max(first, asker) < len(self.chairs) <= MOST_PLAYERS:
            raise Refusal("damaged_link")

    @property
    def is_open(self) -> bool:
        """Whether anyone may still take a new chair."""
        return self.table[0].startswith("0 ")

    @property
    def people(self) -> list[int]:
        """The chairs that are for people, in playing order."""
        order = list(range(len(self.chairs)))
        order = order[self.first :] + order[: self.first]
        return [at for at in order if self.chairs[at].is_a_person]


def invitation_to(room: Room, snapshot: "Snapshot", device: str = "") -> Invitation:
    """The invitation that `device` gives to that table."""
    table = [f"{snapshot.deal} {snapshot.shift}"] + snapshot.lines()[1:]
    return Invitation(room, table, snapshot.chair_of(0), (snapshot.held_by(device) + [-1])[0])


def encode(invitation: Invitation) -> str:
    """The text after the `#`."""
    room = invitation.room
    lines = [" ".join([room.secret] + [short(relay) for relay in room.relays])]
    chairs = f"{invitation.first} {invitation.asker + 1}"
    lines += [" ".join([chairs] + write_looks(invitation.looks)[:1])] + invitation.table
    return parcel.pack(_KIND, _FORMAT, "\n".join(lines))


def is_invitation(fragment: str) -> bool:
    """Whether `fragment` is meant for `decode`, and not for the reader of games."""
    return parcel.is_parcel(_KIND, fragment)


def decode(fragment: str) -> Invitation:
    """The opposite of `encode`. Raises `Refusal`."""
    version, text = parcel.unpack(_KIND, _FORMAT, fragment)
    try:
        return _read(text.split("\n"), version)
    except ValueError:
        raise Refusal("damaged_link") from None


def _read(lines: list[str], version: int) -> Invitation:
    fields = lines[0].split(" ")
    room = read_room(" ".join(fields[:1] + [whole(relay) for relay in fields[1:]]))
    if version == 1:
        return _read_names(room, [line.partition(" ") for line in lines[1 : 1 + MOST_PLAYERS]])
    first, asker, look = ("".join(lines[1:2]).split(" ", 2) + ["", ""])[:3]
    invitation = Invitation(room, lines[2:], read_count(first), read_count(asker) - 1)
    invitation.looks = read_looks([look])
    return invitation


def _read_names(room: Room, people: list[tuple[str, str, str]]) -> Invitation:
    """Format 1 has only each person's chair and name, in playing order."""
    names = {read_count(chair): name for chair, _, name in people}
    chairs = [
        Chair(names.get(at, "?"), bot="" if at in names else "easy")
        for at in range(min(max(names), MOST_PLAYERS) + 1)
    ]
    return Invitation(room, ["1 0"] + [chair.text() for chair in chairs], int(people[0][0]))
