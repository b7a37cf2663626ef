"""The card that lies on the sheet until the next roll: the start, the news, or who you are."""

from yahtzee.rules.dice import ASIDE
from yahtzee.ui import speech
from yahtzee.ui.colours import colour
from yahtzee.ui.parts import name_of, rules_name, small_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.screens.table.state import TableState
    from yahtzee.ui import View

_MOST_NEWS = 24


def panel_view(state: "TableState", words: "Words") -> "View | None":
    """The card, if one is due."""
    referee, game = state.referee, state.referee.game
    unclaimed = referee.asks_who
    if state.panel_closed or game.over or (game.rolls and not unclaimed):
        return None
    if unclaimed:
        title, closing = words("claim.title"), words("claim.question")
        lines = _news(state, words)
    elif state.news is not None:
        title, lines, closing = words("news.title"), _news(state, words), ""
    elif game.setup.start and not game.turns:
        title, lines = words("start.title"), _start(game)
        tie = words("start.tie") + " " if len(game.setup.start) > 1 else ""
        closing = tie + words("start.winner", name=name_of(game, 0))
    else:
        return None
    return {
        "title": title,
        "lines": lines,
        "listed": bool(lines),
        "closing": closing,
        "go": "" if unclaimed else words("panel.go"),
        "unclaimed": unclaimed,
        "rules": words("rules.in_play", rules=rules_name(game.rules, words)) if unclaimed else "",
        "claims": [
            {"index": index, "name": player.name}
            for index, player in enumerate(game.setup.players)
            if unclaimed and not player.bot
        ],
    }


def _start(game: "Game") -> "list[View]":
    lines: list[View] = []
    for index, player in enumerate(game.setup.players):
        faces = [int(roll[index]) for roll in game.setup.start if roll[index] != ASIDE]
        lines.append(
            {
                "text": player.name,
                "colour": colour(game, index),
                "first": index == 0,
                "dice": small_dice(faces, [False] * len(faces)),
            }
        )
    return lines


def _news(state: "TableState", words: "Words") -> "list[View]":
    game = state.referee.game
    results: list[View] = [
        {
            "text": speech.game_result(ended, words),
            "colour": colour(ended, ended.winners[0]),
            "first": True,
            "dice": None,
        }
        for ended in state.missed
    ]
    return results + [
        {
            "text": speech.scored(game, turn, words),
            "colour": colour(game, turn.player),
            "first": False,
            "dice": small_dice(turn.faces),
        }
        for turn in (() if state.news is None else game.turns[state.news :][-_MOST_NEWS:])
    ]
