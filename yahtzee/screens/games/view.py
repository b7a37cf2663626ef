"""The rows of the list of games."""

from yahtzee.ui.colours import colour
from yahtzee.ui.parts import marked_name, name_of, stage
from yahtzee.ui.refusals import cause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.errors import Refusal
    from yahtzee.i18n import Words
    from yahtzee.saves.save import Save
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_PLAYERS_SHOWN = 6


def game_row(save: "Save", app: "App") -> "View":
    """A game's players, totals, stage and date."""
    game, words = save.game, app.words
    winners, wins = game.winners, game.wins
    players = [
        {
            "name": marked_name(game, index, words),
            "colour": colour(game, index),
            "total": game.sheets[index].total,
            "mark": f"★{wins[game.setup.seat_of(index)]}"
            if game.setup.match
            else "★" * (index in winners and len(wins) > 1),
        }
        for index, player in enumerate(game.setup.players[:_PLAYERS_SHOWN])
    ]
    date = words.date(save.date)
    others = len(game.sheets) - len(players)
    detail = f"{stage(game, words)} · {date}"
    if others:
        detail = f"{words('games.others', count=others)} · {detail}"
    return {
        "key": save.key,
        "action": "resume",
        "players": players,
        "detail": detail,
        "delete": words("games.delete", game=f"{name_of(game, 0)}, {date}"),
    }


def unreadable_row(key: str, refusal: "Refusal", words: "Words") -> "View":
    """Why a save does not open. A tap exports it."""
    return {
        "key": key,
        "action": "export",
        "players": [],
        "detail": words("games.export", cause=cause(refusal, words)),
        "delete": words("games.delete", game=key),
    }
