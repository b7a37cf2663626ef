"""Phones and browsers as they are. What only Safari does is played by a stand-in."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import Person
from tests.records import SIX, ana, ana_and_leo, played

IPHONE_TAB = "navigator.standalone = false; navigator.storage.persist = async () => false;"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
# Each names a version that MicroPython's script would take for too old.
MISLEADING_AGENTS = {
    "Chrome on an iPad": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_13_5) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) CriOS/130 Version/11.1.1 Safari/605.1.15",
    "Edge on an iPad": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) EdgiOS/130 Version/13.0.3 Safari/605.1.15",
    "an Android app": "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 "
    "(KHTML, like Gecko) Version/4.0 Mobile Safari/537.36",
    "a frozen Chrome": "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 "
    "(KHTML, like Gecko) Version/4.0 Chrome/78.0.3904.108 Mobile Safari/537.36",
    "a frozen Firefox": "Mozilla/5.0 (Android 9; Mobile; rv:78.0) Gecko/20100101 Firefox/78.0",
}
SHARE_SHEET = """
window.sheets = [];
navigator.canShare = () => true;
navigator.share = async (data) => {
  if (window.refusal) throw new DOMException("", refusal);
  sheets.push(data);
};"""
TRANSLATE = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found.filter((each) => each.data.trim() && each.parentNode.translate)) {
    if (text.parentNode.matches("script, style")) continue;
    const [outer, inner] = [0, 1].map(() => document.createElement("font"));
    inner.textContent = text.data.replace("Léo", "Lion");
    outer.append(inner);
    text.replaceWith(outer);
  }
}"""


@pytest.fixture
def person_with(device, site):
    def new_person(script, **options):
        page = device(**options)
        page.add_init_script(script)
        return Person(page, site).visit()

    return new_person


def key_down(me, **event):
    me.find(":focus").dispatch_event("keydown", event)
    return me.wait()


@pytest.mark.parametrize("agent", MISLEADING_AGENTS.values(), ids=MISLEADING_AGENTS)
def test_a_browser_starts_whatever_version_it_claims(person, agent):
    assert all(person(user_agent=agent).tap("start", "roll").faces())


def test_a_file_is_utf_8_or_utf_16_with_a_mark_and_any_other_is_refused_whole(person):
    me, text = person(), played("Łukasz", keys=["Id: abc"])
    for encoding in ("cp1250", "utf-16-le", "utf-16-be"):
        me.give(text.encode(encoding)).is_alerted("").tap(".alert .icon")
        assert not me.saves()
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        me.give(("\ufeff" + text).encode(encoding))
        expect(me.page.get_by_role("alert")).to_have_count(0)
        assert me.game().setup.players[0].name == "Łukasz"


def test_a_translated_page_goes_on_and_keeps_the_names(person):
    me = person().give(ana_and_leo("12345 chance", "66123"))
    me.page.evaluate(TRANSLATE)
    assert "Léo" in me.texts(".player bdi")
    assert me.score("sixes").sees("stage", "Round 2").totals() == [15, 12]


@pytest.mark.parametrize("composing", [{"isComposing": True}, {"keyCode": 229}])
def test_the_enter_that_confirms_a_word_does_not_roll(person, composing):
    me = person().give(played("Zoë", keys=["Seed: abc"]))
    me.find(".panel input").focus()
    assert not any(key_down(me, key="Enter", code="Enter", **composing).faces())
    assert all(key_down(me, key="Enter", code="Enter").faces())


def test_a_letter_goes_by_its_place_only_on_a_layout_without_latin_ones(person):
    me = person().tap("start")
    assert not any(key_down(me, key="p", code="KeyR").faces())
    assert all(key_down(me, key="\u043a", code="KeyR").faces())


def test_space_rolls_after_an_arrow_and_presses_a_box_after_tab(person):
    me = person().give(ana("66123")).press("ArrowDown", "Tab", "Space")
    assert me.attributes('.box[aria-pressed="true"]', "data-box") == ["twos"]
    assert len(me.press("ArrowDown", "Space", "Space").game().rolls) == 3


def test_a_long_link_has_no_query_and_no_long_run_and_opens(person, site):
    me = person(address=site + "?fbclid=abc").give(played(*SIX, turns=70))
    address = me.link()
    assert address.startswith(site + "#")
    assert len(address) > 600
    assert not re.search(r"[0-9A-Za-z]{301}", address)
    assert person(address=address).totals() == me.totals()


def test_a_link_has_a_preview_with_an_image(person, site):
    me = person()
    assert me.attributes('[property="og:title"]', "content") == ["Yahtzee"]
    (image,) = me.attributes('[property="og:image"]', "content")
    assert me.page.request.get(site + image).body().startswith(b"\x89PNG")


def test_a_backup_past_the_limit_names_that_limit(person):
    person().give(b"Yahtzee backup 1\n".ljust(12_000_001)).is_alerted("larger than 12 MB")


@pytest.mark.parametrize("missing", ["DecompressionStream", "WebAssembly"])
def test_a_browser_that_is_too_old_is_told_so(device, site, problems, missing):
    problems.allow(missing, "no native wasm support")
    page = device()
    page.add_init_script(f"delete window.{missing}")
    page.goto(site)
    expect(page.get_by_text("too old for the game")).to_be_visible()
    expect(page.get_by_text("Check your connection")).to_be_hidden()


@pytest.mark.parametrize(
    ("pattern", "call"),
    [
        ("**/more.*", "loader.more()"),
        ("**/uqr.*", "loader.qr()"),
        ("**/locked-free.*", "loader.table('locked-free.bin')"),
        ("**/words-fr-rest.*", "words.load('fr', 'rest')"),
    ],
)
def test_a_download_that_hangs_fails_and_can_be_tried_again(device, site, pattern, call):
    page, held = device(), []
    page.clock.install()
    page.route(pattern, lambda route: held.append(route))  # noqa: PLW0108 - must be a function
    page.goto(site)
    page.wait_for_selector("body[data-ready]")
    page.evaluate(f"void (window.outcome = {call}.then(() => 'came', () => 'failed'))")
    page.clock.fast_forward(11_000)
    assert page.evaluate("outcome") == "failed"
    page.unroute(pattern)
    assert page.evaluate(f"{call}.then(() => true)")


@pytest.mark.parametrize(
    ("refusal", "outcome"),
    [("", "shared"), ("AbortError", "cancelled"), ("NotAllowedError", False)],
)
def test_the_share_sheet_tells_a_cancel_from_a_failure(person_with, refusal, outcome):
    me = person_with(f"{SHARE_SHEET} window.refusal = '{refusal}'")
    share = """() => new Promise((resolve) => {
      const { redeem } = shell;
      shell.redeem = (ticket, result) => (ticket ? redeem(ticket, result) : resolve(result));
      bridge.start("share", '{"text": "Hi", "url": "/"}', 0);
    })"""
    assert me.page.evaluate(share) == outcome


def test_an_installed_iphone_shares_a_file_and_offers_it_again_if_refused(person_with):
    me = person_with(SHARE_SHEET + "navigator.standalone = true; refusal = 'NotAllowedError'")
    me.give(ana("66123")).go_home().open("games").act("back_up").is_alerted("not been saved")
    me.page.evaluate("refusal = ''")
    me.tap(".alert .button")
    assert "66123" in me.page.evaluate("sheets[0].files[0].text()")


def test_an_iphone_with_a_finished_game_is_offered_the_copy_and_not_warned(person_with):
    me = person_with(IPHONE_TAB).give(played("Ana", turns=12)).finish()
    me.sees("result", "Keep my games safe").lacks('[role="alert"]')
    me.go_home().tap("install").lacks("iphone-steps").act("start_empty")
    me.sees("iphone-steps", "“…” if you see it")


def test_safari_on_a_mac_gets_its_own_steps(person_with):
    me = person_with(IPHONE_TAB, user_agent=MAC).open("settings").act("open", "install")
    expect(me.find("mac-steps")).to_be_visible()
    expect(me.find("iphone-steps")).to_be_hidden()


@pytest.mark.parametrize(("script", "weight"), [(IPHONE_TAB, 2), ("", 1)])
def test_webkit_counts_a_text_with_an_emoji_twice(person_with, script, weight):
    growth = """text => {
      const before = bridge.used("sessionStorage");
      sessionStorage.setItem(text[0], text);
      return bridge.used("sessionStorage") - before - 1;
    }"""
    page = person_with(script).page
    assert page.evaluate(growth, "é" * 1000) == 1000
    assert page.evaluate(growth, "a" * 998 + "🎲") == 1000 * weight
