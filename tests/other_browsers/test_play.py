"""Playing, in the browsers that the other tests do not use."""

import pytest
from selenium.webdriver import Keys

from yahtzee import dumps, loads
from yahtzee.strategy import advise

pytestmark = pytest.mark.other_browsers

RECORD = """Yahtzee 1
Player: Ana
Player: Léo

31325 -5-36 -5--5 full_house
23456 large_straight
66121 --646
"""


def test_a_whole_game_adds_up(phone):
    phone.tap("start")
    for _ in range(13):
        phone.take_turn()
    game = phone.game()
    assert game.over
    assert phone.totals() == game.totals
    assert str(game.totals[0]) in phone.texts("result")[0]


def test_a_reload_in_mid_turn_changes_nothing(phone):
    phone.tap("start", "roll", '.die[data-arg="1"]', "roll", '.die[data-arg="3"]')
    faces = phone.faces()
    phone.reload()
    assert phone.faces() == faces == list(phone.game().faces)
    assert phone.dice_state("aria-pressed") == [False, True, False, True, False]
    assert phone.dice_state("aria-disabled") == [False, True, False, False, False]
    assert not phone.tap("roll").find("roll").is_enabled()


def test_a_score_pad_outlasts_a_reload(phone):
    phone.tap("pad", '[data-box="chance"]', '[data-testid="pad-value"][data-points="17"]')
    assert phone.reload().totals() == [17]


def test_a_shared_link_opens_on_a_device_that_has_nothing(phone):
    phone.tap("start").take_turn().tap("roll", "share")
    link, sent = phone.find("share-link").input_value(), phone.game()
    phone.run("localStorage.clear(); sessionStorage.clear()")
    phone.visit(link)
    assert dumps(phone.game()) == dumps(sent)
    assert (phone.totals(), phone.faces()) == (sent.totals, list(sent.faces))


def test_a_hint_gives_the_best_choice(phone):
    phone.give(RECORD.encode()).wait_for("[data-face]")
    phone.tap("hint", '[data-action="follow"][data-arg="0"]')
    kept = [face for face, aside in zip(phone.faces(), phone.dice_state("aria-pressed")) if aside]
    assert sorted(kept) == list(advise(loads(RECORD))[0].keep)


def test_a_bot_plays_its_turn(phone):
    record = "Yahtzee 1\nPlayer: Ana\nPlayer: Bot\nBot: 2 expert\n\n23456\n"
    phone.give(record.encode()).wait_for("[data-face]")
    game = phone.tap('[data-box="large_straight"]', "confirm").game()
    assert [turn.player for turn in game.turns] == [0, 1]
    assert phone.totals() == game.totals


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_opens(phone, encoding):
    phone.give(RECORD.replace("\n", "\r\n").encode(encoding)).wait_for("[data-face]")
    assert phone.totals() == [25, 40]
    assert phone.faces() == [6, 6, 6, 4, 6]
    assert "Léo" in phone.texts(".players")[0]


def test_a_bad_file_is_refused_with_its_line(phone):
    phone.give(RECORD.replace("23456", "23457").encode()).wait_for('[role="alert"]')
    assert "23457" in phone.texts('[role="alert"]')[0]


def test_a_file_in_a_code_page_is_refused(phone):
    assert phone.give(RECORD.encode("cp1252")).is_alerted("UTF-8").saves() == {}


def test_the_tab_brings_back_what_the_browser_erased(phone):
    before = phone.tap("start").take_turn().go_home().saves()
    phone.until_spare().run("localStorage.clear()")
    assert phone.reload().tap("bring-back").wait_for("restore").saves() == before


def test_a_turn_by_keyboard(phone):
    phone.tap("start").press("r", "2", "r", Keys.ARROW_DOWN, Keys.ENTER)
    [turn] = phone.game().turns
    assert (turn.box, turn.rolls[1][1]) == ("ones", "-")
    assert phone.run("return document.activeElement.dataset.testid") == "roll"


def test_back_closes_the_dialog_and_keeps_the_game(phone):
    phone.tap("start", "roll").tap("menu")
    phone.run("history.back()")
    phone.wait_for("body:not([data-dialog])")
    assert phone.faces() == list(phone.game().faces)


def test_it_plays_offline_after_one_visit(phone, host):
    phone.wait_for("body[data-offline-ready]")
    host.down = True
    phone.reload().tap("start", "roll", "hint")
    assert phone.wait_for("advice").texts("advice")[0]


def test_an_error_in_the_page_is_noticed(phone):
    phone.run("shell.send('resume')")
    assert "Traceback" in phone.run("return parent.problems.splice(0)")[0]
