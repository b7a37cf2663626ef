"""A browser that is killed loses at most the last move, and the mirror brings back nothing else."""

import os
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import Error

from tests.browser import chromium
from tests.browser.conftest import TIMEOUT_MS
from tests.browser.person import Person
from tests.records import ana

# Resolves once the page's timer has run, and what it wrote to the mirror is committed.
MIRRORED = """() => new Promise((resolve) => setTimeout(() => {
  indexedDB.open("yahtzee:mirror").onsuccess = ({ target: { result } }) => {
    result.transaction("writes").objectStore("writes").count().onsuccess = () => resolve();
  };
}, 100))"""
PUT_BACK = "items => { localStorage.clear(); Object.assign(localStorage, items); }"


@pytest.fixture
def start(browser, site, tmp_path):
    """Starts a Chromium of its own, always on the same profile."""
    contexts = []

    def start():
        kind = browser.browser_type
        options = chromium.options(type("Playwright", (), {"chromium": kind}))
        context = kind.launch_persistent_context(
            tmp_path, locale="en-GB", reduced_motion="reduce", service_workers="block", **options
        )
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        return Person(context.new_page(), site).visit()

    yield start
    for context in contexts:
        with suppress(Error):
            context.close()


def kill(me):
    me.page.evaluate(MIRRORED)
    context = me.page.context
    session = context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    (main,) = (process["id"] for process in processes if process["type"] == "browser")
    # Playwright starts each browser in a process group of its own.
    assert os.getpgid(main) != os.getpgid(0)
    with context.expect_event("close"):
        os.killpg(os.getpgid(main), signal.SIGKILL)


def test_a_killed_browser_reopens_the_game_as_it_was(start):
    me = start().tap("start").take_turn().take_turn().take_turn().tap("roll").keep(1)
    saves, faces = me.saves(), me.faces()
    kill(me)
    me = start()
    assert (me.saves(), me.faces()) == (saves, faces)


def lose_writes(me, since):
    """What a kill does to localStorage, at a chosen point. Gives the person in a new tab."""
    me.page.evaluate(MIRRORED)
    me.page.goto(me.address + "manifest.webmanifest")
    me.page.evaluate(PUT_BACK, since)
    return Person(me.page.context.new_page(), me.address).visit()


def snapshot(me):
    me.page.evaluate(MIRRORED)
    return me.stored("localStorage")


def test_a_deletion_that_was_lost_is_made_again(person):
    me = person().give(ana("66123"))
    before = snapshot(me)
    me.go_home().open("games").act("delete")
    assert lose_writes(me, before).saves() == {}


def test_the_mirror_undoes_nothing_that_it_did_not_see(person):
    me = person().give(ana("66123")).give(ana("12345"))
    items = snapshot(me)
    first, second = (f"yahtzee:game:{key}" for key in me.saves())
    # As a tab of a version without the mirror would.
    del items[first]
    items[second] = items[second].replace("Ana", "Zoé")
    assert list(lose_writes(me, items).saves().values()) == [items[second]]


def test_a_storage_that_was_emptied_stays_empty(person):
    me = person().give(ana("66123"))
    snapshot(me)
    me.page.evaluate("localStorage.clear()")
    assert me.reload().saves() == {}


@pytest.mark.parametrize("opening", ["({})", "{ throw new Error('blocked') }"])
def test_the_game_does_without_a_database_that_hangs_or_is_blocked(device, site, opening):
    page = device()
    # PyScript opens a database of its own.
    page.add_init_script(f"""const open = indexedDB.open.bind(indexedDB), broken = () => {opening};
        indexedDB.open = (...given) => (/yahtzee/.test(given[0]) ? broken : open)(...given)""")
    me = Person(page, site).visit().tap("start", "roll")
    assert me.faces() == me.reload().faces()
