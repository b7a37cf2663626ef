"""Where a live game meets, and how a save notes that beside its record."""

from yahtzee.errors import Refusal
from yahtzee.library.seat import AWAY, HERE, UNKNOWN, Seat, placed
from yahtzee.live.chairs import read_token
from yahtzee.live.secret import SECRET_LENGTH
from yahtzee.live.snapshot import Snapshot, read_snapshot
from yahtzee.relays.addresses import are_relays

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.save import Save


class Room:
    """Whoever knows the `secret` can read and write the game on the `relays`."""

    def __init__(self, secret: str, relays: list[str]) -> None:
        self.secret = secret
        self.relays = relays

    def text(self) -> str:
        """The room on one line."""
        return " ".join([self.secret] + self.relays)


def read_room(text: str) -> Room:
    """The opposite of `Room.text`. Raises `Refusal`."""
    fields = text.split(" ")
    if len(fields[0]) != SECRET_LENGTH or not are_relays(fields[1:]):
        raise Refusal("damaged_save")
    return Room(read_token(fields[0]), fields[1:])


def live_lines(room: Room, snapshot: Snapshot) -> tuple[str, ...]:
    """What goes in `Save.live`."""
    return tuple([room.text()] + snapshot.lines())


def read_live(save: "Save") -> tuple[Room, Snapshot] | None:
    """The opposite of `live_lines`. None if the save is not live, or if those lines are damaged."""
    if not save.live:
        return None
    try:
        return read_room(save.live[0]), read_snapshot(save.live[1:], save.game)
    except Refusal:
        return None


def seats_for(device: str, snapshot: Snapshot, known: tuple[Seat, ...] = ()) -> tuple[Seat, ...]:
    """Where each seat is played, seen from `device`. With no chair, it knows none of them."""
    count, shift = len(snapshot.chairs), snapshot.shift
    chairs = snapshot.chairs[shift:] + snapshot.chairs[:shift]
    elsewhere = AWAY if snapshot.held_by(device) else UNKNOWN
    seats = (known + (Seat(UNKNOWN),) * count)[:count]
    for seat, chair in enumerate(chairs):
        where = HERE if chair.holder == device else elsewhere if chair.is_a_person else UNKNOWN
        seats = placed(seats, seat, where)
    return seats


def held_in(save: "Save", snapshot: Snapshot) -> str:
    """The id under which the seats of `save` are played here. A person's devices all go by it."""
    chairs = snapshot.chairs[snapshot.shift :] + snapshot.chairs[: snapshot.shift]
    return min([chair.holder for chair, seat in zip(chairs, save.seats) if seat.is_here] or [""])
