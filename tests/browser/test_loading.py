"""The page draws before Python, loads little before the first roll, and survives bad downloads."""

import gzip

import pytest
from playwright.sync_api import Error, expect

from yahtzee.tools.site.sources import ROOT

TABLE = "locked-free.bin"
PROGRESS = "Number(document.querySelector('.loading').style.getPropertyValue('--progress'))"
# Each layer reports a failed download in its own words.
FAILED_DOWNLOAD = (
    "Failed to fetch|HTTP 404|network error",
    "WebAssembly compilation aborted|falling back to ArrayBuffer|fetching of the wasm failed",
)
CONNECTION = "Check your connection"


def path_of(host, name):
    (path,) = (path for path in host.files if name in path)
    return path


def hold(page, pattern):
    """Leave the matching requests unanswered, and return the list that collects them."""
    held = []
    page.route(pattern, lambda route: held.append(route))  # noqa: PLW0108 - must be a function
    return held


def open_game(device, host):
    page = device()
    page.goto(host.url)
    page.wait_for_selector("body[data-ready]")
    return page


def test_the_first_screen_and_the_progress_show_before_python(device, host):
    page = device()
    with page.expect_request("**/core.*.bin"):
        held = hold(page, "**/core.*.bin")
        page.goto(host.url, wait_until="commit")
    expect(page.get_by_test_id("start")).to_be_visible()
    assert 0 < page.evaluate(PROGRESS) < 1

    held[0].continue_()
    page.wait_for_selector("body[data-ready]")
    assert page.evaluate(PROGRESS) == 1


def test_the_first_roll_needs_at_most_360_kb(device, host):
    page = device()
    hold(page, "**/more.*.bin")
    page.goto(host.url)
    page.get_by_test_id("start").click()
    page.get_by_test_id("roll").click()
    expect(page.locator("[data-testid=die][data-face]")).to_have_count(5)

    needed = [path or "index.html" for path in host.requests]
    assert len(needed) == len(set(needed))
    assert sum(len(gzip.compress(host.files[path], 6)) for path in needed) <= 360_000


@pytest.mark.parametrize("name", ["/core-", "micropython.mjs", "micropython.wasm", "assets/core."])
@pytest.mark.parametrize("fault", ["cut", "missing"])
def test_a_failed_load_is_reported_and_can_be_tried_again(device, host, problems, name, fault):
    problems.allow(*FAILED_DOWNLOAD)
    files, path = host.files, path_of(host, name)
    if fault == "cut":
        host.cut = {path}
    else:
        host.files = {other: files[other] for other in files.keys() - {path}}
    page = device()
    page.goto(host.url)
    expect(page.get_by_test_id("retry")).to_be_visible()
    expect(page.get_by_text(CONNECTION)).to_be_visible()

    host.files, host.cut = files, set()
    page.get_by_test_id("retry").click()
    page.wait_for_selector("body[data-ready]")
    expect(page.get_by_test_id("retry")).to_be_hidden()


def test_python_that_cannot_start_is_reported_without_blaming_the_connection(
    device, host, problems
):
    problems.allow("no module named 'yahtzee")
    empty_pack = gzip.compress(b'{"modules": []}\n')
    host.files = host.files | {path_of(host, "assets/core."): empty_pack}
    page = device()
    page.goto(host.url)
    # Well before the page would give up on a stalled load.
    expect(page.get_by_test_id("retry")).to_be_visible(timeout=20_000)
    expect(page.get_by_text("update your browser")).to_be_visible()
    expect(page.get_by_text(CONNECTION)).to_be_hidden()


@pytest.mark.parametrize("is_chromium", [True, False])
def test_only_chromium_runs_python_with_webassemblys_exceptions(device, host, is_chromium):
    page = device()
    if not is_chromium:
        page.add_init_script("delete Navigator.prototype.userAgentData")
    page.goto(host.url)
    page.get_by_test_id("start").click()
    expect(page.get_by_test_id("roll")).to_be_enabled()
    # Python draws the page, so its frames are on the stack when it sets an attribute.
    stack = page.evaluate("""() => {
        let stack;
        Error.stackTraceLimit = Infinity;
        const { setAttribute } = Element.prototype;
        Element.prototype.setAttribute = function (...given) {
            stack = new Error().stack;
            setAttribute.apply(this, given);
        };
        document.querySelector('[data-testid="roll"]').click();
        return stack;
    }""")
    assert "micropython.wasm" in stack
    assert ("invoke_" in stack) is not is_chromium


def test_other_browsers_do_not_check_the_table_of_functions_at_every_call(device, host):
    page = device()
    page.add_init_script("""
        delete Navigator.prototype.userAgentData;
        const { get } = WebAssembly.Table.prototype;
        window.asked = [];
        WebAssembly.Table.prototype.get = function (index) {
            asked.push(index);
            return get.call(this, index);
        };""")
    page.goto(host.url)
    page.wait_for_selector("body[data-ready]")
    assert page.evaluate("asked.length") == page.evaluate("new Set(asked).size") > 0


def test_a_stalled_load_is_reported_until_it_ends_after_all(device, host):
    page = device()
    page.clock.install()
    with page.expect_request("**/micropython.wasm"):
        held = hold(page, "**/micropython.wasm")
        page.goto(host.url, wait_until="domcontentloaded")
    expect(page.get_by_test_id("retry")).to_be_hidden()
    page.clock.fast_forward(31_000)
    expect(page.get_by_text(CONNECTION)).to_be_visible()

    held[0].continue_()
    page.wait_for_selector("body[data-ready]:not([data-failed])")


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("more.", "loader.more()"),
        ("uqr.", "loader.qr()"),
        ("/locked-free.", f"loader.table('{TABLE}')"),
    ],
)
def test_a_later_download_can_be_tried_again(device, host, name, call):
    host.cut = {name}
    page = open_game(device, host)
    with pytest.raises(Error):
        page.evaluate(f"{call}.then(() => true)")
    host.cut = set()
    assert page.evaluate(f"{call}.then(() => true)")


def test_a_damaged_table_is_refused_and_not_taken_from_the_http_cache_again(device, host):
    files, path = host.files, path_of(host, "/locked-free.")
    damaged = bytearray(files[path])
    damaged[len(damaged) // 2] ^= 1
    host.files = files | {path: bytes(damaged)}
    page = open_game(device, host)
    read = f"loader.table('{TABLE}').then((bytes) => bytes.reduce((sum, byte) => sum + byte))"
    with pytest.raises(Error):
        page.evaluate(read)

    host.files = files
    table = gzip.decompress((ROOT / "yahtzee/strategy/tables" / TABLE).read_bytes())
    assert page.evaluate(read) == sum(table)


def test_the_later_screens_are_added_once(device, host):
    page = open_game(device, host)
    page.evaluate("Promise.all([loader.more(), loader.more()]).then(loader.more)")
    templates = page.evaluate("[...document.querySelectorAll('template[id]')].map((t) => t.id)")
    assert len(templates) == len(set(templates))
    assert host.requests.count(path_of(host, "more.")) == 1


def test_the_policy_blocks_a_script_that_the_build_did_not_write(device, host, problems):
    problems.allow("Content Security Policy")
    page = open_game(device, host)
    page.evaluate("document.body.insertAdjacentHTML('beforeend', '<i id=x onclick=window.ran=1>')")
    page.locator("#x").dispatch_event("click")
    assert page.evaluate("window.ran") is None
    assert problems.seen
