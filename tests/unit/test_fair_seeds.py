"""The dice of challenges follow their documented formula, and are fair."""

import hashlib
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise, product

import pytest

from yahtzee.rules.seed import seeded_face

DICE_OF_A_GAME = list(product(range(1, 14), range(1, 4), range(1, 6)))
NEIGHBOURS = {
    "dates": [str(date(2030, 12, 1) + timedelta(days)) for days in range(200)],
    "numbers": [str(number) for number in range(200)],
    "tokens": [f"k3x9q0m2b7{number:02x}" for number in range(200)],
}
# Fair dice leave each range of chi-squared, by number of outcomes, once in 5,000 tries.
FAIR = {6: (0.08, 25.8), 36: (12.0, 75.0)}


@pytest.fixture(scope="module", params=NEIGHBOURS)
def games(request):
    return [
        {die: seeded_face(seed, *die) for die in DICE_OF_A_GAME}
        for seed in NEIGHBOURS[request.param]
    ]


def looks_fair(draws, outcomes):
    counts = Counter(draws)
    expected = counts.total() / outcomes
    chi_squared = sum(count**2 for count in counts.values()) / expected - counts.total()
    low, high = FAIR[outcomes]
    return low < chi_squared < high


def test_a_face_is_one_plus_the_whole_digest_modulo_six():
    for seed, (round_, roll, place) in product(("2031-04-09", "a", "z" * 64), DICE_OF_A_GAME):
        digest = hashlib.sha256(f"yahtzee/{seed}/{round_}/{roll}/{place}".encode("ascii"))
        assert seeded_face(seed, round_, roll, place) == 1 + int(digest.hexdigest(), 16) % 6


def test_the_measure_of_fairness_sees_a_die_loaded_by_a_tenth():
    assert not looks_fair([*range(1, 7)] * 6500 + [6] * 650, 6)


def test_each_face_is_as_likely(games):
    assert looks_fair([face for game in games for face in game.values()], 6)


def test_a_die_says_nothing_of_the_same_die_under_the_next_seed(games):
    pairs = [(one[die], other[die]) for one, other in pairwise(games) for die in DICE_OF_A_GAME]
    assert looks_fair(pairs, 36)


@pytest.mark.parametrize("axis", range(3), ids=["round", "roll", "place"])
def test_a_die_says_nothing_of_the_next_one(games, axis):
    # Pairs that share no die: the first with the second, the third with the fourth, and so on.
    neighbours = [
        (die, (*die[:axis], die[axis] - 1, *die[axis + 1 :]))
        for die in DICE_OF_A_GAME
        if die[axis] % 2 == 0
    ]
    assert looks_fair([(game[one], game[other]) for game in games for one, other in neighbours], 36)
