"""The other sheets' tables against outside figures and a plain solver; the estimate."""

import json
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from statistics import fmean, stdev

import pytest

from benchmarks.estimate import share_of_optimum
from tests.portable.houses import random_house, random_setup, second
from tests.portable.memory import all_words
from tests.portable.positions import bot_game, bot_move
from tests.portable.support import Chance, new_game, random_move, read_data
from yahtzee import dumps, loads
from yahtzee.rules import KNIFFEL, PRINTED, YAMS, YATZY
from yahtzee.rules.game import Game
from yahtzee.rules.sheet import Sheet
from yahtzee.screens.coach.advice import Advice
from yahtzee.strategy import advise, keeps, odds, outlook, rolls
from yahtzee.strategy.par import par
from yahtzee.strategy.turn import CERTAIN
from yahtzee.tools.site.sources import find_sources, read_source

# From `yatzy-solver` 1.0.0.
YATZY_CASES = json.loads(read_data("yatzy.json"))
THROWS = {n: Counter(tuple(sorted(t)) for t in product(range(1, 7), repeat=n)) for n in range(6)}
HANDS = list(combinations_with_replacement(range(1, 7), 5))


def test_every_yatzy_game_has_the_reference_options_and_total():
    for case in YATZY_CASES:
        end = loads(case["record"])
        game, offered = end.restart(), []
        for move in end.moves:
            offered += [game.options()] if move in YATZY.index else []
            game = game.play(move)
        assert (offered, end.totals, dumps(end)) == (
            case["options"],
            [case["total"]],
            case["record"],
        )


def test_every_yatzy_choice_is_within_a_hundredth_of_the_reference():
    for case in YATZY_CASES:
        position = case["position"]
        ours = {c.box or c.keep: c.expected for c in advise(loads(position["record"]))}
        theirs = {c.get("box") or tuple(c["keep"]): c["expected"] for c in position["choices"]}
        assert ours == pytest.approx(theirs, abs=0.01)


@pytest.mark.parametrize(("rules", "mean"), [(YATZY, 248.44), (KNIFFEL, 245.87)], ids=repr)
def test_optimal_play_has_the_published_mean(rules, mean):
    assert round(par(rules).total, 2) == mean
    assert outlook.expected_total(Sheet(rules)) == pytest.approx(mean, abs=0.01)


def yams_points(box, hand):
    """Written from the rules, with nothing of ours."""
    counts = Counter(hand)
    face, most = counts.most_common(1)[0]
    lower = {
        "three_of_a_kind": 3 * face * (most >= 3),
        "four_of_a_kind": 4 * face * (most >= 4),
        "full_house": 25 * (sorted(counts.values()) == [2, 3]),
        "small_straight": 30 * (hand == (1, 2, 3, 4, 5)),
        "large_straight": 40 * (hand == (2, 3, 4, 5, 6)),
        "yahtzee": 50 * (most == 5),
        "chance": sum(hand),
    }
    return box * counts[box] if isinstance(box, int) else lower[box]


def mean_after(keep, worths):
    rolled = 5 - len(keep)
    throws = THROWS[rolled].items()
    return sum(worths[tuple(sorted(keep + throw))] * times for throw, times in throws) / 6**rolled


def with_one_more_roll(worths):
    means = {keep: mean_after(keep, worths) for size in range(6) for keep in THROWS[size]}
    return {hand: max(means[k] for n in range(6) for k in combinations(hand, n)) for hand in HANDS}


@cache
def yams_to_come(boxes, upper):
    """The points still to come with those boxes open. An upper box is named by its face."""
    if not boxes:
        return 35 * (upper >= 63)

    def worth(box, hand):
        points = yams_points(box, hand)
        return points + yams_to_come(boxes - {box}, min(63, upper + points * isinstance(box, int)))

    worths = {hand: max(worth(box, hand) for box in boxes) for hand in HANDS}
    return mean_after((), with_one_more_roll(with_one_more_roll(worths)))


def test_the_table_of_yams_agrees_with_a_plain_solver_on_the_last_three_rounds():
    for seed in range(6):
        game, sheet = (
            bot_game(new_game(1, YAMS), ("family", "easy")[seed % 2], Chance(seed)),
            Sheet(YAMS),
        )
        for turn in game.turns[:-1]:
            sheet = sheet.fill(turn.box, turn.faces)
            if sheet.left <= 3:
                boxes = frozenset(YAMS.box(box).face or box for box in sheet.due())
                plain = sheet.total - sheet.upper_bonus + yams_to_come(boxes, min(63, sheet.upper))
                assert outlook.expected_total(sheet) == pytest.approx(plain, abs=0.01)


@pytest.mark.slow
def test_simulated_games_of_yams_reach_the_mean_of_its_table():
    totals = [bot_game(new_game(1, YAMS), "expert", Chance(seed)).totals[0] for seed in range(1500)]
    assert abs(fmean(totals) - par(YAMS).total) < 3 * stdev(totals) / len(totals) ** 0.5


@pytest.mark.parametrize("rules", PRINTED, ids=repr)
def test_the_estimates_bot_makes_94_percent_of_the_optimum(rules):
    share, margin = share_of_optimum(rules, games=12)
    assert share - margin >= 0.94


@pytest.mark.parametrize("dice", ["locked", "unlocked"])
def test_a_fourth_roll_has_the_odds_of_three_more_tries(dice):
    game = loads(second("Dice: " + dice, "Player: A", "Handicap: 1 roll", "66612"))
    advise(game)
    keep, missing = keeps.number((6, 6, 6)), (1 - (5 / 6) ** 3) ** 2
    assert odds.of_reaching(game, keep, rolls.FIVE_ALIKE[-1:]) / CERTAIN == pytest.approx(
        missing, abs=1e-6
    )
    turn = outlook.of(game.sheet).turn
    mean = sum(a * b for a, b in zip(turn.endings(keep, 3), turn.payoffs)) / CERTAIN
    assert mean == pytest.approx(turn.worth(keep, 3), rel=1e-4)


@pytest.mark.parametrize("seed", range(12))
def test_every_position_of_any_sheet_has_a_hint_whose_aim_can_be_reached(seed):
    chance = Chance(seed)
    rules = (YAMS, KNIFFEL, YATZY)[seed] if seed < 3 else random_house(chance)
    game, words = Game(random_setup(chance, rules)), all_words("en").on(rules)
    while not game.over:
        if game.rolls:
            said = Advice(game).view(words)["reason"]
            assert "{" not in said
            assert " 0 times" not in said, dumps(game)
        game = game.play(
            bot_move(game, "family", chance) if seed % 2 else random_move(game, chance)
        )


def test_nothing_outside_the_rules_knows_the_booklets_boxes():
    outside = [path for path in find_sources("yahtzee/**/*.py") if "/rules/" not in path]
    knowing = [
        path
        for path in outside
        if {"BOXES", "LOWER"} & set(read_source(path).replace(",", " ").split())
    ]
    assert knowing == []
