"""What the app does when the device refuses: to share, to copy, or to keep its games for good."""

import pytest

from tests.records import ana, played
from yahtzee.ui.sharing import share

SAFARI = ("safari_tab", "iphone")


def try_sharing(me, outcome):
    """Gives a list, which gets the result and then "copied" if the link is copied instead."""
    # The words come with the second download, as the screens that share do.
    app, told = me.wait(2000).phone.app, []

    async def send():
        told.append(await share(app, "Hi", "https://example.org/", lambda: told.append("copied")))

    me.phone.share_outcome = outcome
    app.tasks.start(send())
    me.wait(10)
    return told


@pytest.mark.parametrize(("outcome", "left"), [("shared", True), ("cancelled", False)])
def test_a_share_that_is_made_or_cancelled_raises_no_alert(person, outcome, left):
    me = person()
    assert (try_sharing(me, outcome), me.phone.alert) == ([left], "")


def test_a_share_sheet_that_fails_offers_to_copy(person):
    me = person()
    told = try_sharing(me, "")
    me.is_alerted("Sending did not work").tap(".alert .button").wait(10).sees("notice", "Copied")
    assert (told, me.phone.clipboard) == ([False, "copied"], "Hi\nhttps://example.org/")


def test_a_copy_that_fails_too_is_not_counted(person):
    me = person()
    me.phone.can_copy = False
    told = try_sharing(me, "")
    me.tap(".alert .button").wait(10).is_alerted("Copying did not work")
    assert told == [False]


def test_safari_is_warned_of_once_and_not_before_there_is_something_to_lose(person):
    me = person(features=SAFARI).wait(2000).tap("start").go_home().wait(2000).lacks(".alert")
    me.give(played("Ana", turns=11)).take_turn().lacks(".alert").finish()
    me.is_alerted("Safari can erase").tap(".alert .button").wait(10).sees("erasable", "Back up")
    me.reload().wait(2000).give(played("Léo", turns=12)).finish().go_home().lacks(".alert")


def test_games_from_before_are_warned_of_on_the_first_screen(person):
    storage = person().give(ana("66123")).go_home().lacks(".alert").phone.storage
    person(storage=storage, features=SAFARI).wait(10).is_alerted("Safari can erase")
