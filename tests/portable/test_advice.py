"""`advise` gives every legal choice and its expected total, from tables that it checks."""

import json

from tests.portable.positions import position, raises, sheet
from tests.portable.support import Chance, new_game, play_on, read_data, solo
from yahtzee import loads
from yahtzee.rules import ALL_RULES, AMERICAN, BOOKLET, Rules
from yahtzee.rules.sheet import Sheet
from yahtzee.strategy import advise, outlook, states, table
from yahtzee.strategy.par import par

MEANS = {
    Rules("locked", "free"): 252.387795,
    Rules("locked", "forced"): 252.385985,
    Rules("unlocked", "free"): 254.589609,
    Rules("unlocked", "forced"): 254.587729,
}


def array(start, length):
    """Bytes that begin with `start`: in a JavaScript array where there are any, as on the page."""
    try:
        from js import Uint8Array
    except ImportError:
        data = bytearray(length)
    else:
        data = Uint8Array.new(length)
    for index, byte in enumerate(start):
        data[index] = byte
    return data


def test_advice_agrees_with_an_independent_solver():
    for case in json.loads(read_data("advice.json")):
        choices = advise(loads(case["record"]))
        found = {choice.box or choice.keep: choice.expected for choice in choices}
        assert len(choices) == len(found) == len(case["choices"]), case["record"]
        for wanted in case["choices"]:
            key = wanted.get("box") or tuple(wanted["keep"])
            assert abs(found[key] - wanted["expected"]) < 0.01, (case["record"], key)
        totals = [choice.expected for choice in choices]
        assert totals == sorted(totals, reverse=True)


def test_there_is_no_advice_before_the_first_roll_or_after_the_game():
    assert advise(solo()) == []
    assert advise(solo("23456 large_straight")) == []
    assert advise(play_on(new_game(1), Chance(1))) == []


def test_every_keep_includes_the_locked_dice():
    assert all(6 in choice.keep for choice in advise(solo("61234 -1123")) if not choice.box)
    assert () in [choice.keep for choice in advise(solo("61234 -1123", rules=AMERICAN))]


def test_a_forced_joker_leaves_one_box():
    game = solo("44444 yahtzee", "33333", rules=AMERICAN)
    assert [choice.box for choice in advise(game) if choice.box] == ["threes"]


def test_a_box_comes_before_a_roll_that_gains_nothing():
    assert advise(position("12346", sheet("small_straight")))[0].box == "small_straight"


def test_sheets_that_differ_only_in_their_yahtzee_bonuses_differ_by_that_much():
    plain = sheet("ones", "chance", yahtzee=50)
    first = advise(position("12346", plain))[0].expected
    assert advise(position("12346", Sheet(BOOKLET, plain.points, 200)))[0].expected == first + 200


def test_an_empty_sheet_expects_the_known_mean():
    for rules in ALL_RULES:
        assert abs(outlook.expected_total(Sheet(rules)) - MEANS[rules]) < 0.01
        assert table.is_loaded(rules)


def test_par_adds_up_to_the_known_mean():
    for rules in ALL_RULES:
        usual = par(rules)
        parts = sum(usual.boxes) + 35 * usual.upper_bonus_rate + usual.yahtzee_bonus
        assert abs(usual.total - MEANS[rules]) < 0.0001
        assert abs(parts - usual.total) < 0.0001
        assert abs(usual.boxes[11] - 50 * usual.yahtzee_rate) < 0.0001


def test_only_the_whole_table_of_the_right_rules_is_installed():
    title = table.header(BOOKLET)
    length = (
        len(title)
        + 2 * states.States(BOOKLET).count
        + 13 * 2 * table.STANDINGS * 2 * table.ODDS_BYTES
    )
    assert table.ValueTable(BOOKLET, array(title, length)).value(0, 0, False) == 0

    installed = table.load(BOOKLET)
    other = table.header(Rules("locked", "forced"))
    for data in (array(b"", 0), b"<!doctype html>", array(title, length - 1), array(other, length)):
        assert raises(table.TableError, table.install, BOOKLET, data)
    assert table.load(BOOKLET) is installed
