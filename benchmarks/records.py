"""Seeded games for the page to open, played as a family would."""

import random

from tests.portable.memory import Device, Unbounded
from yahtzee.rules import BOOKLET, Rules, dice
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.player import Player

_DATE = "2025-01-01T12:00:00.000Z"


def new_game(players: int, rules: Rules = BOOKLET) -> Game:
    """A game before its first move. It has no id, so the page takes each copy for a new game."""
    return Game(Setup(tuple(Player(f"Player {n + 1}") for n in range(players)), rules))


def positions(players: int, seed: int, rules: Rules = BOOKLET) -> list[Game]:
    """A whole game, after each of its moves. Every turn takes three rolls, the most work."""
    chance = random.Random(seed)
    game = new_game(players, rules)
    games = []
    while not game.over:
        game = game.play(_move(game, chance))
        games.append(game)
    return games


def history(count: int) -> dict[str, str]:
    """What `localStorage` holds for that many finished games of two players."""
    device = Device(memory=Unbounded(), date=_DATE)
    for seed in range(count):
        game, key = positions(2, seed)[-1], f"past{seed:08}"
        device.keep(game.with_setup(game.setup.replace(id=key)))
    return dict(device.memory.items)


def _move(game: Game, chance: random.Random) -> str:
    if not game.rolls_left:
        options = game.options()
        return max(options, key=options.__getitem__)
    aside = list(dice.NONE_ASIDE)
    if game.rolls:
        commonest = max(game.faces, key=game.faces.count)
        aside = [held or face == commonest for face, held in zip(game.faces, game.locked)]
    return dice.write_roll(game.locked if all(aside) else aside, lambda _: chance.randint(1, 6))
