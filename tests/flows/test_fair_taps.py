"""A tap costs no more than the player meant."""

import pytest

from tests.portable.support import Chance, new_game, random_move
from tests.records import ana, ana_and_leo
from yahtzee.rules import ALL_RULES
from yahtzee.rules.pad_edits import choices, moves_to_undo, moves_to_write
from yahtzee.rules.scoring import BOXES


@pytest.mark.parametrize("reloads", [False, True])
def test_undo_gives_back_the_dice_that_were_set_aside(person, reloads):
    me = person().give(ana("66612")).keep(0, 1, 2).score("ones")
    (me.reload() if reloads else me).tap("undo", "roll")
    assert me.game().rolls[1].startswith("---")


def test_a_bonus_that_goes_is_said_and_can_be_claimed_again(person):
    me = person().tap("pad").write("yahtzee", 50).tap('[data-box="fives"]').act("extra", "25 5")
    me.sees("prompt", "+100").tap('[data-box="yahtzee"]', "pad-erase")
    me.sees("prompt", "goes down by 100").write("yahtzee", 50).sees("prompt", "Five alike in Fives")
    assert me.totals() == [75]
    assert me.tap('[data-box="fives"]').act("extra", "25 5").reload().totals() == [175]


def test_a_paper_sheet_copied_from_top_to_bottom_reaches_its_total(person):
    me = person().tap("pad")
    for box, points in zip(BOXES, (3, 6, 15, 12, 25, 18, 20, 30, 25, 30, 40, 50, 22)):
        me.write(box, points)
    for box, entry in (("large_straight", "40 4"), ("fives", "25 5"), ("four_of_a_kind", "30 6")):
        me.tap(f'[data-box="{box}"]').act("extra", entry)
    assert me.totals() == [79 + 35 + 217 + 300]
    assert me.attributes("[data-bonus]", "data-arg") == [
        "0 fives",
        "0 four_of_a_kind",
        "0 large_straight",
    ]


def test_the_true_entry_is_marked_and_a_correction_can_be_undone(person):
    entries = ("1 yahtzee 50", "1 fours 8", "1 large_straight 40 44444", "1 ones 2")
    me = person().give(ana("Mode: pad", *entries)).tap('[data-box="large_straight"]')
    assert me.attributes("#dialog [aria-current]", "data-arg") == ["40 4"]
    assert me.act("value", 40).sees("prompt", "goes down by 100").totals() == [100]
    assert me.reload().tap("undo").totals() == [200]
    assert not me.find("undo").is_enabled()


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_on_any_pad_an_entry_changes_only_its_own_box_and_undo_takes_it_back(rules):
    chance = Chance(3)
    for _ in range(15):
        pad = new_game(1, rules, mode="pad")
        while not pad.over:
            pad = pad.play(random_move(pad, chance))
            box = chance.pick([box for box in BOXES if box != "yahtzee"])
            entry, old, after = chance.pick(choices(pad, 0, box)), pad.sheets[0], pad
            for move in moves_to_write(pad, 0, entry):
                after = after.play(move)
            new = after.sheets[0]
            assert new.points == old.write(box, entry[1]).points
            assert set(new.bonus_boxes) - {box} == set(old.bonus_boxes) - {box}
            assert (box in new.bonus_boxes) == bool(entry[2] and old.points[11])
            if pad.moves[-1][0].isdigit():
                for move in moves_to_undo(after):
                    after = after.play(move)
                assert after.entries == pad.entries


def test_after_a_correction_the_pad_returns_to_the_player_in_turn(person):
    me = person().give(ana_and_leo("Mode: pad", "1 ones 2", "2 ones 3"))
    assert me.act("read", 1).write("ones", 4).write("sixes", 18).totals() == [20, 4]


def test_taking_a_friends_seat_or_giving_one_to_a_bot_asks_first(person):
    me = person().give(ana_and_leo("Mode: link")).say_who(1).tap("play-here")
    me.sees("question", "To go back").close().sees("cue", "Ana plays elsewhere")
    me.open("seats").find("#dialog select").nth(0).select_option("easy")
    assert me.sees("question", "give the seat back").close().game().moves == ()
    assert me.tap("play-here", "yes", "roll").game().rolls


@pytest.mark.parametrize(
    ("lines", "tap", "reason"),
    [
        ([], ("box", "ones"), "Roll the dice first"),
        ([], ("hint",), "Roll the dice first"),
        ([], ("undo",), "only until the next roll"),
        (["12345 ones", "12345"], ("box", "ones"), "Ones is already filled"),
        (["12345 1---- 1----"], ("roll",), "your 3 rolls"),
        (["Joker: forced", "44444 yahtzee", "33333"], ("box", "chance"), "must go in Threes"),
    ],
)
def test_a_refused_tap_says_why(person, lines, tap, reason):
    person().give(ana(*lines)).send("refused", *tap).sees("prompt", reason)


def test_escape_closes_the_start_card(person):
    person().give(ana_and_leo("Start: 62")).sees("panel", "Who starts").press("Escape").lacks(
        "panel"
    )
