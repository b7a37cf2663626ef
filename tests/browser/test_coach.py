"""Hints, training, bots and the review, in the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import Person
from tests.learning import miss, solve
from tests.records import ana, ana_and_leo, played
from yahtzee import loads
from yahtzee.strategy import advise


def test_a_hint_marks_the_dice_gives_odds_values_a_selection_and_marks_the_game(person):
    me = person().give(ana("12345 small_straight", "23452")).tap("hint")
    me.sees("advice", "Keep 2 3 4 5. It goes for a large straight. It works 5 times in 9.")
    assert me.find(".die[data-advised]").count() == 4
    choices = advise(me.game())
    expect(me.find(".advice details small")).to_be_hidden()
    me.keep(3).sees("advice", "Your pick is less good").tap(".advice summary")
    expect(me.find(".advice details small")).to_be_visible()
    for choice in (choices[0], next(choice for choice in choices if choice.keep == (5,))):
        me.sees(".advice details", f"The expected total is {choice.expected:.1f}.")
    me.act("follow", 0)
    assert me.dice_state("aria-pressed") == [True, True, True, True, False]
    assert me.game().setup.players[0].helped
    expect(me.tap("roll").find("advice")).to_have_count(0)


def test_without_its_table_the_page_says_so_and_the_game_goes_on(person, host):
    host.cut.add("locked-free")
    me = person(address=host.url).give(ana_and_leo("Bot: 2 expert", "12345"))
    me.tap("hint").is_alerted("could not load").score("chance")
    assert (len(me.game().turns), me.game().setup.players[0].helped) == (2, False)
    host.cut.clear()
    me.tap("roll", "hint").sees("advice", "expected")


def test_the_table_is_not_on_the_start_up_path(person, host):
    person(address=host.url).tap("start").take_turn()
    assert [path for path in host.requests if "locked-free" in path] == []


@pytest.fixture
def paused(person):
    """Ana has just scored, the page's clock stands still, and a bot is about to roll."""
    me = person(hurried=False).give(ana_and_leo("Id: first", "Bot: 2 family", "12345"))
    me.page.clock.install()
    me.page.clock.pause_at("2099-01-01")
    me.tap('[data-box="chance"]').find("confirm").click()
    me.page.clock.run_for(500)
    return me


def test_undo_in_the_pause_stops_the_bot(paused):
    paused.find("undo").click()
    paused.page.clock.run_for(20_000)
    assert paused.game().moves == ("12345",)


def test_once_the_bot_has_rolled_undo_is_off_and_its_turn_survives_a_link(paused, person):
    paused.page.clock.run_for(1000)
    expect(paused.find("undo")).to_be_disabled()
    moves = paused.game().moves
    assert len(moves) == 3
    friend = person(address=paused.tap("share").find("share-link").input_value())
    assert (friend.game().moves[:3], len(friend.game().turns)) == (moves, 2)
    expect(friend.find("undo")).to_be_disabled()


def test_no_move_of_a_bot_lands_in_a_game_opened_meanwhile_and_it_resumes(paused):
    paused.page.clock.run_for(1000)
    before = paused.saves()["first"]
    paused.give(ana("Id: second", "66123")).page.clock.run_for(20_000)
    assert (paused.game().moves, paused.saves()["first"]) == (("66123",), before)
    paused.page.clock.resume()
    paused.open("games").act("resume", "first")
    assert len(paused.game().turns) == 2


def test_a_bot_finishes_its_turn_after_a_reload_and_once_only_with_two_tabs(person):
    me = person(hurried=False)
    me.give(ana_and_leo("Bot: 2 easy", "12345 chance", "66123"), wait=False).sees("turn", "Léo")
    tab = Person(me.page.context.new_page(), me.address, hurried=False)
    tab.page.goto(me.address)
    me.reload()
    assert (tab.wait().totals(), me.game().moves[2]) == (me.totals(), "66123")
    assert len(me.game().moves) == len(me.game().turns[1].rolls) + 3


def test_the_review_adds_up_and_closing_a_mistake_returns_to_its_place(person):
    text = played("Ana", "Léo")
    me = person().give(text).act("open", "review")
    for player, total in enumerate(loads(text).totals):
        figures = me.act("player", player).find(".figures b").all_inner_texts()
        expected, luck, loss, shown = (int(f.replace("−", "-").strip("=\xa0")) for f in figures)
        assert (expected, expected + luck + loss, shown) == (252, total, total)
    me.act("mistake", "1 3").act("give_up").sees("verdict", "The best move").press("Escape")
    expect(me.find('.mistake[data-arg="1 3"]')).to_be_focused()
    expect(me.find('.mistake[data-arg="1 3"]')).to_be_in_viewport(ratio=1)


def test_a_first_visitor_answers_a_puzzle_and_a_friend_gets_it_by_link(person):
    me = person(320, 568).tap("practice")
    friend = person(address=me.link())
    assert friend.faces() == me.faces()
    expect(miss(me).find("next-puzzle")).to_be_in_viewport(ratio=1)
    expect(me.find("#verdict-title")).to_be_in_viewport(ratio=1)
    assert float(me.find("verdict").get_attribute("data-loss")) >= 1
    assert solve(friend).find("verdict").get_attribute("data-loss") == "0.00"


def test_puzzles_and_the_chance_to_win_work_offline(person):
    me = person(service_workers="allow")
    me.page.locator("body[data-offline-ready]").wait_for()
    me.page.context.set_offline(True)
    solve(me.reload().tap("practice")).sees("verdict", "Well done")
    me.give(played("Ana", "Léo")).act("open", "review").sees(".chart", "Chance to win")


def test_the_review_draws_each_player_in_their_own_colour(person):
    me = person(color_scheme="dark").give(played("Ana", "Léo", "Zoé")).act("open", "review")
    read = "(nodes, name) => nodes.map(node => getComputedStyle(node)[name])"
    colours = me.find(".player").evaluate_all(read, "borderBottomColor")
    expect(me.find(".chart polyline")).to_have_count(len(set(colours)))
    assert me.find(".chart polyline").evaluate_all(read, "stroke") == colours
