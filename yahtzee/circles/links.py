"""The links into a circle. Whoever holds one is let in."""

from yahtzee.errors import Refusal
from yahtzee.library.seat import is_id
from yahtzee.library.store import DEVICES
from yahtzee.link import parcel
from yahtzee.link.packing import BASE
from yahtzee.live.room import Room, read_room
from yahtzee.relays.addresses import short, whole
from yahtzee.rules.names import check_name, is_number

#: A link that adds a device has this after its `#`, so that it looks like no invitation.
WARNING = "secret-"

_KIND, _FORMAT = BASE - 3, 1


class Pass:
    """It lets a device into the circle `id`.

    A family's also has its `name`, and the id, colour, face and name of its `people`, of whom the
    first has sent it: there is something to show before any relay is asked.
    """

    def __init__(
        self, id_: str, room: Room, name: str = "", people: "tuple[tuple[str, ...], ...]" = ()
    ) -> None:
        self.id = id_
        self.room = room
        self.name = name
        self.people = people


def encode(pass_: Pass) -> str:
    """The text after the `#`."""
    first = " ".join([pass_.id, pass_.room.secret] + [short(each) for each in pass_.room.relays])
    lines = [first] + [pass_.name] * bool(pass_.people) + [" ".join(each) for each in pass_.people]
    return WARNING * (pass_.id == DEVICES) + parcel.pack(_KIND, _FORMAT, "\n".join(lines))


def is_pass(fragment: str) -> bool:
    """Whether `fragment`, without any `WARNING`, is meant for `decode`."""
    return parcel.is_parcel(_KIND, fragment)


def decode(fragment: str) -> Pass:
    """The opposite of `encode`. Raises `Refusal`."""
    lines = parcel.unpack(_KIND, _FORMAT, fragment)[1].split("\n") + [""]
    words, people = lines[0].split(" "), [tuple(line.split(" ", 3)) for line in lines[2:-1]]
    try:
        room = read_room(" ".join(words[1:2] + [whole(relay) for relay in words[2:]]))
        for name in [each[-1] for each in people] + [lines[1]] * bool(lines[1]):
            check_name(name)
    except Refusal:
        raise Refusal("damaged_link") from None
    are_people = all(
        len(each) == 4 and is_id(each[0]) and is_number(each[1], 1) and is_number(each[2], 1)
        for each in people
    )
    if not (is_id(words[0]) and are_people) or bool(people) == (words[0] == DEVICES):
        raise Refusal("damaged_link")
    return Pass(words[0], room, lines[1], tuple(people))
