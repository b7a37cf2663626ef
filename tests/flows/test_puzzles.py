"""The day's puzzles, one's own mistakes, and puzzles by link."""

from tests.learning import answer, beginners_game, guess, miss, own_game, puzzle_of, seated, solve
from tests.records import ana
from yahtzee.practice.puzzle import code_of
from yahtzee.rules import AMERICAN, BOOKLET
from yahtzee.strategy import advise


def loss(me):
    return float(me.find("verdict").get_attribute("data-loss"))


def todays(me):
    """The links of the day's puzzles, all solved."""
    found = []
    for number in range(1, 6):
        found.append(me.sees("turn", f"Puzzle {number} of 5").link())
        solve(me).sees("verdict", "Well done")
        if number < 5:
            me.tap("next-puzzle")
    return found


def on(day, me):
    me.phone.day = day
    return me.go_home().reload() if me.phone.app.referee else me.reload()


def test_a_first_visitor_gets_the_same_five_as_everyone_and_others_tomorrow(person):
    me = person().tap("practice").sees("stage", "Very easy")
    first = todays(me)
    me.sees("stage", "Very hard").sees(".answered", "Today you found 5 puzzles out of 5")
    assert todays(person().tap("practice")) == first
    assert len(set(first + todays(on("2031-04-10", me).tap("practice")))) == 10


def test_the_verdict_gives_the_points_given_up_and_shows_both_choices(person):
    me = person().tap("practice")
    position = puzzle_of(me)
    best, second = advise(position)[:2]
    answer(me, position, 1).sees("verdict", "There is a better move.")
    assert abs(loss(me) - (best.expected - second.expected)) < 0.006
    assert me.attributes(".verdict li", "data-whose") == ["you", "best"]
    assert f"{best.expected:.1f}" in me.texts(".verdict details")[0]
    assert f"{best.expected:.1f}" not in me.texts(".verdict ul")[0]


def test_only_the_first_answer_counts_and_a_reload_goes_on_from_there(person):
    me = miss(person().tap("practice")).sees(".answered", "will come back tomorrow")
    solve(me.act("try_again")).sees(".answered", "Only your first answer counts")
    assert loss(me) == 0
    me.reload().sees("turn", "Puzzle 2 of 5")
    assert me.attributes(".day-marks i", "data-state")[:2] == ["missed", "open"]


def test_a_puzzle_solved_with_a_hint_comes_back_and_marks_no_game(person):
    me = person().tap("practice", "hint")
    assert "marked" not in me.texts("advice")[0]
    solve(me).sees(".answered", "You had a hint. This puzzle will come back tomorrow.")


def test_a_puzzle_is_no_game_and_leaves_the_game_in_progress_on_offer(person):
    me = person().give(ana("Id: mine", "66123")).go_home()
    before = me.saves()
    solve(me.tap("practice")).tap("menu").lacks("#dialog .soft").tap("rules").go_home()
    assert me.saves() == before
    assert me.tap("resume").faces() == [6, 6, 1, 2, 3]


def test_puzzles_follow_the_rules_of_the_first_screen(person):
    me = person()
    assert puzzle_of(me.tap("practice")).rules == BOOKLET
    seated(me.go_home(), "Ana", "Dice: unlocked", "Joker: forced")
    assert puzzle_of(me.tap("practice").sees("stage", "American")).rules == AMERICAN


def test_a_link_opens_the_same_puzzle_from_the_address_or_pasted(person):
    me = seated(person(features=("share",)), "Ana").tap("practice")
    me.tap("share").act("send").wait(10).close()
    link = me.phone.shared[0][1]
    friend = person(link).sees("turn", "A puzzle for you")
    assert (friend.faces(), friend.offers(), friend.saves()) == (me.faces(), me.offers(), {})
    solve(friend).tap("next-puzzle").sees("turn", "Puzzle 1 of 5")
    assert person().send("paste", f"Look: {link}!").wait().faces() == me.faces()
    person(link[:-2]).is_alerted("cut short")


def test_my_own_mistakes_come_back_after_the_days_five_until_i_get_them_right(person):
    me = seated(person(), "Ana").give(own_game(1, "Ana")).go_home().tap("practice")
    todays(me.wait(10_000))
    game, positions = beginners_game(1, "Ana").restart(), set()
    for move in beginners_game(1, "Ana").moves[:-1]:
        game = game.play(move)
        positions.add(game.rolls and code_of(game))
    for _ in range(3):
        assert code_of(puzzle_of(me.tap("next-puzzle").sees("turn", "second chance"))) in positions
        solve(me).sees(".answered", "come back in 2 days")
    me.tap("next-puzzle").sees("turn", "The upper bonus")
    for day, news in (("11", "in 5 days"), ("16", "in 12 days"), ("28", "will not come back")):
        on("2031-04-" + day, me).tap("practice", "progress").sees("due", "3 mistakes are waiting")
        me.act("practise", "mistakes")
        for _ in range(3):
            solve(me).sees(".answered", news).tap("next-puzzle")
    on("2032-04-28", me).tap("practice", "progress").sees("due", "They will come back here")


def test_progress_belongs_to_a_person_and_travels_in_a_backup(person):
    me = solve(seated(person(), "Ana").tap("practice")).go_home()
    other = person().give(me.tap("games").download("back_up")).close()
    other.tap("practice").sees("turn", "Puzzle 2 of 5")
    seated(me.close(), "Léo").tap("practice").sees("turn", "Puzzle 1 of 5")


def test_a_failed_download_is_said_and_nothing_is_counted(person):
    me = person()
    me.phone.has_tables = False
    me.tap("practice").is_alerted("puzzles could not load").phone.has_tables = True
    me.tap('.alert [data-action="answer"]').sees("turn", "Puzzle 1 of 5").phone.has_tables = False
    me.phone.app.downloads.tables.clear()
    guess(me).is_alerted("answer again").lacks("verdict").phone.has_tables = True
    me.tap("confirm").sees(".answered", "tomorrow").lacks('[role="alert"]')


def test_a_double_tap_does_not_skip_the_verdict(person):
    me = person().tap("practice")
    me.tap(f'[data-box="{next(iter(me.offers()))}"]').find("confirm").click()
    me.find("next-puzzle").click()
    assert me.wait().find("verdict").is_visible()


def test_a_reload_keeps_the_puzzle_on_the_table(person):
    me = solve(person().tap("practice")).tap("next-puzzle")
    link = me.link()
    assert me.reload().sees("turn", "Puzzle 2 of 5").link() == link
    me.go_home().reload().lacks("die")


def test_a_hint_counts_even_if_the_puzzle_is_left_unanswered(person):
    me = person().tap("practice", "hint").sees("advice", "does not count as solved")
    me.go_home().tap("practice").sees("turn", "Puzzle 2 of 5")
    assert me.attributes("#base .task [data-state]", "data-state")[0] == "missed"


def test_a_friends_puzzle_stays_through_a_reload_and_counts_once(person):
    link = person().tap("practice").link()
    me = person(link)
    for _ in range(3):
        assert me.reload().link() == link
        solve(me)
    me.tap("progress").wait(10_000).sees("#dialog", "found 1 puzzle in all")
