"""A finished challenge beside the friends' games and the expert's, on the same dice."""

from yahtzee import dice
from yahtzee.controller.challenge import games_on
from yahtzee.controller.dialogs.about_game import AboutGame
from yahtzee.controller.dialogs.share import copy
from yahtzee.controller.values import with_values
from yahtzee.game import Game
from yahtzee.saves.save import is_own
from yahtzee.scoring import ROUNDS
from yahtzee.seed import is_daily, seeded_roll
from yahtzee.setup import Player, Setup
from yahtzee.strategy import bots, coach
from yahtzee.view.figures import grid, row
from yahtzee.view.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.controller.app import App
    from yahtzee.game import Turn
    from yahtzee.view import View


class Compare(AboutGame):
    """This device's game comes first."""

    name = "compare"

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app, game)
        saves = [save for save in games_on(app, game.setup.seed, game.rules) if save.game.over]
        own = [save.game for save in saves if is_own(save.seats[0])]
        self._games = own + [save.game for save in saves if not is_own(save.seats[0])] or [game]
        self._expert: Game | None = None

    def opened(self) -> None:
        def begin(ready: bool) -> None:
            if ready:
                self.app.work(self, self._play_expert())

        with_values(self.app, self.game.rules, begin)

    def view(self) -> "View":
        words = self.app.words
        games = self._games + ([self._expert] if self._expert else [])
        rows = [
            row(str(index + 1), [self._cell(game.turns[index]) for game in games])
            for index in range(ROUNDS)
        ]
        rows.append(row(words("compare.total"), [game.totals[0] for game in games], strong=True))
        head = [words("compare.round")] + [self._heading(game) for game in games]
        return {
            "verdict": self._verdict(),
            "grid": grid(words("compare.caption"), head, rows),
            "text": self._text(),
            "can_share": self.app.host.has("share"),
        }

    def on_copy(self) -> None:
        copy(self.app, self._text() + "\n" + self.app.host.address())

    def on_send(self) -> None:
        self.app.host.share(self._text(), self.app.host.address())

    def _play_expert(self) -> "Iterator[float]":
        seed, name = self.game.setup.seed, self.app.words("compare.expert")
        game = Game(Setup((Player(name),), self.game.rules, seed=seed))
        while not game.over:
            choice = bots.choose(game, "expert") if game.rolls else None
            if choice and choice.box:
                game = game.play(choice.box)
            else:
                aside = coach.places(game, choice.keep or ()) if choice else dice.NONE_ASIDE
                game = game.play(seeded_roll(seed, game.round, len(game.rolls) + 1, aside))
            yield len(game.turns) / ROUNDS
        self._expert = game

    def _heading(self, game: Game) -> str:
        notes = self._notes(game)
        return name_of(game, 0) + (f" ({notes})" if notes else "")

    def _notes(self, game: Game) -> str:
        marks = (
            ("result.helped", game.setup.players[0].helped),
            ("compare.retry", game.setup.retry),
        )
        return ", ".join([self.app.words(key) for key, marked in marks if marked])

    def _cell(self, turn: "Turn") -> str:
        bonus = turn.upper_bonus + turn.yahtzee_bonus
        return f"{self.app.words('box.' + turn.box)}\n{turn.points}" + (
            f" +{bonus}" if bonus else ""
        )

    def _verdict(self) -> str:
        words = self.app.words
        if len(self._games) == 1:
            return words("result.alone", count=self._games[0].totals[0])
        best = max([game.totals[0] for game in self._games])
        names = [name_of(game, 0) for game in self._games if game.totals[0] == best]
        return words("result.winners", count=len(names), names=words.listing(names))

    def _text(self) -> str:
        """The total, and a square for each round beside the expert's: no die and no box."""
        mine, words = self._games[0], self.app.words
        seed = mine.setup.seed
        title = words("stage.challenge")
        if is_daily(seed):
            title = words("challenge.daily", date=self.app.host.spell_date(seed, words.language))
        notes = self._notes(mine)
        points = words("compare.points", count=mine.totals[0]) + (f" ({notes})" if notes else "")
        lines = [f"Yahtzee · {title}", points]
        if self._expert:
            lines[1] += f" · {words('compare.expert')} {self._expert.totals[0]}"
            pairs = zip(mine.turns, self._expert.turns)
            lines.append("".join([_square(ours.points - its.points) for ours, its in pairs]))
        return "\n".join(lines)


def _square(lead: int) -> str:
    return "🔺" if lead > 0 else "🟩" if lead == 0 else "⬜"
