"""Each player's share of the win, at any move."""

import json

from tests.portable.positions import position, raises, sheet
from tests.portable.support import Chance, new_game, play, play_on, random_move, read_data
from yahtzee import loads
from yahtzee.rules import ALL_RULES, AMERICAN, BOOKLET
from yahtzee.rules.scoring import BOXES, UPPER
from yahtzee.rules.sheet import Sheet
from yahtzee.strategy import chances, downloads, forecast, table


def near(found, wanted, within=0.0005):
    return len(found) == len(wanted) and all(abs(a - b) <= within for a, b in zip(found, wanted))


def test_the_reference_positions_are_within_the_targets():
    errors = []
    for case in json.loads(read_data("chances.json")):
        found = chances(loads(case["record"]))
        errors.append(max([abs(a - b) for a, b in zip(found, case["chances"])]))
    assert len(errors) == 60
    assert sum(errors) / len(errors) <= 0.02
    assert len([error for error in errors if error > 0.06]) <= 3


def test_shares_add_up_to_one_at_any_move():
    for seed, rules in enumerate(ALL_RULES):
        chance, game = Chance(seed), new_game(2 + seed % 2, rules)
        while not game.over:
            if not chance.below(8):
                shares = chances(game)
                assert len(shares) == len(game.sheets)
                assert min(shares) >= 0
                assert abs(sum(shares) - 1) < 1e-9
            game = game.play(random_move(game, chance))


def test_like_sheets_have_like_shares():
    for players in (1, 2, 7, 100):
        assert near(
            chances(position("", *[Sheet(BOOKLET)] * players)), [1 / players] * players, 1e-9
        )


def test_a_finished_game_is_exact():
    low, high = sheet(chance=20), sheet(chance=21)
    assert chances(position("", low, high)) == [0, 1]
    assert chances(position("", high, low, high, high)) == [1 / 3, 0, 1 / 3, 1 / 3]


def test_a_last_turn_has_the_odds_of_the_dice():
    # A Yahtzee comes in 4.60% of the turns that try for one, if no die is locked.
    game = position("", sheet(chance=29), sheet("yahtzee"), rules=AMERICAN, player=1)
    assert near(chances(game), [0.954, 0.046])
    assert chances(position("", sheet(chance=30, sixes=24), sheet("yahtzee"), player=1)) == [1, 0]


def test_a_tie_is_shared():
    rival = sheet(large_straight=40)
    game = position("23455", rival, sheet("large_straight"), player=1)
    assert near(chances(game), [1 - 5 / 18, 5 / 18])
    game = position("23456", rival, rival, sheet("large_straight"), player=2)
    assert near(chances(game), [1 / 3] * 3)


def test_the_turn_in_play_respects_the_lock():
    sheets = sheet(chance=29), sheet("yahtzee")
    locked, unlocked = [
        chances(position("12345 -6666", *sheets, rules=rules, player=1))[1]
        for rules in (BOOKLET, AMERICAN)
    ]
    assert near([locked, unlocked], [1 / 6**4, 1 / 6], 1e-9)


def test_the_turn_in_play_is_played_for_points_even_when_that_loses():
    assert chances(position("66655", sheet(chance=29), sheet("chance"), player=1)) == [1, 0]


def test_the_upper_bonus_counts_in_a_last_turn():
    rival = sheet(chance=30, large_straight=40, full_house=25)
    short = sheet("ones", sixes=30, fives=25, twos=6)
    assert near(chances(position("12345 -2345", rival, short, player=1)), [0.4823, 0.5177])


def test_the_roll_before_the_box_already_counts():
    start = new_game(2)
    assert near(chances(play(start, "66666")), chances(play(start, "66666", "yahtzee")), 1e-9)
    assert chances(play(start, "66666"))[0] > 0.7 > 0.5 > chances(play(start, "11236"))[0]


def test_a_score_pad_may_be_filled_in_any_order():
    pad = play(new_game(2, mode="pad"), "2 yahtzee 50", "2 sixes 24", "2 large_straight 40")
    sheets = pad.sheets
    assert chances(pad) == chances(position("", *sheets))
    assert chances(pad)[1] > 0.8
    for box in BOXES:
        pad = pad.play(f"1 {box} {5 if box == 'chance' else 0}")
    assert chances(pad) == [0, 1]
    pad = play_on(new_game(3, mode="pad"), Chance(1))
    assert [share > 0 for share in chances(pad)] == [n in pad.winners for n in range(3)]


def test_more_points_never_lower_a_share():
    shares = [
        chances(position("", sheet(*UPPER, chance=points), sheet(*UPPER, chance=17)))[0]
        for points in range(5, 31)
    ]
    assert all(low < high for low, high in zip(shares, shares[1:]))


def test_a_wrong_file_is_refused():
    booklet = table.InflatedFile(forecast.path(BOOKLET))
    for name, data in (
        (forecast.file_name(AMERICAN), booklet),
        (forecast.file_name(BOOKLET), forecast.header(BOOKLET)),
        (table.file_name(BOOKLET), booklet),
        ("unknown.bin", booklet),
    ):
        assert raises(table.TableError, downloads.install, name, data)
