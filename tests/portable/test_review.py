"""A review splits each total into expected, luck and loss, and names the mistakes."""

from tests.portable.positions import bot_game, raises
from tests.portable.support import Chance, new_game, play, play_on, read_data
from yahtzee import loads
from yahtzee.practice.puzzle import moment
from yahtzee.practice.verdict import of_move
from yahtzee.rules import ALL_RULES
from yahtzee.rules.scoring import BOXES
from yahtzee.strategy import advise, outlook
from yahtzee.strategy.review import Review

# Ana is 98 behind, with the large straight open: only a further Yahtzee can win.
NEARLY_LOST = """
36631 1--35 5--46 three_of_a_kind
66513 --262 full_house
64243 6-5-4 3-6-- fours
15646 16-2- 3--2- three_of_a_kind
21646 34-2- 22-6- full_house
56662 1---3 6---3 four_of_a_kind
54263 large_straight
64311 566-- 4---- sixes
56414 31-1- 46-4- four_of_a_kind
65565 6--1- 5--5- yahtzee
46561 1-4-3 6-2-3 sixes
26424 21-2- 16-3- fours
14332 small_straight
26365 -5-6- ---4- small_straight
61125 1--45 ---13 ones
23143 ----6 ----1 ones
41625 6443- 2--3- twos
61461 -63-1 -5--1 chance
31531 -33-1 ----6 threes
21115 4133- 61--- threes
53425 -542- --22- fives
25121 -15-4 -35-5 fives
46264 1-1-5 6-2-6 chance
33244 13-12 32-1- twos
35432 -33-3 yahtzee
55323
"""
# Ana is 8 behind, with 17 on offer in Chance.
ALREADY_WON = """
21621 --5-- --3-- twos
45511 3--64 5--16 three_of_a_kind
26165 6-5-4 --1-6 four_of_a_kind
21463 ---3- ---1- small_straight
42533 ----2 ----1 large_straight
54146 6-3-2 2-2-1 fours
21342 small_straight
51626 21-3- 12-1- sixes
26233 -3--- full_house
35263 -156- -645- threes
41224 -646- -1-4- fours
42341 ---3- ---2- twos
66623 ---42 ---36 sixes
42522 2-5-- --5-- four_of_a_kind
14553 41--6 54--1 fives
16556 5---- full_house
12166 414-- 366-- three_of_a_kind
22165 --351 --434 ones
61261 -64-3 --1-3 chance
26665 1---6 6---- yahtzee
65523 3--56 6---3 ones
32562 ----5 fives
54635 -244- -252- threes
23126 --154 large_straight
45455 6-6-- 4-5-- yahtzee
31634
"""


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


def last_turn(turns, *moves):
    """Ana's points gambled, and her last round's mistakes, once `moves` have ended the game."""
    game = play(new_game(2), *turns.split())
    account = reviewed(play(game, *moves), [1])[1]
    costs = [round(mistake.cost, 1) for mistake in account.mistakes if mistake.position.round == 13]
    return round(account.gambled, 1), costs


def test_the_parts_add_up_exactly():
    for seed, rules in enumerate(ALL_RULES):
        game = play_on(new_game(2, rules), Chance(seed))
        start = outlook.expected_total(game.restart().sheet)
        expected, luck, position = [start, start], [0, 0], game.restart()
        for move, after in zip(game.moves, game.moves[1:]):
            position = position.play(move)
            if position.rolls:
                played = of_move(position, after).answer
                luck[position.player] += advise(position)[0].expected - expected[position.player]
                expected[position.player] = played.expected
        for player, account in enumerate(reviewed(game)):
            assert start + luck[player] - account.loss == game.totals[player]


def test_the_expert_loses_nothing_alone():
    (account,) = reviewed(bot_game(new_game(1), "expert", Chance(1)))
    assert (account.loss, account.mistakes) == (0, [])


def test_each_mistake_leads_back_to_its_position():
    game = bot_game(new_game(2), "easy", Chance(2))
    mistakes = reviewed(game)[1].mistakes
    gaps = [mistake.gap for mistake in mistakes]
    assert len(gaps) > 5
    assert gaps == sorted(gaps, reverse=True)
    for mistake in mistakes:
        position = mistake.position
        verdict = of_move(*moment(game, 1, position.round, len(position.rolls)))
        assert (verdict.position.faces, verdict.loss) == (position.faces, mistake.cost)


def test_the_review_never_prefers_a_sure_loss():
    game = loads(read_data("coach/review-prefers-a-sure-loss.txt"))
    lost = play(game, "-1-11", "-1-11")
    lost = lost.play(min(lost.options()))
    (mistake,) = [m for m in reviewed(lost, [1])[1].mistakes if m.position.moves == game.moves]
    verdict = of_move(*moment(lost, 1, 13, 1))
    assert (mistake.to_win, verdict.is_right, verdict.best.keep) == (1, False, (2, 2, 2))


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
    assert [mistake for mistake in bold.mistakes if mistake.position.round == 13] == []


def test_the_same_roll_is_a_mistake_when_it_risks_the_win_or_cannot_matter():
    for rival in ("66654", "11111"):
        game = play(level_before_chance(rival), "66655", "---66", "chance")
        account = reviewed(game, [1])[1]
        assert account.gambled == 0
        assert [mistake.cost for mistake in account.mistakes if mistake.position.round == 13] == [
            1.5
        ]


def test_giving_up_is_no_gamble():
    assert last_turn(NEARLY_LOST, "large_straight") == (0, [4.0])
    assert last_turn(NEARLY_LOST, "---11", "---11", "large_straight") == (0, [4.0])
    assert last_turn(NEARLY_LOST, "--555", "large_straight") == (7.1, [])


def test_a_sure_win_is_no_gamble():
    assert last_turn(ALREADY_WON, "chance") == (0, [6.6])


def test_the_experts_own_gambles_are_no_mistakes():
    game = bot_game(new_game(2), "expert", Chance(5))
    person = reviewed(game, [1])[1]
    expert = reviewed(game.with_player(1, bot="expert"), [1])[1]
    assert [mistake for mistake in person.mistakes if mistake.position.round < 13]
    assert (expert.mistakes, expert.loss) == ([], person.loss)
    assert expert.gambled > person.gambled


def test_a_poor_choice_in_the_experts_name_is_still_a_mistake():
    game = bot_game(new_game(2), "easy", Chance(2)).with_player(1, bot="expert")
    assert len(reviewed(game, [1])[1].mistakes) > 5


def test_players_can_be_left_out():
    game = play_on(new_game(2), Chance(6))
    left_out, wanted = reviewed(game, [1])
    assert (left_out.loss, left_out.mistakes) == (0, [])
    assert wanted.loss == reviewed(game)[1].loss > 0


def test_an_unfinished_game_or_a_score_pad_is_refused():
    assert raises(ValueError, Review, play_on(new_game(), Chance(1), 10))
    assert raises(ValueError, Review, play_on(new_game(mode="pad"), Chance(1)))
