"""A live game between Chromium and each other browser, through a real relay on loopback."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.person import Person
from tests.records import played
from tests.relays import choosing, real_relay
from yahtzee import dumps
from yahtzee.rules import BOOKLET

pytestmark = pytest.mark.other_browsers

_OUR_TURN = 'body:not([aria-busy]) [data-kind="roll"]'


def test_a_whole_game_against_chromium(phone, host):
    with real_relay() as relay, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(reduced_motion="reduce")
        ana = Person(page, host.url).visit()
        page.evaluate(choosing(relay))
        ana.give(played("Ana", "Léo", turns=0)).tap("share", "live").say_who(0)
        phone.visit(ana.find("share-link").input_value()).wait_for("seat")
        phone.say_who(1).wait_for('[data-live="live"]')
        ana.close()
        for _ in range(BOOKLET.rounds):
            ana.wait_for(_OUR_TURN).take_turn()
            phone.wait_for(_OUR_TURN).take_turn()
        assert dumps(ana.wait_for("result").game()) == dumps(phone.wait_for("result").game())


def test_games_that_chromium_has_kept_safe_arrive(phone, host):
    with real_relay() as relay, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(reduced_motion="reduce")
        ana = Person(page, host.url).visit()
        page.evaluate(choosing(relay))
        ana.give(played("Ana", "Léo")).open("games").tap("my-devices").wait_for("body[data-synced]")
        phone.visit(ana.find("share-link").input_value()).tap("join").wait_for("body[data-synced]")
        assert phone.saves() == ana.saves()
