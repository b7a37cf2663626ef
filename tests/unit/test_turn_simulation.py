"""A short run of the simulation in which first screens must say whose turn it is."""

import pytest

from tests.turn_simulation import simulate
from yahtzee.live.snapshot import Snapshot
from yahtzee.play.referee import Referee

# A planted fault is tried first on the seed that shows it.
SEEDS = range(12)


def test_first_screens_tell_the_truth_and_friends_never_all_wait():
    seen = simulate(SEEDS)
    assert all(seen[what] for what in ("down", "closed", "by link", "Not sent yet", "won", "again"))


def test_it_notices_a_turn_that_is_called_sent_and_is_not(monkeypatch):
    monkeypatch.setattr(Referee, "owe", lambda *_: None)
    with pytest.raises(AssertionError, match="Waiting for"):
        simulate([9, *SEEDS])


def test_it_notices_friends_who_wait_on_different_roads(monkeypatch):
    monkeypatch.setattr(Snapshot, "needs_link", lambda *_: False)
    with pytest.raises(AssertionError, match="all wait"):
        simulate([7, *SEEDS])
