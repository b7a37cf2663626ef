"""The people in a game's seats: who they are, what they are called and how they look."""

from yahtzee.library.people import COLOURS, FACES, unused, usual_look
from yahtzee.library.seat import HERE, Seat
from yahtzee.rules import match
from yahtzee.rules.names import LONGEST_NAME, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.i18n import Words
    from yahtzee.library import Library
    from yahtzee.library.people import People, Person
    from yahtzee.rules.game import Game
    from yahtzee.rules.player import Player


class Look:
    """How a player is drawn: the number of a colour, and that of a face or a bot's level."""

    def __init__(self, colour: int, face: int | str) -> None:
        self.colour = colour
        self.face = f"#face-{face}"


def identified(library: "Library", game: "Game", seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """`seats`, with a person in each that lacks one, if the game concerns anyone here.

    A record holds only names. So a seat from outside goes to the person of its very name, or else
    to someone new. An unnamed one goes to whoever plays alone here, or is a stranger's.
    """
    people, found = library.people, list(seats)
    if not (game.setup.seed or any(seat.is_here for seat in seats)):
        return seats
    # A rival is someone else, even with the same name.
    others = [Seat(HERE, library.lineup.me.id)] if game.setup.seed and seats[0].is_away else []
    for at, player in enumerate(match.seated(game)):
        where, who = seats[at].where, seats[at].who
        name = "" if who or player.level_in(1) else tidy(player.name)
        if name and not people.is_unnamed(name):
            who = people.called(name, found + others).id
        elif name and where == HERE:
            who = _usual_player(library, [people.get(seat.who) for seat in found]).id
        if where == HERE and who and not people.get(who).is_here:
            people.change(people.get(who).id, Here="yes")
        found[at] = Seat(where, who)
    return tuple(found)


def names(people: "People", game: "Game", seats: "Sequence[Seat]", words: "Words") -> list[str]:
    """What each seat is called today. Someone unnamed keeps the number that the game gave them."""
    found = []
    for seat, player in zip(seats, match.seated(game)):
        person = people.get(seat.who) if people.knows(seat.who) else None
        if person and not (people.is_unnamed(person.name) and people.is_unnamed(player.name)):
            found.append(record_name(people, person, words))
        else:
            found.append(people.in_language(player.name, words))
    return found


def record_name(people: "People", person: "Person", words: "Words") -> str:
    """Their label, cut to what a record takes."""
    label = people.label(person, words)
    return label if len(label) <= LONGEST_NAME else label[: LONGEST_NAME - 7] + "…" + label[-6:]


def look_of(person: "Person") -> Look:
    """How they are drawn outside a game."""
    return Look(person.colour, person.face)


def bot_look(level: str, name: str) -> Look:
    """A bot's face is its level's, and its colour follows from its name."""
    return Look(usual_look(name, False)[0], level)


def looks(people: "People", game: "Game", seats: "Sequence[Seat]") -> list[Look]:
    """One for each player, in playing order. A colour or a face that is taken gives way."""
    is_shared = game.setup.seed or any(seat.is_away for seat in seats)
    found: list[Look] = []
    colours: list[int] = []
    faces: list[int] = []
    players = match.seated(game)
    # People choose first, in an order that does not depend on who starts.
    order = sorted([(bool(each.level_in(1)), each.name, at) for at, each in enumerate(players)])
    for _, _, at in order:
        colour, face = _wish(people, players[at], seats[at], bool(is_shared))
        colours.append(unused(colour, colours, COLOURS))
        faces.append(unused(face, faces, FACES))
        found.append(Look(colours[-1], players[at].level_in(1) or faces[-1]))
        if len(colours) == COLOURS:
            colours, faces = [], []
    by_seat = {at: look for (_, _, at), look in zip(order, found)}
    return [by_seat[game.setup.seat_of(player)] for player in range(len(players))]


def _wish(people: "People", player: "Player", seat: Seat, is_shared: bool) -> tuple[int, int]:
    """In a game that other devices show too, an unnamed player looks the same on all of them."""
    is_unnamed = people.is_unnamed(player.name)
    if people.knows(seat.who) and not (is_unnamed and is_shared):
        return people.get(seat.who).colour, people.get(seat.who).face
    return usual_look(player.name, is_unnamed)


def _usual_player(library: "Library", seated: "list[Person]") -> "Person":
    """Whoever plays alone here or, if they have a seat already, a guest."""
    person, number = library.lineup.me, 1
    while not person.id or person in seated:
        person, number = library.people.guest(number), number + 1
    return person
