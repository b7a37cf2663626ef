"""Changing who plays the game in play. Players are named by their place in the playing order."""

from yahtzee.library.lineup import MOST_MATCH_PLAYERS
from yahtzee.library.seat import AWAY, HERE, Seat
from yahtzee.library.seating import record_name
from yahtzee.rules import match, roster
from yahtzee.rules.ids import next_edition
from yahtzee.rules.pad import Pad
from yahtzee.rules.player import LEVELS, MOST_PLAYERS, Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library import Library
    from yahtzee.library.people import Person
    from yahtzee.play.referee import Referee


def rename(library: "Library", person: "Person", name: str) -> None:
    """A "Player 1" who gets a name keeps their place in the line-up, where it was only implied."""
    if person is library.people.first_guest:
        library.lineup.seat(library.lineup.seats)
    library.people.rename(person, name)


class Roster:
    """Each change of a name or of the players makes a new edition of the game."""

    def __init__(self, referee: "Referee", library: "Library", words: "Words") -> None:
        self._referee = referee
        self._library, self._people = library, library.people
        self._words = words

    @property
    def has_room(self) -> bool:
        """Whether someone may join: during the first round."""
        game = self._referee.game
        most = MOST_MATCH_PLAYERS if game.setup.match else MOST_PLAYERS
        is_open = bool(self._referee.way.kinds) and roster.is_first_round(game)
        return is_open and len(game.sheets) < most

    @property
    def may_leave(self) -> bool:
        """Whether someone may leave: during the first round or, on a pad, until its end."""
        game = self._referee.game
        is_open = not game.over if isinstance(game, Pad) else roster.is_first_round(game)
        return (
            bool(self._referee.way.kinds)
            and is_open
            and len(game.sheets) > 1 + bool(game.setup.match)
        )

    def correct(self, player: int, name: str) -> None:
        """The same person sits there, and this is their name from now on, in every game."""
        save, people = self._referee.save, self._people
        who = save.seat(player).who
        if people.knows(who):
            rename(self._library, people.get(who), name)
            name = self._name(people.get(who))
        names = [each.name for each in match.seated(save.game)]
        names[save.game.setup.seat_of(player)] = name
        self._rename(names, list(save.seats))

    def replace(self, player: int, person: "Person") -> None:
        """That sheet is someone else's. If they have one already, the two change places."""
        save, at = self._referee.save, self._referee.game.setup.seat_of(player)
        names, seats = [each.name for each in match.seated(save.game)], list(save.seats)
        for other, seat in enumerate(save.seats):
            if seat.who in person.ids:
                names[other], seats[other] = names[at], Seat(seat.where, seats[at].who)
        names[at], seats[at] = self._name(person), Seat(seats[at].where, person.id)
        self._rename(names, seats)

    def give(self, player: int, kind: str) -> None:
        """From now on that seat is played here, away, or by a bot of that level."""
        referee = self._referee
        if kind in LEVELS:
            referee.change_player(player, bot=kind, bot_from=referee.game.sheets[player].filled + 1)
        else:
            referee.change_player(player, bot="", bot_from=1)
            referee.place(player, kind)

    def join(self, person: "Person") -> None:
        if self.has_room:
            seat = Seat(AWAY if self._referee.way.is_remote else HERE, person.id)
            player = Player(self._name(person), in_hand=person.in_hand, rolls=person.rolls)
            self._reseat(-1, [(player, seat, None)])

    def leave(self, player: int) -> None:
        if self.may_leave:
            self._reseat(player, [])

    def _name(self, person: "Person") -> str:
        return record_name(self._people, person, self._words)

    def _rename(self, names: list[str], seats: list[Seat]) -> None:
        game = self._referee.game
        renamed = match.renamed(game, names, next_edition(game.setup.id))
        self._referee.change_seats(renamed, tuple(seats))

    def _reseat(self, leaving: int, joining: "list[tuple[Player, Seat, int | None]]") -> None:
        save = self._referee.save
        places = range(len(save.seats))
        sitting = list(zip(save.game.setup.players, save.seats, places))
        table = [each for each in sitting if each[2] != leaving] + joining
        game = roster.reseated(save.game, [each[0] for each in table], [each[2] for each in table])
        if game:
            self._referee.change_seats(game, tuple([each[1] for each in table]))
