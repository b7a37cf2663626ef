"""Every screen opens, and fits a phone. Each test leaves pictures in its temporary folder."""

import pytest

from tests.browser.overflow import OVERFLOWS
from tests.tour import dialog_names, tour

pytestmark = pytest.mark.other_browsers

SIZES = [(390, 664), (360, 640)]
NEEDED_TO_PLAY = '[data-testid="die"], [data-testid="roll"], [data-box]'
IN_MID_TURN = b"Yahtzee 1\nPlayer: Ana\nPlayer: Leo\n\n23456 large_straight\n66121\n"


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_dice_the_roll_button_and_every_box_fit(phone, width, height, language):
    phone.resize(width, height)
    phone.run("shell.send('set', arguments[0])", "Language=" + language)
    phone.wait_for(f'html[lang="{language}"]').screenshot("home")
    assert len(phone.give(IN_MID_TURN).find(NEEDED_TO_PLAY).nodes) == 5 + 1 + 13
    steps = {"kept": '.die[data-arg="0"]', "selected": '[data-box="chance"]', "hint": "hint"}
    for name, what in steps.items():
        phone.tap(what).run("scrollTo(0, 0)")
        phone.screenshot(name)
        assert phone.out_of_view(NEEDED_TO_PLAY) == [], name


def test_every_screen_opens_and_fits(phone):
    phone.resize(*SIZES[-1])
    faults, dialogs = {}, set()
    for stop in tour(phone):
        phone.screenshot(stop)
        dialogs.add(phone.dialog())
        hidden = phone.out_of_view('.dialog, [data-testid="close"]') if phone.dialog() else []
        faults[stop] = hidden + phone.run(f"return ({OVERFLOWS})()")
    assert {stop: found for stop, found in faults.items() if found} == {}
    assert dialogs >= set(dialog_names())
