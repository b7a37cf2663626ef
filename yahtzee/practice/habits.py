"""Where a person's points go: what each theme costs them, and their accuracy week by week."""

from yahtzee.days import week_number
from yahtzee.library.order import in_order
from yahtzee.strategy.themes import OTHER, THEMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.stats.report import Report


def costs(reports: "list[Report]") -> "dict[str, float]":
    """The points that each theme, and `OTHER`, costs in a game. Only own rounds count."""
    games = sum([report.share for report in reports])
    totals = dict.fromkeys(THEMES + (OTHER,), 0.0)
    for report in reports:
        for slip in report.slips:
            totals[slip.theme] += slip.cost / games
    return totals


def costliest(totals: "dict[str, float]") -> "list[str]":
    """The themes of `costs`, the costliest first."""
    return in_order(THEMES, lambda theme: -totals[theme])


def by_week(games: "list[tuple[str, float]]") -> "list[tuple[str, float]]":
    """From each game's date and accuracy, oldest first: each week's first date and its mean."""
    weeks: list[tuple[str, list[float]]] = []
    for date, accuracy in games:
        if not weeks or week_number(date) != week_number(weeks[-1][0]):
            weeks.append((date, []))
        weeks[-1][1].append(accuracy)
    return [(date, sum(each) / len(each)) for date, each in weeks]
