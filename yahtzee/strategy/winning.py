"""Each player's share of the win, if all play on for points."""

from yahtzee.strategy import forecast, keeps, outlook, table, turn
from yahtzee.strategy.advice import advise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.rules.sheet import Sheet
    from yahtzee.strategy.advice import Choice


def chances(game: "Game") -> "list[float]":
    """Each player's share of the win, from 0 to 1, in playing order, if all play on for points.

    Those who tie share the win, so the sum is 1. It is an estimate until the game is over.
    Until then, a house sheet or a fourth roll raises `TableError`: no table holds for them.
    """
    players = len(game.sheets)
    if game.over:
        winners = game.winners
        return [(player in winners) / len(winners) for player in range(players)]
    if players == 1:
        return [1.0]
    if not game.setup.is_standard:
        raise table.TableError("no table holds for a house sheet or a fourth roll")
    turn.prepare()
    forecasts = forecast.load(game.rules)
    # For each grand total: how often each player ends on it, out of `WHOLE * CERTAIN`. Floats
    # hold those whole numbers exactly, and MicroPython is quicker with them than with long ones.
    finishes: dict[int, dict[int, float]] = {}
    for player, sheet in enumerate(game.sheets):
        rolling = player == game.player and game.faces
        for after, share in endings(game, advise(game)[0]) if rolling else [(sheet, turn.CERTAIN)]:
            so_far, weight = after.total, float(share)
            for points, odds in zip(*forecasts.of_sheet(after)):
                there = finishes.setdefault(so_far + points, {})
                there[player] = there.get(player, 0.0) + odds * weight
    return _shares(finishes, players)


def endings(game: "Game", choice: "Choice") -> "list[tuple[Sheet, int]]":
    """The sheets that the turn may end on, and how often out of `CERTAIN`.

    The player in turn makes `choice`, and then plays for points.
    """
    if choice.box:
        return [(game.sheet.fill(choice.box, game.faces), turn.CERTAIN)]
    ahead = outlook.of(game.sheet)
    shares = ahead.turn.endings(keeps.number(choice.keep or ()), game.rolls_left)
    # Rolls that are worth the same in the same box make the same sheet: the first stands for all.
    firsts: dict[tuple[int, int], int] = {}
    for roll in range(keeps.FIRST_ROLL, keeps.COUNT):
        if shares[roll]:
            first = firsts.setdefault((ahead.boxes[roll], ahead.turn.payoffs[roll]), roll)
            if first != roll:
                shares[first] += shares[roll]
    return [
        (game.sheet.fill(game.rules.ids[box], keeps.FACES[roll]), shares[roll])
        for (box, _), roll in firsts.items()
    ]


def _shares(finishes: "dict[int, dict[int, float]]", players: int) -> "list[float]":
    """Go down the totals, and hand out the odds that each is the highest to those who reach it."""
    shares = [0.0] * players
    not_above = [float(forecast.WHOLE) * turn.CERTAIN] * players
    # The odds that nobody ends above the total in hand.
    undecided = 1.0
    for total in range(max(finishes), min(finishes) - 1, -1):
        if total in finishes:
            before, claims, claimed = undecided, [], 0.0
            for player, odds in finishes[total].items():
                # A tie counts for half here: exact between two, and close between more.
                claim = odds / (not_above[player] - odds / 2)
                claims.append((player, claim))
                claimed += claim
                undecided *= 1 - odds / not_above[player]
                not_above[player] -= odds
            for player, claim in claims:
                shares[player] += (before - undecided) * claim / claimed
            if not undecided:
                break
    whole = sum(shares)
    return [share / whole for share in shares]
