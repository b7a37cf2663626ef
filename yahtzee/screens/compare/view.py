"""Finished games on the same dice, side by side."""

from yahtzee.rules.scoring import ROUNDS
from yahtzee.rules.seed import is_daily
from yahtzee.screens.challenge.view import told_apart
from yahtzee.ui.figures import grid, row
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game, Turn
    from yahtzee.ui import View
    from yahtzee.ui.app import App


def compare_view(people: "list[Game]", expert: "Game | None", app: "App") -> "View":
    """The verdict between `people`, of whom the first is ours, and every round of every game."""
    words = app.words
    people = people[:1] + [told_apart(rival, people[0], words) for rival in people[1:]]
    games = people + ([expert] if expert else [])
    rows = [
        row(str(index + 1), [_cell(game.turns[index], words) for game in games])
        for index in range(ROUNDS)
    ]
    rows.append(row(words("compare.total"), [game.totals[0] for game in games], strong=True))
    head = [words("compare.round")] + [name_of(game, 0) + _notes(game, words) for game in games]
    return {
        "verdict": _verdict(people, words),
        "totals": [{"label": name_of(game, 0), "value": game.totals[0]} for game in games],
        "grid": grid(words("compare.caption"), head, rows),
        "text": boast(people[0], expert, app),
        "can_share": app.host.has("share"),
    }


def boast(game: "Game", expert: "Game | None", app: "App") -> str:
    """The total, and a mark for each round beside the expert's: no die and no box."""
    seed, words = game.setup.seed, app.words
    title = words("stage.challenge")
    if is_daily(seed):
        title = words("challenge.daily", date=app.host.spell_date(seed, words.language))
    text = (
        f"Yahtzee · {title}\n" + words("compare.points", count=game.totals[0]) + _notes(game, words)
    )
    if expert:
        marks = [_mark(ours.points - its.points) for ours, its in zip(game.turns, expert.turns)]
        text += f" · {words('compare.expert')} {expert.totals[0]}\n" + "".join(marks)
    return text


def _notes(game: "Game", words: "Words") -> str:
    marks = (("result.helped", game.setup.players[0].helped), ("compare.retry", game.setup.retry))
    notes = ", ".join([words(key) for key, marked in marks if marked])
    return f" ({notes})" if notes else ""


def _cell(turn: "Turn", words: "Words") -> str:
    bonus = turn.upper_bonus + turn.yahtzee_bonus
    return f"{words('box.' + turn.box)}\n{turn.points}" + (f" +{bonus}" if bonus else "")


def _verdict(games: "list[Game]", words: "Words") -> str:
    if len(games) == 1:
        return words("result.alone", count=games[0].totals[0])
    best = max([game.totals[0] for game in games])
    names = [name_of(game, 0) for game in games if game.totals[0] == best]
    return words("result.winners", count=len(names), names=words.listing(names))


def _mark(lead: int) -> str:
    return "🟩" if lead > 0 else "🟨" if lead == 0 else "⬜"
