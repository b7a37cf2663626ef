"""Where my points go."""

from tests.learning import as_save, beginners_game, own_game, puzzle_of, seated, solve
from tests.planted import play, spends_chance
from yahtzee.rules import BOOKLET
from yahtzee.tools.solver.puzzles import as_puzzle


def progress(me):
    return me.go_home().tap("practice", "progress").wait(60_000).wait()


def planted(seed, day):
    game = play(spends_chance, BOOKLET, seed).with_player(0, name="Ana")
    return as_save(game.with_setup(game.setup.replace(id=f"planted{seed}")), day=day)


def test_with_no_game_there_are_lessons_and_puzzles_but_no_figure(person):
    me = person().tap("practice", "progress").sees("#dialog", "Finish a game").lacks("trend")
    me.act("lesson", "straights").sees(".theme ul", "56 times in 100")
    assert len(me.texts(".theme li")) == 3
    first = puzzle_of(me.act("practise", "straights").sees("turn", "Straights"))
    second = puzzle_of(solve(me).tap("next-puzzle"))
    assert first.sheet.points != second.sheet.points
    assert as_puzzle(first).theme == as_puzzle(second).theme == "straights"


def test_a_planted_habit_comes_first_with_its_lesson_open(person):
    me = seated(person(), "Ana")
    for seed in range(1, 5):
        me.give(planted(seed, "2031-04-08"))
    progress(me).sees('[data-testid="theme"] >> nth=0', "Spending Chance")
    me.sees('[data-topic="chance"]', "points a game The expert scores 22 points in Chance")
    me.sees("trend", "game by game").sees("#dialog", "your latest 4 games")


def test_the_trend_is_by_weeks_and_leaves_out_help_and_other_people(person):
    me = seated(person(), "Ana").give(own_game(1, "Ana", day="2031-03-20"))
    me.give(planted(1, "2031-04-01")).give(own_game(2, "Léo"))
    me.give(as_save(beginners_game(3, "Ana").with_player(0, helped=True)))
    progress(me).sees("trend", "week by week").sees("trend", "accuracy went from")
    assert me.sees("trend", "leaves out 1 game with help").texts(".ends span") == [
        "2031-03-20",
        "2031-04-01",
    ]
    me.pick("Léo").wait(10_000).lacks(".chart")
    me.sees("#dialog", "1 game, your latest").act("practise", "mistakes").sees("progress", "Léo")


def test_without_the_table_it_says_so_and_tries_again(person):
    me = seated(person(), "Ana").give(own_game(1, "Ana"))
    me.phone.has_tables = False
    me.act("open", "review").close().open("progress").send("tab", "study").wait(5_000)
    me.sees("#dialog", "could not load").lacks("trend").phone.has_tables = True
    me.act("tab", "study").wait(10_000).sees("accuracy", "%")


def test_training_is_offered_here_in_the_review_and_in_a_hint(person):
    me = person().give(own_game(1, "Ana")).act("open", "review").act("set", "Training=on")
    me.act("progress").act("set", "Training=off").go_home().tap("start", "roll", "hint")
    me.tap('.advice [data-action="set"]')
    assert "Training: on" in me.stored("localStorage")["yahtzee:settings"]


def test_practice_follows_a_merge_and_a_removal(person):
    me = solve(seated(person(), "Anna").tap("practice")).go_home()
    solve(seated(me, "Ana").tap("practice")).tap("next-puzzle")
    people = solve(me).phone.app.people
    anna, ana = people.present
    people.merge(anna, ana)
    me.tap("progress").sees(".chores", "You have found 3 puzzles in all")
    assert me.texts(".pick") == ["Anna"]
    me.act("practise", "today").sees("turn", "Puzzle 3 of 5").sees("progress", "Anna")
    people.change(anna.id, Removed="yes")
    me.go_home().tap("practice").sees("turn", "Puzzle 1 of 5")


def test_the_review_leads_to_the_progress_of_the_player_on_show(person):
    me = person().give(own_game(1, "Ana", "Léo")).act("open", "review").act("player", 1)
    accuracy = me.texts("accuracy")
    me.act("progress").wait(10_000).sees('.pick[aria-pressed="true"]', "Léo")
    assert me.texts("accuracy") == accuracy
