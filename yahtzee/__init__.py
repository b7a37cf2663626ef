"""Yahtzee by the French booklet's rules: read a game, play it, write it back.

The names in `__all__`, with `advise` and `chances` of `yahtzee.strategy`, are the public interface.
Every other module may change between releases.
"""

from yahtzee.errors import IllegalMove, RecordError
from yahtzee.record import dumps, loads
from yahtzee.rules.game import Game

__all__ = ["Game", "IllegalMove", "RecordError", "dumps", "loads"]
