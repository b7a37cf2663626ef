"""The page says what is so."""

from tests.portable.support import Chance, play_on, record
from tests.records import ana, ana_and_leo
from yahtzee import loads
from yahtzee.rules import match
from yahtzee.rules.scoring import LOWER


def learner(person, *lines):
    me = person().open("settings").act("set", "Training=on").close()
    return me.give(ana_and_leo(*lines)).wait(1000)


def test_the_training_remark_stays_until_the_learner_goes_on(person):
    me = learner(person, "Bot: 2 easy", "12345").score("ones").wait(60_000)
    me.sees("prompt", "it was better").tap("undo").score("twos").wait(60_000)
    assert len(me.game().turns) == 1
    assert len(me.tap("go-on").game().turns) == 2


def test_a_table_that_does_not_come_is_waited_for_briefly_stood_in_for_and_tried_again(person):
    me = person()
    me.phone.has_tables, me.phone.table_time = False, 30_000
    start = me.give(ana_and_leo("Bot: 2 expert", "12345")).phone.clock
    me.score("chance").is_alerted("clever bot plays in its place")
    assert (len(me.game().turns), me.phone.clock - start < 20_000) == (2, True)
    me.phone.has_tables = True
    me.wait(60_000).lacks(".alert")
    assert "figures have come" in me.phone.said


def test_training_says_when_it_cannot_speak(person):
    me = person().open("settings").act("set", "Training=on").close()
    me.phone.has_tables = False
    me.give(ana("12345")).wait(1000).is_alerted("Training is silent")


def test_a_forced_joker_names_its_rule_and_no_box_that_is_not_on_offer(person):
    turns = [f"12345 {box}" for box in (*LOWER, "fours")]
    me = person().give(ana("Joker: forced", *turns, "44444"))
    me.sees("prompt", "Forced joker: Fours and the lower boxes are filled, so it is a 0 above")
    assert "full points" not in me.texts("prompt")[0]
    me.give(ana("12345 yahtzee", "12345 fours", "12345 full_house", "44444"))
    me.sees("prompt", "Joker: full points in Small straight and Large straight")


def test_the_rules_page_names_the_rules_in_play(person):
    me = person().give(ana("Dice: unlocked", "Joker: forced")).open("rules")
    assert "is locked" not in me.sees("#dialog", "Rules in play: American").texts("#dialog")[0]
    me.close().give(ana()).open("rules").sees("#dialog", "second roll is locked")


def test_a_daily_challenge_keeps_its_own_date(person):
    me = person().tap("daily").take_turn()
    me.phone.day = "2031-04-10"
    me.reload().sees("stage", "Challenge of 2031-04-09")
    me.open("games").sees("saved-game", "Challenge of 2031-04-09")


def test_a_match_that_is_level_at_its_target_says_why_it_goes_on(person):
    turns = [turn.line for turn in play_on(loads(ana()), Chance(1)).turns]
    tied = [turn for turn in turns for _ in range(2)]
    text = record("Match: 1", "Player: A", "Player: B", *tied)
    assert not match.is_finished(loads(text))
    person().give(text).sees("result", "the match goes on until one player leads")


def test_the_name_in_an_invitation_is_what_its_field_holds(person):
    me = person().tap("daily")
    for typed in ("Bob", "Bo", "B", ""):
        me.find("#base input").fill(typed)
    assert me.tap("roll").game().setup.players[0].name == "Player 1"
