"""A history as the tab of results shows it."""

from yahtzee.i18n import isolate
from yahtzee.library.houses import mark_of
from yahtzee.library.order import in_order
from yahtzee.library.seating import Look, look_of
from yahtzee.rules.dice import FACES
from yahtzee.rules.player import LEVELS
from yahtzee.stats.history import MILESTONES
from yahtzee.stats.spreadsheet import dialects
from yahtzee.stats.summary import Fairness, Tally
from yahtzee.strategy.par import par
from yahtzee.ui.figures import chart, grid, row
from yahtzee.ui.parts import avatar
from yahtzee.ui.scores import score_line
from yahtzee.ui.sheet_choice import sheet_choices
from yahtzee.ui.switch import choices, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules import Rules
    from yahtzee.stats.history import History
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_KINDS = ("plain", "helped", "pad")
_RIVALS_SHOWN = 12
_ICONS = {"bonus": "icon-plus", "yahtzee": "icon-yahtzee", "high": "icon-match"}


class Choice:
    """The `person` on screen, and the filters.

    Totals of different sheets are never mixed: with no `rules`, those played most are shown.
    """

    def __init__(self, person: str) -> None:
        self.person = person
        self.rules = self.kind = ""


def results_view(app: "App", history: "History", choice: Choice, reading: int | None) -> "View":
    """`reading` is the number of finished games while they are still being read, then None."""
    words, has_games = app.words, any(key[0] == choice.person for key in history.tallies)
    fairness = [("people", Fairness(history.faces[:6])), ("bots", Fairness(history.faces[6:]))]
    is_rare = any(fair.is_rare for _, fair in fairness)
    return {
        "reading": "" if reading is None else words("statistics.reading", count=reading),
        "unreadable": words("statistics.unreadable", count=history.unreadable)
        * bool(history.unreadable),
        "none": not has_games and reading is None,
        "player": _player(app, history, choice) if has_games else None,
        "has_dice": any(fair.dice for _, fair in fairness),
        "fair_line": words("fair.line_rare" if is_rare else "fair.line_usual"),
        "fair": [_fairness(who, fair, words) for who, fair in fairness if fair.dice],
        "can_export": bool(history.tallies) and reading is None,
        "exports": [
            {"value": each, "label": words("csv." + each), "main": not index}
            for index, each in enumerate(dialects(words))
        ],
    }


def _player(app: "App", history: "History", choice: Choice) -> "View":
    words, person = app.words, choice.person
    own = {key[1:]: tally for key, tally in history.tallies.items() if key[0] == person}
    games: dict[Rules, int] = {}
    for (played, _), each in own.items():
        games[played] = games.get(played, 0) + each.games
    sheets = in_order(games, lambda rules: (-games[rules], rules.text))
    rules = ([each for each in sheets if mark_of(each) == choice.rules] + sheets)[0]
    kinds = [kind for kind in _KINDS if (rules, kind) in own]
    kind, tally = choice.kind if choice.kind in kinds else "", Tally(rules.rounds)
    for each_kind in [kind] if kind else kinds:
        tally.join(own[rules, each_kind])
    series = [("", words("statistics.all"))]
    series += [(each, words("stage.pad" if each == "pad" else "series." + each)) for each in kinds]
    filters = (
        ("rules", sheet_choices(sheets, rules, words), len(sheets) > 1 or not rules.is_classic),
        ("kind", choices(series, kind), len(kinds) > 1),
    )
    figures = (
        ("games", words.number(tally.games)),
        ("wins", f"{tally.wins}/{tally.contests}" if tally.contests else "–"),
        ("best", str(tally.best) if tally.best else "–"),
        ("mean", words.number(tally.points / tally.games, 1)),
    )
    name = app.people.label(app.people.get(person), words)
    rivalries = _rivalries(app, history, person, name)
    return {
        "filters": [
            switch(words("statistics.filter_" + action), "", action, values)
            for action, values, is_due in filters
            if is_due
        ],
        "figures": [
            {"label": words("statistics." + key, count=tally.games), "value": value}
            for key, value in figures
        ],
        "has_rivals": bool(rivalries),
        "rivalries": rivalries,
        "milestones": [
            _milestone(each, history.milestones.get((person, each)), words) for each in MILESTONES
        ],
        "chart": _chart(tally, name, rules, words) if len(tally.recent) > 1 else None,
        "grid": _boxes(tally, name, rules, words.on(rules)),
    }


def _rivalries(app: "App", history: "History", person: str, name: str) -> "list[View]":
    people, words = app.people, app.words
    met = [
        (each.wins + each.losses + each.ties, each.date, rival)
        for (own, rival), each in history.rivalries.items()
        if own == person and (rival in LEVELS or not people.get(rival).is_removed)
    ]
    views: list[View] = []
    for _, _, rival in sorted(met, reverse=True)[:_RIVALS_SHOWN]:
        rivalry, is_bot = history.rivalries[person, rival], rival in LEVELS
        other = words("kind." + rival) if is_bot else people.label(people.get(rival), words)
        look = Look(LEVELS.index(rival) + 3, rival) if is_bot else look_of(people.get(rival))
        views.append(
            {
                "rival": rival,
                "avatar": avatar(look),
                "score": score_line(isolate(name), rivalry.wins, rivalry.losses, isolate(other)),
                "ties": words("statistics.ties", count=rivalry.ties) if rivalry.ties else "",
            }
        )
    return views


def _milestone(name: str, date: str | None, words: "Words") -> "View":
    return {
        "icon": "#" + _ICONS.get(name, "face-" + name),
        "name": words("milestone." + name),
        "date": words.date(date) if date else words("milestone.not_yet"),
        "reached": bool(date),
    }


def _chart(tally: Tally, name: str, rules: "Rules", words: "Words") -> "View":
    recent = tally.recent
    totals = [(name, [float(total) for _, _, total in recent])]
    if not rules.house:
        totals.append((words("statistics.optimal"), [par(rules).total] * len(recent)))
    ends = words.date(recent[0][0]), words.date(recent[-1][0])
    return chart(words("statistics.totals", count=len(recent)), totals, ends, words)


def _boxes(tally: Tally, name: str, rules: "Rules", words: "Words") -> "View":
    """Their means, beside those of perfect play where that is known."""
    sums = tally.boxes + [tally.points, tally.upper_bonuses, tally.yahtzees]
    columns = [[each / tally.games for each in sums]]
    if not rules.house:
        best = par(rules)
        columns.append(list(best.boxes) + [best.total, best.upper_bonus_rate, best.yahtzee_rate])
    keys = ["box." + box for box in rules.ids] + ["sum.total"]
    rows = [
        row(words(key), [words.number(means[at], 1) for means in columns], key == "sum.total")
        for at, key in enumerate(keys)
    ]
    for at, key in ((-2, "statistics.upper_bonus_rate"), (-1, "statistics.yahtzee_rate")):
        rows.append(row(words(key), [words.percent(means[at]) for means in columns]))
    head = [words("sheets.box"), name, words("statistics.optimal")]
    return grid(words("statistics.boxes"), head[: len(columns) + 1], rows)


def _fairness(who: str, fair: Fairness, words: "Words") -> "View":
    expected = f"{words.number(fair.expected)} ± {words.number(fair.margin)}"
    rows = [row(str(face), [count, expected]) for face, count in zip(FACES, fair.counts)]
    head = [words("fair." + column) for column in ("face", "seen", "expected")]
    verdict = words("fair.rare" if fair.is_rare else "fair.usual")
    return grid(f"{words('fair.' + who, count=fair.dice)} · {verdict}", head, rows)
