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
    from yahtzee.stats.digest import Digest
    from yahtzee.stats.result import Result
    from yahtzee.ui import View
    from yahtzee.ui.app import App

CHART_GAMES = 30


def statistics_view(
    app: "App", digests: "list[Digest]", results: "list[Result]", shown: "list[Result]"
) -> "View":
    """The figures of `shown`, which are one person's in one series, then everyone's dice."""
    words = app.words
    tallies = (
        ("people", [digest.people for digest in digests]),
        ("bots", [digest.bots for digest in digests]),
    )
    fairness = [(who, Fairness(counts)) for who, counts in tallies]
    return {
        "none": "" if shown else words("statistics.none"),
        "player": _player(app, results, shown) if shown else None,
        "fair": [_fairness(who, fair, words) for who, fair in fairness if fair.dice],
        "export_title": words("csv.title") if shown else "",
        "exports": choices([(d, words("csv." + d)) for d in ("fr", "en")] if shown else [], ""),
    }


def _player(app: "App", results: "list[Result]", shown: "list[Result]") -> "View":
    words, person = app.words, shown[0].person
    summary, optimal = Summary(shown), par(shown[0].rules)
    people = sorted({(name_of_person(result.person), result.person) for result in results})
    series = {result.series: result for result in results if result.person == person}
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
    head = [words("sheets.box"), name_of_person(person), words("statistics.optimal")]
    return {
        "person": person,
        "people": choices([(each, name) for name, each in people], ""),
        "series": shown[0].series,
        "all_series": choices(labels, ""),
        "figures": [
            {"label": words("statistics." + key, count=summary.games), "value": value}
            for key, value in figures
        ],
        "charts": _charts(app, shown[-CHART_GAMES:]) if len(shown) > 1 else [],
        "grid": grid(words("statistics.boxes"), head, rows),
    }


def _charts(app: "App", recent: "list[Result]") -> "list[View]":
    words, name = app.words, name_of_person(recent[0].person)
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
