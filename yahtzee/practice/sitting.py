"""A sitting of practice: one person's puzzles, each put on the table in turn."""

from yahtzee.days import day_number
from yahtzee.errors import Refusal
from yahtzee.library.form import checksum
from yahtzee.library.practice import FOUND, MISSED, OPEN, Practice
from yahtzee.library.save import Save
from yahtzee.library.seat import HERE, Seat
from yahtzee.library.seating import record_name
from yahtzee.play.ways import Way
from yahtzee.practice.puzzle import position_of
from yahtzee.strategy.themes import THEMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.host import Host
    from yahtzee.i18n import Words
    from yahtzee.library import Library
    from yahtzee.library.practice import Progress
    from yahtzee.practice.bank import Bank
    from yahtzee.rules.game import Game

#: Where a puzzle comes from: the day's five, one's own mistakes, a theme, or a link.
TODAY, MISTAKES, DRILL, SENT = "today", "mistakes", "drill", "sent"


def today(host: "Host") -> int:
    """The number of the local day."""
    return day_number(host.local_day(host.now()))


class Sitting:
    """The person with the id `who` wishes for `TODAY`, for their `MISTAKES`, or for a theme."""

    def __init__(self, library: "Library", who: str, wish: str = TODAY) -> None:
        self.library = library
        self.practice = Practice(library, who)
        self.wish = wish
        # Whether the mistakes of the person's latest games have been looked for.
        self.has_gathered = False
        self.bank: Bank | None = None

    def next(self) -> "Puzzle":
        """What is wished for; else the day's puzzles, the mistakes due, then each theme in turn."""
        assert self.bank
        progress, day, theme = self.practice.read(), today(self.library.host), self.wish
        level = progress.marks_on(day).find(OPEN)
        if theme not in THEMES:
            mistake = _first_due(progress, day) if level < 0 or self.wish == MISTAKES else ""
            if mistake:
                return Puzzle(self, MISTAKES, mistake)
            if level >= 0:
                return Puzzle(self, TODAY, self.bank.daily(day, level), level)
            counts = [progress.drawn.get(each, 0) for each in THEMES]
            theme = THEMES[counts.index(min(counts))]
        return Puzzle(self, DRILL, self.bank.drill(theme, progress.drawn.get(theme, 0)), 0, theme)


class Puzzle(Way):
    """The position `code`, on the real table. It is no game, so no save is kept of it.

    One of the day has a `level`, and a drill has a `theme`.
    """

    screen = "puzzle"
    is_kept = False

    def __init__(
        self, sitting: Sitting, source: str, code: str, level: int = 0, theme: str = ""
    ) -> None:
        self.sitting = sitting
        self.source = source
        self.code = code
        self.level = level
        self.theme = theme
        self.day = today(sitting.library.host)

    def save(self, words: "Words") -> Save:
        """What goes on the table. Raises `Refusal` if `code` is no position."""
        library, who = self.sitting.library, self.sitting.practice.who
        name = record_name(library.people, library.people.get(who), words)
        return Save(position_of(self.code, name), (Seat(HERE, who),), library.host.now())

    def note(self, is_right: bool) -> bool:
        """Keep an answer, unless another tab or an earlier visit gave one. Says whether it did."""
        practice, day, mark = self.sitting.practice, self.day, checksum(self.code)
        progress = practice.read()
        if self.source == TODAY:
            if progress.marks_on(day)[self.level] != OPEN:
                return False
            progress.mark(day, self.level, FOUND if is_right else MISSED)
        elif self.source == DRILL:
            progress.drawn[self.theme] = progress.drawn.get(self.theme, 0) + 1
        elif self.source == SENT:
            if mark in progress.taken:
                return False
            progress.taken[mark] = day
        progress.answer(self.code, day, is_right)
        practice.write(progress, int(is_right))
        return True

    def door(self) -> str:
        wish = self.code if self.source == SENT else self.sitting.wish
        return f"{self.screen} {wish} {self.sitting.practice.who}"

    def label(self, game: "Game", words: "Words") -> str:
        return words("way.practice")

    def may_change_rules(self, save: "Save") -> bool:
        return False

    def dialogs(self, save: "Save") -> list[str]:
        return []


def _first_due(progress: "Progress", day: int) -> str:
    for card in progress.due(day):
        try:
            position_of(card.code)
        except Refusal:
            continue
        return card.code
    return ""
