"""The end of a game: the ranking, and what to do next."""

from yahtzee.rules import match
from yahtzee.rules.sheet import PARTS
from yahtzee.saves.save import AWAY
from yahtzee.ui import speech
from yahtzee.ui.colours import COLOURS, colour
from yahtzee.ui.parts import stars

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.screens.table.base import Table
    from yahtzee.ui import View

_CONFETTI = 28


def result_view(table: "Table", rivals: "list[Game] | None" = None) -> dict[str, object]:
    """The ranking, with the four parts of each total. `rivals` played the same dice apart."""
    game, words = table.game, table.app.words
    entries = [(game, player) for player in range(len(game.sheets))]
    entries += [(rival, 0) for rival in rivals or ()]
    totals = [played.sheets[player].total for played, player in entries]
    order = sorted(range(len(totals)), key=lambda entry: (-totals[entry], entry))
    number = len(match.games_of(game))
    return {
        "title": speech.verdict(game, words),
        "subtitle": words("stage.match", number=number) if game.setup.match else "",
        "crowned": match.champion(game) is not None,
        "standing": _standing(game, words) if game.setup.match else [],
        "confetti": [
            {"index": index, "colour": index % COLOURS}
            for index in range(0 if _lost_to_a_bot(game) else _CONFETTI)
        ],
        "ranking": [_rank(entries[entry], totals, entry in table.bests, words) for entry in order],
        "buttons": [
            {"action": action, "arg": arg, "label": words(label), "main": not index}
            for index, (action, arg, label) in enumerate(_next_steps(table, bool(rivals)))
        ],
        "undo": words("result.undo") if table.save.can_undo else "",
    }


def _lost_to_a_bot(game: "Game") -> bool:
    bots = [bool(player.bot) for player in game.setup.players]
    return not all(bots) and all(bots[winner] for winner in game.winners)


def _standing(game: "Game", words: "Words") -> "list[View]":
    return [
        {
            "name": player.name,
            "stars": stars(game, won),
            "spoken": words("match.wins", count=won),
        }
        for player, won in zip(match.seated(game), game.wins)
    ]


def _rank(entry: "tuple[Game, int]", totals: list[int], best: bool, words: "Words") -> "View":
    game, index = entry
    player, sheet = game.setup.players[index], game.sheets[index]
    return {
        "rank": 1 + len([total for total in totals if total > sheet.total]),
        "ranked": len(totals) > 1,
        "name": player.name,
        "colour": colour(game, index),
        "total": sheet.total,
        "helped": words("result.helped") if player.helped else "",
        "best": words("result.best") if best else "",
        "parts": [
            {"label": words("sum." + part), "points": getattr(sheet, part)} for part in PARTS
        ],
    }


def _next_steps(table: "Table", has_rivals: bool) -> list[tuple[str, str | None, str]]:
    """Each button's action, argument and words, the main one first."""
    game = table.game
    setup = game.setup
    steps: list[tuple[str, str | None, str]] = []
    if setup.seed:
        steps.append(("open", "share", "result.reply" if has_rivals else "result.invite"))
        steps.append(("open", "compare", "result.compare"))
    elif not match.is_finished(game):
        steps.append(("next_game", None, "result.next"))
    else:
        steps.append(("again", None, "result.revenge" if _lost_to_a_bot(game) else "result.again"))
    if AWAY in table.save.seats and not setup.seed:
        steps.append(("open", "share", "link.send"))
    if setup.mode == "pad":
        steps.append(("open", "sheets", "result.print"))
    else:
        steps.append(("open", "review", "result.review"))
    if setup.match:
        steps.append(("open", "standing", "result.games"))
    return steps + [("home", None, "result.home")]
