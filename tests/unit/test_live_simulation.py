"""A short run of the simulation of live games."""

import pytest

from tests.simulation import simulate
from yahtzee.live import snapshot


def test_every_device_ends_with_one_record_whatever_the_relays_do():
    seen = simulate(range(15))
    assert all(seen[what] for what in ("lost", "repeated", "killed", "taken", "bot", "replayed"))


def test_the_simulation_notices_devices_that_do_not_settle_a_tie(monkeypatch):
    monkeypatch.setattr(snapshot.Chair, "later_of", lambda self, _: self)
    with pytest.raises(AssertionError, match=r"records|stuck"):
        simulate(range(15))
