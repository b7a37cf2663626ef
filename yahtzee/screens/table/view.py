"""The table: its bar, its players and its sheet."""

from yahtzee.i18n import isolate
from yahtzee.screens.table.result import result_view
from yahtzee.screens.table.sheet import sheet_view
from yahtzee.ui.colours import colour
from yahtzee.ui.parts import stage, stars

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.screens.table.base import Table
    from yahtzee.ui import View

_TITLE_NAME = 16


def table_view(table: "Table", advised_box: str | None = None) -> dict[str, object]:
    """What every table shows. Each kind of table fills in its own parts, which are None here."""
    app, game = table.app, table.game
    offered = "update" in app.offline and not game.rolls
    return {
        "phase": "over" if game.over else "rolled" if game.rolls else "waiting",
        "colour": colour(game, game.player),
        "title": _title(table),
        "stage": _stage(table),
        "unsaved": app.store.failing,
        "update": {"label": app.words("update.now")} if offered else None,
        "players": _players(table),
        "sheet": sheet_view(table, advised_box),
        "result": result_view(table) if game.over else None,
        "advising": None,
        "controls": None,
        "panel": None,
        "covered": None,
        "pad": None,
        "rivals": None,
        "invitation": None,
    }


def _title(table: "Table") -> str:
    game, words = table.game, table.app.words
    if game.over:
        return words("title.over")
    name = game.setup.players[game.player].name
    # A second line would push the buttons off a small screen.
    short = isolate(name if len(name) <= _TITLE_NAME else name[: _TITLE_NAME - 1] + "…")
    return words("title.you" if table.save.playable else "title.other", name=short)


def _stage(table: "Table") -> str:
    game, words = table.game, table.app.words
    target = game.setup.match.target if game.setup.match else 0
    return stage(game, words) + (" · " + words("stage.target", count=target) if target else "")


def _players(table: "Table") -> "list[View]":
    game, words = table.game, table.app.words
    wins = game.wins if game.setup.match else None
    return [
        {
            "index": index,
            "name": player.name,
            "colour": colour(game, index),
            "total": game.sheets[index].total,
            "turn": "step" if index == game.player and not game.over else None,
            "shown": index == table.shown,
            "bot": bool(player.bot),
            "wins": stars(game, wins[game.setup.seat_of(index)]) if wins else "",
            "spoken": words("match.wins", count=wins[game.setup.seat_of(index)]) if wins else "",
        }
        for index, player in enumerate(game.setup.players)
    ]
