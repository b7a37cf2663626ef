"""A challenge's dice are fixed by the seed, the round, the roll and the place."""

from tests.portable.support import Chance, new_game, play_on, refusal
from yahtzee.rules.dice import ASIDE, NONE_ASIDE
from yahtzee.rules.seed import is_daily, seeded_face, seeded_roll

# Frozen: challenges already sent depend on them.
VECTORS = (
    ("2031-04-09", 1, 1, "16525"),
    ("2031-04-09", 1, 2, "11551"),
    ("2031-04-09", 1, 3, "55233"),
    ("2031-04-09", 2, 1, "61543"),
    ("2031-04-09", 13, 3, "61112"),
    ("2031-04-10", 1, 1, "41321"),
    ("a", 1, 1, "52242"),
    ("b", 1, 1, "32461"),
    ("k3x9q0m2b7za", 7, 2, "31541"),
)


def test_the_dice_are_those_of_the_frozen_vectors():
    for seed, round_, roll, faces in VECTORS:
        assert seeded_roll(seed, round_, roll, NONE_ASIDE) == faces


def test_keeping_a_die_does_not_shift_the_others():
    seed, round_, roll, faces = VECTORS[1]
    kept = seeded_roll(seed, round_, roll, (True, False, True, False, False))
    assert kept == ASIDE + faces[1] + ASIDE + faces[3:]


def test_keeps_do_not_shift_later_rounds():
    one, other = [play_on(new_game(1, seed="abc"), Chance(style)) for style in (1, 2)]
    assert one.moves != other.moves
    assert [turn.rolls[0] for turn in one.turns] == [turn.rolls[0] for turn in other.turns]
    for turn in one.turns + other.turns:
        for number, roll in enumerate(turn.rolls, 1):
            for place, mark in enumerate(roll, 1):
                assert mark in (ASIDE, str(seeded_face("abc", turn.round, number, place)))


def test_a_challenge_takes_no_other_dice():
    game = new_game(1, seed="2031-04-09")
    assert refusal(game.play, VECTORS[1][3]).code == "off_seed"
    assert refusal(game.play(VECTORS[0][3]).play, VECTORS[0][3]).code == "off_seed"


def test_a_seed_shaped_as_a_date_is_a_daily_challenge():
    assert is_daily("2031-04-09")
    assert not any(is_daily(seed) for seed in ("", "20310409", "2031-4-9", "abcd-ef-gh"))
