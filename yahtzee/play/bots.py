"""Plays the bots' turns, one visible step at a time."""

from yahtzee.rules import dice
from yahtzee.strategy import bots, coach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from yahtzee.play.host import Host
    from yahtzee.play.referee import Referee

# Milliseconds before each step, at each pace. The first is the time to undo.
_PAUSES = {
    "calm": {"turn": 1400, "rolled": 1100, "selected": 800, "start": 2600},
    "fast": {"turn": 700, "rolled": 620, "selected": 200, "start": 2000},
}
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
        await host.sleep(_PAUSES[pace()][_moment(referee)] if pace() else 0)
        level = referee.game.bot
        if bots.needs_table(level) and not await has_values():
            level = _STAND_IN
        if referee.game.rolls and _select(referee, level) and pace():
            await host.sleep(_PAUSES[pace()]["selected"])
        if referee.save.box:
            referee.play(referee.save.box)
        else:
            referee.roll()


def _moment(referee: "Referee") -> str:
    save, game = referee.save, referee.game
    if not game.rolls:
        return "start" if game.setup.start and not game.turns else "turn"
    return "selected" if save.box or save.keep != dice.set_aside(game.rolls[-1]) else "rolled"


def _select(referee: "Referee", level: str) -> bool:
    """Put the bot's choice on screen, and say whether that changed anything."""
    save = referee.save
    choice = bots.choose(save.game, level)
    keep = save.keep if choice.keep is None else coach.places(save.game, choice.keep)
    if (keep, choice.box or "") == (save.keep, save.box):
        return False
    referee.select(keep, choice.box or "")
    return True
