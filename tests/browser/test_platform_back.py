"""Each press of the browser's own Back button closes one thing, and none does nothing.

Playwright's look at a page counts as a tap, which would hide an entry that the browser skips. So
between presses these tests only listen, to what the page logs after each.
"""

import pytest

from tests.browser.back_button import press_back
from tests.browser.person import Person
from tests.records import ana
from yahtzee import link, loads

REPORT = """{
  addEventListener("load", () => addEventListener("popstate", () => {
    const base = document.querySelector("#base .table") ? "table" : "home";
    const leaving = document.querySelector(".notice")?.textContent.includes("Back again");
    const front = document.getElementById("dialog").dataset.name ?? (leaving ? "leaving" : base);
    console.info(`${front} ${history.state?.guard ?? 0}`);
  }));
}"""


@pytest.fixture
def me(device, site):
    """Someone who came to the game from another page."""
    page = device()
    page.add_init_script(REPORT)
    page.goto(site + "manifest.webmanifest")
    return Person(page, site).visit()


def back_to(me, front):
    # With nothing left to close, the page also gives up its spare entries.
    expected = f"{front} 0" if front in ("home", "leaving") else front
    with me.page.expect_console_message(lambda message: message.text.startswith(expected)):
        press_back(me.page)


def back_out(me):
    with me.page.expect_event("framenavigated", lambda frame: frame.url.endswith("manifest")):
        press_back(me.page)


def test_back_closes_each_dialog_then_warns_then_leaves(me):
    me.tap("start").open("settings").act("open", "install")
    for front in ("settings", "menu", "table", "leaving"):
        back_to(me, front)
    back_out(me)


def test_what_a_tap_closed_costs_no_back(me):
    me.tap("start").open("settings").close()
    back_to(me, "leaving")
    back_out(me)


def test_back_on_the_first_screen_leaves_at_once(me):
    me.tap("start").open("settings").close().tap("menu")
    with me.page.expect_console_message(lambda message: message.text == "home 0"):
        me.tap("home")
    back_out(me)


def test_a_tap_after_the_warning_guards_the_table_again(me):
    me.tap("start")
    back_to(me, "leaving")
    me.tap("roll").page.wait_for_function("history.state?.guard")
    back_to(me, "leaving")
    back_out(me)


def test_links_and_a_reload_leave_no_entry_that_does_nothing(me):
    for moves in ("66123", "12345"):
        me.visit(f"{me.address}#{link.encode(loads(ana(moves)))}")
    me.open("rules").reload().tap("menu")
    back_to(me, "table")
    back_to(me, "leaving")
    back_out(me)
