"""Which puzzle comes next for a person, and what their answer does to their progress."""

from yahtzee.errors import Refusal
from yahtzee.practice.puzzle import position_of
from yahtzee.saves.practice import OPEN, read_progress, write_progress
from yahtzee.strategy.themes import THEMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from yahtzee.practice.bank import Bank
    from yahtzee.saves.practice import Progress
    from yahtzee.saves.store import Store

    class Owner(Protocol):
        @property
        def owners(self) -> list[str]: ...


#: Where a puzzle comes from: the day's five, one's own mistakes, a theme, or a link.
TODAY, MISTAKES, DRILL, SENT = "today", "mistakes", "drill", "sent"


class Exercise:
    """The puzzle `code`, set on `day`. One of the day has a `level`, and a drill a `theme`."""

    def __init__(self, source: str, code: str, day: int, level: int = 0, theme: str = "") -> None:
        self.source = source
        self.code = code
        self.day = day
        self.level = level
        self.theme = theme


class Course:
    """The practice of a `learner`, who wishes for `TODAY`, for their `MISTAKES`, or for a theme.

    The progress is read anew each time, since another tab may have added to it.
    """

    def __init__(self, store: "Store", learner: "Owner", wish: str = TODAY) -> None:
        self._store = store
        self._learner = learner
        self.wish = wish

    def progress(self) -> "Progress":
        """The person's progress as it is now."""
        return read_progress(self._store, self._learner.owners)

    def next(self, bank: "Bank", day: int) -> Exercise:
        """What is wished for; else the day's puzzles, the mistakes due, then each theme in turn."""
        progress = self.progress()
        level = progress.marks_on(day).find(OPEN)
        theme = self.wish
        if theme not in THEMES:
            mistake = _first_due(progress, day) if level < 0 or self.wish == MISTAKES else ""
            if mistake:
                return Exercise(MISTAKES, mistake, day)
            if level >= 0:
                return Exercise(TODAY, bank.daily(day, level), day, level)
            counts = [progress.drawn.get(each, 0) for each in THEMES]
            theme = THEMES[counts.index(min(counts))]
        return Exercise(DRILL, bank.drill(theme, progress.drawn.get(theme, 0)), day, theme=theme)

    def note(self, exercise: Exercise, is_right: bool) -> bool:
        """Keep the first answer to `exercise`, and say whether it could be kept."""
        progress = self.progress()
        if exercise.source == TODAY:
            if progress.marks_on(exercise.day)[exercise.level] != OPEN:
                # Another tab has answered it.
                return True
            progress.mark(exercise.day, exercise.level, is_right)
        elif exercise.source == DRILL:
            progress.drawn[exercise.theme] = progress.drawn.get(exercise.theme, 0) + 1
        progress.answer(exercise.code, exercise.day, is_right)
        return write_progress(self._store, self._learner.owners, progress)


def _first_due(progress: "Progress", day: int) -> str:
    for card in progress.due(day):
        try:
            position_of(card.code)
        except Refusal:
            continue
        return card.code
    return ""
