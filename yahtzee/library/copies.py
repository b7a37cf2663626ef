"""How the copies of one game become one: nothing is overwritten, rewound or doubled.

The result does not depend on the order in which copies meet, nor on how often they do.
"""

from yahtzee.library.order import in_order
from yahtzee.library.past import Past
from yahtzee.library.save import Save, history
from yahtzee.library.seat import AWAY, UNKNOWN, Seat, write_seats
from yahtzee.rules import match, roster
from yahtzee.rules.ids import edition

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game, Setup
    from yahtzee.rules.player import Player


def join(saves: list[Save], past: Past) -> list[Save]:
    """Those of `saves` that stand, each with what the others know. `past` takes in all of theirs.

    A copy that another continues is dropped, and hands its key to that one.
    """
    for save in saves:
        past.join(save.past)
    alive = [save for save in saves if past.spares(save.past, is_played_out(save.game))]
    for save in alive:
        save.past = past
        peers = [other for other in alive if is_one_game(other.game, save.game)]
        if past.is_undone(save.mark):
            save.move_to(save.game.undo() or save.game, save.date)
        seat_like(save, max(peers, key=_rank))
    kept: list[Save] = []
    for save in in_order(alive, lambda each: -len(history(each.game))):
        for other in alive:
            if other is not save and _is_one_table(other, save):
                save.game = _with_marks_of(other.game, save.game)
        longer = [other for other in kept if continues(other, save)]
        if longer:
            _absorb(longer[0], save)
        else:
            kept.append(save)
    return kept


def is_one_game(game: "Game", other: "Game") -> bool:
    """Whether two records of one id can be stages of one game."""
    targets = [each.setup.match.target if each.setup.match else 0 for each in (game, other)]
    return game.rules == other.rules and type(game) is type(other) and targets[0] == targets[1]


def continues(save: Save, earlier: Save) -> bool:
    """Whether `save` has all the moves of `earlier`, and perhaps more."""
    events = history(earlier.game)
    return _is_one_table(save, earlier) and history(save.game)[: len(events)] == events


def seat_like(save: Save, lead: Save) -> None:
    """Give `save` the players and the seats of `lead`, unless its turns do not fit them."""
    game = save.game if _is_one_table(save, lead) else roster.refitted(save.game, lead.game)[0]
    if game:
        if history(game) != history(save.game):
            save.move_to(game, save.date)
        save.game, save.seats, save.live, save.played = game, lead.seats, lead.live, lead.played
        save.stamp, save.home = lead.stamp, lead.home


def seat_from(save: Save, ours: Save) -> None:
    """Give a copy from someone else our seats: it knows the game, but not whose it is here."""
    if edition(save.game.setup.id) <= edition(ours.game.setup.id):
        seat_like(save, ours)
        return
    sources = roster.refitted(ours.game, save.game)[1]
    newcomer = Seat(AWAY if any(seat.is_away for seat in ours.seats) else UNKNOWN)
    save.seats = tuple([newcomer if at is None else ours.seats[at] for at in sources])
    # A live game's chairs are those of its seats, so it stays live only if none has moved.
    save.live = ours.live if list(sources) == list(range(len(ours.seats))) else ()
    save.stamp, save.home, save.played = ours.stamp, ours.home, ours.played


def _names(save: Save) -> list[str]:
    return [player.name for player in match.seated(save.game)]


def _is_one_table(save: Save, other: Save) -> bool:
    is_one_edition = save.game.setup.id == other.game.setup.id and _names(save) == _names(other)
    return is_one_edition and is_one_game(save.game, other.game)


def _rank(save: Save) -> tuple[bool, int, int, str]:
    """Whose players and seats stand. The text only settles a tie, alike on every device."""
    id_ = save.game.setup.id
    parts = [save.home, write_seats(save.seats), save.played, id_] + _names(save) + list(save.live)
    return save.stamp > 0, edition(id_), save.stamp, "\n".join(parts)


def _absorb(save: Save, earlier: Save) -> None:
    if earlier.key and not save.key:
        save.key, earlier.key = earlier.key, ""
    is_equal = len(history(save.game)) == len(history(earlier.game))
    if is_equal:
        save.date, save.day = min(save.date, earlier.date), _first(save.day, earlier.day)
        save.is_sent, save.owed = save.is_sent or earlier.is_sent, min(save.owed, earlier.owed)
        save.is_undone = save.is_undone or earlier.is_undone
        save.game = _with_marks_of(earlier.game, save.game, bots=True)
    # A link has no dates. The last game of a shorter match ended when its last move was made.
    ended = earlier.ended + ("",) * (len(match.games_of(earlier.game)) - 1 - len(earlier.ended))
    ended += (earlier.date,) if earlier.game.over and not is_equal else ()
    count = len(match.games_of(save.game)) - 1
    pairs = zip(save.ended + ("",) * count, (ended + ("",) * count)[:count])
    save.ended = tuple([_first(one, other) for one, other in pairs])


def _first(one: str, other: str) -> str:
    return min(one, other) or one or other


def _with_marks_of(other: "Game", game: "Game", bots: bool = False) -> "Game":
    """`game`, with the help that `other` records too and, if `bots`, the seats it gave to bots."""
    twins = match.games_of(other)

    def marked(player: "Player", same: "Player") -> "Player":
        source = min((player, same), key=lambda each: (not each.bot, each.bot_from, each.bot))
        return (source if bots else player).replace(helped=player.helped or same.helped)

    def change(number: int, setup: "Setup") -> "Setup":
        if number >= len(twins):
            return setup
        seated = match.seated(twins[number])
        players = [marked(p, seated[setup.seat_of(at)]) for at, p in enumerate(setup.players)]
        return setup.replace(players=tuple(players))

    return match.with_setups(game, change)


def is_played_out(game: "Game") -> bool:
    """Whether a game, or one of its match, has come to its very last box, which can be undone."""
    is_last_turn = bool(game.rolls) and game.play(next(iter(game.options()))).over
    return game.over or is_last_turn or len(match.games_of(game)) > 1
