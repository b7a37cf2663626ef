"""A game that comes from outside meets the saves: nothing is overwritten, rewound or doubled."""

from yahtzee.rules import match, roster
from yahtzee.rules.game import Game, Match
from yahtzee.rules.ids import edition
from yahtzee.saves.save import Save
from yahtzee.saves.seat import AWAY, UNKNOWN, Seat
from yahtzee.saves.shelf import Shelf

NEW, SAME, UPDATED, OLDER, DIVERGED = "new", "same", "updated", "older", "diverged"


class Arrival:
    """What became of a game: its `outcome`, the `save` to show, and the turns already `seen`.

    In a match, `missed` are the earlier games whose end this device had not seen.
    """

    def __init__(self, outcome: str, save: Save, seen: int, missed: tuple[Game, ...] = ()) -> None:
        self.missed = missed
        self.outcome = outcome
        self.save = save
        self.seen = seen


def receive(shelf: Shelf, incoming: Save) -> Arrival:
    """Put `incoming`, which has no key yet, on the shelf."""
    game = incoming.game
    copies = shelf.readable(shelf.copies_of(game.setup))
    copies = [save for save in copies if _table_of(save.game) == _table_of(game)]
    pairs = [pair for pair in [_at_one_table(save, incoming) for save in copies] if pair]
    found = [(_relation(_history(a.game), _history(b.game)), a, b) for a, b in pairs]
    for outcome in (SAME, OLDER, UPDATED):
        for relation, save, theirs in found:
            if relation == outcome:
                return _absorb(shelf, save, theirs, outcome)
    if copies:
        if len(copies[0].seats) == len(incoming.seats):
            incoming.seats = _seats_of_both(copies[0], incoming)
    elif any(_is_anothers(incoming, save) for save in shelf.on_same_dice(game.setup)):
        incoming.seats = (Seat(AWAY),)
    shelf.write(incoming)
    return Arrival(DIVERGED if copies else NEW, incoming, 0)


def _at_one_table(save: Save, incoming: Save) -> tuple[Save, Save] | None:
    """Both, with the players of the later edition; None if the other's turns do not fit those."""
    tables = [[each.name for each in match.seated(one.game)] for one in (save, incoming)]
    if tables[0] == tables[1] and save.game.setup.id == incoming.game.setup.id:
        return save, incoming
    ranks = [(edition(one.game.setup.id), len(_history(one.game))) for one in (save, incoming)]
    if ranks[0] >= ranks[1]:
        theirs = _recast(incoming, save.game)
        return (save, theirs) if theirs else None
    mine = _recast(save, incoming.game)
    return (mine, incoming) if mine else None


def _recast(save: Save, like: Game) -> Save | None:
    game, sources = roster.recast(save.game, like)
    if not game:
        return None
    newcomer = Seat(AWAY if any(seat.is_away for seat in save.seats) else UNKNOWN)
    seats = tuple([newcomer if source is None else save.seats[source] for source in sources])
    recast = Save(game, seats, save.date, save.key)
    recast.is_sent, recast.ended, recast.day = save.is_sent, save.ended, save.day
    recast.keep = save.keep if game.rolls else recast.keep
    # A live game's chairs are those of its seats, so it stays live only if none has moved.
    recast.live = save.live if list(sources) == list(range(len(save.seats))) else ()
    return recast


def _relation(mine: list[str], theirs: list[str]) -> str:
    shared = min(len(mine), len(theirs))
    if mine[:shared] != theirs[:shared]:
        return DIVERGED
    return SAME if len(mine) == len(theirs) else OLDER if shared < len(mine) else UPDATED


def _absorb(shelf: Shelf, save: Save, incoming: Save, outcome: str) -> Arrival:
    game, seen = incoming.game, len(save.game.turns)
    save.seats = _seats_of_both(save, incoming)
    missed: tuple[Game, ...] = ()
    if outcome == UPDATED:
        known = len(match.games_of(save.game))
        if len(match.games_of(game)) > known:
            seen, missed = 0, match.games_of(game)[known - (not save.game.over) : -1]
        if not save.live and not any(seat.is_here for seat in incoming.seats):
            _release_seats(save, game, seen)
        save.move_to(_with_marks_of(save.game, game), incoming.date)
        save.ended, save.day = incoming.ended or save.ended, incoming.day
    else:
        save.amend(_with_marks_of(game, save.game, bots=outcome == SAME))
    if outcome != OLDER:
        save.is_sent = save.is_sent or incoming.is_sent
    shelf.write(save)
    return Arrival(outcome, save, seen, missed)


def _seats_of_both(save: Save, incoming: Save) -> tuple[Seat, ...]:
    """Only a backup says anything of its seats, and it may be a friend's: ours are kept."""
    return incoming.seats if all(seat.is_unknown for seat in save.seats) else save.seats


def _is_anothers(incoming: Save, own: Save) -> bool:
    """Whether a challenge from a backup is a friend's, since someone else has played it here."""
    names = [save.game.setup.players[0].name for save in (incoming, own)]
    return incoming.seats[0].is_here and own.seats[0].is_here and names[0] != names[1]


def _release_seats(save: Save, game: Game, seen: int) -> None:
    """Seats that took a turn elsewhere are no longer ours, unless the whole table has moved."""
    played = {game.setup.seat_of(turn.player) for turn in game.turns[seen:]}
    if any(seat.is_here and index not in played for index, seat in enumerate(save.seats)):
        save.seats = tuple(
            Seat(UNKNOWN) if index in played and seat.is_here else seat
            for index, seat in enumerate(save.seats)
        )


def _with_marks_of(other: Game, game: Game, bots: bool = False) -> Game:
    """`game`, with the help that `other` records too and, if `bots`, the seats it gave to bots."""
    games = list(match.games_of(game))
    for number, twin in enumerate(match.games_of(other)[: len(games)]):
        players = []
        for player, same in zip(games[number].setup.players, twin.setup.players):
            source = same if bots and not player.bot else player
            players.append(source.replace(helped=player.helped or same.helped))
        games[number] = games[number].with_setup(
            games[number].setup.replace(players=tuple(players))
        )
    last = games.pop()
    place = last.setup.match
    if not place:
        return last
    return last.with_setup(last.setup.replace(match=Match(place.target, tuple(games), place.first)))


def _table_of(game: Game) -> tuple[object, ...]:
    """What must agree for two records of one id to be stages of one game."""
    setup = game.setup
    return setup.rules, type(game), setup.match.target if setup.match else 0


def _history(game: Game) -> list[str]:
    history = []
    for played in match.games_of(game):
        history.append(f"{played.setup.seat_of(0)} {' '.join(played.setup.start)}")
        history.extend(played.moves)
    return history
