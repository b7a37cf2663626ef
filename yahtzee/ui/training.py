"""What the screens of a learner share: the offer of the training mode, and the day's marks."""

from yahtzee.saves.practice import DAILY, FOUND, MISSED, OPEN
from yahtzee.ui.parts import choices, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.ui import View
    from yahtzee.ui.app import App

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
