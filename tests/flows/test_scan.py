"""The scanner opens any of our codes, explains any other, and never leaves the camera on."""

from pathlib import Path

import pytest

from tests.records import played
from yahtzee import link, loads

GAME = "https://example.org/#" + link.encode(loads(played("Ana", "Léo", turns=3)))
FROZEN = Path(__file__).parents[1] / "data/frozen"


def show(me, code):
    me.phone.in_view = code
    return me.wait(500).wait()


@pytest.fixture
def me(person):
    me = person().tap("games", "scan", "camera").wait(10)
    assert me.phone.is_filming
    return me


@pytest.mark.parametrize("path", sorted(FROZEN.glob("*link-1*.txt")), ids=lambda path: path.stem)
def test_every_kind_of_link_opens_and_the_camera_is_released(me, path):
    show(me, "https://example.org/#" + path.read_text().strip()).lacks("viewfinder")
    assert me.find("menu").is_visible() or me.find("join").is_visible()
    assert not me.phone.is_filming


@pytest.mark.parametrize("event", [("close",), ("back",), ("key", "Escape"), ("paste", GAME)])
def test_leaving_releases_the_camera(me, event):
    assert not me.send(*event).wait(500).phone.is_filming


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("WIFI:S:train;;", "not from this game"),
        ("https://example.com/menu#top", "not from this game"),
        (GAME[:-4], "does not open"),
    ],
)
def test_another_code_is_explained_while_in_view_and_scanning_goes_on(me, code, said):
    show(me, code).wait(10_000).sees("scan-status", said)
    show(me, "").wait(5_000).sees("scan-status", "Point at")
    assert len(show(me, GAME).game().turns) == 3


@pytest.mark.parametrize(
    ("outcome", "said"), [("refused", "not allowed"), ("missing", "cannot find"), ("", "not start")]
)
def test_without_a_camera_a_link_can_be_pasted(person, outcome, said):
    me = person()
    me.phone.camera_outcome = outcome
    me.tap("friends", "scan", "camera").wait(10).sees("scan-status", said).lacks("viewfinder")
    me.find("paste").fill("hello")
    me.act("open_pasted").is_alerted("does not open").find("paste").fill(GAME)
    assert len(me.act("open_pasted").lacks("#dialog").game().turns) == 3


def test_a_camera_that_is_taken_away_can_be_asked_for_again(me):
    me.phone.is_filming, me.phone.camera_outcome = False, "refused"
    me.wait(500).sees("scan-status", "not allowed").phone.camera_outcome = "on"
    assert len(show(me.act("start_camera"), GAME).game().turns) == 3


def test_one_way_in_takes_a_link_or_a_file_and_asks_for_no_camera(person):
    me = person().tap("friends", "scan").wait(500).act("ask", "choose_file")
    assert (me.phone.is_filming, me.phone.requests[-1]) == (False, "choose_file")
    me.find("paste").fill(GAME)
    assert len(me.act("open_pasted").game().turns) == 3
