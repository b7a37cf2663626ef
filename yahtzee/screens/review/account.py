"""One player's part of the review: their accuracy, their luck, and their mistakes."""

from yahtzee.rules import dice
from yahtzee.screens.review.stepper import WORTH_A_LOOK
from yahtzee.ui.parts import small_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.stats.report import Report, Slip
    from yahtzee.stats.study import Study
    from yahtzee.stats.timeline import Column
    from yahtzee.ui import View

_FIRST_SHOWN = 5
_MOST_STARS = 5


def account_view(study: "Study", column: int, every_slip: bool, words: "Words") -> "View | None":
    """The account of that column, once its report is made."""
    report = study.report(column)
    if not report:
        return None
    expected, luck, loss = report.rounded
    terms = (
        ("expected", str(expected)),
        ("luck", words.number(luck, signed=True)),
        ("loss", words.number(-loss)),
        ("total", f"=\xa0{expected + luck - loss}"),
    )
    slips = [slip for slip in report.slips if slip.cost >= WORTH_A_LOOK]
    shown = slips if every_slip else slips[:_FIRST_SHOWN]
    return {
        "accuracy": words.percent(report.percent / 100),
        "share": report.percent,
        "stars": "★" * report.stars + "☆" * (_MOST_STARS - report.stars),
        "stars_label": words("review.stars", count=report.stars),
        "grade": words(f"grade.{report.stars}"),
        "terms": [{"label": words("review." + term), "value": value} for term, value in terms],
        "notes": _notes(report, study.timeline.columns[column], words),
        "mistakes_title": words("review.mistakes" if slips else "review.flawless"),
        "mistakes": [_mistake(study, column, rank, slip, words) for rank, slip in enumerate(shown)],
        "more": words("review.more", count=len(slips) - len(shown)) if slips != shown else "",
    }


def _notes(report: "Report", column: "Column", words: "Words") -> str:
    in_hand = column.total - report.total
    notes = [words("review.in_hand", points=in_hand)] if in_hand else []
    if report.share < 1:
        notes.append(words("review.handed_over", round=report.rounds + 1))
    if report.gambled:
        notes.append(words("review.gamble", points=words.number(report.gambled, 1)))
    return " ".join(notes)


def _mistake(study: "Study", column: int, rank: int, slip: "Slip", words: "Words") -> "View":
    """It shows the dice, and nothing of the better move."""
    timeline = study.timeline
    turn = timeline.steps[(slip.round - 1) * len(timeline.columns) + column].turn
    assert turn
    faces = dice.faces_by_roll(turn.rolls[: slip.roll])[-1]
    return {
        "which": f"{column} {rank}",
        "place": words("review.place", round=slip.round, roll=slip.roll),
        "dice": small_dice(faces),
        "cost": words("review.cost", count=int(slip.cost + 0.5)),
    }
