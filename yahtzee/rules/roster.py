"""Changing who plays a game that has begun: a name at any time, the table in its first round.

Each change makes a new edition of the game, numbered at the end of its id (`k3f9--2`), so that
copies from before and after it are still known as one game.
"""

from yahtzee.rules import match
from yahtzee.rules.game import Game
from yahtzee.rules.ids import next_edition
from yahtzee.rules.pad import Pad, read_move, write_move
from yahtzee.rules.player import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    # For each new seat, the old seat of the same player; None for a newcomer.
    Sources = Sequence[int | None]


def is_first_round(game: Game) -> bool:
    """Whether nobody has begun a second turn."""
    most = max([sheet.filled for sheet in game.sheets])
    return len(match.games_of(game)) == 1 and most <= 1 and not (game.round > 1 and game.rolls)


def reseated(game: Game, players: "Sequence[Player]", sources: "Sources") -> Game | None:
    """The next edition of `game`, for those players. None if its turns do not fit them."""
    setup = game.setup.replace(players=tuple(players), start=(), id=next_edition(game.setup.id))
    return _replayed(game, type(game)(setup), sources)


def refitted(game: Game, like: Game) -> "tuple[Game | None, Sources]":
    """`game` with the table of `like`, another edition of it, and where each seat came from."""
    old, new = [[player.name for player in match.seated(each)] for each in (game, like)]
    sources: list[int | None] = []
    for name in new:
        found = [seat for seat, each in enumerate(old) if each == name and seat not in sources]
        sources.append(found[0] if found else None)
    # A name that is new, in a seat whose name has gone, was corrected.
    sources = [
        seat if source is None and seat < len(old) and seat not in sources else source
        for seat, source in enumerate(sources)
    ]
    firsts = [match.games_of(each)[0] for each in (game, like)]
    if len(old) == len(new) and firsts[0].setup.start == firsts[1].setup.start:
        # Names can change places too, and then every move stays where it was.
        is_in_step = all(one == other for one, other in zip(firsts[0].moves, firsts[1].moves))
        if is_in_step or sources == list(range(len(old))):
            return match.renamed(game, new, like.setup.id), list(range(len(old)))
    if len(match.games_of(game)) > 1:
        return None, sources
    return _replayed(game, match.games_of(like)[0].restart(), sources), sources


def _replayed(old: Game, game: Game, sources: "Sources") -> Game | None:
    if isinstance(old, Pad):
        for move in old.moves:
            verb, player, entry = read_move(move, len(old.sheets))
            if player in sources:
                game = game.play(write_move(verb, sources.index(player), entry))
        return game
    turns = [(turn.player, turn.rolls + (turn.box,)) for turn in old.turns]
    for player, moves in turns + [(old.player, old.rolls)]:
        if player in sources and moves:
            if sources[game.player] != player:
                return None
            for move in moves:
                game = game.play(move)
    return game
