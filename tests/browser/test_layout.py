"""What fits on which screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.overflow import OVERFLOWS
from tests.records import SIX, ana, ana_and_leo, played

ESSENTIALS = '[data-box], [data-testid="die"], .actions button:visible'


def assert_all_in_view(me, height=44):
    size = me.page.viewport_size
    script = "all => all.map(node => node.getBoundingClientRect().toJSON())"
    boxes = me.find(ESSENTIALS).evaluate_all(script)
    assert len(boxes) >= 13 + 5 + 1
    for box in boxes:
        assert box["height"] >= height, size
        assert 0 <= box["top"] < box["bottom"] <= size["height"], size
        assert 0 <= box["left"] < box["right"] <= size["width"]
    assert me.page.evaluate("document.documentElement.scrollHeight") <= size["height"], size


# Each screen, with the least height of what is tapped on it.
PHONES = [
    ((390, 664), 44),
    ((360, 640), 44),
    ((320, 568), 32),
    ((375, 553), 32),
    ((360, 560), 32),
    ((568, 320), 24),
    ((667, 331), 24),
]


def assert_in_view(me, what):
    box = me.find(what).bounding_box()
    assert 0 <= box["y"] < box["y"] + box["height"] <= me.page.viewport_size["height"], what


@pytest.mark.parametrize("locale", ["fr-FR", "en-GB"])
def test_dice_buttons_and_all_boxes_fit_every_phone_with_six_players(person, locale):
    me = person(locale=locale).give(played(*SIX, turns=6 * 11 + 2, keys=["Match: 5"]))

    def check():
        for (width, height), least in PHONES:
            me.page.set_viewport_size({"width": width, "height": height})
            assert_all_in_view(me, least)

    check()
    for taps in (["roll", '[data-testid="die"] >> nth=0'], ["roll", "[data-box]:enabled >> nth=0"]):
        me.tap(*taps)
        check()
    me.tap("hint")
    check()
    me.tap(".advice summary")
    check()
    me.tap("confirm")
    check()
    me.give(ana_and_leo("Joker: forced", "44444 yahtzee", "12345 chance", "44444"))
    check()


def test_the_start_card_and_the_code_fit_every_phone(person):
    me = person(locale="fr-FR").give(played(*SIX, turns=0, keys=["Start: 662345 65----"]))
    for (width, height), _ in PHONES:
        me.page.set_viewport_size({"width": width, "height": height})
        assert_in_view(me, '.panel > [data-action="close_panel"]')
        assert_in_view(me.tap("share").act("code").wait_for("qr"), "qr")
        me.close()


def test_roll_and_confirm_never_take_each_other_s_place(person):
    me = person().give(ana("12346"))
    roll = me.find("roll").bounding_box()
    confirm = me.tap('[data-box="chance"]').find("confirm").bounding_box()
    assert roll["x"] + roll["width"] <= confirm["x"]
    assert me.find("roll").bounding_box() == roll
    assert me.tap("roll", "roll", '[data-box="chance"]').find("confirm").bounding_box() == confirm
    assert me.tap("confirm").find("roll").bounding_box() == roll


def test_large_text_is_larger_and_keeps_roll_in_view(person):
    me = person(locale="fr-FR")
    script = "node => parseFloat(getComputedStyle(node).fontSize)"
    usual = me.give(ana("12346")).find("prompt").evaluate(script)
    me.open("settings").act("set", "Text=large").close().reload()
    assert me.find("prompt").evaluate(script) >= 1.2 * usual
    assert_all_in_view(me)


def test_a_desktop_shows_a_column_for_each_player(person):
    me = person(1280, 720).give(played(*SIX, turns=40)).tap("roll")
    assert_all_in_view(me, height=30)
    assert me.find(".names bdi").all_inner_texts() == list(SIX)
    totals = me.find('[data-part="total"] b')
    assert [int(text) for text in totals.all_inner_texts()] == me.game().totals
    me.page.set_viewport_size({"width": 390, "height": 664})
    expect(totals).to_have_count(1)


def test_each_face_has_its_number_of_pips(person):
    me = person().give(ana())
    script = """all => all.map(die => {
        const { boxShadow, backgroundColor } = getComputedStyle(die, '::before');
        return boxShadow.split('rgb(').length - 1 + backgroundColor.startsWith('rgb(');
    })"""
    assert me.find(".box .pips:visible").evaluate_all(script) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", True), ("reduce", False)])
def test_dice_tumble_unless_motion_is_reduced(person, motion, moving):
    me = person(reduced_motion=motion).give(ana())
    script = """() => {
        document.querySelector('[data-testid="roll"]').click();
        return document.getAnimations().some(({ animationName }) => animationName === 'tumble');
    }"""
    assert me.page.evaluate(script) is moving


def test_a_roll_is_spoken_before_the_page_stops_being_busy(person):
    me = person(hurried=False).give(ana())
    me.find("roll").click()
    assert ", ".join(map(str, me.wait().faces())) in me.find("#speech p").last.inner_text()


def test_a_real_tap_keeps_a_die_that_is_still_tumbling(person):
    me = person(reduced_motion="no-preference", hurried=False).give(ana())
    script = """() => {
        document.querySelector('[data-testid="roll"]').click();
        const die = document.querySelectorAll('.die')[2];
        const { x, y, width, height } = die.getBoundingClientRect();
        document.elementFromPoint(x + width / 2, y + height / 2).click();
    }"""
    me.page.evaluate(script)
    assert me.wait().dice_state("aria-pressed") == [False, False, True, False, False]
    assert me.offers()["chance"] == sum(me.faces())


@pytest.mark.parametrize("start", ["612345", "662345 65----"])
def test_the_start_card_shows_six_players_whole(person, start):
    me = person(locale="fr-FR").give(played(*"ABCDEF", turns=0, keys=[f"Start: {start}"]))
    lines = me.find(".panel ul")
    expect(lines.locator("li")).to_have_count(6)
    assert lines.evaluate("list => list.scrollHeight - list.clientHeight") == 0


@pytest.mark.parametrize("size", [(320, 568), (390, 664)])
@pytest.mark.parametrize("door", ["start", "daily"])
def test_a_first_hint_takes_the_place_of_the_locks_message(person, size, door):
    me = person(*size).tap(door, "roll").keep(0).sees("prompt", "lock").tap("hint")
    expect(me.find("prompt")).to_be_hidden()


# Where the hint's star ends, and where the name of its box begins.
STAR_AND_NAME = """box => {
    const heading = box.querySelector('.heading'), star = getComputedStyle(heading, '::after');
    const end = box.getBoundingClientRect().left + parseFloat(star.left) + parseFloat(star.width);
    return [end, heading.querySelector('span:not(.pips)').getBoundingClientRect().left];
}"""


def test_the_hints_star_hides_no_letter_on_a_narrow_sheet_for_two(person):
    me = person(320, 568, locale="fr-FR").give(ana_and_leo("12345")).tap("hint")
    star, name = me.find(".box[data-advised]").evaluate(STAR_AND_NAME)
    assert star <= name


def use_large_text(me):
    return me.open("settings").act("set", "Text=large").close()


# Those of the elements that are cut, off the screen, or under something else.
NOT_WHOLE = """all => all.filter(node => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const shows = y => node.contains(document.elementFromPoint((left + right) / 2, y));
    return !shows(top + 2) || !shows(bottom - 2) || node.scrollHeight > node.clientHeight + 4;
}).map(node => node.textContent.trim())"""


def not_whole(me, what):
    assert me.find(what).count()
    return me.find(what).evaluate_all(NOT_WHOLE)


# Each height at which the table makes something larger or shows more, and the two ends.
HEIGHTS = (553, 640, 720, 760, 880, 932)
SIZES = [(width, height) for width in (320, 390) for height in HEIGHTS] + [(568, 320), (844, 390)]


@pytest.mark.parametrize(("locale", "text"), [("de-DE", "normal"), ("fr-FR", "large")])
def test_a_hint_shows_whole_at_every_height_and_moves_no_button(person, locale, text):
    me = person(locale=locale).open("settings").act("set", "Chances=on").act("set", "Text=" + text)
    me.close().give(ana_and_leo("12345 small_straight", "12345 chance", "33256"))

    def places():
        for width, height in SIZES:
            me.page.set_viewport_size({"width": width, "height": height})
            yield me.find("roll").bounding_box()

    before = list(places())
    me.tap("hint")
    for place, expected in zip(places(), before):
        size = me.page.viewport_size
        assert place == pytest.approx(expected, abs=0.5), size
        assert not_whole(me, ".advice, .advice > small, [data-box], .die") == [], size


def test_the_figures_of_a_hint_open_whole(person):
    me = person(320, 553, locale="de-DE").give(ana("33256")).tap("hint", ".advice summary")
    assert not_whole(me, ".advice, .advice .card, .actions button:visible") == []


# The least space between the digits of two players in one row.
LEAST_SPACE = """boxes => Math.min(...boxes.map(box => {
    const [left, right] = [...box.querySelectorAll('.cell')].map(cell => {
        const range = new Range();
        range.selectNodeContents(cell);
        return range.getBoundingClientRect();
    });
    return left.width && right.width ? right.left - left.right : Infinity;
}))"""


def test_two_players_points_stand_apart_with_large_text(person):
    me = use_large_text(person(320, 568)).give(ana_and_leo("66422 chance", "65321 chance", "12345"))
    assert 8 <= me.find("[data-box]").evaluate_all(LEAST_SPACE) < 30
    assert me.page.evaluate(OVERFLOWS) == []


def test_a_results_buttons_are_in_view_on_its_side_and_the_main_one_always(person):
    me = person(locale="de-DE").give(played(*SIX))
    for _ in ("usual text", "large text"):
        for (width, height), _ in PHONES:
            me.page.set_viewport_size({"width": width, "height": height})
            buttons = ".result .button" if width > height else ".result [data-main]"
            assert not_whole(me, buttons) == [], (width, height)
        use_large_text(me)


# Keeps a notice from going by itself.
NO_LONG_WAITS = """() => {
    const wait = setTimeout;
    window.setTimeout = (call, time) => time >= 3000 || wait(call, time);
}"""


def test_a_notice_hides_nothing(person):
    me = person(locale="de-DE").give(played("Ana")).give(ana_and_leo("12345")).open("games")
    me.page.evaluate(NO_LONG_WAITS)
    me.tap('[data-action="delete"] >> nth=-1')

    def check(screen, essentials):
        for width, height in ((320, 568), (390, 664), (568, 320), (1280, 800)):
            me.page.set_viewport_size({"width": width, "height": height})
            notice = me.find("notice").bounding_box()
            assert notice["y"] + notice["height"] <= me.find(screen).bounding_box()["y"]
            assert not_whole(me, essentials) == [], (width, height)

    check(".dialog", ".dialog h1, .notice button")
    me.close()
    check(".table", ESSENTIALS)
    me.go_home()
    check(".home", ".logo h1")


def test_dragging_down_does_not_reload(person):
    expect(person().tap("start").find(":root")).to_have_css("overscroll-behavior-y", "none")


# How far below the lowest pips the padlock begins, and how far above its words the hand ends.
UNDER_THE_PIPS = """pips => {
    const { top, height } = pips.getBoundingClientRect();
    return pips.firstElementChild.getBoundingClientRect().top - (top + 0.84 * height);
}"""
ABOVE_THE_WORDS = """button => {
    const { top, height } = getComputedStyle(button, '::after');
    return button.firstElementChild.offsetTop - parseFloat(top) - parseFloat(height);
}"""


def test_the_padlock_covers_no_pip_and_the_hand_no_word(person):
    me = person(320, 568, locale="fr-FR").tap("start")
    assert me.find("[data-pointed]").evaluate(ABOVE_THE_WORDS) >= 5
    me.tap("roll").keep(0).tap("roll")
    assert me.find('.die[aria-disabled="true"] .pips').evaluate(UNDER_THE_PIPS) >= -0.5


def test_a_pad_of_six_fits_a_phone_and_its_hook_fills_the_box_of_the_one_in_turn(person):
    me = person(320, 568).give(ana("Mode: pad", *["Player: " + name for name in SIX[1:]]))
    assert not_whole(me, "[data-box], .cell, .actions button") == []
    me.tap('[data-box="sixes"]', '[data-testid="pad-value"][data-points="18"]')
    assert me.totals() == [18, 0, 0, 0, 0, 0]
