"""Where a seat is played, and whose it is."""

from yahtzee.errors import Refusal
from yahtzee.rules.player import LEVELS

HERE, AWAY, UNKNOWN = "here", "away", "?"
KINDS = (HERE, AWAY) + LEVELS
_ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789"
_LONGEST_ID = 32


class Seat:
    """An immutable seat. `who` is a person's id, or "" for a bot or a stranger.

    In a game, a bot's seat is `UNKNOWN` unless it took over from a person. In a line-up, `where` is
    the bot's level, and `who` its number among the bots of that level.
    """

    def __init__(self, where: str, who: str = "") -> None:
        self.where = where
        self.who = who
        self.is_here = where == HERE
        self.is_away = where == AWAY
        self.is_unknown = where == UNKNOWN

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Seat) and self.where == other.where and self.who == other.who

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return self.where + ":" + self.who if self.who else self.where


def write_seats(seats: "tuple[Seat, ...] | list[Seat]") -> str:
    """The seats as they are stored: `here:k3f9 away:x2m1 ?`."""
    return " ".join([repr(seat) for seat in seats])


def read_seats(text: str) -> tuple[Seat, ...]:
    """The opposite of `write_seats`. Raises `Refusal`."""
    seats = []
    for mark in text.split():
        where, _, who = mark.partition(":")
        if not (where in KINDS or where == UNKNOWN) or (who and not is_id(who)):
            raise Refusal("damaged_save")
        seats.append(Seat(where, who))
    return tuple(seats)


def placed(seats: tuple[Seat, ...], index: int, where: str) -> tuple[Seat, ...]:
    """`seats`, with the one at `index` played `where` by the same person."""
    return seats[:index] + (Seat(where, seats[index].who),) + seats[index + 1 :]


def is_id(text: str) -> bool:
    """Whether `text` can be a person's id."""
    return 0 < len(text) <= _LONGEST_ID and not text.strip(_ID_CHARACTERS)
