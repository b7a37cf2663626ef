"""Plays the bots' turns, one visible step at a time."""

from yahtzee.rules import dice
from yahtzee.strategy import bots, coach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from yahtzee.host import Host
    from yahtzee.play.referee import Referee

# Milliseconds before each step, when three bots or more play in a row. Fewer take a little longer.
_PAUSES = {"turn": 400, "rolled": 470, "selected": 260}
_FULL_ROW = 3
_SLOWEST = 1.5
_SPEEDS = {"calm": 1.0, "fast": 0.55, "instant": 0.0}
# Added before the first bot of a row: the time to undo, or to read who starts.
_BEFORE_ROW = {"calm": 500, "fast": 400, "instant": 400}
_AFTER_START_ROLL = 1_400
# Longer than any of those, so that of two tabs only the one that last moved goes on.
AFTER_OTHER_TAB = 4000
# Plays for the expert when its values cannot be loaded.
_STAND_IN = "family"


async def play_bots(
    referee: "Referee",
    host: "Host",
    pace: "Callable[[], str]",
    has_values: "Callable[[], Awaitable[bool]]",
) -> None:
    """Play until it is no longer the turn of a bot that this device drives.

    `pace` gives the pace before each step: "" for no pause. Whoever runs this cancels it when the
    game changes in any other way.
    """
    while referee.drives_bot:
        await host.sleep(_pause(referee, _moment(referee), pace()))
        level = referee.game.bot
        if bots.needs_table(level) and not await has_values():
            level = _STAND_IN
        if referee.game.rolls and _select(referee, level) and _SPEEDS.get(pace()):
            await host.sleep(_pause(referee, "selected", pace()))
        if referee.save.box:
            referee.play(referee.save.box)
        else:
            referee.roll()


def _pause(referee: "Referee", moment: str, pace: str) -> int:
    game = referee.game
    if not pace:
        return 0
    bots_ = len([player for player in game.setup.players if player.bot])
    pause = int(_PAUSES[moment] * _SPEEDS[pace] * max(1, min(_SLOWEST, _FULL_ROW / bots_)))
    if moment != "turn":
        return pause
    if not game.turns:
        return pause + (_AFTER_START_ROLL if game.setup.start else 0)
    return pause + (0 if game.setup.players[game.turns[-1].player].bot else _BEFORE_ROW[pace])


def _moment(referee: "Referee") -> str:
    save, game = referee.save, referee.game
    if not game.rolls:
        return "turn"
    return "selected" if save.box or save.keep != dice.set_aside(game.rolls[-1]) else "rolled"


def _select(referee: "Referee", level: str) -> bool:
    """Put the bot's choice on screen, and say whether dice have moved."""
    save = referee.save
    choice = bots.choose(save.game, level)
    keep = save.keep if choice.keep is None else coach.places(save.game, choice.keep)
    if (keep, choice.box or "") == (save.keep, save.box):
        return False
    referee.select(keep, choice.box or "")
    # A box is seen being written, and needs no pause of its own.
    return not choice.box
