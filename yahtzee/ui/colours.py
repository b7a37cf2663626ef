"""Players' colours. They follow from the names, so a person keeps theirs from game to game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.rules.player import Player

# The style sheet has this many. The last ones are the least distinct, and serve only as spares.
COLOURS = 8
_FAVOURITES = 6

# The players last asked about, and their colours: a draw asks many times.
_latest: "list[tuple[tuple[Player, ...], list[int]]]" = [((), [])]


def colour(game: "Game", player: int) -> int:
    """The colour of the player at that place in the playing order."""
    players = game.setup.players
    if _latest[0][0] is not players:
        _latest[0] = (players, _deal_colours(game))
    return _latest[0][1][player]


def _deal_colours(game: "Game") -> list[int]:
    setup = game.setup
    order = sorted(
        [(player.name, setup.seat_of(at), at) for at, player in enumerate(setup.players)]
    )
    colours = [0] * len(order)
    free: list[int] = []
    for name, _, index in order:
        free = free or list(range(COLOURS))
        wish = sum(name.encode()) % _FAVOURITES
        colours[index] = wish if wish in free else free[0]
        free.remove(colours[index])
    return colours
