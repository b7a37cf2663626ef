"""A game that comes with no word of whose it is: from a link, a record or a live table."""

from yahtzee.draws import draw_id
from yahtzee.library import copies, merge
from yahtzee.library.games import name_of
from yahtzee.library.save import Save
from yahtzee.library.seat import UNKNOWN, Seat
from yahtzee.library.seating import identified
from yahtzee.rules import match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library import Library
    from yahtzee.rules.game import Game


class Arrival:
    """Merges `game`, whose seats are played `where` and by `who` unless the library knows better.

    `outcome` says what became of it, and `save` is the one to show, of which this device had `seen`
    so many turns. In a match, `missed` are the earlier games whose end it had not seen.
    """

    def __init__(
        self, library: "Library", game: "Game", where: str = UNKNOWN, who: str = ""
    ) -> None:
        games = library.games
        if not game.setup.id:
            game = game.with_setup(game.setup.replace(id=draw_id(library.host)))
        incoming = Save(game, (Seat(where, who),) * len(game.sheets), "")
        # Whoever opens a game means to have it, even if it was deleted.
        incoming.past = merge.past_of(library, incoming)
        incoming.move_to(game, library.host.now())
        incoming.is_sent = True
        before = {save.key: save for save in our_copies(library, incoming)}
        if before:
            copies.seat_from(incoming, before[min(before)])
        else:
            incoming.seats = identified(library, game, incoming.seats)
        self.outcome = merge.take_save(library, incoming)
        self.save = games.read(incoming.key)
        self.seen = len(before[incoming.key].game.turns) if incoming.key in before else 0
        self.missed: tuple[Game, ...] = ()
        if self.outcome == merge.UPDATED:
            self._note_what_is_new(before[incoming.key].game)
            games.write(self.save)

    def _note_what_is_new(self, known: "Game") -> None:
        """Seats that took a turn elsewhere are no longer ours, unless the whole table has moved."""
        save, count = self.save, len(match.games_of(known))
        if len(match.games_of(save.game)) > count:
            self.seen, self.missed = 0, match.games_of(save.game)[count - (not known.over) : -1]
        moved = {save.game.setup.seat_of(turn.player) for turn in save.game.turns[self.seen :]}
        ours = {at for at, seat in enumerate(save.seats) if seat.is_here}
        if ours & moved and ours - moved and not save.live:
            save.stamp += 1
            save.seats = tuple(
                Seat(UNKNOWN, seat.who) if at in ours & moved else seat
                for at, seat in enumerate(save.seats)
            )


def our_copies(library: "Library", save: Save) -> list[Save]:
    """The saves that are stages of the same game as `save`, or went another way from one."""
    found = library.games.readable(library.games.copies(name_of(save.game.setup)))
    return [ours for ours in found if copies.is_one_game(ours.game, save.game)]
