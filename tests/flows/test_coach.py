"""Hints, training and bots."""

import re

from tests.portable.support import record
from tests.records import ana, ana_and_leo, played
from yahtzee.rules.scoring import BOXES
from yahtzee.strategy import bots, chances

# Everything but Chance, the same for both; Léo goes last.
TWELVE_ROUNDS = [f"12345 {box}" for box in BOXES[:-1] for _ in range(2)]


def test_a_hint_marks_the_best_box(person):
    me = person(language="fr").give(ana("12345")).tap("hint").sees("advice", "Marque 40")
    assert me.find(".box[data-advised]").get_attribute("data-box") == "large_straight"


def test_in_the_last_round_a_hint_plays_to_win(person):
    # For points one stops on 25, which cannot beat 26.
    me = person().give(ana_and_leo(*TWELVE_ROUNDS, "66554 chance", "55555 ----5")).tap("hint")
    me.sees("advice", "best chance to win").sees("advice", "The chance to win is 8.3%.")


def test_training_says_what_was_better_only_after_a_costly_choice(person):
    me = person().open("settings").act("set", "Training=on").close()
    me.give(ana("12345")).score("ones").sees(
        "prompt", "Ana, it was better to put 40 in Large straight"
    )
    me.tap("undo").score("large_straight").sees("prompt", "Ana scores 40")
    assert me.game().setup.players[0].helped


def test_bots_of_each_level_play_their_own_choices_to_the_end(person):
    levels = ["easy", "family", "expert"]
    me = person().line_up(bots=levels).pick("Player 1")
    me.find("begin").click()
    me.tap("skip").sees("result", "win")
    position = me.game().restart()
    for move in me.game().moves:
        if position.rolls:
            choice = bots.choose(position, position.bot)
            kept = sorted(face for face, mark in zip(position.faces, move) if mark == "-")
            assert move == choice.box if move in BOXES else tuple(kept) == choice.keep
        position = position.play(move)


def test_a_bot_takes_the_zero_in_its_last_box(person):
    turns = [f"12345 {box}" for box in BOXES if box != "yahtzee"]
    me = person().give(record("Player: B", "Bot: 1 expert", *turns, "12345 12345 12346"))
    assert me.sees("result", "100").game().turns[-1].points == 0


def test_a_bot_takes_over_in_mid_game(person):
    me = person().give(played("Ana", "Léo", turns=5)).open("seats")
    me.find("#dialog select").nth(1).select_option("expert")
    game = me.wait().tap("yes").close().game()
    assert (len(game.turns), game.setup.players[1].bot_from) == (6, 3)


def test_only_a_games_first_hint_says_that_it_will_be_marked(person):
    me = person().give(ana("55126")).tap("hint").sees("advice", "marked “with help”")
    me.sees("advice", "Keep 5 5.").tap("roll", "hint").sees("advice", "to compare")


def test_a_choice_that_costs_nothing_is_called_as_good(person):
    filled = [f"12345 {box}" for box in BOXES if box != "yahtzee"]
    me = person().give(ana(*filled, "11223")).tap("hint")
    assert me.find(".advice div .button small").nth(1).all_inner_texts() == ["as good"]


def test_a_hint_has_no_decimal_until_the_figures_are_asked_for(person):
    me = (
        person().give(ana("55126")).tap("hint").keep(2).sees("advice", "Your pick is far less good")
    )
    assert not re.search(r"\d\.\d", " ".join(me.texts(".advice > :not(details)")))
    me.sees(".advice details", "Keep 5 5. The expected total is 250.")
    me.sees(".advice details", "Keep 1. The expected total is")


def with_chances(me):
    return me.open("settings").act("set", "Chances=on").close()


def test_the_chance_to_win_is_optional_follows_the_game_and_marks_it(person):
    me = person().give(played("Ana", "Léo", turns=9)).take_turn().wait(1_000).lacks("chances")
    assert not any(player.helped for player in me.game().setup.players)
    with_chances(me)
    for _ in range(2):
        game = me.tap("roll").wait(1_000).game()
        assert me.texts(".chances b") == [f"{share:.0%}" for share in chances(game)]
    assert all(player.helped for player in game.setup.players)
    me.open("settings").act("set", "Chances=off").close().lacks("chances")


def test_the_next_game_of_a_match_never_shows_the_chances_of_the_last(person):
    me = with_chances(person()).give(played("Ana", "Léo", turns=25, keys=["Match: 2"]))
    me.wait(1_000).sees("chances", "Ana").finish().act("next_game").lacks("chances")
    assert me.wait(1_000).texts(".chances b") == ["50%", "50%"]


def test_it_marks_no_bot_no_game_alone_and_no_game_in_which_it_could_not_show(person):
    me = with_chances(person()).give(ana("12345")).wait(1_000).lacks("chances")
    assert not me.game().setup.players[0].helped
    me.phone.has_tables = False
    me.give(ana_and_leo("Bot: 2 easy", "12345")).wait(1_000).is_alerted("chances to win could not")
    assert not me.game().setup.players[0].helped
    me.phone.has_tables = True
    me.tap('.alert [data-action="answer"]').wait(1_000).sees("chances", "Ana")
    assert [player.helped for player in me.game().setup.players] == [True, False]
