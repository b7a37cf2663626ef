"""A review splits each total into expected, luck and loss, and names the mistakes."""

from tests.portable.positions import bot_game, raises
from tests.portable.support import Chance, new_game, play, play_on
from yahtzee.rules import ALL_RULES
from yahtzee.rules.scoring import BOXES
from yahtzee.strategy import advise
from yahtzee.strategy.review import Review


def reviewed(game, players=None):
    review = Review(game, players)
    progress = list(review.steps())
    assert len(progress) == len(game.turns)
    assert progress == sorted(progress)
    assert progress[-1] == 1
    return review.players


def level_before_chance(first_rolls):
    """Two like sheets with only Chance open, once the first player has filled theirs."""
    game = new_game(2)
    for box in BOXES[:-1]:
        game = play(game, "12346", box, "12346", box)
    return play(game, first_rolls, "chance")


def test_the_parts_add_up_exactly():
    for seed, rules in enumerate(ALL_RULES):
        game = play_on(new_game(2, rules), Chance(seed))
        for account, total in zip(reviewed(game), game.totals):
            assert account.expected + account.luck - account.loss == account.total == total
            expected, luck, loss = account.rounded
            assert expected + luck - loss == total
            assert abs(luck - account.luck) <= 1
            assert len(account.curve) == 14
            assert (account.curve[0], account.curve[-1]) == (account.expected, total)
            assert account.grade == 1


def test_the_expert_loses_nothing_alone():
    (account,) = reviewed(bot_game(new_game(1), "expert", Chance(1)))
    assert (account.loss, account.mistakes, account.grade) == (0, [], 5)


def test_each_mistake_leads_back_to_its_position():
    game = bot_game(new_game(2), "easy", Chance(2))
    mistakes = reviewed(game)[1].mistakes
    costs = [mistake.cost for mistake in mistakes]
    assert len(costs) > 5
    assert costs == sorted(costs, reverse=True)
    for mistake in mistakes:
        before = play(game.restart(), *game.moves[: mistake.move])
        assert (before.player, len(before.turns)) == (1, mistake.turn)
        assert (before.round, before.faces) == (mistake.round, mistake.faces)
        assert before.locked == mistake.locked
        assert advise(before)[0].expected == mistake.best.expected
        assert mistake.played.box in (None, game.moves[mistake.move])


def test_a_position_with_one_legal_move_is_no_choice():
    stopped = reviewed(play(level_before_chance("11111"), "11111", "chance"), [1])[1]
    rolled_out = play(level_before_chance("11111"), "11111", "11111", "11111", "chance")
    assert (stopped.choices, reviewed(rolled_out, [1])[1].choices) == (13, 14)


def test_a_gamble_to_win_is_no_mistake():
    start = level_before_chance("66665")
    (_, safe), (_, bold) = [
        reviewed(play(start, *moves), [1])
        for moves in (("66655", "chance"), ("66655", "---66", "chance"))
    ]
    assert (safe.gambled, bold.gambled) == (0, 1.5)
    assert bold.loss == safe.loss + 1.5
    assert bold.loss_per_choice <= safe.loss_per_choice
    assert [mistake for mistake in bold.mistakes if mistake.round == 13] == []
    assert bold.expected + bold.luck - bold.loss == bold.total


def test_the_same_roll_is_a_mistake_when_it_risks_the_win_or_cannot_matter():
    for rival in ("66654", "11111"):
        game = play(level_before_chance(rival), "66655", "---66", "chance")
        account = reviewed(game, [1])[1]
        assert account.gambled == 0
        assert [mistake.cost for mistake in account.mistakes if mistake.round == 13] == [1.5]


def test_players_can_be_left_out():
    game = play_on(new_game(2), Chance(6))
    left_out, wanted = reviewed(game, [1])
    assert left_out.curve == []
    assert wanted.curve == reviewed(game)[1].curve


def test_an_unfinished_game_or_a_score_pad_is_refused():
    assert raises(ValueError, Review, play_on(new_game(), Chance(1), 10))
    assert raises(ValueError, Review, play_on(new_game(mode="pad"), Chance(1)))
