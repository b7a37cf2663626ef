"""A finished game taken apart: final total = expected total at the start + luck - loss.

Luck sums what each roll did to the expected total, and loss what each choice gave up. Expected
totals are binary fractions that floats hold without rounding, so the sum is exact.
"""

from yahtzee.rules.dice import kept_faces, set_aside
from yahtzee.rules.scoring import INDEX, ROUNDS
from yahtzee.strategy import bots, coach, outlook
from yahtzee.strategy.advice import Choice, options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from yahtzee.rules.game import Game
    from yahtzee.strategy.advice import Option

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

    `choices` counts, for each round, the positions that offered more than one. `gambled` is the
    part of `loss` spent to raise the chance to win: in the last round, or in any by an expert bot
    that played from the start. `curve` is the expected total at the start and after each turn.
    `mistakes` come costliest first.
    """

    def __init__(self, total: int) -> None:
        self.total = total
        self.expected = self.luck = self.loss = self.gambled = 0.0
        self.choices = [0] * ROUNDS
        self.curve: list[float] = []
        self.mistakes: list[Mistake] = []

    @property
    def loss_per_choice(self) -> float:
        """The points given up by an average choice, gambles apart."""
        return (self.loss - self.gambled) / max(1, sum(self.choices))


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
            legal = options(position, outlook.of(position.sheet, position.rules))
            best, played = _choice(position, min(legal)), _played(legal, position, moves[index])
            cost = best.expected - played.expected
            account.luck += best.expected - expected
            account.loss += cost
            account.choices[position.round - 1] += len(legal) > 1
            if cost >= SMALLEST_MISTAKE and _is_gamble(position, played, best):
                account.gambled += cost
            elif cost >= SMALLEST_MISTAKE:
                # No sort: MicroPython's is quadratic on a list that is already in order.
                place = sum([earlier.cost >= cost for earlier in account.mistakes])
                account.mistakes.insert(place, Mistake(position, first_move + index, played, best))
            expected = played.expected
        account.curve.append(expected)
        return position.play(moves[-1])


def _played(legal: "list[Option]", position: "Game", move: str) -> Choice:
    made: tuple[str | None, tuple[int, ...] | None] = (move, None)
    if move not in INDEX:
        made = (None, tuple(sorted(kept_faces(position.faces, set_aside(move)))))
    return _choice(position, next(each for each in legal if (each[2], each[3]) == made))


def _choice(position: "Game", option: "Option") -> Choice:
    """As `advise` gives it. Ranking every choice of each position would be wasted."""
    return Choice(option[2], option[3], position.sheet.total - option[0] / outlook.POINT)


def _is_gamble(position: "Game", played: Choice, best: Choice) -> bool:
    """Whether `played` wins more often than `best`, and than any choice worth as many points."""
    if position.round < ROUNDS:
        # Only the expert weighs its chances so early. It counts points too, so it gives some up
        # only for a higher chance. The choice is checked, since another may have played for it.
        player = position.setup.players[position.player]
        is_expert = player.bot == "expert" and player.bot_from == 1
        own = bots.choose(position, "expert") if is_expert else None
        return own is not None and (own.box, own.keep) == (played.box, played.keep)
    hint = coach.hint(position)
    safe = [choice for choice in hint.choices if best.expected - choice.expected < SMALLEST_MISTAKE]
    return hint.chance_cost(hint.find(played.box, played.keep)) < hint.chance_cost(safe[0])
