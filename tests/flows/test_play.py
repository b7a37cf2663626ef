"""Turns at the table."""

from tests.records import ana, ana_and_leo
from yahtzee.rules.scoring import BOXES


def test_a_die_set_aside_is_locked_explained_once_and_says_why_it_stays(person):
    me = person().give(ana("66123")).keep(0, 1).sees("prompt", "are locked for this turn")
    me.keep(1).tap("roll")
    assert me.dice_state("aria-disabled") == [True, False, False, False, False]
    me.find("die").nth(0).click()
    me.sees("prompt", "This die is locked")
    assert me.dice_state("aria-pressed") == [True, False, False, False, False]
    me.tap("roll")
    assert not me.find("roll").is_enabled()
    me.score("sixes").tap("roll").keep(0).sees("prompt", "Tap the dice to keep")


def test_the_cue_rolls_too_and_the_buttons_say_when_a_box_is_due(person):
    person().tap("start", "cue", "roll", "roll").sees("slot", "Pick a box")


def test_unlocked_dice_can_be_taken_back_and_five_kept_dice_cannot_be_rolled(person):
    me = person().give(ana("Dice: unlocked", "66123 --456")).keep(2, 3, 4)
    assert not me.find("roll").is_enabled()
    me.keep(0).tap("roll")
    assert me.game().rolls[2][1:] == "----"


def test_a_box_can_be_undone_until_the_next_roll(person):
    me = person().give(ana_and_leo("12345")).score("large_straight").reload().tap("undo")
    assert (me.totals(), me.faces()) == ([0, 0], [1, 2, 3, 4, 5])
    assert not me.find("undo").is_enabled()
    me.score("chance").tap("roll")
    assert not me.find("undo").is_enabled()


def test_the_right_to_the_bonus_goes_with_an_undone_yahtzee(person):
    me = person().give(ana("44444")).score("yahtzee").tap("undo").score("chance")
    record = me.saves().popitem()[1].partition("\n\n")[2]
    assert me.give(record + "55555\n").score("fives").totals() == [20 + 25]


def test_a_joker_and_its_bonus_are_announced_and_undone_together(person):
    me = person().give(ana("44444 yahtzee", "44123 fours", "44444"))
    me.sees("prompt", "A bonus of 100").sees("prompt", "Joker").score("large_straight")
    assert me.sees("prompt", "Yahtzee bonus: +100").totals() == [58 + 140]
    assert me.tap("undo").totals() == [58]


def test_a_forced_joker_offers_only_its_box(person):
    me = person().give(ana("Joker: forced", "44444 yahtzee", "33333"))
    assert me.sees("prompt", "Forced joker: it must go in Threes").offers() == {"threes": 15}
    assert not me.find('[data-box="chance"]').is_enabled()


def test_the_sheet_shows_the_way_to_the_upper_bonus(person):
    me = person().give(ana("66661 sixes")).sees(".pace", "24/63").sees(".pace", "6 ahead")
    me.give(ana("66661 ones")).sees(".pace", "2 behind")
    me.give(ana("66666 sixes", "55555 fives", "44123")).score("fours")
    assert me.sees(".pace", "+35").sees("prompt", "Upper bonus").totals() == [98]


def test_equal_totals_share_the_win_and_show_their_four_parts(person):
    turns = [f"12345 {box}" for box in BOXES for _ in range(2)]
    me = person().give(ana_and_leo(*turns)).sees("result", "Ana and Léo share the win")
    assert me.find(".parts").nth(0).inner_text() == "Upper 15 Bonus 0 Lower 85 Yahtzee bonus 0"
    assert me.find(".result .rank").all_inner_texts() == ["1", "1"]


def test_a_tap_on_pass_the_phone_does_not_roll_for_the_next_player(person):
    me = person().line_up("Ana", "Léo").tap("begin").take_turn().sees("cue", "Pass the phone to")
    assert me.tap("cue").game().rolls == ()
    assert me.find("undo").is_enabled()


def test_the_browsers_offer_is_used_once(person):
    me = person().send("offline", "installable").tap("install").act("install")
    assert me.lacks("install").phone.requests == ["install"]


def test_what_stays_on_screen_follows_a_change_of_language(person):
    me = person(language="fr").give(ana("12345")).score("chance").tap("undo").give("junk")
    me.open("settings").act("set", "Language=en").close()
    me.sees("prompt", "Box undone").is_alerted("This file does not open")
