"""A first turn is taught by a hand that points at the next thing to tap."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.screens.table.state import TableState

# With a straight or the like on offer, keeping dice would be the wrong lesson.
_WORTH_STOPPING = 25


def guide(state: "TableState") -> str:
    """What to point at: "roll", "confirm", a die's place or a box; "" for nothing."""
    referee, game = state.referee, state.referee.game
    if not state.is_guided or not referee.playable or state.tumbling:
        return ""
    if not game.rolls or state.box:
        return "confirm" if game.rolls else "roll"
    options = game.options()
    best = max([(options[box] - 99 * (box == "chance"), box) for box in options])
    if not referee.can_roll or best[0] >= _WORTH_STOPPING:
        return best[1]
    keep = referee.save.keep
    kept = [face for face, is_kept in zip(game.faces, keep) if is_kept]
    face = kept[0] if kept else max([(game.faces.count(each), each) for each in game.faces])[1]
    places = [place for place, each in enumerate(game.faces) if each == face and not keep[place]]
    return str(places[0]) if places else "roll"
