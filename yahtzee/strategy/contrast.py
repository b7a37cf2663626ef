"""Why the best choice beats another, and the tip that leads to it."""

from yahtzee.rules.scoring import UPPER
from yahtzee.strategy import outlook, reasons, states, table
from yahtzee.strategy.reasons import Reason
from yahtzee.strategy.turn import CERTAIN
from yahtzee.strategy.winning import endings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.strategy.advice import Choice


def contrast(game: "Game", mine: "Choice", best: "Choice") -> "tuple[Reason, Reason]":
    """What `mine` loses against `best`, and the reason for `best` that sets them apart."""
    edge = reasons.edge(game, best.keep, mine.keep) if best.keep and mine.keep is not None else None
    reason = edge or reasons.reason(game, best)
    if (mine.chance or 0) < (best.chance or 0):
        return Reason("less_chance" if mine.chance else "lost"), reason
    if edge:
        return Reason("weaker", edge.box), reason
    box = mine.box or ""
    points = game.options().get(box)
    if points and best.keep and reasons.share(game, best.keep, box, points) == CERTAIN:
        return Reason("safe"), reason
    now, later, bonus = [a - b for a, b in zip(_parts(game, best), _parts(game, mine))]
    saved = reasons.reason(game, best, box) if box else reason
    if now >= max(later, bonus) or (now > 0 and box == reason.box and saved.kind == "rest"):
        fewer = Reason("fewer", points=int(now))
        return fewer if box and best.box else Reason("fewer_on_average"), reason
    if later >= bonus:
        return Reason("spends" if box else "leaves", box), reason if saved.kind == "rest" else saved
    lost = box and not game.sheet.fill(box, game.faces).upper_bonus_in_reach
    return Reason("no_bonus" if lost else "far_bonus"), reason


def tip(game: "Game", mine: "Choice", best: "Choice", loss: Reason, reason: Reason) -> str:
    """The tip for a `contrast`, or "" if none would lead to `best`."""
    if loss.kind in ("less_chance", "lost"):
        return "win"
    if mine.box == "chance" and loss.kind == "spends":
        return "chance"
    if not best.box:
        return "early" if mine.box else "aim" if loss.kind == "weaker" else ""
    if not mine.box:
        return "stop" if reason.kind in ("take", "bonus") else ""
    if loss.kind == "fewer":
        return "points"
    if (
        loss.kind != "spends"
        and best.box in UPPER
        and game.faces.count(UPPER.index(best.box) + 1) > 2
    ):
        return "bonus"
    if reason.points < game.options()[mine.box]:
        return "save"
    return "zero" if reason.kind == "spare" and loss.kind == "spends" else ""


def _parts(game: "Game", choice: "Choice") -> "list[float]":
    """What a choice brings on average: in this turn, in later boxes, and by the upper bonus."""
    solved, parts = outlook.values(game.rules), [0.0, 0.0, 0.0]
    for after, times in endings(game, choice):
        share = times / CERTAIN
        later = solved.parts(states.filled_bits(after), after.upper, states.holds_fifty(after))
        parts[0] += share * (after.total - after.upper_bonus)
        parts[1] += share * later[0] / table.STEPS_PER_POINT
        parts[2] += share * (later[1] / table.STEPS_PER_POINT + after.upper_bonus)
    return parts
