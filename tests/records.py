"""Records for tests of the page. The dice are fixed by opening one, never by a hook."""

from tests.portable.support import Chance, record
from yahtzee import dumps, loads
from yahtzee.rules import dice
from yahtzee.rules.seed import seeded_roll
from yahtzee.strategy import bots, coach

SIX = ("Ana", "Léo", "Maximilienne-Joséphine de La Tour", "Zoé", "Papi", "Mamie")


def played(*names, turns=10_000, keys=(), seed=1):
    """The record of a sensible game, stopped after that many turns or at its end."""
    chance = Chance(seed)
    text = record(*keys, *["Player: " + name for name in names])
    game = loads(text.replace("Yahtzee 1", "Yahtzee 2", 1))
    while not game.over and len(game.turns) < turns:
        choice = bots.choose(game, "family") if game.rolls else None
        if choice and choice.box:
            game = game.play(choice.box)
            continue
        aside = coach.places(game, choice.keep) if choice else dice.NONE_ASIDE
        if game.setup.seed:
            game = game.play(seeded_roll(game.setup.seed, game.round, len(game.rolls) + 1, aside))
        else:
            game = game.play(dice.write_roll(aside, lambda _: chance.face()))
    return dumps(game)


def ana(*lines):
    """Ana's game alone."""
    return record("Player: Ana", *lines)


def ana_and_leo(*lines):
    return record("Player: Ana", "Player: Léo", *lines)
