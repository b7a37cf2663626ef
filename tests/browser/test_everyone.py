"""Screen readers, keyboards, large text and forced colours."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.overflow import OVERFLOWS
from tests.records import ana, ana_and_leo, played
from tests.tour import tour
from yahtzee.rules.scoring import BOXES

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
RUN_AXE = """async () => (await axe.run({ resultTypes: ['violations'] })).violations.flatMap(
    ({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`))"""


@pytest.mark.parametrize(
    ("locale", "theme", "size"),
    [
        ("fr-FR", "light", (390, 664)),
        ("fr-FR", "dark", (1280, 800)),
        ("en-GB", "dark", (390, 664)),
        ("en-GB", "light", (1280, 800)),
    ],
)
def test_no_screen_has_an_axe_violation(person, locale, theme, size):
    me = person(*size, locale=locale, color_scheme=theme)
    me.page.evaluate(AXE.read_text("utf-8"))
    # Axe gives no verdict on text over a gradient, so it gets the felt's lightest colour.
    me.page.evaluate("document.body.style.background = 'var(--felt-light)'")
    found = {screen: me.page.evaluate(RUN_AXE) for screen in tour(me)}
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize(("width", "text"), [(320, "100%"), (390, "200%")])
def test_nothing_is_cut_off_on_a_narrow_screen_or_with_large_text(person, width, text):
    me = person(width, locale="fr-FR")
    me.page.evaluate("size => { document.documentElement.style.fontSize = size; }", text)
    found = {screen: me.page.evaluate(OVERFLOWS) for screen in tour(me)}
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize("record", [ana, ana_and_leo])
@pytest.mark.parametrize(("width", "text"), [(320, "100%"), (390, "200%")])
def test_the_rarest_scores_are_not_cut_off_either(person, record, width, text):
    me = person(width, locale="fr-FR")
    me.page.evaluate("size => { document.documentElement.style.fontSize = size; }", text)
    boxes = ["yahtzee", "sixes", "chance", "large_straight", "four_of_a_kind"]
    turns = ["66666 " + box for box in boxes for _ in range(1 + (record is ana_and_leo))]
    assert me.give(record(*turns, "66666")).page.evaluate(OVERFLOWS) == []


def test_with_forced_colours_dice_keep_their_pips_and_a_selection_shows(person):
    me = person(forced_colors="active").give(ana("66123 --456")).tap('[data-box="sixes"]')
    pips = "die => getComputedStyle(die, '::before').boxShadow"
    assert me.find(".die .pips").first.evaluate(pips).count("rgb(35, 32, 28)") == 6
    expect(me.find(".die svg").first).to_be_visible()
    expect(me.find('[data-box="sixes"]')).to_have_css("outline-style", "solid")


def test_a_whole_game_by_keyboard_alone_never_loses_the_focus(person):
    me = person()
    while me.page.evaluate("document.activeElement.dataset.testid") != "start":
        me.press("Tab")
    me.press("Enter")
    for _ in BOXES:
        for key in ("Space", "Digit1", "r", "r", "ArrowUp", "Enter"):
            expect(me.press(key).find("main :focus:visible")).to_have_count(1)
    assert [turn.box for turn in me.game().turns] == list(reversed(BOXES))
    expect(me.find("#result-title")).to_be_focused()


def test_a_box_is_named_by_its_points_and_confirm_hands_the_focus_to_roll(person):
    me = person().give(ana("66123"))
    sixes = me.find('[data-box="sixes"]')
    expect(sixes).to_have_accessible_name("Sixes: 12 points on offer")
    expect(me.score("sixes").find("roll")).to_be_focused()
    expect(me.find("confirm")).to_be_hidden()
    expect(sixes).to_have_accessible_name("Sixes: filled, 12 points")


def test_the_digits_work_by_position_on_an_azerty_keyboard(person):
    me = person().give(ana("66123"))
    me.find("roll").dispatch_event("keydown", {"key": "é", "code": "Digit2", "bubbles": True})
    assert me.dice_state("aria-pressed") == [False, True, False, False, False]


def test_a_dialog_takes_the_focus_and_gives_it_back(person):
    me = person().give(ana("66123"))
    me.find("share").focus()
    expect(me.press("Enter").find("#dialog-title")).to_be_focused()
    assert len(me.press("r").game().moves) == 1
    expect(me.press("Escape").find("share")).to_be_focused()


def test_moves_are_announced_once_and_keys_read_the_dice_and_the_sheet(person):
    me = person().give(ana_and_leo("Bot: 2 easy", "66123 --456")).press("3", "d", "s")
    expect(me.find("die").first).to_have_accessible_name("Die 1: 6, locked")
    said = me.find("#speech p").all_text_contents()
    assert said[-2] == (
        "Die 1: 6, locked. Die 2: 6, locked. Die 3: 4, set aside. Die 4: 5. Die 5: 6. 1 roll left."
    )
    assert said[-1].startswith("Ana’s sheet. Ones: 0 points on offer.")
    said = me.score("sixes").find("#speech p").all_text_contents()
    assert said.count("Ana scores 18 points in Sixes. Round 1, Léo to play.") == 1
    assert len([line for line in said if "Léo gets" in line]) == len(me.game().turns[1].rolls)
    assert said[-1].startswith("Léo scores")


def test_a_chart_has_its_figures_in_text(person):
    me = person().give(played("Ana")).act("open", "review").tap(".chart summary")
    figures = me.find(".chart details p span").inner_text().split(" ; ")
    assert (len(figures), figures[0], int(figures[-1])) == (14, "252", me.totals()[0])
