"""The page says what is so."""

from tests.learning import as_save, guess
from tests.portable.support import Chance, play_on, record
from tests.records import ana, ana_and_leo, played
from yahtzee import loads
from yahtzee.i18n import phrase
from yahtzee.rules import match
from yahtzee.rules.scoring import BOXES, LOWER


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
    me.give(ana("12345")).wait(1000).is_alerted("not told when you slip")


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


def test_a_lost_challenge_ends_with_no_fanfare(person):
    me = person().give(played("Zoé", keys=["Seed: abc"]))
    while not me.find("result").is_visible():
        guess(me.tap("roll"))
    assert me.sees("result", "Zoé").phone.sounds[-1] == "score"


def test_a_failure_is_taken_back_once_the_thing_has_loaded(person):
    me = person().give(ana("12346"))
    me.phone.has_tables = False
    me.tap("hint").is_alerted("could not")
    me.phone.has_tables = True
    me.tap("hint").sees("advice", "Keep").lacks('[role="alert"]')


def test_a_result_comes_with_the_network_even_if_its_alert_was_closed(person):
    me = person(connected=False).tap("start")
    for _ in BOXES:
        me.take_turn()
    me.tap(".alert .icon").lacks("result").phone.connected = True
    assert me.wait(20_000).find("result").is_visible()


def test_a_match_that_cannot_start_is_not_played_as_one_game(person):
    me = person().line_up(*"ABCDEFGHI").act("length", "match").close().tap("start")
    assert me.sees("#dialog", "8 players").saves() == {}


def test_help_is_marked_on_the_sheets_and_in_a_match(person):
    me = person().give(played("Ana", "Léo", keys=["Match: 2", "Help: 1"])).open("standing")
    me.sees("#dialog table", "(with help)").act("sheets").sees("#dialog table", "Ana (with help)")


def test_the_pad_says_that_a_hint_marks_the_game(person):
    me = person().tap("pad", "real-dice")
    for face in (2, 3, 4, 5, 5):
        me.act("face", face)
    me.sees("ask-coach", "with help")


def test_a_rivalry_on_the_pad_goes_on_with_real_dice(person):
    lines = [f"{seat} {box} {5 * (box == 'chance')}" for box in BOXES for seat in (1, 2)]
    me = person().give(as_save(loads(ana_and_leo("Mode: pad", *lines))))
    assert me.open("progress").act("rematch").game().setup.mode == "pad"


def test_an_undo_that_was_used_does_not_cut_a_later_notice_short(person):
    me = person()
    messages = me.phone.app.messages
    messages.offer_undo(phrase("undo.done"), lambda: None)
    me.wait(10_000).tap('[data-testid="notice"] button')
    messages.tell(phrase("share.copied"))
    me.wait(3_000).sees("notice", "opied")
