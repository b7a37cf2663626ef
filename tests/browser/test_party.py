"""Codes that one page draws, read by another through Chromium's fake camera."""

import pytest
from playwright.sync_api import expect

from tests.browser.camera import Camera
from tests.records import played

# Keeps every track that the page is given. While `held` is a promise, the camera has not answered.
WATCH_TRACKS = """() => {
  window.tracks = [];
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wish) => {
    const stream = await ask(wish);
    tracks.push(...stream.getTracks());
    await window.held;
    return stream;
  };
}"""
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
SEED = "Seed: party-train"
FILMING = '[data-camera="on"]'


@pytest.fixture(scope="module")
def camera(tmp_path_factory):
    return Camera(tmp_path_factory.mktemp("camera") / "film.y4m")


@pytest.fixture(scope="module")
def browser(browser, camera):
    with camera.launch(browser.browser_type) as with_camera:
        yield with_camera


@pytest.fixture
def scanner(person, camera):
    """Makes someone who allows the camera."""
    camera.look_away()

    def new_scanner(*size, **options):
        me = person(*size, permissions=["camera"], **options)
        me.page.evaluate(WATCH_TRACKS)
        return me

    return new_scanner


def has_tracks(me, *states):
    wanted = ",".join(states)
    me.page.wait_for_function("all => tracks.map(t => t.readyState).join() === all", arg=wanted)


def test_two_phones_with_no_network_share_the_dice_and_the_podium(scanner, camera):
    ana, leo = [scanner(service_workers="allow") for _ in range(2)]
    for me in (ana, leo):
        me.wait_for("body[data-offline-ready]").page.context.set_offline(True)
        me.reload().page.evaluate(WATCH_TRACKS)
    camera.look_at(ana.tap("friends", "challenge", "show-code").find("qr"))
    leo.tap("friends", "scan", "camera").wait_for("invitation")
    has_tracks(leo, "ended")
    ana.close()
    for me, name in ((ana, "Ana"), (leo, "Léo")):
        me.find('[data-action="name"]').fill(name)
        me.tap('.invitation [data-action="roll"]')
    assert ana.faces() == leo.faces()
    ana.score("chance").finish()
    leo.score("yahtzee").finish()
    for reader, shower in ((ana, leo), (leo, ana)):
        camera.look_at(shower.tap("share").find("qr"))
        shower.close()
        expect(reader.act("scan").find(".result .who")).to_have_count(2)
    assert (
        sorted(ana.texts(".result .who bdi"))
        == sorted(leo.texts(".result .who bdi"))
        == ["Ana", "Léo"]
    )
    assert sorted(ana.texts(".result .count")) == sorted(leo.texts(".result .count"))
    has_tracks(leo, "ended", "ended")
    leo.act("open", "review").sees("#dialog", "Ana")


def test_the_fullest_code_is_in_view_on_a_small_phone_and_can_be_read(scanner, camera):
    ana = scanner(320, 568, locale="fr-FR").give(played("Ana", turns=12, keys=[SEED])).finish()
    for number in range(9):
        ana.give(played(f"Cousin {number}", keys=[SEED, f"Id: cousin{number}"]))
    expect(ana.find('.result [data-action="scan"]')).to_be_in_viewport(ratio=1)
    expect(ana.tap("share").find("qr")).to_be_in_viewport(ratio=1)
    expect(ana.find('[data-action="copy"]')).to_be_in_viewport(ratio=1)
    results = ana.find("share-link").input_value().count("+") + 1
    camera.look_at(ana.find("qr"))
    expect(scanner().tap("games", "scan", "camera").find("rival")).to_have_count(results)
    assert results >= 6


def test_the_camera_is_released_when_hidden_closed_or_allowed_too_late(scanner):
    me = scanner().tap("friends", "scan", "camera").wait_for(FILMING)
    me.page.evaluate(SET_HIDDEN, True)
    has_tracks(me, "ended")
    me.page.evaluate(SET_HIDDEN, False)
    has_tracks(me, "ended", "live")
    has_tracks(me.tap("close"), "ended", "ended")
    me.page.evaluate("() => { window.held = new Promise((allow) => (window.allow = allow)); }")
    has_tracks(me.tap("scan", "camera"), "ended", "ended", "live")
    me.tap("close").page.evaluate("allow()")
    has_tracks(me, "ended", "ended", "ended")


def test_a_code_that_is_not_ours_is_named_and_not_followed(scanner, camera):
    me = scanner()
    me.page.evaluate("""async () => {
        const svg = (await loader.qr()).renderSVG("https://example.com/menu", { border: 4 });
        const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
        document.body.append(Object.assign(new Image(), { id: "poster", src, hidden: true }));
    }""")
    camera.look_at(me.find("#poster"))
    me.tap("friends", "scan", "camera").sees("scan-status", "not from this game")
    has_tracks(me, "live")


def test_a_refused_camera_leaves_pasting(person):
    address = person().tap("friends", "challenge", "show-code").find("share-link").input_value()
    me = person().tap("friends", "scan", "camera").sees("scan-status", "not allowed")
    me.find("paste").fill(address)
    me.act("open_pasted").sees("invitation", "same dice")


def test_the_decoder_is_fetched_only_for_a_scan_and_again_after_a_failure(scanner):
    me = scanner().tap("friends")
    fetched = me.page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert [name for name in fetched if "camera" in name] == []
    me.page.route("**/camera.*", lambda route: route.abort())
    me.tap("scan", "camera").sees("scan-status", "did not start").page.unroute("**/camera.*")
    me.act("start_camera").wait_for(FILMING)
