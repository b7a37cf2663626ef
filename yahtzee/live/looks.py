"""A record holds only names. So each device tells a live table how its own people look."""

from yahtzee.library.people import COLOURS, FACES
from yahtzee.rules import match
from yahtzee.rules.names import is_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.people import People
    from yahtzee.library.save import Save

    # A colour and a face, by the name of a player.
    Looks = dict[str, tuple[int, int]]


def looks_here(people: "People", save: "Save") -> "Looks":
    """Those of the people who play that game on this device."""
    return {
        player.name: (people.get(seat.who).colour, people.get(seat.who).face)
        for seat, player in zip(save.seats, match.seated(save.game))
        if seat.is_here and people.knows(seat.who) and not people.is_unnamed(player.name)
    }


def take_looks(people: "People", save: "Save", heard: "Looks") -> None:
    """Give friends their own looks. Whoever also plays on this device keeps the one chosen here."""
    for seat, player in zip(save.seats, match.seated(save.game)):
        person, look = people.get(seat.who), heard.get(player.name)
        is_friend = seat.is_away and people.knows(seat.who) and not person.is_here
        if is_friend and look and look != (person.colour, person.face):
            people.change(person.id, Colour=str(look[0]), Face=str(look[1]))


def write_looks(looks: "Looks") -> list[str]:
    """One line for each."""
    return [f"{looks[name][0]} {looks[name][1]} {name}" for name in sorted(looks)]


def read_looks(lines: list[str]) -> "Looks":
    """The opposite of `write_looks`. A line that makes no sense is left out."""
    return {
        fields[2]: (int(fields[0]) % COLOURS, int(fields[1]) % FACES)
        for fields in [line.split(" ", 2) for line in lines]
        if len(fields) == 3 and is_number(fields[0], 3) and is_number(fields[1], 3)
    }
