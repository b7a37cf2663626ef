"""A recurring entry for a person's own calendar, as RFC 5545 has it: the page cannot notify."""

from yahtzee.days import day_after, day_number, weekday
from yahtzee.draws import derive
from yahtzee.ui.switch import choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View
    from yahtzee.ui.app import App

#: From Monday.
WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
HOURS = tuple(f"{hour:02}" for hour in range(6, 24))
_LONGEST_LINE = 75


class Reminder:
    """The part of a screen that chooses its `hour`, and its `day` unless it is for every day."""

    def __init__(self, app: "App", hour: str, day: str = "") -> None:
        self._app = app
        self.hour, self.day = hour, day

    def view(self) -> "View":
        """For the template `reminder`."""
        words, spell = self._app.words, self._app.host.spell_date
        # That year began on a Monday.
        days = [
            (day, spell(f"2024-01-0{1 + at}", words.language, "day"))
            for at, day in enumerate(WEEKDAYS)
        ]
        return {
            "title": words("reminder.evening" if self.day else "reminder.daily"),
            "weekly": {"day": self.day, "days": choices(days, "")} if self.day else None,
            "hour": self.hour,
            "hours": choices([(hour, hour + ":00") for hour in HOURS], ""),
        }

    def on_reminder_day(self, day: str) -> None:
        self.day = day

    def on_reminder_hour(self, hour: str) -> None:
        self.hour = hour

    def hand_over(self, title: str, topic: str) -> None:
        """A later entry on the same `topic` takes this one's place. Its hour is the local one."""
        host = self._app.host
        now, address = host.now(), host.address()
        first = host.local_day(now)
        while self.day and WEEKDAYS[weekday(first)] != self.day:
            first = day_after(first)
        title = _escaped("Yahtzee · " + title)
        lines = (
            "BEGIN:VCALENDAR",
            "VERSION:2.0",
            "PRODID:-//Yahtzee//Reminder//EN",
            "BEGIN:VEVENT",
            "UID:yahtzee-" + derive(topic, address),
            "DTSTAMP:" + now[:19].replace("-", "").replace(":", "") + "Z",
            "SEQUENCE:" + str((day_number(now[:10]) * 24 + int(now[11:13])) * 60 + int(now[14:16])),
            "DTSTART:" + first.replace("-", "") + f"T{self.hour}0000",
            "DURATION:PT15M",
            "RRULE:FREQ=" + ("WEEKLY;BYDAY=" + self.day if self.day else "DAILY"),
            "SUMMARY:" + title,
            "DESCRIPTION:" + _escaped(address),
            "URL:" + address,
            "BEGIN:VALARM",
            "ACTION:DISPLAY",
            "DESCRIPTION:" + title,
            "TRIGGER:PT0S",
            "END:VALARM",
            "END:VEVENT",
            "END:VCALENDAR",
        )
        host.download("yahtzee.ics", [_folded(line) for line in lines])


def _escaped(text: str) -> str:
    for mark in "\\;,":
        text = text.replace(mark, "\\" + mark)
    return text.replace("\n", "\\n")


def _folded(line: str) -> str:
    """The limit is in bytes, and no character may be cut."""
    folded, size = "", 0
    for character in line:
        width = len(character.encode())
        if size + width > _LONGEST_LINE:
            folded, size = folded + "\r\n ", 1
        folded, size = folded + character, size + width
    return folded + "\r\n"
