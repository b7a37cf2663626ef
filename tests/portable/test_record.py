"""The record: its keys, its limits, and each refusal with its line."""

import json

from tests.portable.support import NAMES, Chance, random_game, read_data, record, refusal
from yahtzee import IllegalMove, RecordError, dumps, loads
from yahtzee.causes import CAUSES
from yahtzee.record import LARGEST_RECORD
from yahtzee.rules import AMERICAN, BOOKLET, match
from yahtzee.rules.scoring import BOXES

ANA, LEO = "Player: Ana", "Player: Léo"
WHOLE_GAME = tuple(["12345 " + box for box in BOXES])


def fault(text):
    error = refusal(loads, text)
    assert isinstance(error, RecordError)
    assert str(error).startswith(f"line {error.line}: ")
    return (error.line, error.code)


def fault_in(*lines):
    return fault(record(*lines))


def test_a_record_holds_players_turns_and_a_turn_in_progress():
    turns = ("31325 -5-36 -5--5 full_house", "23456 large_straight", "66121 --646")
    text = record("Dice: locked", "Joker: free", ANA, LEO, "", *turns)
    game = loads(text)
    assert (game.totals, game.player, game.faces) == ([25, 40], 0, (6, 6, 6, 4, 6))
    assert dumps(game) == text


def test_every_kind_of_game_survives_at_any_move():
    chance = Chance(7)
    for kind in ("game", "match", "pad", "challenge") * 5:
        game = random_game(chance, kind)
        copy = loads(dumps(game))
        assert (dumps(copy), copy.totals, copy.moves) == (dumps(game), game.totals, game.moves)


def test_the_rules_default_to_the_booklet():
    assert loads(record(ANA)).rules == BOOKLET
    assert loads(record("Joker: forced", ANA, "Dice: unlocked")).rules == AMERICAN


def test_the_keys_of_a_game_are_read():
    keys = ("Id: A-b_9", "Mode: link", "Start: 66 52", "Bot: 2 easy from 4", "Help: 1")
    setup = loads(record(ANA, LEO, *keys)).setup
    assert (setup.id, setup.mode, setup.start) == ("a-b_9", "link", ("66", "52"))
    players = [(player.bot, player.bot_from, player.helped) for player in setup.players]
    assert players == [("", 1, True), ("easy", 4, False)]


def test_the_keys_of_a_challenge_are_read():
    setup = loads(record("Seed: 2031-04-09", "Retry: yes", ANA)).setup
    assert (setup.seed, setup.retry) == ("2031-04-09", True)


def test_each_game_of_a_match_has_its_own_keys():
    game = loads(record("Match: 3", ANA, "Help: 1", *WHOLE_GAME + ("Game: 2", "Bot: 1 expert")))
    players = [played.setup.players[0] for played in match.games_of(game)]
    assert [(player.bot, player.helped) for player in players] == [("", True), ("expert", False)]
    assert (game.setup.match.target, game.wins) == (3, [1])


def test_names_stay_as_they_are_and_may_repeat():
    names = list(NAMES + NAMES)
    game = loads(record(*["Player: " + name for name in names]))
    assert [player.name for player in loads(dumps(game)).setup.players] == names


def test_the_reference_records_are_refused_at_their_line():
    for case in json.loads(read_data("illegal.json")):
        assert fault(case["record"])[0] == case["line"], case["why"]


def test_a_die_of_7_is_refused_with_its_cause():
    error = refusal(loads, record(ANA, "", "12347"))
    assert str(error) == "line 4: “12347” has a face that no die has: dice go from 1 to 6"


def test_both_errors_are_value_errors():
    assert issubclass(RecordError, ValueError)
    assert issubclass(IllegalMove, ValueError)


def test_every_cause_can_be_worded():
    details = dict.fromkeys(("move", "place", "box", "points", "limit", "key", "value"), "x")
    for code in CAUSES:
        assert "{" not in str(IllegalMove(code, version="2", **details))


def test_other_text_is_not_a_record():
    for text in ("", "\n\n", "Hello", "Yahtzee", "Yahtzee 0", "Yahtzee 1.0", ANA, b"GIF89a", None):
        assert fault(text) == (1, "not_a_record"), text
    assert fault(b"\x89PNG") == (1, "not_text")


def test_a_newer_record_asks_for_an_update_whatever_it_holds():
    assert fault("\nYahtzee 3\nColour: red\n") == (2, "newer_version")


def test_an_unknown_key_is_refused():
    assert fault_in(ANA, "Colour: red") == (3, "unknown_key")
    assert fault_in(ANA, "12345 ones", "Colour: red") == (4, "unknown_key")


def test_a_key_is_given_once():
    assert fault_in("Dice: locked", ANA, "dice: locked") == (4, "repeated_key")
    assert fault_in(ANA, "Bot: 1 easy", "Bot: 01 expert") == (4, "repeated_key")


def test_keys_come_before_the_turns():
    assert fault_in(ANA, "12345 ones", LEO) == (4, "misplaced_key")


def test_each_key_refuses_a_wrong_value():
    for key, values in (
        ("Id", ("", "a b", "é", "a" * 65)),
        ("Dice", ("", "free")),
        ("Joker", ("locked",)),
        ("Mode", ("online",)),
        ("Seed", ("", "a/b", "a" * 65)),
        ("Retry", ("no",)),
        ("Match", ("0", "100", "-1", "five", "٥")),
        ("Start", ("", "71", "6,1")),
        ("Bot", ("", "1", "0 easy", "3 easy", "1 hard", "1 easy from 14", "1 easy at 2")),
        ("Help", ("", "0", "1 3", "Ana")),
    ):
        for value in values:
            assert fault_in(f"{key}: {value}", ANA, LEO) == (2, "bad_value"), (key, value)


def test_the_roll_for_the_start_must_be_won_by_the_first_player():
    for rolls in ("16", "66", "654", "61 2-"):
        assert fault_in("Start: " + rolls, ANA, LEO, "12345") == (2, "bad_start"), rolls


def test_keys_that_do_not_go_together_are_refused():
    for keys in (
        ("Seed: abc", LEO),
        ("Seed: abc", "Match: 5"),
        ("Seed: abc", "Mode: link"),
        ("Seed: 2031-04-09", "Dice: unlocked"),
        ("Retry: yes",),
        ("Mode: pad", "Match: 5"),
        ("Mode: pad", "Bot: 1 easy"),
    ):
        assert fault_in(*keys + (ANA,)) == (2, "conflict"), keys


def test_there_are_1_to_100_players():
    assert fault_in("Dice: locked", "12345") == (3, "no_players")
    assert len(loads(record(*[ANA] * 100)).totals) == 100
    assert fault_in(*[ANA] * 101) == (102, "too_many_players")


def test_a_name_has_1_to_40_printable_characters():
    assert fault_in("Player: \xa0") == (2, "empty_name")
    assert fault_in("Player: " + "🎲" * 41) == (2, "long_name")
    for code in (0, 0x1B, 0x7F, 0x9F, 0xD83C):
        assert fault_in(ANA, "Player: A" + chr(code) + "a") == (3, "bad_name"), code


def test_a_line_is_one_turn():
    assert fault_in(ANA, "12345", "", "--666 sixes") == (3, "turn_unfinished")
    assert fault_in(ANA, "12345 ones 12345 twos") == (3, "turn_overrun")


def test_an_illegal_move_is_refused_with_its_own_cause():
    assert fault_in(ANA, "12345 ones", "12345 ones") == (4, "box_filled")
    assert fault_in(ANA, *WHOLE_GAME + ("12345",)) == (16, "game_over")
    assert fault_in("Seed: a", ANA, "66666") == (4, "off_seed")


def test_the_games_of_a_match_follow_each_other():
    first = (ANA,) + WHOLE_GAME
    assert fault_in("Match: 2", ANA, "12345 ones", "Game: 2") == (5, "game_unfinished")
    assert fault_in("Match: 2", *first + ("Game: 3",)) == (17, "bad_value")
    assert fault_in("Match: 2", *first + ("Game: 2", LEO)) == (18, "misplaced_key")
    assert fault_in("Match: 1", *first + ("Game: 2",)) == (17, "match_over")
    assert fault_in("Id: a", *first + ("Game: 2",)) == (17, "conflict")


def test_a_record_takes_200_kb_at_most_counted_in_utf_8():
    text = record(ANA)
    text += " " * (LARGEST_RECORD - len(text))
    assert loads(text).totals == [0]
    assert fault(text + " ") == (1, "too_big")
    assert fault(text.replace("Ana", "Léo")) == (1, "too_big")
    assert fault(b" " * (2 * LARGEST_RECORD + 4)) == (1, "too_big")


def test_a_record_that_could_not_be_written_back_within_the_limit_is_too_big():
    head = record(*["Player:A"] * 100) + "Start:"
    tie, won = " " + "6" * 100, " 6" + "1" * 99
    text = head + tie * ((LARGEST_RECORD - len(head)) // len(tie) - 1) + won
    assert len(text) <= LARGEST_RECORD
    assert fault(text) == (102, "too_big")


def test_a_refusal_quotes_little_of_its_input():
    assert len(str(refusal(loads, record(ANA, "x" * 5000)))) < 120
