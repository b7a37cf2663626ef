"""A finished challenge beside the friends' games and the expert's, on the same dice."""

from yahtzee.play import challenges
from yahtzee.rules.player import Player
from yahtzee.rules.scoring import ROUNDS
from yahtzee.screens.challenge.screen import told_apart
from yahtzee.strategy.playout import play_out
from yahtzee.ui.figures import grid, row
from yahtzee.ui.parts import name_of
from yahtzee.ui.screen import GameScreen
from yahtzee.ui.sharing import copy
from yahtzee.ui.values import load_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game, Turn
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class CompareScreen(GameScreen):
    """This device's game comes first."""

    name = "compare"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        saves = [save for save in challenges.on_same_dice(app.shelf, self.game) if save.game.over]
        own = [save.game for save in saves if save.seats[0].is_here]
        others = [save.game for save in saves if not save.seats[0].is_here]
        self._games = own + others or [self.game]
        self._expert: Game | None = None

    def opened(self) -> None:
        self.tasks.start(self._play_expert())

    def view(self) -> "View":
        words, own = self.app.words, self._games[0]
        people = [own] + [told_apart(rival, own, words) for rival in self._games[1:]]
        games = people + ([self._expert] if self._expert else [])
        rows = [
            row(str(index + 1), [_cell(game.turns[index], words) for game in games])
            for index in range(ROUNDS)
        ]
        rows.append(row(words("compare.total"), [game.totals[0] for game in games], strong=True))
        names = [name_of(game, 0) + _notes(game, words) for game in games]
        return {
            "verdict": _verdict(people, words),
            "totals": [{"label": name_of(game, 0), "value": game.totals[0]} for game in games],
            "grid": grid(words("compare.caption"), [words("compare.round")] + names, rows),
            "text": self._boast(),
            "can_share": self.app.host.has("share"),
        }

    def on_copy(self) -> None:
        self.tasks.start(copy(self.app, self._boast() + "\n" + self.app.host.address()))

    def on_send(self) -> None:
        self.app.host.share(self._boast(), self.app.host.address())

    async def _play_expert(self) -> None:
        if await load_values(self.app, self.game.rules):
            await self.work(self._expert_steps())

    def _expert_steps(self) -> "Iterator[float]":
        expert = (Player(self.app.words("compare.expert")),)
        game = self.game.with_setup(self.game.setup.replace(players=expert, retry=False)).restart()
        for position in play_out(game, "expert"):
            self._expert = position if position.over else None
            yield len(position.turns) / ROUNDS

    def _boast(self) -> str:
        """The total, and a mark for each round beside the expert's: no die and no box."""
        game, expert, words = self._games[0], self._expert, self.app.words
        title, day = words("stage.challenge"), challenges.day_of(game)
        if day:
            title = words("challenge.daily", date=self.app.host.spell_date(day, words.language))
        points = words("result.points", count=game.totals[0])
        text = f"Yahtzee · {title}\n{points}{_notes(game, words)}"
        if expert:
            marks = [_mark(ours.points - its.points) for ours, its in zip(game.turns, expert.turns)]
            text += f" · {words('compare.expert')} {expert.totals[0]}\n" + "".join(marks)
        return text


def _notes(game: "Game", words: "Words") -> str:
    marks = (("mark.helped", game.setup.players[0].helped), ("mark.retry", game.setup.retry))
    notes = ", ".join([words(key) for key, marked in marks if marked])
    return f" ({notes})" if notes else ""


def _cell(turn: "Turn", words: "Words") -> str:
    bonus = turn.upper_bonus + turn.yahtzee_bonus
    return f"{words('box.' + turn.box)}\n{turn.points}" + (f" +{bonus}" if bonus else "")


def _verdict(games: "list[Game]", words: "Words") -> str:
    if len(games) == 1:
        return words("result.alone", count=games[0].totals[0])
    best = max([game.totals[0] for game in games])
    names = [name_of(game, 0) for game in games if game.totals[0] == best]
    return words("result.winners", count=len(names), names=words.listing(names))


def _mark(lead: int) -> str:
    return "🟩" if lead > 0 else "🟨" if lead == 0 else "⬜"
