"""The first screen's fit, and the calendar entry that it leads to."""

import pytest

from tests.browser.overflow import BROKEN_WORDS, OVERFLOWS
from yahtzee.tools.site.words import languages

NOTE_TYPES = """() => {
    const make = URL.createObjectURL;
    URL.createObjectURL = file => { window.fileType = file.type; return make(file); };
}"""


@pytest.mark.parametrize("language", languages())
def test_a_first_visitor_sees_all_of_it_without_scrolling(person, language):
    me = person(locale=language)
    for width, height in ((320, 553), (390, 664), (568, 320), (1280, 800)):
        me.page.set_viewport_size({"width": width, "height": height})
        assert me.page.evaluate(OVERFLOWS) + me.page.evaluate(BROKEN_WORDS) == [], width
        assert me.page.evaluate("document.documentElement.scrollHeight") == height
    assert me.find("#base button:visible").count() <= 10


def test_a_calendar_entry_has_its_own_type_and_no_byte_order_mark(person):
    me = person().tap("daily").finish().go_home().wait_for("calendar").tap("calendar")
    me.page.evaluate(NOTE_TYPES)
    me.find("reminder-hour").select_option("07")
    entry = me.download("remind")
    assert me.page.evaluate("fileType") == "text/calendar"
    assert entry.startswith(b"BEGIN:VCALENDAR\r\n")
    assert b"T070000\r\n" in entry
    assert "SUMMARY:Yahtzee · Today’s challenge\r\n".encode() in entry
