"""A history as the statistics show it."""

from yahtzee.i18n import isolate
from yahtzee.library.order import in_order
from yahtzee.library.seating import Look, look_of
from yahtzee.rules import ALL_RULES, BOOKLET
from yahtzee.rules.dice import FACES
from yahtzee.rules.player import LEVELS
from yahtzee.rules.scoring import BOXES
from yahtzee.stats.history import MILESTONES
from yahtzee.stats.spreadsheet import dialects
from yahtzee.stats.summary import Fairness, Tally
from yahtzee.strategy.par import par
from yahtzee.ui.figures import chart, grid, row
from yahtzee.ui.parts import avatar, choices, rules_name, score_line, switch
from yahtzee.ui.picks import person_pick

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
    """The `person` asked for, and the filters; "" for none. `shown` is the person on screen."""

    def __init__(self, person: str = "") -> None:
        self.person = self.shown = person
        self.rules = self.kind = ""


def statistics_view(app: "App", history: "History", choice: Choice, reading: int | None) -> "View":
    """`reading` is the number of finished games while they are still being read, then None."""
    words, people = app.words, app.people
    games: dict[str, int] = {}
    for (person, _, _), tally in history.tallies.items():
        if not people.get(person).is_removed:
            games[person] = games.get(person, 0) + tally.games
    ranked = in_order(games, lambda person: (-games[person], people.get(person).since, person))
    choice.shown = choice.person if choice.person in games else ranked[0] if ranked else ""
    fairness = [("people", Fairness(history.faces[:6])), ("bots", Fairness(history.faces[6:]))]
    is_rare = any(fair.is_rare for _, fair in fairness)
    return {
        "reading": "" if reading is None else words("statistics.reading", count=reading),
        "unreadable": words("statistics.unreadable", count=history.unreadable)
        * bool(history.unreadable),
        "none": not games and reading is None,
        "people": [person_pick(app, people.get(p), "person", p == choice.shown) for p in ranked],
        "player": _player(app, history, choice) if games else None,
        "has_dice": any(fair.dice for _, fair in fairness),
        "fair_line": words("fair.line_rare" if is_rare else "fair.line_usual"),
        "fair": [_fairness(who, fair, words) for who, fair in fairness if fair.dice],
        "can_export": bool(games) and reading is None,
        "exports": [
            {"value": each, "label": words("csv." + each), "main": not index}
            for index, each in enumerate(dialects(words))
        ],
    }


def _player(app: "App", history: "History", choice: Choice) -> "View":
    words, person = app.words, choice.shown
    own = {key[1:]: tally for key, tally in history.tallies.items() if key[0] == person}
    rule_sets = [rules for rules in ALL_RULES if any(key[0] == rules for key in own)]
    kinds = [kind for kind in _KINDS if any(key[1] == kind for key in own)]
    tally, most, rules = Tally(), 0, BOOKLET
    for (played, kind), each in own.items():
        if choice.rules in ("", repr(played)) and choice.kind in ("", kind):
            tally.join(each)
            most, rules = (each.games, played) if each.games > most else (most, rules)
    everything = [("", words("statistics.all"))]
    filters = (
        ("rules", [(repr(each), rules_name(each, words)) for each in rule_sets], choice.rules),
        ("kind", [(kind, words("series." + kind)) for kind in kinds], choice.kind),
    )
    figures = (
        ("games", words.number(tally.games)),
        ("wins", f"{tally.wins}/{tally.contests}" if tally.contests else "–"),
        ("best", str(tally.best) if tally.games else "–"),
        ("mean", words.number(tally.points / tally.games, 1) if tally.games else "–"),
    )
    name = app.people.label(app.people.get(person), words)
    rivalries = _rivalries(app, history, person, name)
    return {
        "filters": [
            switch(
                words("statistics.filter_" + action), "", action, choices(everything + values, now)
            )
            for action, values, now in filters
            if len(values) > 1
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
        "grid": _boxes(tally, name, rules, words) if tally.games else None,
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
    totals = [
        (name, [float(total) for _, _, total in recent]),
        (words("statistics.optimal"), [par(rules).total] * len(recent)),
    ]
    ends = words.date(recent[0][0]), words.date(recent[-1][0])
    return chart(words("statistics.totals", count=len(recent)), totals, ends, words)


def _boxes(tally: Tally, name: str, rules: "Rules", words: "Words") -> "View":
    optimal, games = par(rules), tally.games
    rows = [
        row(words("box." + box), [words.number(mine / games, 1), words.number(best, 1)])
        for box, mine, best in zip(BOXES, tally.boxes, optimal.boxes)
    ]
    totals = [words.number(tally.points / games, 1), words.number(optimal.total, 1)]
    rows.append(row(words("sum.total"), totals, strong=True))
    for rate, count in (
        ("upper_bonus_rate", tally.upper_bonuses),
        ("yahtzee_rate", tally.yahtzees),
    ):
        shares = [words.percent(share) for share in (count / games, getattr(optimal, rate))]
        rows.append(row(words("statistics." + rate), shares))
    head = [words("sheets.box"), name, words("statistics.optimal")]
    return grid(words("statistics.boxes"), head, rows)


def _fairness(who: str, fair: Fairness, words: "Words") -> "View":
    expected = f"{words.number(fair.expected)} ± {words.number(fair.margin)}"
    rows = [row(str(face), [count, expected]) for face, count in zip(FACES, fair.counts)]
    head = [words("fair." + column) for column in ("face", "seen", "expected")]
    verdict = words("fair.rare" if fair.is_rare else "fair.usual")
    return grid(f"{words('fair.' + who, count=fair.dice)} · {verdict}", head, rows)
