"""A game is analysed once, and what is cached reads back."""

from tests.portable.memory import Device
from tests.portable.positions import bot_game
from tests.portable.support import Chance, new_game
from yahtzee.library.digest import Result
from yahtzee.rules import BOOKLET, match
from yahtzee.rules.game import Match
from yahtzee.stats.analysis import Analysis, recall
from yahtzee.stats.report import Report
from yahtzee.strategy.review import Review

GAME = bot_game(new_game(2), "easy", Chance(1))


def result(player):
    """That player's, in the first game of the save "one"."""
    return Result("one", BOOKLET, f"- ? 0,{player},0,0,0,0,0,3" + ",0" * 13)


def analysed(device, save, players=(0, 1), number=-1):
    analysis = Analysis(device.store, save, number)
    return analysis, len(list(analysis.steps(players)))


def kept(game=GAME):
    device = Device()
    return device, device.keep(game.with_setup(game.setup.replace(id="one")), "here away")


def test_a_report_has_the_figures_of_the_review():
    review = Review(GAME, [1])
    list(review.steps())
    account, report = review.players[1], analysed(*kept(), players=[1])[0].reports[1]
    expected, luck, loss = report.rounded
    assert (expected, expected + luck - loss) == (252, GAME.totals[1])
    assert abs(loss - account.loss) <= 0.5
    assert [(slip.round, slip.roll) for slip in report.slips] == [
        (each.position.round, len(each.position.rolls)) for each in account.mistakes
    ]
    assert len(report.losses) == 13
    assert abs(report.accuracy - (1 - account.loss / 252.39)) < 0.002


def test_stars_follow_the_accuracy_and_a_full_hundred_means_no_mistake():
    def graded(cost):
        report = Report(f"13,250,25000,0,0 1,1,{cost},{cost},0,0;", BOOKLET)
        return report.percent, report.stars

    costs = (0, 5, 500, 501, 3000, 6001, 99_000)
    grades = [(100, 5), (99, 5), (98, 5), (97, 4), (88, 3), (75, 1), (0, 1)]
    assert [graded(cost) for cost in costs] == grades


def test_a_game_is_analysed_once():
    device, save = kept()
    first, steps = analysed(device, save)
    again, no_steps = analysed(device, device.games.read("one"))
    assert (steps, no_steps) == (26, 0)
    assert again.reports[1].line() == first.reports[1].line()
    assert recall(device.store, result(1)).line() == first.reports[1].line()


def test_a_match_keeps_the_reports_of_its_earlier_games():
    device, save = kept(GAME.with_setup(GAME.setup.replace(match=Match(3))))
    analysed(device, save, [0])
    save.game = match.next_game(save.game, match.next_start(save.game))
    device.games.write(save)
    assert recall(device.store, result(0)) is None
    assert analysed(device, save, [0], 0)[1] == 0
    assert recall(device.store, result(0))


def test_another_game_under_the_same_key_is_analysed_anew():
    device, save = kept()
    analysed(device, save, [0])
    save.game = bot_game(save.game.restart(), "easy", Chance(2))
    device.games.write(save)
    assert Analysis(device.store, save).lacks([0]) == [0]


def test_a_person_answers_only_for_the_rounds_before_a_bot_took_over():
    whole = analysed(*kept(), players=[0])[0].reports[0]
    game = GAME.with_player(0, bot="easy", bot_from=5)
    report = analysed(*kept(game), players=[0])[0].reports[0]
    assert (report.rounds, report.losses) == (4, whole.losses[:4])
    assert report.rounded == whole.rounded


def test_a_damaged_cache_is_made_again_and_a_deleted_game_leaves_none():
    device, save = kept()
    analysed(device, save, [0])
    device.memory.items["yahtzee:analysis:one"] = device.store.get("analysis:one").replace(",", "")
    late = Analysis(device.store, save)
    assert late.lacks([0]) == [0]
    device.games.discard("one")
    list(late.steps([0]))
    assert [key for key in device.memory.items if key.endswith(":one")] == []
