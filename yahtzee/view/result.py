"""The end of a game: the ranking, and what to do next."""

from yahtzee import match
from yahtzee.saves.save import AWAY
from yahtzee.sheet import PARTS
from yahtzee.view import speech
from yahtzee.view.parts import colour

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.controller.table import Table
    from yahtzee.game import Game
    from yahtzee.i18n import Words
    from yahtzee.view import View

_CONFETTI = 28
_MOST_STARS = 9


def result_view(table: "Table") -> dict[str, object]:
    """The ranking, with the four parts of each total."""
    game, words = table.game, table.app.words
    totals = game.totals
    crowned = match.champion(game) is not None
    order = sorted(range(len(totals)), key=lambda player: (-totals[player], player))
    return {
        "title": speech.verdict(game, words),
        "subtitle": words("stage.match", number=len(match.games_of(game)))
        if game.setup.match
        else "",
        "crowned": crowned,
        "standing": _standing(game, words) if game.setup.match else [],
        "confetti": [{"index": index, "colour": colour(index)} for index in range(_CONFETTI)],
        "ranking": [_rank(game, player, totals, words) for player in order],
        "buttons": [
            {"action": action, "arg": arg, "label": words(label), "main": not index}
            for index, (action, arg, label) in enumerate(_next_steps(table))
        ],
    }


def _standing(game: "Game", words: "Words") -> "list[View]":
    """A star for each win of each seat, out of those that the match takes."""
    target = game.setup.match.target if game.setup.match else 0
    return [
        {
            "name": player.name,
            "stars": "★" * won + "☆" * (target - won) if target <= _MOST_STARS else f"★{won}",
            "spoken": words("match.wins", count=won),
        }
        for player, won in zip(match.seated(game), match.wins(game))
    ]


def _rank(game: "Game", index: int, totals: list[int], words: "Words") -> "View":
    player, sheet = game.setup.players[index], game.sheets[index]
    return {
        "rank": 1 + len([total for total in totals if total > sheet.total]),
        "name": player.name,
        "colour": colour(game.setup.seat_of(index)),
        "total": sheet.total,
        "helped": words("result.helped") if player.helped else "",
        "parts": [
            {"label": words("sum." + part), "points": getattr(sheet, part)} for part in PARTS
        ],
    }


def _next_steps(table: "Table") -> list[tuple[str, str | None, str]]:
    game = table.game
    setup = game.setup
    steps: list[tuple[str, str | None, str]] = []
    if setup.seed:
        steps += [("open", "compare", "result.compare"), ("open", "share", "result.invite")]
    elif not match.is_finished(game):
        steps.append(("next_game", None, "result.next"))
    else:
        steps.append(("again", None, "result.again"))
    if AWAY in table.save.seats and not setup.seed:
        steps.append(("open", "share", "link.send"))
    if setup.mode == "pad":
        steps.append(("open", "sheets", "result.print"))
    else:
        steps.append(("open", "review", "result.review"))
    if setup.match:
        steps.append(("open", "standing", "result.games"))
    if table.save.can_undo:
        steps.append(("undo", None, "result.undo"))
    return steps + [("home", None, "result.home")]
