"""The table: no tap is lost, nobody waits, and feats are cheered."""

import pytest

from tests.portable.network import Network
from tests.records import ana, ana_and_leo, played
from yahtzee.rules.scoring import BOXES

THREE_BOTS = ["Bot: 2 easy", "Bot: 3 family", "Bot: 4 expert"]
QUICK = 50


@pytest.fixture
def lively(person):
    """Someone whose phone plays animations."""
    return person(features=["motion"])


def against_bots(me, seed=1):
    return me.give(played("Ana", "Bip", "Boulon", "Turbo", turns=8, keys=THREE_BOTS, seed=seed))


def write_first_offer(me):
    """Ends the turn, and does not wait."""
    me.tap("roll", "[data-box][data-points] >> nth=0").find("confirm").click()
    return me


def time_until_my_turn(me):
    waited = QUICK
    me.wait(QUICK)
    while not me.find("roll").is_visible():
        me.wait(QUICK)
        waited += QUICK
    return waited


def test_a_die_is_kept_while_it_tumbles(lively):
    lively.give(ana()).send("roll").wait(QUICK)
    assert lively.attributes(".felt", "data-tumbling") == [""]
    lively.send("die", "3").wait().tap("roll")
    assert [face == "-" for face in lively.game().rolls[1]] == [False, False, False, True, False]


@pytest.mark.parametrize("delay", [0, QUICK])
def test_a_box_is_chosen_and_written_while_the_dice_tumble(lively, delay):
    lively.give(ana()).send("roll").wait(delay)
    assert lively.find('[data-box="chance"]').is_enabled()
    lively.send("box", "chance")
    assert [turn.box for turn in lively.wait(QUICK).send("confirm").game().turns] == ["chance"]


@pytest.mark.parametrize("features", [["motion"], []])
def test_the_whole_result_of_a_move_shows_in_its_first_frame(person, features):
    me = person(features=features).give(ana()).send("roll")
    for _ in range(2):
        assert me.attributes("die", "data-face") == [str(face) for face in me.game().faces]
        assert me.offers() == me.game().options()
        me.lacks("cue").wait().send("die", "0").send("roll")
    me.wait().tap('[data-box="chance"]').send("confirm")
    assert me.attributes("die", "data-face") == [None] * 5
    assert me.find("cue").is_visible()
    assert me.totals() == me.game().totals


def test_a_double_tap_rolls_once(lively):
    lively.give(ana()).send("roll").wait(200).send("roll").wait()
    assert len(lively.game().rolls) == 1


def test_a_double_tap_on_confirm_does_not_skip_the_bots(lively):
    write_first_offer(against_bots(lively)).wait(200).send("skip").wait(QUICK)
    assert lively.game().bot == "easy"


def test_a_quick_roll_after_a_choice_is_no_double_tap(lively):
    lively.give(ana()).send("roll").wait(QUICK).send("die", "0").wait(QUICK).send("roll")
    assert len(lively.game().rolls) == 2


@pytest.mark.parametrize("seed", range(4))
def test_three_bots_take_at_most_nine_seconds(lively, seed):
    assert 3000 < time_until_my_turn(write_first_offer(against_bots(lively, seed))) <= 9000


def test_the_instant_pace_leaves_a_line_for_each_bot(lively):
    against_bots(lively.open("settings").act("set", "Bots=instant").close())
    assert time_until_my_turn(write_first_offer(lively)) <= 1000
    assert lively.wait().texts('[data-testid="turn-line"] bdi') == ["Bip", "Boulon", "Turbo"]


def test_one_tap_skips_to_my_turn(lively):
    write_first_offer(against_bots(lively)).wait(500).send("skip")
    assert time_until_my_turn(lively) <= 400


def test_my_sheet_stays_in_view_while_bots_play(lively):
    write_first_offer(against_bots(lively)).wait(3000)
    assert lively.game().bot
    assert "Ana" in lively.find(".sheet").get_attribute("aria-label")


def test_two_players_have_both_scores_in_each_row(person):
    me = person().give(ana_and_leo("66612 sixes", "66123 sixes"))
    assert me.texts('[data-box="sixes"] .cell') == ["18", "12"]


def test_kept_dice_line_up_by_face_and_keep_their_hooks_and_keys(person):
    me = person().give(ana("52346")).keep(0, 2, 1)
    assert me.faces() == [5, 2, 3, 4, 6]
    assert me.attributes("die", "data-slot")[:3] == ["2", "0", "1"]
    assert me.press("1").dice_state("aria-pressed") == [False, True, True, False, False]


def test_on_five_alike_the_main_button_writes_it(person):
    me = person().give(ana("44444")).sees("confirm", "50")
    assert me.attributes("roll", "data-second") == [""]
    assert me.attributes("confirm", "data-second") == [None]
    assert me.tap("confirm").totals() == [50]


@pytest.mark.parametrize(
    ("lines", "box", "size"),
    [
        (["12346"], "chance", []),
        (["12346"], "full_house", []),
        (["22333"], "full_house", ["0"]),
        (["23456"], "large_straight", ["0"]),
        (["66661 sixes", "55551 fives", "44441 fours", "33312"], "threes", ["1"]),
    ],
)
def test_a_feat_is_cheered_in_proportion_and_delays_no_tap(lively, lines, box, size):
    lively.give(ana(*lines)).score(box)
    assert lively.attributes("cheer", "data-size") == size
    assert len(lively.tap("roll").game().rolls) == 1
    lively.wait(3000).lacks("cheer")


def test_a_first_turn_is_guided_to_its_end_and_no_further(person):
    me = person().tap("start")
    for _ in range(15):
        if not me.game().turns:
            me.tap("[data-pointed]")
    assert len(me.game().turns) == 1
    me.lacks("[data-pointed]")


def test_the_lock_offers_free_dice_for_the_next_game(person):
    me = person().tap("start", "roll").keep(0).wait_for("unlock").tap("unlock").lacks("unlock")
    assert me.game().rules.locked
    assert not me.go_home().reload().tap("start").game().rules.locked


def test_play_again_has_the_free_dice_even_after_a_reload(person):
    me = (
        person()
        .tap("start", "roll")
        .keep(0)
        .wait_for("unlock")
        .tap("unlock")
        .reload()
        .score("chance")
    )
    assert not me.finish().act("again").game().rules.locked


def test_free_dice_are_not_offered_where_the_next_game_would_not_have_them(person):
    person().tap("daily", "roll").keep(0).wait(5000).sees("prompt", "lock").lacks("unlock")
    match = played("Ana", "Léo", turns=2, keys=["Match: 2"])
    person().give(match).tap("roll").keep(0).wait(5000).sees("prompt", "lock").lacks("unlock")


def test_five_alike_that_are_no_joker_yet_say_why_a_box_gets_nothing(person):
    me = person().give(ana("66666 yahtzee", "44444")).tap('[data-box="full_house"]')
    me.sees("prompt", "No joker while Fours is empty: Full house gets a 0.")
    me = person().give(ana("44444")).tap('[data-box="full_house"]').sees("prompt", "it is a 0")
    me.tap('[data-box="yahtzee"]').sees("prompt", "Yahtzee!")


@pytest.mark.parametrize("rules", ["booklet", "american"])
def test_the_rules_speak_of_locked_dice_only_where_they_are(person, rules):
    me = person().line_up("Ana").act("rule", rules).tap("begin").open("rules")
    assert ("stay locked" in me.texts("#dialog")[0]) == (rules == "booklet")


def test_a_hint_takes_the_place_of_a_training_remark(person):
    me = person().open("settings").act("set", "Training=on").close().give(ana("12345"))
    me.tap("roll").sees("prompt", "it was better").tap("hint")
    assert me.find("advice").is_visible()
    assert "it was better" not in me.texts("prompt")[0]


def test_the_title_has_the_whole_name(person):
    person().give(played("Marie-Christine", "Marie-Christelle", turns=1)).sees(
        ".bar h1", "Marie-Christelle"
    )


@pytest.mark.parametrize("is_good", [True, False])
def test_a_game_alone_is_praised_only_for_a_good_total(person, is_good):
    faces = [str(face) * 5 if is_good else "12246" for face in (1, 2, 3, 4, 5, 6, 6) + (6,) * 6]
    turns = [f"{roll} {box}" for roll, box in zip(faces, BOXES, strict=True)]
    me = person().give(ana(*turns[:-1], faces[-1])).score("chance")
    assert ("Well done" in me.texts("result")[0]) == is_good


def test_the_live_room_goes_to_the_game_and_not_back_to_the_menu(person):
    me = person()
    me.phone.sockets.network = Network("wss://relay.example")
    me.give(played("Ana", "Léo", turns=2)).tap("share", "live").close().say_who(0)
    me.open("live_room").tap('.foot [data-action="close"]')
    assert me.phone.app.dialogs == []


def test_an_open_box_shows_the_most_that_it_pays(person):
    me = person().give(ana())
    assert "".join(me.texts(".cell")) == "/5/10/15/20/25/30/30/30/25/30/40/50/30"
    me.give(played("Ana", turns=0, keys=["Sheet: yatzy"]))
    assert "".join(me.texts(".cell")[6:]) == "/12/22/18/24/15/20/28/30/50"
    assert me.give(ana("12346")).texts('[data-box$="straight"] .cell') == ["30", "0/40"]


def test_a_pad_on_a_phone_has_everyones_columns(person):
    me = person().give(ana_and_leo("Player: Zoé", "Mode: pad", "3 sixes 18", "1 sixes 12"))
    assert me.texts('.cell[data-arg$=" sixes"]') == ["12", "/30", "18"]
    assert me.attributes(".names use", "href") == me.attributes(".player use", "href")


def test_the_menus_main_button_goes_back_to_the_game(person):
    me = person().give(ana("12346")).tap("menu", "#dialog .main").lacks("home")
    assert me.score("chance").totals() == [16]
