"""Bots make legal, sensible choices, and the same ones on every interpreter."""

from tests.portable.positions import bot_game, bot_move, position, raises, sheet
from tests.portable.support import Chance, new_game, random_move
from yahtzee import dumps, loads
from yahtzee.rules import ALL_RULES
from yahtzee.rules.player import LEVELS
from yahtzee.strategy import bots, coach


def choices(game):
    """What the three levels do."""
    picks = [bots.choose(game, level) for level in LEVELS]
    return [pick.box or pick.keep for pick in picks]


def test_a_bot_can_take_over_any_position():
    chance = Chance(2)
    for rules in ALL_RULES:
        game = new_game(2, rules)
        while not game.over:
            for level in LEVELS:
                game.play(bot_move(game, level, chance))
            game = game.play(random_move(game, chance))


def test_a_reloaded_game_gets_the_same_choice():
    chance, game = Chance(3), new_game(2)
    for _ in range(20):
        game = game.play(bot_move(game, "family", chance))
        if game.faces:
            assert choices(loads(dumps(game))) == choices(game)


def test_seeded_games_end_alike_on_every_interpreter():
    totals = [bot_game(new_game(2), level, Chance(5)).totals for level in LEVELS]
    assert totals == [[194, 153], [368, 210], [375, 219]]


def test_a_bot_takes_the_zero_in_its_last_box():
    assert choices(position("11111 22222 12346", sheet("yahtzee"))) == ["yahtzee"] * 3


def test_no_bot_breaks_up_a_made_hand():
    assert choices(position("44444")) == ["yahtzee"] * 3
    assert choices(position("23456")) == ["large_straight"] * 3


def test_every_bot_goes_for_a_yahtzee_that_lacks_one_die():
    assert choices(position("66662")) == [(6, 6, 6, 6)] * 3


def test_no_bot_stops_early_for_a_poor_box():
    game = position("11156", sheet("ones", "sixes"))
    assert choices(game) == [(1, 1, 1), (1, 1, 1), (6,)]


def test_every_bot_plays_for_the_box_that_it_has_left():
    assert choices(position("66612", sheet("twos"))) == [(2,)] * 3
    assert choices(position("23455", sheet("large_straight"))) == [(2, 3, 4, 5)] * 3
    assert choices(position("22551", sheet("full_house"))) == [(2, 2, 5, 5)] * 3
    assert choices(position("11156", sheet("chance"))) == [(5, 6)] * 3


def test_the_easy_bot_is_content_with_a_small_straight():
    assert choices(position("23455")) == ["small_straight", (2, 3, 4, 5), (2, 3, 4, 5)]


def test_only_the_expert_plays_the_last_round_to_win():
    game = position("66655", sheet(chance=29), sheet("chance"), player=1)
    assert choices(game) == ["chance", "chance", (6, 6, 6)]
    assert [bots.needs_table(level) for level in LEVELS] == [False, False, True]


def test_there_is_no_choice_before_the_first_roll():
    assert all(raises(ValueError, bots.choose, new_game(), level) for level in LEVELS)


def test_the_expert_gambles_when_behind_and_plays_safe_when_ahead():
    open_boxes = ("sixes", "four_of_a_kind", "full_house", "large_straight", "yahtzee", "chance")
    low, high = sheet(*open_boxes), sheet(*open_boxes, small_straight=30, three_of_a_kind=25)
    for rolls, sheets, for_points, to_win in (
        ("44433", (low, high), "full_house", (4, 4, 4)),
        ("55566", (high, low), (5, 5, 5), "full_house"),
    ):
        game = position(rolls, *sheets)
        hinted = coach.hint(game).choices[0]
        assert (hinted.box or hinted.keep, choices(game)[2]) == (for_points, to_win)
        assert choices(position(rolls, sheets[0]))[2] == for_points


def test_in_a_crowd_the_expert_races_the_leaders():
    open_boxes = ("full_house", "yahtzee", "chance")
    last, own = sheet(*open_boxes), sheet(*open_boxes, large_straight=40, small_straight=30)
    leader = sheet(*open_boxes, large_straight=40, small_straight=30, sixes=30, fives=25)
    crowd = [own] + [last] * 98
    assert choices(position("44433", *crowd + [last]))[2] == "full_house"
    assert choices(position("44433", *crowd + [leader]))[2] == (4, 4, 4)


def test_the_expert_plays_for_points_once_the_outcome_is_settled():
    own = sheet("fours", "chance")
    rival = sheet("ones", "twos", yahtzee=50, large_straight=40).write("threes", 15, bonus=True)
    far_ahead = rival.write("sixes", 30, bonus=True).write("fives", 25, bonus=True)
    assert choices(position("44123", own, far_ahead))[2] == (4, 4)
