"""What the screens of a learner share: the training mode's switch, the day's marks, and reports."""

from yahtzee.library.practice import DAILY, FOUND, MISSED, OPEN
from yahtzee.ui.switch import choices, switch
from yahtzee.ui.values import fetch_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.i18n import Words
    from yahtzee.library.digest import Result
    from yahtzee.practice.reports import Reports
    from yahtzee.stats.report import Report
    from yahtzee.ui import View
    from yahtzee.ui.app import App
    from yahtzee.ui.screen import Screen

_STATES = {OPEN: "open", MISSED: "missed", FOUND: "found"}


def training_switch(app: "App") -> "View":
    """The same setting as in the settings, for the template `switch`."""
    words = app.words
    values = [("Training=" + value, words("value." + value)) for value in ("on", "off")]
    chosen = choices(values, "Training=" + app.settings["Training"])
    return switch(words("setting.Training"), words("setting.Training_about"), "set", chosen)


def day_view(marks: str, words: "Words", level: int = -1) -> "View":
    """A mark for each of the day's puzzles, for the template `day-marks`."""
    return {
        "label": words("puzzle.found", count=marks.count(FOUND), out_of=DAILY),
        "marks": [
            {"state": _STATES[mark], "current": at == level} for at, mark in enumerate(marks)
        ],
    }


async def make_reports(
    screen: "Screen",
    reports: "Reports",
    results: "list[Result]",
    take: "Callable[[Result, Report], None]",
) -> None:
    """Fetch what judging those games takes, then hand over their reports, in `screen`'s slices."""
    loaded = []
    for rules in {result.rules for result in results}:
        loaded += [rules] if await fetch_values(screen.app, rules) else []
    await screen.work(reports.make(results, loaded, take))
