"""Yams, Kniffel, Yatzy, house sheets and handicaps: scoring, records and links."""

from tests.portable.houses import at_home, on, random_house, random_setup, random_sheet_game, second
from tests.portable.positions import bot_game, raises
from tests.portable.support import Chance, play, read_data, record, refusal, solo
from yahtzee import dumps, link, loads
from yahtzee.rules import BOOKLET, KNIFFEL, YAMS, YATZY, match
from yahtzee.rules.game import Game
from yahtzee.rules.pad_edits import choices
from yahtzee.rules.scoring import UPPER
from yahtzee.rules.spelling import rules_in
from yahtzee.strategy import advise, chances, coach, table

FROZEN = {
    "yams": [157, 202],
    "kniffel": [214],
    "yatzy": [140, 225],
    "house": [546, 220],
    "house-pad": [192, 66],
    "handicap": [30, 0],
}
SIXTY_THREE = [
    "11123 ones",
    "22213 twos",
    "33312 threes",
    "44412 fours",
    "55512 fives",
    "66612 sixes",
]


def scored(game):
    """The lower boxes that the dice fit."""
    return {box: points for box, points in game.options().items() if points and box not in UPPER}


def fault(*lines):
    error = refusal(loads, second("Player: Ana", *lines))
    return error.line, error.code


def test_yams_pays_the_dice_that_count_and_has_one_run_for_each_straight():
    assert scored(on("yams", "55551")) == {
        "three_of_a_kind": 15,
        "four_of_a_kind": 20,
        "chance": 21,
    }
    assert scored(on("yams", "12345")) == {"small_straight": 30, "chance": 15}
    assert scored(on("yams", "23456")) == {"large_straight": 40, "chance": 20}
    assert scored(on("yams", "12346")) == {"chance": 16}


def test_kniffel_scores_as_the_booklet_does_but_for_a_second_five_alike():
    for roll in ("55551", "12346", "23456", "33355", "22222"):
        assert on("kniffel", roll).options() == solo(roll).options()
    again = on("kniffel", "44444 yahtzee", "44441 fours", "44444")
    assert scored(again) == {"three_of_a_kind": 20, "four_of_a_kind": 20, "chance": 20}
    assert again.play("chance").totals == [50 + 16 + 20]


def test_yatzy_takes_a_pair_out_of_a_larger_group():
    assert scored(on("yatzy", "33335")) == {
        "one_pair": 6,
        "three_of_a_kind": 9,
        "four_of_a_kind": 12,
        "chance": 17,
    }
    assert "full_house" not in scored(on("yatzy", "33333"))
    assert scored(on("yatzy", "33355"))["two_pairs"] == 16
    assert on("yatzy", *SIXTY_THREE).totals == [63 + 50]


def test_a_box_of_another_sheet_is_no_move():
    assert refusal(solo("33355").play, "one_pair").code == "unknown_move"
    assert refusal(on("yams", "Mode: pad").play, "1 one_pair 6").code == "unknown_entry"


def test_a_house_box_pays_a_number_a_sum_or_both():
    boxes = [
        "three_of_a_kind 10+matched",
        "four_of_a_kind 40+sum",
        "small_straight matched",
        "yahtzee 60",
    ]
    lines = ["Box: " + box for box in boxes]
    assert scored(at_home(*(lines + ["66661"]))) == {"three_of_a_kind": 28, "four_of_a_kind": 65}
    assert scored(at_home(*(lines + ["23456"]))) == {"small_straight": 18}
    assert at_home(*lines).rules.rounds == 10


def test_superior_must_hold_more_than_inferior_whichever_comes_second():
    lines = ["Box: yahtzee 50", "Box: superior sum", "Box: inferior sum"]
    high, low = [at_home(*(lines + ["65432 " + box])) for box in ("superior", "inferior")]
    assert [high.play(roll).options()["inferior"] for roll in ("65431", "65432")] == [19, 0]
    assert [low.play(roll).options()["superior"] for roll in ("65433", "65432")] == [21, 0]
    pad = at_home(*(lines + ["Mode: pad", "1 inferior 27"]))
    assert [entry[1] for entry in choices(pad, 0, "superior")] == [0, 28, 29, 30]


def test_a_bonus_can_grow_with_each_point_beyond_its_target():
    game = at_home("Bonus: 30 from 60 plus", "66666 sixes", "55555 fives", "44123 fours")
    assert game.totals == [63 + 33]
    assert play(game, "11234", "ones").turns[-1].upper_bonus == 2


def test_a_second_five_alike_earns_what_the_house_says_with_or_without_a_joker():
    turns = ["44444 yahtzee", "44441 fours", "44444 full_house"]
    assert at_home("Extra: 50", *turns).totals == [66 + 50]
    assert at_home("Joker: free", *turns).totals == [66 + 25]
    assert at_home("Extra: 100", "Joker: forced", *turns).totals == [66 + 125]


def test_boxes_in_order_leave_no_choice():
    assert at_home("Order: down", "11234 ones", "22234").options() == {"twos": 6}
    assert at_home("Order: up", "22234").options() == {"chance": 13}
    error = refusal(at_home("Order: up", "22234").play, "twos")
    assert (error.code, error.details) == ("out_of_order", {"box": "chance"})


def test_a_sheet_that_cannot_be_played_is_refused_with_its_cause():
    five = "Box: yahtzee 50"
    assert fault("House: X", *[five] * 15) == (18, "too_many_boxes")
    assert fault("House: X", five, five) == (3, "repeated_box")
    assert fault("House: X", "Box: chance sum") == (3, "missing_box")
    assert fault("House: X", five, "Box: superior sum") == (3, "missing_box")
    assert fault("House: X", five, "Box: superior 9", "Box: inferior sum") == (3, "box_takes_sum")
    assert fault("House: X", "Box: yahtzee 0") == (3, "box_pays_nothing")
    assert fault("House: X", "Joker: forced", "Order: up") == (3, "forced_in_order")
    for line in ("Box: ones 5", "Box: chance 101", "Box: chance 12345 5", "Box:", "Extra: -1"):
        assert fault("House: X", line) == (4, "bad_value"), line
    for line in ("Bonus: 35 from 106", "Bonus: 35 from", "Bonus: 35", "Sheet: poker"):
        assert fault("House: X", line) == (4, "bad_value"), line
    assert fault("House:") == (3, "empty_name")


def test_only_a_house_sheet_differs_from_the_printed_one():
    for line in ("Dice: locked", "Joker: free", "Extra: 50", "Box: yahtzee 50"):
        assert fault("Sheet: yams", line) == (4, "conflict"), line
    assert fault("Joker: none") == (3, "conflict")
    assert fault("Sheet: yams", "Seed: 2031-04-09") == (4, "conflict")


def test_a_handicap_is_points_in_hand_or_a_fourth_roll_for_the_whole_match():
    game = loads(second("Match: 2", "Player: Ana", "Player: Léo", "Handicap: 2 +30 roll"))
    assert game.totals == [0, 30]
    assert refusal(play, game, *["12345"] * 4).code == "fourth_roll"
    game = play(game, "12345", "chance", "11234", "--345", "---45", "----5")
    assert (game.faces, game.rolls_left) == ((1, 1, 3, 4, 5), 0)
    assert refusal(game.play, "----1").code == "fifth_roll"
    following = match.next_game(bot_game(game, "easy", Chance(1)), ("16",))
    assert (loads(dumps(following)).totals, loads(dumps(following)).rolls_left) == ([30, 0], 4)


def test_a_handicap_that_makes_no_sense_is_refused():
    for value in ("1", "1 30", "1 +0", "1 +201", "2 +5", "1 +5 +5", "1 roll +5", "roll"):
        assert fault("Handicap: " + value) == (3, "bad_value"), value
    assert fault("Handicap: 1 +5", "Handicap: 1 roll") == (4, "repeated_key")
    assert fault("Handicap: 1 +5", "Seed: a") == (4, "conflict")


def test_only_a_game_that_needs_it_is_in_format_2_so_an_older_page_asks_for_an_update():
    plain, needy = loads(second("Player: Ana")), loads(second("Player: Ana", "Handicap: 1 roll"))
    assert [dumps(game)[:9] for game in (plain, needy)] == ["Yahtzee 1", "Yahtzee 2"]
    assert [link.encode(game)[:3] for game in (plain, needy, on("yams"))] == ["Yz1", "Yz2", "Yz2"]
    assert refusal(loads, record("Sheet: yams", "Player: Ana")).code == "unknown_key"
    assert link.fragment_in("See " + link.encode(needy) + " now") == link.encode(needy)


def test_rules_are_equal_only_on_the_same_sheet():
    sheets = [BOOKLET, YAMS, KNIFFEL, YATZY, at_home().rules, at_home("Extra: 50").rules]
    assert len(set(sheets)) == len(sheets)
    assert [rules_in(rules.text) for rules in sheets] == sheets


def test_the_frozen_samples_of_format_2_open_and_are_written_back_as_they_were():
    for kind, totals in FROZEN.items():
        text, fragment = [
            read_data(f"frozen/{form}-2-{kind}.txt").replace("\r\n", "\n")
            for form in ("record", "link")
        ]
        assert loads(text).totals == totals, kind
        assert dumps(loads(text)) == dumps(link.decode(fragment.strip())) == text, kind
        assert link.encode(loads(text)) == fragment.strip(), kind


def test_random_sheets_play_to_the_end_and_survive_a_record_and_a_link():
    for seed in range(60):
        game = random_sheet_game(Chance(seed), None if seed % 3 else seed)
        assert game.over or not seed % 3
        for copy in (loads(dumps(game)), link.decode(link.encode(game))):
            assert (copy.rules, copy.totals, dumps(copy)) == (game.rules, game.totals, dumps(game))


def test_every_bot_finishes_a_random_house_sheet():
    for seed in range(9):
        chance = Chance(seed)
        game = Game(random_setup(chance, random_house(chance)))
        assert bot_game(game, ("easy", "family", "expert")[seed % 3], chance).over


def test_a_house_sheet_has_hints_but_no_chance_to_win():
    game = at_home("Player: Léo", "66661")
    assert advise(game)[0].keep == (6, 6, 6, 6)
    assert coach.reason(game, advise(game)[0]).box in ("sixes", "yahtzee")
    assert raises(table.TableError, chances, game)


def test_each_printed_sheet_has_its_chances():
    for sheet in ("yams", "kniffel", "yatzy"):
        ahead, behind = chances(on(sheet, "Player: Léo", "66666 yahtzee"))
        assert 0.6 < ahead < 0.9, sheet
        assert abs(ahead + behind - 1) < 1e-9
