"""Optimal play. `advise` and its `Choice` are public; the modules inside serve the page."""

from yahtzee.strategy.advice import Choice, advise

__all__ = ["Choice", "advise"]
