"""A match: games in a row, until one seat alone leads with enough wins.

A match is held by its latest game, whose `setup.match` remembers the earlier ones. The seats are
the playing order of the first game.
"""

from yahtzee.errors import Refusal
from yahtzee.rules import start
from yahtzee.rules.game import Game, Match, Setup
from yahtzee.rules.ids import base_id
from yahtzee.rules.player import Player
from yahtzee.rules.seed import seeded_face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

BOOKLET_TARGET = 5
HIGHEST_TARGET = 99


def games_of(game: Game) -> tuple[Game, ...]:
    """Every game of the match up to `game`; just `game` outside a match."""
    match = game.setup.match
    return (match.earlier if match else ()) + (game,)


def champion(game: Game) -> int | None:
    """The seat that has won the match; None while it goes on, or outside a match."""
    match = game.setup.match
    count = game.wins
    most = max(count)
    if match and most >= match.target and count.count(most) == 1:
        return count.index(most)
    return None


def is_finished(game: Game) -> bool:
    """Whether nothing is left to play, in the game or in its match."""
    return game.over and (not game.setup.match or champion(game) is not None)


def seated(game: Game) -> tuple[Player, ...]:
    """The players of `game` in the order of the seats."""
    setup = game.setup
    return tuple([setup.players[setup.index_of(seat)] for seat in range(len(setup.players))])


def renamed(game: Game, names: list[str], id_: str = "") -> Game:
    """`game` and the earlier games of its match, with those names for the seats."""

    def change(_: int, setup: Setup) -> Setup:
        players = [p.replace(name=names[setup.seat_of(at)]) for at, p in enumerate(setup.players)]
        return setup.replace(players=tuple(players), id=id_ or setup.id)

    return with_setups(game, change)


def with_setups(game: Game, change: "Callable[[int, Setup], Setup]") -> Game:
    """`game` and the earlier games of its match, each with `change(its index, its set-up)`."""
    games: tuple[Game, ...] = ()
    for number, each in enumerate(games_of(game)):
        place = each.setup.match
        place = Match(place.target, games, place.first) if place else None
        games += (each.with_setup(change(number, each.setup).replace(match=place)),)
    return games[-1]


def check_goes_on(game: Game) -> Match:
    """The match of `game`. Raises `Refusal` unless another game is due in it."""
    match = game.setup.match
    if not match:
        raise Refusal("conflict", key="Game")
    if not game.over:
        raise Refusal("game_unfinished")
    if champion(game) is not None:
        raise Refusal("match_over")
    return match


def next_start(game: Game) -> tuple[str, ...]:
    """A roll for the start of the game after `game`, drawn from its id and its dice.

    Two devices that both go on to the next game therefore agree on who starts it.
    """
    seed = " ".join((base_id(game.setup.id),) + game.moves)
    drawn = [0]

    def draw() -> int:
        drawn[0] += 1
        return seeded_face(seed, len(games_of(game)), 0, drawn[0])

    return start.roll_for_start(len(game.sheets), draw)


def next_game(game: Game, rolls: tuple[str, ...], players: tuple[Player, ...] = ()) -> Game:
    """The game after `game` in its match. Raises `Refusal` if there is none.

    `rolls` is the roll for the start. It is in the order of the seats, and so are `players`, who
    default to the same people and bots.
    """
    match = check_goes_on(game)
    players = players or tuple([player.anew() for player in seated(game)])
    first = start.starter(rolls, len(players))
    return Game(
        game.setup.replace(
            players=players[first:] + players[:first],
            start=start.rotate(rolls, first),
            match=Match(match.target, games_of(game), first),
        )
    )
