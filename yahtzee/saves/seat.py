"""Where a seat is played, and by whom."""

from yahtzee.errors import Refusal
from yahtzee.rules.names import is_number

HERE, AWAY, UNKNOWN = "here", "away", "?"


class Seat:
    """An immutable seat. A bot's is `UNKNOWN`, unless it took over from a person.

    Here, `number` tells apart this device's players of one name: 2 is its second Ana.
    """

    def __init__(self, where: str, number: int = 1) -> None:
        self.where = where
        self.number = number
        self.is_here = where == HERE
        self.is_away = where == AWAY
        self.is_unknown = where == UNKNOWN

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Seat) and (self.where, self.number) == (other.where, other.number)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return str(self.number) if self.is_here else self.where


def write_seats(seats: tuple[Seat, ...]) -> str:
    """The seats as a save notes them: `1 away ?`."""
    return " ".join([repr(seat) for seat in seats])


def read_seats(text: str) -> tuple[Seat, ...]:
    """The opposite of `write_seats`. Raises `Refusal`."""
    return tuple([_read_seat(mark) for mark in text.split(" ")])


def placed(seats: tuple[Seat, ...], names: list[str], index: int, where: str) -> tuple[Seat, ...]:
    """`seats`, whose players have those `names`, with the one at `index` played `where`."""
    if seats[index].where == where:
        return seats
    namesakes = [seat for name, seat in zip(names, seats) if name == names[index]]
    number = 1
    while where == HERE and Seat(HERE, number) in namesakes:
        number += 1
    return seats[:index] + (Seat(where, number),) + seats[index + 1 :]


def _read_seat(mark: str) -> Seat:
    if mark in (AWAY, UNKNOWN):
        return Seat(mark)
    if not is_number(mark, 3):
        raise Refusal("damaged_save")
    return Seat(HERE, int(mark))
