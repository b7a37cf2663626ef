"""The statistics screen."""

from yahtzee.rules.dice import FACES
from yahtzee.rules.scoring import BOXES
from yahtzee.stats.result import name_of_person
from yahtzee.stats.summary import Fairness, Summary
from yahtzee.strategy.par import par
from yahtzee.ui.figures import chart, grid, row
from yahtzee.ui.parts import choices, rules_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.screens.statistics.screen import Statistics
    from yahtzee.stats.result import Result
    from yahtzee.ui import View

CHART_GAMES = 30


def statistics_view(screen: "Statistics") -> "View":
    """One person's figures in one series, then the dice of everyone here."""
    words, shown = screen.app.words, screen.shown
    tallies = (
        ("people", [digest.people for digest in screen.digests]),
        ("bots", [digest.bots for digest in screen.digests]),
    )
    fairness = [(who, Fairness(counts)) for who, counts in tallies]
    return {
        "none": "" if shown else words("statistics.none"),
        "player": _player(screen, shown) if shown else None,
        "fair_title": words("fair.title"),
        "fair_about": words("fair.about"),
        "fair": [_fairness(who, fair, words) for who, fair in fairness if fair.dice],
        "export_title": words("csv.title") if shown else "",
        "exports": choices([(d, words("csv." + d)) for d in ("fr", "en")] if shown else [], ""),
    }


def _player(screen: "Statistics", shown: "list[Result]") -> "View":
    words = screen.app.words
    summary, optimal = Summary(shown), par(shown[0].rules)
    people = sorted({(name_of_person(result.person), result.person) for result in screen.results})
    series = {result.series: result for result in screen.results if result.person == screen.person}
    labels = [
        (key, f"{rules_name(series[key].rules, words)} · {words('series.' + series[key].kind)}")
        for key in sorted(series)
    ]
    figures = (
        ("games", str(summary.games)),
        ("wins", f"{summary.wins}/{summary.contests}" if summary.contests else "–"),
        ("best", str(summary.best)),
        ("mean", words.number(summary.mean, 1)),
    )
    rows = [
        row(words("box." + box), [words.number(mine, 1), words.number(best, 1)])
        for box, mine, best in zip(BOXES, summary.boxes, optimal.boxes)
    ]
    totals = [words.number(summary.mean, 1), words.number(optimal.total, 1)]
    rows.append(row(words("sum.total"), totals, strong=True))
    for rate in ("upper_bonus_rate", "yahtzee_rate"):
        shares = [words.percent(getattr(source, rate)) for source in (summary, optimal)]
        rows.append(row(words("statistics." + rate), shares))
    head = [words("sheets.box"), name_of_person(screen.person), words("statistics.optimal")]
    return {
        "person_label": words("csv.player"),
        "person": screen.person,
        "people": choices([(person, name) for name, person in people], ""),
        "series_label": words("statistics.series"),
        "series": screen.series,
        "all_series": choices(labels, ""),
        "figures": [
            {"label": words("statistics." + key, count=summary.games), "value": value}
            for key, value in figures
        ],
        "charts": _charts(screen, shown[-CHART_GAMES:]) if len(shown) > 1 else [],
        "grid": grid(words("statistics.boxes"), head, rows),
    }


def _charts(screen: "Statistics", recent: "list[Result]") -> "list[View]":
    app = screen.app
    words, name = app.words, name_of_person(screen.person)
    first, last = [app.host.spell_date(r.date, words.language) for r in (recent[0], recent[-1])]
    totals = [
        (name, [float(result.sheet.total) for result in recent]),
        (words("statistics.optimal"), [par(recent[0].rules).total] * len(recent)),
    ]
    charts = [chart(words("statistics.totals", count=len(recent)), totals, (first, last), words)]
    losses = [result.loss for result in recent if result.loss is not None]
    if len(losses) == len(recent):
        charts.append(chart(words("statistics.losses"), [(name, losses)], (first, last), words, 2))
    return charts


def _fairness(who: str, fair: Fairness, words: "Words") -> "View":
    expected = f"{words.number(fair.expected)} ± {words.number(fair.margin)}"
    rows = [row(str(face), [count, expected]) for face, count in zip(FACES, fair.counts)]
    head = [words("fair." + column) for column in ("face", "seen", "expected")]
    verdict = words("fair.rare" if fair.is_rare else "fair.usual")
    return grid(f"{words('fair.' + who, count=fair.dice)} · {verdict}", head, rows)
