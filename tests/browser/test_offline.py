"""One visit is enough to play offline, and a new deployment arrives whole or not at all."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.person import Person
from tests.browser.test_sheets import tables_kept
from tests.project import Project
from yahtzee.tools.site.builder import is_optional
from yahtzee.tools.site.words import entries

# Checks for a new version as the page does when it comes back to the front, and resolves to the
# state in which that version's service worker ends up.
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    document.dispatchEvent(new Event("visibilitychange"));
    await found;
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
}"""


@pytest.fixture(scope="module")
def next_files(tmp_path_factory):
    """A second real build, in which the page and both packs differ."""
    project = Project(tmp_path_factory.mktemp("next") / "project").share_npm_packages()
    project.append("yahtzee/web/main.py", '\nimport js\njs.document.body.dataset.next = ""\n')
    project.append("yahtzee/screens/next/next.html", '<template id="next"></template>')
    return project.build()


@pytest.fixture
def page(device, host):
    """A page that has cached the site."""
    return visit(device(service_workers="allow"), host.url)


def visit(page, url):
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_selector("body[data-ready][data-offline-ready]")
    return page


def version_of(page):
    """Return "first" or "next", having checked that both packs are of that version."""
    page.evaluate("loader.more()")
    marks = {page.locator(mark).count() for mark in ("body[data-next]", "template#next")}
    assert len(marks) == 1, "files of two versions"
    return "next" if marks.pop() else "first"


def accept_update(page):
    with page.expect_navigation():
        page.get_by_test_id("update").click()
    page.wait_for_selector("body[data-ready][data-offline-ready]")


def cache_names(page):
    return page.evaluate("caches.keys()")


def roll(page):
    page.get_by_test_id("roll").click()
    expect(page.locator("[data-testid=die][data-face]")).to_have_count(5)


def score_chance(page):
    """Write the dice in Chance, and return the player's total."""
    box = page.locator("button[data-box=chance]")
    page.wait_for_selector("body:not([aria-busy=true])")
    points = box.get_attribute("data-points")
    box.click()
    page.get_by_test_id("confirm").click()
    expect(page.get_by_test_id("total")).to_have_text(points)
    return points


def test_after_one_visit_everything_works_without_the_server(page, host):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.down = True
    visit(page, host.url + "?from=home-screen")
    page.get_by_test_id("start").click()
    roll(page)
    page.get_by_test_id("hint").click()
    expect(page.get_by_test_id("advice")).to_be_visible()

    for path in host.files.keys() - {"sw.js", *filter(is_optional, host.files)}:
        size = "(path) => fetch(path).then((got) => got.blob()).then((blob) => blob.size)"
        assert page.evaluate(size, path) == len(host.files[path])


def test_the_language_changes_without_the_server(page, host):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.down = True
    me = Person(page, host.url).reload().open("settings").act("set", "Language=pl").close()
    me.sees("start", entries("pl")["home.start"]).reload()
    me.open("rules").sees("#dialog-title", entries("pl")["rules.title"])


def test_a_shared_link_opens_without_the_server(page, device, host):
    friend = device()
    friend.goto(host.url)
    friend.get_by_test_id("start").click()
    roll(friend)
    total = score_chance(friend)
    friend.wait_for_selector("body:not([aria-busy=true])")
    friend.get_by_test_id("share").click()
    expect(friend.get_by_test_id("share-link")).to_have_value(re.compile("#."))

    host.down = True
    visit(page, friend.get_by_test_id("share-link").input_value())
    expect(page.get_by_test_id("total")).to_have_text(total)


@pytest.mark.usefixtures("page")
def test_caching_starts_after_the_game_and_takes_the_interpreter_from_the_http_cache(host):
    (core,) = (path for path in host.files if path.startswith("assets/core."))
    assert host.requests.index("sw.js") > host.requests.index(core)
    large = [path for path in host.requests if path.endswith((".wasm", ".mjs"))]
    assert len(large) == len(set(large)) == 2


def test_an_update_waits_for_the_end_of_the_turn_and_keeps_the_game(page, host, next_files):
    page.get_by_test_id("start").click()
    roll(page)
    host.files = next_files
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    expect(page.get_by_test_id("update")).to_be_hidden()
    total = score_chance(page)
    assert version_of(page) == "first"

    host.down = True
    page.wait_for_selector("body:not([aria-busy=true])")
    accept_update(page)
    assert version_of(page) == "next"
    expect(page.get_by_test_id("total")).to_have_text(total)
    expect(page.get_by_test_id("update")).to_be_hidden()
    assert len(cache_names(page)) == 1


def test_an_update_keeps_the_tables_of_a_sheet_that_was_chosen(page, host, next_files):
    me = Person(page, host.url).tap("setup").act("rule", "kniffel")
    tables_kept(page, 2)
    host.files = next_files
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    host.down = True
    me.close()
    accept_update(page)
    assert (len(cache_names(page)), tables_kept(page, 2)) == (1, ["chances-kniffel", "kniffel"])


def test_an_update_is_found_at_start_despite_the_http_cache(page, host, next_files):
    # The HTTP cache holds the first index.html and sw.js, and they are fresh for ten minutes.
    host.files = next_files
    host.requests.clear()
    visit(page, host.url)
    assert version_of(page) == "first"
    accept_update(page)
    assert version_of(page) == "next"
    assert not [path for path in host.requests if path.endswith(".wasm")]


def test_another_tab_keeps_its_version_until_it_accepts(page, host, next_files):
    other = visit(page.context.new_page(), host.url)
    host.files = next_files
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    accept_update(page)
    other.context.new_cdp_session(other).send("Network.clearBrowserCache")
    assert (version_of(page), version_of(other)) == ("next", "first")

    accept_update(other)
    assert version_of(other) == "next"


@pytest.mark.parametrize("fault", ["cut off", "stale page", "missing"])
def test_an_update_that_is_not_whole_is_not_kept(page, host, next_files, problems, fault):
    problems.allow("integrity|digest|Failed to fetch")
    (more,) = (path for path in next_files if path.startswith("assets/more."))
    before = cache_names(page)
    if fault == "cut off":
        host.files, host.cut = next_files, {more}
    elif fault == "stale page":
        host.files = next_files | {"index.html": host.files["index.html"]}
    else:
        host.files = {path: next_files[path] for path in next_files.keys() - {more}}
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    assert cache_names(page) == before
    expect(page.get_by_test_id("update")).to_be_hidden()

    host.down = True
    assert version_of(visit(page, host.url)) == "first"

    host.files, host.cut, host.down = next_files, set(), False
    visit(page, host.url)
    accept_update(page)
    assert version_of(page) == "next"


def test_a_first_caching_that_is_cut_off_is_not_called_ready(device, host, problems):
    problems.allow("integrity|digest|Failed to fetch")
    host.cut = {"licences."}
    page = device(service_workers="allow")
    page.add_init_script("""
        const container = navigator.serviceWorker, register = container.register.bind(container);
        window.outcome = new Promise((resolve) => (container.register = async (...options) => {
            const registration = await register(...options), worker = registration.installing;
            worker?.addEventListener("statechange", () => resolve(worker.state));
            return registration;
        }));
    """)
    page.goto(host.url)
    assert page.evaluate("outcome") == "redundant"
    assert cache_names(page) == []
    assert page.locator("body[data-offline-ready]").count() == 0

    host.cut = set()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_selector("body[data-offline-ready]")


def test_a_page_older_than_the_first_cache_is_offered_the_update(device, host, next_files):
    page = device(service_workers="allow")
    host.cut = {"sw.js"}
    page.goto(host.url)
    page.wait_for_selector("body[data-ready]")
    host.files, host.cut = next_files, set()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_test_id("update")).to_be_visible()
    assert page.locator("body[data-offline-ready]").count() == 0
    accept_update(page)
    assert version_of(page) == "next"


def test_the_caches_of_other_sites_on_the_origin_stay(page, host, next_files):
    theirs = ["blog", f"yahtzee:{host.base}fork/:1", "yahtzee:/someone/:1"]
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", theirs)
    (first,) = set(cache_names(page)) - set(theirs)
    host.files = next_files
    visit(page, host.url)
    accept_update(page)
    assert set(theirs) < set(cache_names(page))
    assert first not in cache_names(page)


def test_a_cache_that_another_site_emptied_is_filled_again(page, host):
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))")
    visit(page, host.url)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.down = True
    assert version_of(visit(page, host.url)) == "first"


def test_the_site_works_offline_at_the_root_too(device, site_files):
    with Host(site_files, base="/") as host:
        page = visit(device(service_workers="allow"), host.url)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        host.down = True
        assert version_of(visit(page, host.url + "index.html")) == "first"


@pytest.mark.parametrize("getter", ["undefined", "{ throw new DOMException('', 'SecurityError') }"])
def test_the_game_plays_without_a_service_worker(device, host, getter):
    page = device()
    page.add_init_script(f"""
        window.asked = new Promise((resolve) => Object.defineProperty(navigator, "serviceWorker", {{
            get: () => (resolve(), (() => {getter})()),
        }}));
    """)
    page.goto(host.url)
    page.evaluate("asked.then(offline.install)")
    page.get_by_test_id("start").click()
    roll(page)
    assert page.locator("body[data-offline-ready]").count() == 0


def test_chromium_finds_the_manifest_valid(page):
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == page.url


def test_an_offer_to_install_made_before_python_is_kept_and_used_once(device, host):
    page = device()
    page.add_init_script("""
        window.prompts = 0;
        addEventListener("DOMContentLoaded", () => dispatchEvent(
            Object.assign(new Event("beforeinstallprompt"), { prompt: async () => prompts++ }),
        ));
    """)
    page.goto(host.url)
    page.wait_for_selector("body[data-ready]")
    assert page.evaluate("new Promise((resolve) => offline.start(resolve))") == "installable"
    assert page.evaluate("offline.install(), offline.install(), prompts") == 1
