"""Who plays on this device. Their ids stay on it: records and links hold only names."""

from yahtzee.saves.persons import COLOURS, FACES, MOST_HANDLES, Person, read_people, write_people

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.saves.lineup import Entrant
    from yahtzee.saves.seat import Seat
    from yahtzee.saves.store import Store

# However a language words an unnamed player, their handle has this word.
_UNNAMED = "Player"
# The last colours are the least distinct, and serve only as spares.
_FAVOURITES = 6


class Look:
    """How a player is drawn: the number of a colour, and the address of a face."""

    def __init__(self, colour: int, face: str) -> None:
        self.colour = colour
        self.face = "#face-" + face


class People:
    """`everyone` includes those who were removed, so that their games do not bring them back.

    `unnamed` is each language's word for a player who has given no name.
    """

    def __init__(self, store: "Store", unnamed: "Sequence[str]") -> None:
        self._store = store
        self._unnamed = unnamed
        self.reload()

    @property
    def present(self) -> list[Person]:
        """Those who have not been removed: first those who play here, then their friends."""
        people = [person for person in self.everyone if "removed" not in person.flags]
        here = [person for person in people if "friend" not in person.flags]
        return here + [person for person in people if "friend" in person.flags]

    def reload(self) -> None:
        """Take up what another tab, or a backup, has stored."""
        self.everyone = read_people(self._store.read_form("people"))
        self._index()

    def store(self) -> None:
        """Keep any change to `everyone`."""
        self._index()
        write_people(self._store, self.everyone)

    def is_unnamed(self, name: str) -> bool:
        """Whether `name` is "Player 2" or the like, in any language."""
        word, _, number = name.rpartition(" ")
        return word in self._unnamed and number != "" and not number.strip("0123456789")

    def in_language(self, name: str, words: "Words") -> str:
        """`name`, translated if it is an unnamed player's."""
        number = name.rpartition(" ")[2]
        return f"{words('name.here')} {number}" if self.is_unnamed(name) else name

    def label(self, person: Person, words: "Words") -> str:
        """Their name, with a number if someone else has it too: Anna (2)."""
        twins = [p for p in self.everyone if p.name == person.name and "removed" not in p.flags]
        place = twins.index(person) if person in twins else 0
        return self.in_language(person.name, words) + (f" ({place + 1})" if place else "")

    def handle(self, name: str, number: int = 1) -> str:
        """The handle of a seat."""
        if self.is_unnamed(name):
            name = f"{_UNNAMED} {name.rpartition(' ')[2]}"
        return f"{number} {name}"

    def handle_of(self, entrant: "Entrant") -> str:
        """The handle of someone in a line-up."""
        return self.handle(entrant.name, 1 if entrant.number is None else entrant.number)

    def handles(self, names: "Sequence[str]", seats: "Sequence[Seat]") -> list[str]:
        """One for each seat of a game.

        Someone who plays elsewhere is the person of their name, unless that one plays here too or
        is unnamed: they are then number 0.
        """
        found = [self.handle(name, seat.number) for name, seat in zip(names, seats)]
        here = {handle for handle, seat in zip(found, seats) if seat.is_here}
        return [
            self.handle(name, 0)
            if not seat.is_here and (handle in here or self.is_unnamed(name))
            else handle
            for handle, name, seat in zip(found, names, seats)
        ]

    def knows(self, handle: str) -> bool:
        """Whether someone has played under `handle`."""
        return handle in self._owners

    def of(self, handle: str) -> Person:
        """Whoever plays under `handle`. Someone not yet met looks as they would if met now."""
        if handle in self._owners:
            return self._owners[handle]
        name, present = handle.partition(" ")[2], self.present
        wish = int(name.rpartition(" ")[2]) - 1 if self.is_unnamed(name) else sum(name.encode())
        colour = _unused(wish % _FAVOURITES, [person.colour for person in present], COLOURS)
        face = _unused(wish % FACES, [person.face for person in present], FACES)
        return Person([handle], colour, face, {"friend"})

    def meet(self, handle: str, is_here: bool) -> bool:
        """Note that someone plays under `handle`, and say whether there is anything to `store`."""
        person = self.of(handle)
        is_new = handle not in self._owners and len(self._owners) < MOST_HANDLES
        if is_new:
            self.everyone.append(person)
            self._owners[handle] = person
        if is_here and "friend" in person.flags:
            person.flags.discard("friend")
            return self.knows(handle)
        return is_new

    def meet_table(self, game: "Game", seats: "Sequence[Seat]") -> None:
        """Meet the people of a game, if any of them plays here."""
        players, placed = game.setup.players, _in_playing_order(game, seats)
        if any(seat.is_here for seat in seats):
            handles = self.handles([player.name for player in players], placed)
            met = [
                self.meet(h, s.is_here) for h, s, p in zip(handles, placed, players) if not p.bot
            ]
            if any(met):
                self.store()

    def look(self, person: Person) -> Look:
        """How they are drawn outside a game."""
        return Look(person.colour, str(person.face))

    def bot_look(self, level: str, name: str) -> Look:
        """A bot's face is its level's, and its colour follows from its name."""
        return Look(sum(name.encode()) % COLOURS, level)

    def looks(self, game: "Game", seats: "Sequence[Seat]") -> list[Look]:
        """One for each player, in playing order. A colour that is taken gives way to a free one."""
        players, placed = game.setup.players, _in_playing_order(game, seats)
        handles = self.handles([player.name for player in players], placed)
        looks: dict[int, Look] = {}
        taken: list[int] = []
        # In an order that does not depend on who starts, and with the known people first.
        turns = [(not self.knows(h), h, game.setup.seat_of(at), at) for at, h in enumerate(handles)]
        for _, handle, _, at in sorted(turns):
            player = players[at]
            is_bot = player.bot and player.bot_from == 1
            look = self.bot_look(player.bot, player.name) if is_bot else self.look(self.of(handle))
            look.colour = _unused(look.colour, taken, COLOURS)
            taken = taken + [look.colour] if len(taken) < COLOURS - 1 else []
            looks[at] = look
        return [looks[at] for at in range(len(players))]

    def _index(self) -> None:
        self._owners = {handle: person for person in self.everyone for handle in person.handles}


def _unused(wish: int, taken: list[int], count: int) -> int:
    free = [choice for choice in range(count) if choice not in taken]
    return wish if wish in free or not free else free[0]


def _in_playing_order(game: "Game", seats: "Sequence[Seat]") -> "list[Seat]":
    return [seats[game.setup.seat_of(player)] for player in range(len(seats))]
