"""Optimal play. `advise`, `Choice` and `chances` are public; the modules inside serve the page."""

from yahtzee.strategy.advice import Choice, advise
from yahtzee.strategy.winning import chances

__all__ = ["Choice", "advise", "chances"]
