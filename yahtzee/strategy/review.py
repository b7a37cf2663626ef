"""A finished game taken apart: final total = expected total at the start + luck - loss.

Loss sums what each choice gave up, and luck is the rest: what the rolls did to the expected total.
"""

from yahtzee.rules.dice import kept_faces, set_aside
from yahtzee.strategy import coach, endgame, outlook, race
from yahtzee.strategy.advice import options
from yahtzee.strategy.themes import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from yahtzee.rules.game import Game


class Mistake:
    """A choice in `position` that the hint ranks lower: see `Hint.cost` and `Hint.gap`."""

    def __init__(self, position: "Game", box: "str | None", keep: "Sequence[int] | None") -> None:
        hint = coach.hint(position)
        played = hint.find(box, keep)
        self.position = position
        self.cost, self.gap, self.to_win = hint.cost(played), hint.gap(played), hint.to_win
        safest = max(hint.choices, key=lambda choice: choice.expected)
        self.is_gamble = hint.chance_cost(played) < hint.chance_cost(safest)
        self.theme = theme(position, played, hint.choices[0])


class Account:
    """One player's game.

    `gambled` is the part of `loss` spent to raise the chance to win: in the last round, or in any
    by an expert bot that played from the start. `mistakes` come the widest gap first.
    """

    def __init__(self) -> None:
        self.loss = self.gambled = 0.0
        self.choices = 0
        self.mistakes: list[Mistake] = []

    @property
    def loss_per_choice(self) -> float:
        """The points given up by an average choice, gambles apart."""
        return (self.loss - self.gambled) / max(1, self.choices)


class Review:
    """The review of a finished game that was played with our dice.

    `players` has an account for each place in the playing order. `steps` fills those that were
    asked for, which is all of them by default.
    """

    def __init__(self, game: "Game", players: "Sequence[int] | None" = None) -> None:
        if not game.over or not game.turns:
            raise ValueError("only a finished game whose rolls are known can be reviewed")
        self.game = game
        self.players = [Account() for _ in game.sheets]
        self._wanted = set(range(len(game.sheets)) if players is None else players)

    def steps(self) -> "Iterator[float]":
        """Do the work, once, a turn at a time, and yield the share that is done, up to 1."""
        position = self.game.restart()
        for done, turn in enumerate(self.game.turns):
            for move in turn.rolls + (turn.box,):
                if position.rolls and turn.player in self._wanted:
                    _judge(self.players[turn.player], position, move)
                position = position.play(move)
            yield (done + 1) / len(self.game.turns)


def _judge(account: Account, position: "Game", move: str) -> None:
    legal = options(position, outlook.of(position.sheet))
    is_box = move in position.rules.index
    kept = () if is_box else kept_faces(position.faces, set_aside(move))
    made = (move, None) if is_box else (None, tuple(sorted(kept)))
    loss = (next(each[0] for each in legal if each[2:] == made) - min(legal)[0]) / outlook.POINT
    account.loss += loss
    account.choices += len(legal) > 1
    if loss < coach.SAME and not endgame.of(position):
        return
    if race.applies(position) and _is_experts_own(position, made):
        account.gambled += loss
        return
    mistake = Mistake(position, *made)
    account.gambled += loss - mistake.cost if mistake.is_gamble and loss >= coach.SAME else 0
    if mistake.gap >= coach.SAME:
        # No sort: MicroPython's is quadratic on a list that is already in order.
        place = len([earlier for earlier in account.mistakes if earlier.gap >= mistake.gap])
        account.mistakes.insert(place, mistake)


def _is_experts_own(position: "Game", made: object) -> bool:
    """The expert gives up points only for a higher chance, but another may have played for it."""
    player = position.setup.players[position.player]
    return player.bot == "expert" and player.bot_from == 1 and race.choose(position) == made
