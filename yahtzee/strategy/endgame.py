"""The last round, played to win.

The totals of those who have finished are known. Each rival still to play is taken to do all they
can to pass this player's total, which the table has worked out. A shared win counts for half.
"""

from yahtzee.rules.scoring import UPPER
from yahtzee.strategy import keeps, rolls, states, table
from yahtzee.strategy.turn import CERTAIN, SolvedTurn, prepare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.rules.sheet import Sheet

_latest: "list[Endgame]" = []


class Endgame:
    """The last turn of the player in turn. Payoffs are chances to win, out of `CERTAIN`.

    `chances` holds the chance of each grand total that the turn can end on.
    """

    def __init__(self, game: "Game") -> None:
        prepare()
        self.position = game.rules, game.player, game.sheets
        totals = final_totals(game.sheet)
        self.chances = _chances(game, distinct(totals))
        payoffs = [0] * keeps.FIRST_ROLL
        payoffs += [self.chances[total] for total in totals[keeps.FIRST_ROLL :]]
        self.turn = SolvedTurn(payoffs, game.rules.locked)


def of(game: "Game") -> "Endgame | None":
    """The endgame of the player in turn, unless they play alone or anyone has boxes to spare."""
    if len(game.sheets) == 1 or game.over or any(sheet.left > 1 for sheet in game.sheets):
        return None
    if not game.setup.is_standard:
        return None
    if not (_latest and _latest[0].position == (game.rules, game.player, game.sheets)):
        _latest[:] = [Endgame(game)]
    return _latest[0]


def final_totals(sheet: "Sheet") -> "list[int]":
    """The grand total that each roll, by its number, gives a sheet that has one open box."""
    index = sheet.points.index(None)
    box = sheet.rules.ids[index]
    totals = [sheet.total] * keeps.COUNT
    for points, group in rolls.scoring(sheet.rules.boxes[index]).items():
        # Only the upper section can bring a bonus here, and a new sheet is slow to make.
        total = sheet.write(box, points).total if box in UPPER else sheet.total + points
        for roll in group:
            totals[roll] = total
    for roll in rolls.FIVE_ALIKE:
        totals[roll] = sheet.fill(box, keeps.FACES[roll]).total
    return totals


def distinct(totals: "list[int]") -> "list[int]":
    """The different values of `final_totals`, from the lowest up."""
    return sorted(set(totals[keeps.FIRST_ROLL :]))


def standing(total: int, reachable: "list[int]") -> int:
    """Where `total` stands among a rival's `distinct` totals.

    It is 0 below them all, 1 level with the lowest, 2 between the two lowest, and so on. The
    rival's odds depend on nothing else, since the order of a last turn's outcomes is the same
    whatever the sheet's subtotals.
    """
    return 2 * len([theirs for theirs in reachable if theirs < total]) + (total in reachable)


def _chances(game: "Game", totals: "list[int]") -> "dict[int, int]":
    solved = table.load(game.rules)
    # For each total: the chance that every rival ends below it, and that none ends above it.
    alone, unpassed = [1.0] * len(totals), [1.0] * len(totals)
    for seat, rival in enumerate(game.sheets):
        if seat != game.player:
            for index, (below, not_above) in enumerate(_rival_odds(solved, rival, totals)):
                alone[index] *= below / CERTAIN
                unpassed[index] *= not_above / CERTAIN
    return {
        total: round((alone[index] + unpassed[index]) * CERTAIN / 2)
        for index, total in enumerate(totals)
    }


def _rival_odds(
    solved: table.ValueTable, rival: "Sheet", totals: "list[int]"
) -> "list[tuple[int, int]]":
    if not rival.left:
        return [(CERTAIN * (rival.total < n), CERTAIN * (rival.total <= n)) for n in totals]
    box, fifty = rival.points.index(None), states.holds_fifty(rival)
    reachable = distinct(final_totals(rival))
    return [solved.chase(box, fifty, standing(total, reachable)) for total in totals]
