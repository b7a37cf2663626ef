"""What fits on which screen."""

import pytest
from playwright.sync_api import expect

from tests.records import SIX, ana, played

ESSENTIALS = '[data-box], [data-testid="die"], .actions button:visible'


def assert_all_in_view(me, height=44):
    size = me.page.viewport_size
    script = "all => all.map(node => node.getBoundingClientRect().toJSON())"
    boxes = me.find(ESSENTIALS).evaluate_all(script)
    assert len(boxes) >= 13 + 5 + 1
    for box in boxes:
        assert box["height"] >= height
        assert 0 <= box["top"] < box["bottom"] <= size["height"]
        assert 0 <= box["left"] < box["right"] <= size["width"]
    assert me.page.evaluate("document.documentElement.scrollHeight") <= size["height"]


@pytest.mark.parametrize("locale", ["fr-FR", "en-GB"])
@pytest.mark.parametrize("size", [(390, 664), (360, 640), (664, 360)])
def test_dice_buttons_and_all_boxes_fit_a_phone_with_six_players(person, size, locale):
    me = person(*size, locale=locale).give(played(*SIX, turns=6 * 11 + 2, keys=["Match: 5"]))
    assert_all_in_view(me)
    assert_all_in_view(me.tap("roll").keep(0))
    assert_all_in_view(me.tap("roll", "[data-box]:enabled >> nth=0"))
    assert_all_in_view(me.tap("hint"))
    assert_all_in_view(me.tap("confirm"))
    me.give(ana("Joker: forced", "44444 yahtzee", "44444 fours", "44444"))
    assert_all_in_view(me.tap('[data-box="large_straight"]'))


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


@pytest.mark.parametrize(("motion", "drawn_at_once"), [("no-preference", False), ("reduce", True)])
def test_points_are_offered_at_once_but_drawn_when_the_dice_land(person, motion, drawn_at_once):
    me = person(reduced_motion=motion).give(ana())
    script = """() => {
        document.querySelector('[data-testid="roll"]').click();
        const chance = document.querySelector('[data-box="chance"]');
        return [chance.dataset.points, chance.querySelector('.cell').textContent];
    }"""
    offered, drawn = me.page.evaluate(script)
    points = str(sum(me.wait().faces()))
    assert (offered, drawn) == (points, points if drawn_at_once else "")
    expect(me.find('[data-box="chance"] .cell')).to_have_text(points)


@pytest.mark.parametrize("start", ["612345", "662345 65----"])
def test_the_start_card_shows_six_players_whole(person, start):
    me = person(locale="fr-FR").give(played(*"ABCDEF", turns=0, keys=[f"Start: {start}"]))
    lines = me.find(".panel ul")
    expect(lines.locator("li")).to_have_count(6)
    assert lines.evaluate("list => list.scrollHeight - list.clientHeight") == 0
