"""The committed forecasts are what the rules give. If not, run `make tables`."""

import gzip
import zlib
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from yahtzee.rules import BOOKLET, PRINTED
from yahtzee.strategy import forecast, table
from yahtzee.tools.solver import backward, distributions, shapes
from yahtzee.tools.solver.batch import Space

every_rule_set = pytest.mark.parametrize("rules", PRINTED, ids=repr)


def inflated(path):
    return gzip.decompress(Path(path).read_bytes())


@pytest.fixture(scope="module")
def ending():
    """The booklet's states with up to two boxes open, solved again."""
    space = Space(BOOKLET)
    values = np.zeros(space.states.count)
    for boxes_filled in (12, 11):
        for batch in space.batches(boxes_filled):
            values[batch.numbers] = backward.turn_values(batch, values, locked=True)
    return space, values, list(islice(distributions.layers(space, values), 3))


@every_rule_set
def test_forecasts_were_made_with_the_table_which_is_checked_against_the_rules(rules):
    checksum = zlib.crc32(inflated(table.path(rules))).to_bytes(4)
    assert inflated(forecast.path(rules)).startswith(forecast.header(rules) + checksum)


@every_rule_set
def test_forecasts_are_a_small_download(rules):
    assert Path(forecast.path(rules)).stat().st_size <= (300_000 if rules.rounds > 13 else 120_000)


@every_rule_set
def test_a_forecast_has_the_mean_of_the_table(rules):
    space = Space(rules)
    for state in zip(*[each[::997].tolist() for each in (space.filled, space.upper, space.fifty)]):
        points, odds = forecast.load(rules).of_state(*state)
        mean = table.load(rules).value(*state) / table.STEPS_PER_POINT
        assert sum(odds) == forecast.WHOLE
        assert np.average(points, weights=odds) == pytest.approx(mean, abs=0.5), state


def test_the_solved_odds_have_the_solved_means(ending):
    _, values, layers = ending
    for numbers, odds in layers:
        assert odds.sum(axis=1) == pytest.approx(1, abs=1e-5)
        assert odds @ np.arange(distributions.WIDTH) == pytest.approx(values[numbers], abs=1e-3)


def test_solving_again_gives_the_same_last_turns(ending):
    space, _, layers = ending
    assert shapes.last_turns(space, *layers[1]) in inflated(forecast.path(BOOKLET))


@pytest.mark.parametrize(("open_boxes", "points_apart"), [(1, 0.05), (2, 2.0)])
def test_forecasts_follow_the_solved_odds(ending, open_boxes, points_apart):
    space, _, layers = ending
    rows = dict(zip(*layers[open_boxes]))
    late = np.bitwise_count(space.filled) == 13 - open_boxes
    distances = []
    for state in zip(*[each[late].tolist() for each in (space.filled, space.upper, space.fifty)]):
        points, odds = forecast.load(BOOKLET).of_state(*state)
        shipped = np.bincount(points, odds, distributions.WIDTH) / forecast.WHOLE
        # How far an outcome must move, on average, to turn one set of odds into the other.
        distances.append(np.abs(np.cumsum(shipped - rows[space.states.number(*state)])).sum())
    assert np.mean(distances) <= points_apart
