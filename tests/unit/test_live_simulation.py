"""A short run of the simulation of live games."""

import random

import pytest

from tests.simulation import simulate
from yahtzee.live.way import Live
from yahtzee.rules.dice import write_roll

SEEDS = range(15)


def test_every_device_ends_with_one_record_whatever_the_relays_do():
    seen = simulate(SEEDS)
    assert all(seen[what] for what in ("lost", "repeated", "killed", "taken", "bot", "replayed"))


def test_the_simulation_notices_a_roll_that_is_made_twice(monkeypatch):
    chance = random.Random(0)

    def roll(_, __, keep, ___):
        return write_roll(keep, lambda _: chance.randint(1, 6))

    monkeypatch.setattr(Live, "roll", roll)
    with pytest.raises(AssertionError, match="two results"):
        simulate(SEEDS)
