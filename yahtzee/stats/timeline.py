"""A game one step at a time, or several games on the same dice side by side."""

from yahtzee.rules.pad import Pad, read_move
from yahtzee.rules.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from yahtzee.rules.game import Game, Turn

    # A figure for each sheet, given the sheets and the index of the one that plays next.
    Measure = Callable[[tuple[Sheet, ...], int], list[float]]

#: A chart has room for so many lines. With more sheets, it has a point for each round only.
MOST_LINES = 4


class Column:
    """One sheet: that of `player` in `game`."""

    def __init__(self, game: "Game", player: int) -> None:
        self.game = game
        self.player = player
        self.total = game.sheets[player].total


class Step:
    """What left `sheet` in the column of that index: a `turn`, or else a pad's `move`."""

    def __init__(self, column: int, sheet: Sheet, turn: "Turn | None", move: str = "") -> None:
        self.column = column
        self.sheet = sheet
        self.turn = turn
        self.move = move


class Timeline:
    """The `steps` of one game, or of several finished games for one, round by round."""

    def __init__(self, games: "list[Game]") -> None:
        self.columns = [Column(game, at) for game in games for at in range(len(game.sheets))]
        self.stride = 1 if len(self.columns) <= MOST_LINES else len(self.columns)
        self._blank = [sheet for game in games for sheet in game.setup.blank_sheets()]
        is_pad = isinstance(games[0], Pad)
        self.steps = _entries(games[0]) if is_pad else _turns(games, list(self._blank))

    def sheets_after(self, step: int) -> "list[Sheet]":
        """Every column's sheet once that step is made."""
        sheets = list(self._blank)
        for made in self.steps[: step + 1]:
            sheets[made.column] = made.sheet
        return sheets

    def point_of(self, step: int) -> int:
        """The first of the points of `trace` that takes that step into account."""
        return step // self.stride + 1

    def trace(self, measure: "Measure", points: "list[list[float]]") -> "Iterator[float]":
        """Add to `points` the measure at the start and after each stride; yield the share done."""
        sheets = list(self._blank)
        points.append(measure(tuple(sheets), 0))
        for made, step in enumerate(self.steps, 1):
            sheets[step.column] = step.sheet
            if made % self.stride == 0 or made == len(self.steps):
                points.append(measure(tuple(sheets), made % len(sheets)))
                yield made / len(self.steps)


def _turns(games: "list[Game]", sheets: "list[Sheet]") -> "list[Step]":
    steps = []
    for turns in zip(*[game.turns for game in games]):
        for index, turn in enumerate(turns):
            column = index + turn.player
            sheets[column] = sheets[column].fill(turn.box, turn.faces)
            steps.append(Step(column, sheets[column], turn))
    return steps


def _entries(pad: "Game") -> "list[Step]":
    position, steps = pad.restart(), []
    for move in pad.moves:
        position = position.play(move)
        player = read_move(move, len(pad.sheets))[1]
        steps.append(Step(player, position.sheets[player], None, move))
    return steps
