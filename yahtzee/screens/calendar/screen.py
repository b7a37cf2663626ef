"""The daily challenges, month by month. Any past day can be played."""

from yahtzee import days
from yahtzee.errors import Refusal
from yahtzee.library.digest import digest_of
from yahtzee.stats import daily
from yahtzee.ui.reminder import Reminder
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.ui import View

_WEEK = 7


class CalendarScreen(Screen):
    """A day that is played late shows its total, and does not mend the streak."""

    name = "calendar"

    def opened(self) -> None:
        self._month = days.month_after(self.app.host.local_day(self.app.host.now()), 0)
        self._reminder = Reminder(self.app, "18")
        self.parts = (self._reminder,)
        self.storage_changed()

    def storage_changed(self) -> None:
        self._days = daily.Days(self.app.library, self.app.library.lineup.me)
        self._streak = self._days.streak()
        self._show()

    def view(self) -> "View":
        words, spell = self.app.words, self.app.host.spell_date
        # That year began on a Monday.
        week = [f"2024-01-{1 + words.first_weekday + index:02}" for index in range(_WEEK)]
        return {
            "streak": words("daily.streak", count=self._streak),
            "month": spell(self._month, words.language, "month"),
            "is_latest": self._month[:7] >= self._days.today[:7],
            "weekdays": [{"name": spell(day, words.language, "weekday")} for day in week],
            "days": [self._day(day) for day in days.days_of(self._month)],
            "first": (days.weekday(self._month) - words.first_weekday) % _WEEK + 1,
            "reminder": self._reminder.view(),
        }

    def on_remind(self) -> None:
        self._reminder.hand_over(self.app.words("way.daily"), "daily")

    def on_month(self, step: str) -> None:
        self._month = days.month_after(self._month, int(step))
        self._show()

    def _show(self) -> None:
        self._states = {day: self._days.state(day) for day in days.days_of(self._month)}
        self._totals: dict[str, int] = {}
        self.tasks.start(self.work(self._read_totals()), "totals")

    def _read_totals(self) -> "Iterator[float]":
        keys = [head.key for day in days.days_of(self._month) for head in self._days.attempts(day)]
        for done, key in enumerate(keys):
            try:
                results = digest_of(self.app.library.games, key).results
            except Refusal:
                continue
            for result in results:
                if result.kind != "retry" or result.key[:10] not in self._totals:
                    self._totals[result.key[:10]] = result.total
            yield done / len(keys)

    def _day(self, day: str) -> "View":
        words, state, total = self.app.words, self._states[day], self._totals.get(day)
        points = "" if total is None else ", " + words("result.points", count=total)
        return {
            "way": "challenge daily " + day,
            "number": int(day[8:]),
            "total": "…" if state == "begun" else "" if total is None else total,
            "state": state,
            "today": "date" if day == self._days.today else None,
            "is_future": day > self._days.today and state == "new",
            "label": f"{words.date(day)}, {words('calendar.' + state)}{points}",
        }
