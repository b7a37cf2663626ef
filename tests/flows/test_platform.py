"""What the app does when the device refuses: to share or to copy."""

import pytest

from yahtzee.ui.sharing import share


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
