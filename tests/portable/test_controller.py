"""Awkward orders of events, which a manual clock makes easy to stage."""

from tests.portable.phone import Phone
from tests.portable.support import Chance, play_on, record
from yahtzee import dumps, loads
from yahtzee.rules import match


def duel(*lines):
    return record("Id: abc", "Player: Ana", "Player: Léo", *lines)


def with_slow_values(steps):
    """The moves after `steps`, taken while the expert waits for values that will fail to come."""
    phone = Phone()
    phone.has_tables, phone.table_time = False, 5000
    steps(phone.give(duel("Bot: 2 expert")).take_turn().wait(2000))
    return phone.wait(30_000).game


def test_undo_while_the_expert_waits_for_its_values_stops_it():
    assert len(with_slow_values(lambda phone: phone.tap("undo")).moves) == 1


def test_skipping_twice_while_it_waits_plays_one_turn():
    game = with_slow_values(lambda phone: phone.tap("skip").tap("skip"))
    assert (len(game.turns), game.rolls) == (2, ())


def test_a_seat_taken_back_while_it_waits_is_not_rolled_for():
    def take_back(phone):
        phone.tap("open", "seats").tap("kind", "1", "here").tap("close")

    assert len(with_slow_values(take_back).moves) == 2


def test_a_bot_plays_once_the_rest_of_the_app_loads_after_all():
    phone = Phone().give(duel("Bot: 2 easy", "12345 chance"), wait=5)
    again = Phone(phone.storage, connected=False)
    assert "could not load" in again.alert
    again.connected = True
    assert len(again.wait(20_000).game.turns) == 2


def test_training_does_not_hold_up_the_start():
    phone = Phone().tap("set", "Training=on").give(duel("Dice: unlocked", "Joker: forced"))
    phone.table_time = 5000
    assert not phone.reload().wait(10).app.busy


def test_two_devices_agree_on_the_next_game_of_a_match():
    text = dumps(play_on(loads(duel("Match: 3", "Mode: link")), Chance(1)))
    one, two = Phone().give(text).tap("next_game"), Phone().give(text).tap("next_game")
    assert len(match.games_of(one.game)) == 2
    assert dumps(one.game) == dumps(two.game)


def test_either_seat_can_start_the_next_game_of_a_match():
    starters = set()
    for seed in range(12):
        game = play_on(loads(duel("Match: 3")), Chance(seed))
        starters.add(match.next_game(game, match.next_start(game)).setup.seat_of(0))
    assert starters == {0, 1}


def test_a_bot_finishes_its_turn_before_a_link_is_made():
    phone = (
        Phone().give(duel("Player: Zoé", "Bot: 2 easy", "Mode: link")).tap("claim", "0").take_turn()
    )
    phone.tap("open", "share")
    assert (phone.app.front.name, len(phone.app.front.game.turns)) == ("share", 2)


def test_whoever_gets_a_link_can_say_who_they_are():
    phone = Phone().follow(loads(duel("Mode: link")))
    assert [claim["name"] for claim in phone.app.base.view()["panel"]["claims"]] == ["Ana", "Léo"]
    phone.tap("claim", "1").tap("roll")
    assert ([s.where for s in phone.app.referee.save.seats], phone.game.moves) == (
        ["away", "here"],
        (),
    )


def test_a_game_round_one_table_stays_playable_when_its_link_comes_back():
    phone = Phone().give(duel()).take_turn()
    friend = Phone().follow(phone.game).tap("claim", "1").take_turn()
    phone.follow(friend.game).take_turn().take_turn()
    assert len(phone.game.turns) == 4


def test_a_second_attempt_at_a_friends_dice_is_marked():
    sent = play_on(loads(record("Id: abc", "Seed: dice", "Player: Zoë")), Chance(1))
    phone = Phone().follow(sent).take_turn()
    assert not phone.game.setup.retry
    phone.tap("open", "games").tap("delete", phone.app.referee.save.key).follow(sent)
    assert (phone.game.setup.retry, phone.game.moves) == (True, ())


def test_diverged_copies_count_once_in_the_statistics():
    late = play_on(loads(record("Id: abc", "Player: Ana")), Chance(3))
    text = "\n".join(dumps(late).split("\n")[:-2]) + "\n"
    phone = Phone().give(text).take_turn().follow(late)
    phone.tap("open", "progress", wait=2000)
    games = phone.app.front.view()["results"]["player"]["figures"][0]["value"]
    assert (len(phone.app.library.games.keys()), games) == (2, "1")


def test_undo_brings_back_only_the_last_deletion():
    phone = Phone().give(record("Id: a", "Player: A")).give(record("Id: b", "Player: B"))
    phone.tap("open", "games").tap("delete", "a").tap("delete", "b")
    assert phone.app.library.games.keys() == []
    assert phone.tap("answer", "notice").app.library.games.keys() == ["b"]


def test_a_restore_brings_the_line_up_and_is_not_cut_short_by_a_link_or_by_back():
    old = Phone().tap("open", "setup").tap("type", "Zoë").tap("add").tap("close")
    for number in range(8):
        old.give(record(f"Id: g{number}", "Player: A"))
    backup = old.tap("back_up", wait=5000).downloads[0]
    new = Phone().give(backup, wait=5).tap("back", wait=0).follow(loads(duel()), wait=5000)
    assert (len(new.app.library.games.keys()), new.game.setup.id) == (9, "abc")
    home = Phone().give(backup, wait=5000).tap("close").app.base
    assert home.view()["names"] == "Zoë"
