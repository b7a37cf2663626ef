"""A finished game taken apart: final total = expected total at the start + luck - loss.

Luck sums what each roll did to the expected total, and loss what each choice gave up. Expected
totals are binary fractions that floats hold without rounding, so the sum is exact.
"""

from yahtzee.rules.dice import set_aside
from yahtzee.rules.scoring import INDEX, ROUNDS
from yahtzee.strategy import bots, coach, outlook
from yahtzee.strategy.advice import Choice, advise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from yahtzee.rules.game import Game

#: The most loss per choice that earns grades 5, 4, 3 and 2.
GRADE_LIMITS = (0.15, 0.45, 1.0, 1.8)
#: Below this cost, a choice would be shown as giving up 0.0 point.
SMALLEST_MISTAKE = 0.05


class Mistake:
    """A choice that gave up `cost` points.

    `turn` indexes `game.turns`, and `move` the move of `game.moves` that carried the choice out.
    """

    def __init__(self, position: "Game", move: int, played: Choice, best: Choice) -> None:
        self.position = position
        self.turn = len(position.turns)
        self.move = move
        self.round = position.round
        self.faces = position.faces
        self.locked = position.locked
        self.played = played
        self.best = best
        self.cost = best.expected - played.expected


class Account:
    """One player's game.

    `choices` counts the positions that offered more than one. `gambled` is the part of `loss` spent
    to raise the chance to win: in the last round, or by the expert bot in any. `curve` is the
    expected total at the start and after each turn. `mistakes` come costliest first.
    """

    def __init__(self, total: int) -> None:
        self.total = total
        self.expected = self.luck = self.loss = self.gambled = 0.0
        self.choices = 0
        self.curve: list[float] = []
        self.mistakes: list[Mistake] = []

    @property
    def rounded(self) -> "tuple[int, int, int]":
        """Expected, luck and loss as whole numbers that still add up. Luck takes the remainder."""
        expected, loss = int(self.expected + 0.5), int(self.loss + 0.5)
        return expected, self.total - expected + loss, loss

    @property
    def loss_per_choice(self) -> float:
        """The points given up by an average choice, gambles apart."""
        return (self.loss - self.gambled) / self.choices if self.choices else 0.0

    @property
    def grade(self) -> int:
        """From 1 to 5, the best."""
        return 1 + sum([self.loss_per_choice <= limit for limit in GRADE_LIMITS])


class Review:
    """The review of a finished game that was played with our dice.

    `players` has an account for each place in the playing order. `steps` fills those that were
    asked for, which is all of them by default.
    """

    def __init__(self, game: "Game", players: "Sequence[int] | None" = None) -> None:
        if not game.over or not game.turns:
            raise ValueError("only a finished game whose rolls are known can be reviewed")
        self.game = game
        self.players = [Account(total) for total in game.totals]
        self._wanted = set(range(len(game.sheets)) if players is None else players)

    def steps(self) -> "Iterator[float]":
        """Do the work a turn at a time, and yield the share that is done, up to 1."""
        position = self.game.restart()
        self.players = [Account(total) for total in self.game.totals]
        start = outlook.expected_total(position.sheet, position.rules)
        for player in self._wanted:
            self.players[player].expected = start
            self.players[player].curve.append(start)
        first_move = 0
        for done, turn in enumerate(self.game.turns):
            moves = turn.rolls + (turn.box,)
            if turn.player in self._wanted:
                position = self._review_turn(position, moves, first_move)
            else:
                for move in moves:
                    position = position.play(move)
            first_move += len(moves)
            yield (done + 1) / len(self.game.turns)

    def _review_turn(self, position: "Game", moves: "tuple[str, ...]", first_move: int) -> "Game":
        account = self.players[position.player]
        expected = account.curve[-1]
        for index in range(1, len(moves)):
            position = position.play(moves[index - 1])
            by_points = coach.Hint(advise(position))
            best, played = by_points.choices[0], _played(by_points, position, moves[index])
            cost = best.expected - played.expected
            account.luck += best.expected - expected
            account.loss += cost
            account.choices += len(by_points.choices) > 1
            if cost >= SMALLEST_MISTAKE and _is_gamble(position, played, best):
                account.gambled += cost
            elif cost >= SMALLEST_MISTAKE:
                # No sort: MicroPython's is quadratic on a list that is already in order.
                place = sum([earlier.cost >= cost for earlier in account.mistakes])
                account.mistakes.insert(place, Mistake(position, first_move + index, played, best))
            expected = played.expected
        account.curve.append(expected)
        return position.play(moves[-1])


def _played(hint: coach.Hint, position: "Game", move: str) -> Choice:
    if move in INDEX:
        return hint.find(move, None)
    return hint.find(None, [face for face, kept in zip(position.faces, set_aside(move)) if kept])


def _is_gamble(position: "Game", played: Choice, best: Choice) -> bool:
    """Whether `played` wins more often than `best`, and than any choice worth as many points."""
    if position.round < ROUNDS:
        # Only the expert weighs its chances so early. It counts points too, so it gives some up
        # only for a higher chance. The choice is checked, since another may have played for it.
        own = bots.choose(position, "expert") if position.bot == "expert" else None
        return own is not None and (own.box, own.keep) == (played.box, played.keep)
    hint = coach.hint(position)
    safe = [choice for choice in hint.choices if best.expected - choice.expected < SMALLEST_MISTAKE]
    return hint.chance_cost(hint.find(played.box, played.keep)) < hint.chance_cost(safe[0])
