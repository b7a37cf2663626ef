"""What a puzzle adds to the table: its heading, its task, and what becomes of the answer."""

from yahtzee.library.practice import DAILY, FOUND, OPEN
from yahtzee.practice.sitting import DRILL, MISTAKES, TODAY
from yahtzee.ui.parts import rules_name
from yahtzee.ui.training import day_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library.practice import Progress
    from yahtzee.practice.sitting import Puzzle
    from yahtzee.rules.game import Game
    from yahtzee.ui import View


def heading(puzzle: "Puzzle", position: "Game", words: "Words") -> "dict[str, str]":
    """The two lines of the bar."""
    parts = [words("stage.round", round=position.round), rules_name(position.rules, words)]
    if puzzle.source == TODAY:
        title = words("puzzle.today", number=puzzle.level + 1, count=DAILY)
        parts[0] = words(f"level.{puzzle.level + 1}")
    elif puzzle.source == DRILL:
        title = words("theme." + puzzle.theme)
    else:
        title = words("puzzle.mistake" if puzzle.source == MISTAKES else "puzzle.sent")
    return {"title": title, "stage": " · ".join(parts)}


def task(puzzle: "Puzzle", progress: "Progress", name: str, words: "Words") -> "View":
    """The strip under the bar: the task, and the way to the person's progress."""
    level = puzzle.level if puzzle.source == TODAY else -1
    return {"name": name, "day": day_view(progress.marks_on(puzzle.day), words, level)}


def news(puzzle: "Puzzle", outcome: str, progress: "Progress", words: "Words") -> str:
    """What the answer did to the person's progress."""
    if outcome in ("unkept", "again"):
        return words("puzzle." + outcome)
    sentences = [words("puzzle.helped")] if outcome == "helped" else []
    card, marks = progress.cards.get(puzzle.code), progress.marks_on(puzzle.day)
    if card and card.last == puzzle.day:
        days = card.due - puzzle.day
        key = (
            "puzzle.learnt" if card.is_learnt else "puzzle.later" if days > 1 else "puzzle.tomorrow"
        )
        sentences.append(words(key, count=days))
    if puzzle.source == TODAY and OPEN not in marks:
        sentences.append(words("puzzle.found", count=marks.count(FOUND), out_of=DAILY))
    return " ".join(sentences)
