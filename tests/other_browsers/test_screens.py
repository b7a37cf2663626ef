"""Every screen opens, and fits a phone. Each test leaves pictures in its temporary folder."""

from pathlib import Path

import pytest

from tests.browser.monkey.atlas import dialog_names
from tests.learning import own_game
from tests.records import ana_and_leo
from yahtzee import loads
from yahtzee.library.save import Save
from yahtzee.library.seat import read_seats

pytestmark = pytest.mark.other_browsers

FROZEN = Path(__file__).parents[1] / "data" / "frozen"
SIZES = [(390, 664), (360, 640)]
NEEDED_TO_PLAY = '[data-testid="die"], [data-testid="roll"], [data-box]'
IN_MID_TURN = b"Yahtzee 1\nPlayer: Ana\nPlayer: Leo\n\n23456 large_straight\n66121\n"


def _give(phone, content):
    """Open a file, and wait for what it brings up."""
    phone.give(content).wait("#base .table, #dialog:not([hidden])").wait()


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_dice_the_roll_button_and_every_box_fit(phone, width, height, language):
    phone.resize(width, height)
    if language == "fr":
        phone.tap("language")
    phone.screenshot("home")
    _give(phone, IN_MID_TURN)
    assert len(phone.all(NEEDED_TO_PLAY)) == 5 + 1 + 13
    steps = {"kept": '.die[data-arg="0"]', "selected": '[data-box="chance"]', "hint": "hint"}
    for name, what in steps.items():
        phone.tap(what).run("scrollTo(0, 0)")
        phone.screenshot(name)
        assert phone.out_of_view(NEEDED_TO_PLAY) == [], name


@pytest.mark.parametrize("dialog", dialog_names())
def test_a_dialog_opens_fits_and_closes(phone, dialog):
    phone.resize(*SIZES[-1])
    (_go_live if dialog.startswith("live_") else _go_to)(phone, dialog)
    phone.screenshot(dialog)
    assert phone.dialog() == dialog
    assert phone.find("#dialog-body").text
    assert phone.out_of_view('.dialog, [data-testid="close"]') == []
    body = phone.find("#dialog-body")
    assert body.get_property("scrollWidth") <= body.get_property("clientWidth")
    assert phone.tap("close").dialog() != dialog


def _go_to(phone, dialog):  # noqa: C901 - one case for each dialog
    match dialog:
        case "setup" | "friends" | "settings":
            phone.open(dialog)
        case "scan":
            phone.open("friends", dialog)
        case "people" | "rules":
            phone.open("settings", dialog)
        case "progress":
            phone.tap("practice").wait("progress").tap("progress")
        case "mistake":
            _give(phone, own_game(1, "Ana").encode())
            phone.open("review").wait(".mistake").tap(".mistake")
        case "question":
            _give(phone, ana_and_leo("Mode: link").encode())
            phone.tap('[data-testid="seat"][data-arg="1"]', "play-here")
        case "sheets":
            phone.tap("start").open("share").tap("more").open(dialog)
        case "install":
            phone.open("settings", dialog)
        case "restore":
            _give(phone, b"Yahtzee backup 1\n\n@ end\n")
        case "pad_entry":
            phone.tap("pad", '[data-box="chance"]')
        case "real_dice":
            phone.tap("pad", "real-dice", *(f'.faces [data-arg="{face}"]' for face in "12345"))
            phone.tap("ask-coach")
        case "calendar":
            _give(phone, _own_save(FROZEN / "record-1-daily.txt"))
            phone.wait("streak")
            phone.open(dialog)
        case "standing" | "seats":
            _give(phone, _own_save(FROZEN / "record-1-match.txt"))
            phone.open("menu", dialog)
        case "menu":
            phone.tap("start").open(dialog)
        case "share":
            phone.tap("start").open(dialog).tap('[data-action="code"]').wait("qr")
        case _:
            _give(phone, _own_save(FROZEN / "record-1-game.txt"))
            phone.open("menu", dialog)


def _go_live(phone, dialog):
    _give(phone, IN_MID_TURN)
    phone.tap("share", "live").wait("qr")
    if dialog == "live_join":
        address = phone.find("share-link").get_property("value")
        phone.run("localStorage.clear(); sessionStorage.clear()")
        phone.visit(address).wait("seat")


def _own_save(path):
    """An exported save of that record, in which every seat is played on this device."""
    game = loads(path.read_bytes())
    return (
        Save(game, read_seats("1") * len(game.sheets), "2031-04-09T12:00:00.000Z").text().encode()
    )
