"""The fuzzer's steps. `campaign` calls each many times, and each call takes the next inputs.

They are named as tests for `tests/portable/run.mjs`, which lets MicroPython collect its garbage
between two calls.
"""

from tests.fuzz.extremes import EXTREMES, OPENS
from tests.fuzz.mutation import mutate
from tests.fuzz.parsers import PARSERS
from tests.portable.support import Chance, random_game
from yahtzee.errors import Refusal

__test__ = False  # pytest would run them without the caps

MUTATIONS = 10

_chance = Chance(1)
_extremes = list(EXTREMES)


def test_next_batch():
    games = (random_game(_chance), random_game(_chance))
    for read, sample in PARSERS:
        valid, other = sample(games[0]), sample(games[1])
        for _ in range(MUTATIONS):
            _outcome(read, mutate(valid, other, _chance))


def test_next_extreme():
    read, make, expected = _extremes.pop(0)
    text = make()
    outcome = _outcome(read, text)
    assert outcome == expected, (outcome, text[:80])


def _outcome(read, text):
    try:
        read(text)
    except Refusal as refusal:
        str(refusal)  # raises unless the cause has words, and details to fill them
        return refusal.code
    except Exception:
        print(f"{read.__name__} failed on {text[:5000]!r}")  # noqa: T201 - the input to reproduce
        raise
    return OPENS
