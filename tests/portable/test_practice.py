"""Puzzles as codes and links, a person's progress, and the screens on every interpreter."""

from tests.learning import beginners_game, own_game
from tests.portable.memory import Device
from tests.portable.phone import Phone
from tests.portable.positions import position, raises, sheet
from tests.portable.support import Chance, new_game, random_move, read_data
from yahtzee import link, loads
from yahtzee.days import day_number, week_number
from yahtzee.errors import Refusal
from yahtzee.library.practice import MISSED, Practice, Progress
from yahtzee.library.settings import Settings
from yahtzee.link.envelope import seal
from yahtzee.practice import habits, lessons, links
from yahtzee.practice.puzzle import code_of, moment, position_of
from yahtzee.rules import ALL_RULES, BOOKLET
from yahtzee.stats.analysis import Analysis
from yahtzee.strategy.themes import THEMES

CODE = code_of(
    position("66123 --645", sheet("sixes", "chance", "large_straight", ones=3, yahtzee=50))
)


def refusal(function, *arguments):
    try:
        function(*arguments)
    except Refusal as refused:
        return refused.code
    return ""


def facts(game):
    held = game.sheet
    return game.rules, held.points, held.total, game.faces, game.locked, game.rolls_left


def test_a_code_gives_back_its_position():
    for rules in ALL_RULES:
        game, chance = new_game(2, rules), Chance(3)
        while not game.over:
            assert not game.rolls or facts(position_of(code_of(game))) == facts(game)
            game = game.play(random_move(game, chance))


def test_a_code_of_no_position_is_refused():
    # The rules, a box, the bonuses, a face, the rolls made, the locked dice.
    for place, mark in ((0, "4"), (1, "6"), (9, "O"), (14, "C"), (15, "7"), (20, "4"), (21, "V")):
        assert raises(Refusal, position_of, CODE[:place] + mark + CODE[place + 1 :])
    assert raises(Refusal, position_of, CODE.replace("z", "0"))
    assert raises(Refusal, position_of, CODE + "0")


def test_a_moment_is_one_players_position_and_the_move_that_followed():
    game = beginners_game(2, "Ana", "Léo")
    turn = game.turns[9]
    for roll, move in enumerate(turn.rolls[1:] + (turn.box,), 1):
        found, played = moment(game, 1, 5, roll)
        assert (found.round, found.rolls, played) == (5, turn.rolls[:roll], move)
    assert moment(game, 1, 13, 1)[0].sheet.filled == 12


def test_a_released_link_opens_and_a_reader_of_games_asks_for_an_update():
    fragment = read_data("frozen/puzzle-link-1.txt").strip()
    assert links.is_puzzle(fragment)
    assert links.decode(fragment) == CODE
    assert refusal(link.decode, fragment) == "newer_version"
    assert not links.is_puzzle(link.encode(new_game()))


def test_a_link_that_is_cut_or_newer_says_so():
    assert refusal(links.decode, links.encode(CODE)[:-1]) == "damaged_link"
    assert refusal(links.decode, seal("2" + CODE, 61)) == "newer_version"


def test_days_and_weeks():
    dates = ("1970-01-01", "2000-02-29", "2000-03-01", "2031-04-09", "2100-03-01")
    assert [day_number(date) for date in dates] == [0, 11_016, 11_017, 22_378, 47_541]
    sunday, monday, later = [week_number("2031-04-" + day) for day in ("06", "07", "13")]
    assert sunday + 1 == monday == later
    games = [("2031-04-06", 70), ("2031-04-07", 80), ("2031-04-13", 90)]
    assert habits.by_week(games) == [("2031-04-06", 70), ("2031-04-07", 85)]


def days_asked(answers):
    """The days on which a mistake is due, for someone who comes every day with those answers."""
    progress, asked = Progress(), []
    progress.add(CODE, 0)
    for day in range(100):
        if progress.due(day):
            progress.answer(CODE, day, answers[len(asked)] == "y")
            progress = Progress("practice", progress.text())
            asked.append(day)
    return asked


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learnt():
    assert days_asked("yyyy") == [0, 2, 7, 19]
    assert days_asked("nyynyyyy") == [0, 1, 3, 8, 9, 11, 16, 28]


def test_a_right_answer_before_a_mistake_is_due_does_not_hurry_it():
    progress = Progress()
    progress.answer(CODE, 5, False)
    progress.answer(CODE, 5, True)
    assert (progress.cards[CODE].streak, progress.cards[CODE].due) == (0, 6)


def test_the_fullest_progress_reads_back_and_drops_what_is_learnt_first():
    progress = Progress()
    for number in range(300):
        progress.add(f"{number:022}", 22_378)
        progress.taken[f"{number:08}"] = number
        progress.cards[f"{number:022}"].streak = 4 * (number >= 200)
    cards = Progress("practice", progress.text()).cards.values()
    assert (len(cards), len([card for card in cards if not card.is_learnt])) == (250, 200)


def test_released_settings_and_analysis_open():
    device = Device()
    device.store.put("settings", read_data("frozen/settings-2.txt"))
    assert Settings(device.store)["Chances"] == "on"
    game = loads(read_data("frozen/record-1-game.txt"))
    save = device.keep(game)
    device.store.cache("analysis:" + save.key, read_data("frozen/analysis-1.txt"))
    analysis = Analysis(device.store, save)
    # That release judged the last round by points, so its report is made again.
    assert list(analysis.steps([0]))
    expected, luck, loss = analysis.reports[0].rounded
    assert expected + luck - loss == game.totals[0]


def practised(device, name, code):
    practice = Practice(device.library, device.person(name).id)
    progress = practice.read()
    progress.answer(code, 22_380, False)
    progress.mark(22_380, 0, MISSED)
    practice.write(progress, 1)
    return practice


def test_a_backup_adds_to_the_progress_and_never_takes_it_back():
    old, new = Device(1), Device(2)
    old.people.add("Ana")
    practised(old, "Ana", "one")
    new.restore(old.backup())
    practice = practised(new, "Ana", "two")
    new.restore(old.backup())
    assert (sorted(practice.read().cards), sum(practice.read().solved.values())) == (
        ["one", "two"],
        2,
    )


def test_two_people_who_are_one_pool_their_progress_until_they_are_separated():
    device = Device()
    zoe, other = device.people.add("Zoe"), device.people.add("Zoé")
    practices = [practised(device, name, name[-1:].replace("é", "a")) for name in ("Zoe", "Zoé")]
    device.people.merge(zoe, other)
    pooled = practised(device, "Zoe", "new").read()
    assert (sum(pooled.solved.values()), sorted(pooled.cards)) == (3, ["a", "e", "new"])
    device.people.separate(other.id)
    assert [sorted(each.read().cards) for each in practices] == [["e", "new"], ["a"]]


def test_a_lessons_figures_are_the_known_odds():
    # 5 in 9 and 11 in 36; a pair becomes a Yahtzee 2.9 times in 100.
    assert lessons.figures("straights", BOOKLET) == (56, 31)
    assert lessons.figures("yahtzee", BOOKLET)[0] == 3
    assert all(min(lessons.figures(theme, BOOKLET)) > 0 for theme in THEMES)


def test_the_screens_run_on_this_interpreter():
    phone = Phone().give(own_game(1, "Ana", "Léo")).tap("open", "review", wait=20_000)
    phone.tap("mistake", "0 0").tap("give_up").tap("close").tap("progress", wait=20_000)
    phone.tap("practise", "today", wait=5_000)
    phone.tap("box", sorted(phone.game.options())[0]).tap("confirm").tap("next_puzzle")
    assert (phone.app.base.view()["bar"]["title"], phone.alert) == ("Puzzle 2 of 5", "")
