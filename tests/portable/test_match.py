"""A match goes to the first seat that leads alone with enough wins."""

from tests.portable.support import new_game, play, refusal
from yahtzee import dumps, link, loads
from yahtzee.rules import match
from yahtzee.rules.game import Match
from yahtzee.rules.scoring import BOXES


def won_by(game, seats):
    """`game`, played so that those seats share the highest total."""
    for box in BOXES:
        for player in range(len(game.sheets)):
            game = play(game, "23456" if str(game.setup.seat_of(player)) in seats else "11223", box)
    return game


def match_after(results, players=2, target=5):
    """A match in which each word of `results` lists the seats that won a game."""
    game = new_game(players, match=Match(target))
    for seats in results.split():
        game = won_by(match.next_game(game, ()) if game.over else game, seats)
    return game


def test_five_wins_take_the_match():
    game = match_after("0 1 0 0 0")
    assert (game.wins, match.champion(game)) == ([4, 1], None)
    assert not match.is_finished(game)
    game = won_by(match.next_game(game, ()), "0")
    assert (game.wins, match.champion(game), match.is_finished(game)) == ([5, 1], 0, True)
    assert refusal(match.next_game, game, ()).code == "match_over"


def test_a_shared_win_counts_for_each_who_shares_it():
    assert match_after("02 1 012", players=3).wins == [2, 2, 2]


def test_the_match_goes_on_while_the_lead_is_shared_at_five_or_more():
    game = match_after("01 01 01 01 01 01")
    assert (game.wins, match.champion(game)) == ([6, 6], None)
    assert match.champion(won_by(match.next_game(game, ()), "1")) == 1


def test_a_shared_win_may_take_the_match():
    assert match.champion(match_after("1 01", target=2)) == 1


def test_a_third_seat_may_catch_up_with_a_shared_lead():
    assert match.champion(match_after("01 2", players=3, target=1)) is None
    assert match.champion(match_after("01 2 2", players=3, target=1)) == 2


def test_a_game_counts_once_although_it_was_undone_and_finished_again():
    game = match_after("0 0")
    assert game.undo().wins == [1, 0]
    assert game.undo().play("chance").wins == [2, 0]


def test_the_next_game_waits_for_the_end_of_this_one():
    assert refusal(match.next_game, match_after(""), ()).code == "game_unfinished"


def test_a_single_game_has_no_champion_and_no_next_game():
    game = won_by(new_game(), "0")
    assert (match.champion(game), match.is_finished(game)) == (None, True)
    assert match.games_of(game) == (game,)
    assert refusal(match.next_game, game, ()).code == "conflict"


def test_each_game_has_its_own_start_and_wins_follow_the_seats():
    game = match.next_game(match_after("0", players=3), ("355", "-26"))
    assert [player.name for player in game.setup.players] == ["P3", "P1", "P2"]
    assert [player.name for player in match.seated(game)] == ["P1", "P2", "P3"]
    assert game.setup.start == ("535", "6-2")
    game = won_by(game, "2")
    assert (game.winners, game.wins) == ([0], [1, 0, 1])
    assert "Game: 2\nStart: 355 -26\n" in dumps(game)
    assert loads(dumps(game)).wins == [1, 0, 1]


def test_a_bot_stays_for_the_next_game_and_help_does_not():
    game = match_after("0")
    game = game.with_player(1, bot="easy", bot_from=9, helped=True)
    player = match.seated(match.next_game(game, ("16",)))[1]
    assert (player.bot, player.bot_from, player.helped) == ("easy", 1, False)


def test_an_id_given_in_a_later_game_is_the_id_of_the_match():
    game = match_after("0 1")
    game = game.with_setup(game.setup.replace(id="abc", mode="link"))
    for copy in (loads(dumps(game)), link.decode(link.encode(game))):
        assert (copy.setup.id, copy.setup.mode) == ("abc", "link")
