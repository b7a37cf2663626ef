"""What a puzzle adds to the table: its heading, its task, and what becomes of the answer."""

from yahtzee.practice.course import DRILL, MISTAKES, TODAY
from yahtzee.saves.practice import DAILY, FOUND, OPEN
from yahtzee.ui.parts import rules_name
from yahtzee.ui.training import day_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.practice.course import Exercise
    from yahtzee.rules.game import Game
    from yahtzee.saves.practice import Progress
    from yahtzee.ui import View


def heading(exercise: "Exercise", position: "Game", words: "Words") -> "dict[str, str]":
    """The two lines of the bar."""
    parts = [words("stage.round", round=position.round), rules_name(position.rules, words)]
    if exercise.source == TODAY:
        title = words("puzzle.today", number=exercise.level + 1, count=DAILY)
        parts[0] = words(f"level.{exercise.level + 1}")
    elif exercise.source == DRILL:
        title = words("theme." + exercise.theme)
    else:
        title = words("puzzle.mistake" if exercise.source == MISTAKES else "puzzle.sent")
    return {"title": title, "stage": " · ".join(parts)}


def task(exercise: "Exercise", progress: "Progress", name: str, words: "Words") -> "View":
    """The strip under the bar: the task, and the way to the person's progress."""
    level = exercise.level if exercise.source == TODAY else -1
    return {"name": name, "day": day_view(progress.marks_on(exercise.day), words, level)}


def news(exercise: "Exercise", outcome: str, progress: "Progress", words: "Words") -> str:
    """What the answer did to the person's progress."""
    if outcome in ("unkept", "again"):
        return words("puzzle." + outcome)
    sentences = [words("puzzle.helped")] if outcome == "helped" else []
    card, marks = progress.card(exercise.code), progress.marks_on(exercise.day)
    if card and card.last == exercise.day:
        days = card.due - exercise.day
        key = (
            "puzzle.learnt" if card.is_learnt else "puzzle.later" if days > 1 else "puzzle.tomorrow"
        )
        sentences.append(words(key, count=days))
    if exercise.source == TODAY and OPEN not in marks:
        sentences.append(words("puzzle.found", count=marks.count(FOUND), out_of=DAILY))
    return " ".join(sentences)
