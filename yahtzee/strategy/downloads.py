"""The files that a page must fetch before it asks the strategy something.

Each function names those that are not installed yet. Elsewhere, they are read from the package.
"""

from yahtzee.rules import ALL_RULES
from yahtzee.strategy import bots, forecast, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.rules import Rules
    from yahtzee.rules.game import Game


def for_hints(rules: "Rules") -> "list[str]":
    """For `advise` and the coach."""
    return [] if table.is_loaded(rules) else [table.file_name(rules)]


def for_chances(rules: "Rules") -> "list[str]":
    """For `chances`."""
    return for_hints(rules) + ([] if forecast.is_loaded(rules) else [forecast.file_name(rules)])


def for_bot(game: "Game", level: str) -> "list[str]":
    """For a bot of that level, anywhere in `game`."""
    if not bots.needs_table(level):
        return []
    return for_chances(game.rules) if len(game.sheets) > 1 else for_hints(game.rules)


def for_review(game: "Game", players: "Sequence[int] | None" = None) -> "list[str]":
    """For `Review(game, players)`."""
    everyone = game.setup.players
    reviewed = everyone if players is None else [everyone[player] for player in players]
    if any(player.bot == "expert" and player.bot_from == 1 for player in reviewed):
        return for_bot(game, "expert")
    return for_hints(game.rules)


def install(name: str, data: "table.Bytes") -> None:
    """Use `data` as the inflated file of that name. Raises `TableError`."""
    for rules in ALL_RULES:
        if name == table.file_name(rules):
            return table.install(rules, data)
        if name == forecast.file_name(rules):
            return forecast.install(rules, data)
    raise table.TableError(f"there is no table {name}")
