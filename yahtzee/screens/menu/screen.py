"""The table's menu."""

from yahtzee.days import day_after
from yahtzee.rules.pad import Pad
from yahtzee.rules.seed import is_daily
from yahtzee.ui.screen import PlayScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View

# These come after the dialogs that the way to play has for its game.
_OF_THE_APP = ["rules", "games", "progress", "settings"]
_FIRST_DAY = "1950-01-01"


class MenuScreen(PlayScreen):
    """What can be done with this game, then the rest of the app."""

    name = "menu"
    gives_way = True

    def opened(self) -> None:
        save = self.referee.save
        self._day = self.app.host.local_day(save.played or save.date)

    def on_date(self, day: str) -> None:
        self._day = day
        if self._is_past_day():
            self.referee.change_date(day)

    def view(self) -> "View":
        words = self.app.words
        relabelled = {} if self.game.setup.is_standard else {"review": "replay"}
        date = {"day": self._day, "today": self._today(), "wrong": not self._is_past_day()}
        return {
            "date": date if isinstance(self.game, Pad) else None,
            "is_saved": self.referee.way.is_kept
            and not self.app.library.store.unsaved
            and self.referee.way.is_worth_keeping(self.referee.save),
            "entries": [
                {
                    "name": name,
                    "icon": "#icon-" + name,
                    "label": words(relabelled.get(name, name) + ".title"),
                    "hook": "rules" if name == "rules" else None,
                }
                for name in self.referee.way.dialogs(self.referee.save) + _OF_THE_APP
            ],
        }

    def _today(self) -> str:
        return self.app.host.local_day(self.app.host.now())

    def _is_past_day(self) -> bool:
        day = self._day
        return is_daily(day) and _FIRST_DAY <= day <= self._today() and day_after(day, 0) == day
