"""A person's practice, accuracy and themes, in words and figures."""

from yahtzee.library.practice import OPEN
from yahtzee.practice import habits
from yahtzee.strategy.themes import OTHER, THEMES
from yahtzee.ui.figures import chart
from yahtzee.ui.training import day_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library.practice import Progress
    from yahtzee.ui import View

_MOST_WEEKS = 26


def practice(progress: "Progress", day: int, words: "Words") -> "View":
    """The day's puzzles, and the mistakes that have come back."""
    marks, due = progress.marks_on(day), len(progress.due(day))
    waiting = [
        card.due - day for card in progress.cards.values() if card.due > day and not card.is_learnt
    ]
    solved = sum(progress.solved.values())
    if due:
        mistakes = words("progress.due", count=due)
    elif waiting:
        mistakes = words("progress.waiting", count=min(waiting))
    else:
        mistakes = words("progress.none_due")
    return {
        "day": day_view(marks, words),
        "play": words("progress.play" if OPEN in marks else "progress.play_more"),
        "mistakes": mistakes,
        "due": bool(due),
        "solved": words("progress.solved", count=solved) if solved else "",
    }


def trend(games: "list[tuple[str, int]]", helped: int, words: "Words") -> "View":
    """From each game's date and accuracy: the latest, and a line by weeks, or else by games."""
    weeks = habits.by_week([(date, float(percent)) for date, percent in games])[-_MOST_WEEKS:]
    points = weeks if len(weeks) > 1 else games
    line, course = None, ""
    if len(weeks) > 1:
        before, after = [words.percent(weeks[at][1] / 100) for at in (0, -1)]
        course = words("progress.course", before=before, after=after)
    if len(points) > 1:
        line = chart(
            words("progress.by_week" if len(weeks) > 1 else "progress.by_game"),
            [(words("review.accuracy"), [percent for _, percent in points])],
            (words.date(points[0][0]), words.date(points[-1][0])),
            words,
            most=100,
        )
    return {
        "latest": {"share": games[-1][1], "accuracy": words.percent(games[-1][1] / 100)}
        if games
        else None,
        "course": course,
        "chart": line,
        "helped": words("progress.helped", count=helped) if helped else "",
    }


def basis(games: int, costs: "dict[str, float]", words: "Words") -> str:
    """How many games the themes come from, and what they leave out."""
    if not games:
        return ""
    rest = int(costs.get(OTHER, 0) + 0.5)
    sentences = [words("progress.basis", count=games)]
    return " ".join(sentences + ([words("progress.other", count=rest)] if rest else []))


def themes(
    costs: "dict[str, float]", opened: str, figures: "tuple[int, int] | None", words: "Words"
) -> "list[View]":
    """Each theme, the costliest first. The one that is `opened` has its lesson."""
    most = max([costs.get(theme, 0) for theme in THEMES] + [1])
    return [
        {
            "theme": theme,
            "name": words("theme." + theme),
            "cost": _cost(costs[theme], words) if costs else "",
            "share": f"{costs.get(theme, 0) / most:.2f}",
            "opened": theme == opened,
            "lesson": _lesson(theme, figures, words) if theme == opened else None,
        }
        for theme in (habits.costliest(costs) if costs else THEMES)
    ]


def _cost(points: float, words: "Words") -> str:
    count = int(points + 0.5)
    return words("progress.cost", count=count) if count else words("progress.no_cost")


def _lesson(theme: str, figures: "tuple[int, int] | None", words: "Words") -> "View":
    """Two facts, whose figures come from the solver, and what to do about them."""
    lines = [words(f"lesson.{theme}_{n}", count=count) for n, count in enumerate(figures or (), 1)]
    return {"theme": theme, "lines": [{"text": text} for text in lines + [words("tip." + theme)]]}
