"""The story of a game fits that game."""

import re

from tests.learning import as_save
from yahtzee import link
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.player import Player
from yahtzee.strategy.playout import play_out


def challenge(name, level):
    return list(play_out(Game(Setup((Player(name),), id=name.lower(), seed="abc")), level))[-1]


def test_on_the_same_dice_nobody_has_luckier_ones(person):
    ana, ben = challenge("Ana", "easy"), challenge("Ben", "family")
    me = person().give(as_save(ana)).visit("#" + link.encode(ben))
    (cause,) = me.sees("story", "The dice are the same").texts(".story p:last-child")
    assert "luck" not in cause
    gains = re.findall(r"(Ana|Ben)\W* gains (\d+)", cause)
    lead = sum(int(points) * (1 if name == "Ana" else -1) for name, points in gains)
    assert lead == ana.totals[0] - ben.totals[0]
