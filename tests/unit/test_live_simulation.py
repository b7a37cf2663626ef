"""A short run of the simulation of live games."""

import random
from collections import Counter

import pytest

from tests.simulation import Evening, simulate
from yahtzee.live.way import Live
from yahtzee.rules.dice import NONE_ASIDE, write_roll
from yahtzee.tools.site.relays import site_relays

SEEDS = range(15)
MINUTE = 60_000


def at_home(players, relays, **faults):
    """Devices behind one IP address, whose relays have those faults and no other."""
    evening = Evening(0, Counter(), players, relays)
    for relay in evening.network.relays.values():
        vars(relay).update(faults, delays=lambda: [50])
    return evening


def take_turn(evening, milliseconds):
    """Three rolls and a box, on the device whose turn it is. Gives that device's session."""
    devices = evening.devices
    session = devices[len(devices[0].session.snapshot.game.turns) % len(devices)].session
    for step in range(4):
        evening.clock.run(milliseconds // 4)
        game = session.snapshot.game
        roll = step < 3 and Live(evening.room.secret).roll(game, NONE_ASIDE, None)
        game = game.play(roll or min(game.options()))
        session.offer(session.snapshot.with_game(game), must_arrive=not roll)
    return session


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(("per_minute", "turn_time"), [(6, 12_000), (8, 8_000)])
def test_on_the_default_relays_limits_delay_no_finished_turn(
    monkeypatch, players, per_minute, turn_time
):
    monkeypatch.delenv("RELAYS")
    evening = at_home(players, len(site_relays()), per_minute=per_minute)
    evening.clock.run(MINUTE)
    for turn in range(1, 13 * players + 1):
        session = take_turn(evening, turn_time - 500)
        evening.clock.run(500)
        assert {len(each.session.snapshot.game.turns) for each in evening.devices} == {turn}
        assert session.status == "live"


@pytest.mark.parametrize(
    ("faults", "status", "most"),
    [
        ({"answer": "rate-limited"}, "slow", [7, 3, 3]),
        ({"answer": "error"}, "offline", [7, 3, 3]),
        ({"hangs": True}, "offline", [7, 3, 3]),
        ({"answer": "blocked"}, "offline", [1, 0, 1]),
        ({"longest": 10}, "offline", [3, 0, 3]),
    ],
)
def test_at_an_open_table_the_posts_to_a_failing_relay_die_away(faults, status, most):
    evening = at_home(1, 1, **faults)
    (relay,) = evening.network.relays.values()
    session = take_turn(evening, 12_000)
    for minutes, limit in zip((10, 50, 300), most):
        evening.clock.run(minutes * MINUTE)
        assert (session.status, len(relay.posts) <= limit) == (status, True), len(relay.posts)
        relay.posts.clear()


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
