"""Calendar entries for the daily challenge and for the family's evening."""

import re

from tests.flows.test_family import MINUTE, found, join
from yahtzee.circles.family import ROSTER, Family
from yahtzee.library.circles import family_ids


def properties(text):
    """Those of the event, unfolded, once the file's lines are seen to be those of RFC 5545."""
    *lines, end = text.split("\r\n")
    assert (lines[:2], lines[-1], end) == (["BEGIN:VCALENDAR", "VERSION:2.0"], "END:VCALENDAR", "")
    assert all(len(line.encode()) <= 75 and "\n" not in line for line in lines)
    event = text.replace("\r\n ", "").split("BEGIN:VEVENT\r\n")[1].split("BEGIN:VALARM")[0]
    return dict(line.split(":", 1) for line in event.splitlines())


def shared(me):
    library = me.phone.app.library
    return Family(library, family_ids(library.store)[0])


def test_the_daily_challenge_comes_every_day_and_a_later_entry_takes_its_place(person):
    me = person().tap("daily").finish().tap("streak")
    first = properties(me.download("remind"))
    me.wait(2 * MINUTE).find("reminder-hour").select_option("07")
    second = properties(me.download("remind"))
    assert (first["DTSTART"], second["DTSTART"]) == ("20310409T180000", "20310409T070000")
    assert (first["RRULE"], first["SUMMARY"]) == ("FREQ=DAILY", "Yahtzee · Today’s challenge")
    assert re.fullmatch(r"20310409T\d{6}Z", first["DTSTAMP"])
    assert first["UID"] == second["UID"]
    assert int(first["SEQUENCE"]) < int(second["SEQUENCE"]) < 2**31


def test_the_evening_that_one_member_chose_is_offered_to_the_others(family):
    ana, leo = found(family), join(family, "Léo")
    ana.find("reminder-day").select_option("FR")
    ana.find("reminder-hour").select_option("20")
    hers = ana.download("remind")
    family.wait(2 * MINUTE)
    for text in (hers, leo.download("remind")):
        entry = properties(text)
        assert (entry["DTSTART"], entry["RRULE"]) == ("20310411T200000", "FREQ=WEEKLY;BYDAY=FR")
        assert "#" not in text


def test_a_familys_name_stays_text_and_an_evening_that_is_none_is_ignored(family):
    me = found(family)
    shared(me).change(ROSTER, "Name", "a,b;c\\" + "🎲" * 30)
    shared(me).change(ROSTER, "Evening", "FR;COUNT=1 99")
    entry = properties(me.close().tap("family").download("remind"))
    assert entry["SUMMARY"] == r"Yahtzee · a\,b\;c\\" + "🎲" * 30
    assert entry["RRULE"] == "FREQ=WEEKLY;BYDAY=SU"
