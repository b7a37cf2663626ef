"""A bot's whole game on a challenge's dice."""

from yahtzee.rules import dice
from yahtzee.rules.seed import seeded_roll
from yahtzee.strategy import bots, coach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.rules.game import Game


def play_out(game: "Game", level: str) -> "Iterator[Game]":
    """Each position, to the end, as a bot of that level plays the seeded `game`."""
    while not game.over:
        choice = bots.choose(game, level) if game.rolls else None
        if choice and choice.box:
            game = game.play(choice.box)
        else:
            aside = coach.places(game, choice.keep or ()) if choice else dice.NONE_ASIDE
            game = game.play(seeded_roll(game.setup.seed, game.round, len(game.rolls) + 1, aside))
        yield game
