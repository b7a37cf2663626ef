"""Who plays each seat: someone here, someone elsewhere, or a bot that takes over."""

from yahtzee.rules.player import LEVELS
from yahtzee.rules.scoring import ROUNDS
from yahtzee.saves.lineup import KINDS
from yahtzee.saves.seat import AWAY, HERE, UNKNOWN
from yahtzee.screens.question.screen import QuestionScreen
from yahtzee.ui.colours import colour
from yahtzee.ui.parts import choices, name_of
from yahtzee.ui.screen import PlayScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View


class SeatsScreen(PlayScreen):
    """Bots wait while this is open. A seat can be taken back from one until it has filled a box."""

    name = "seats"

    def view(self) -> "View":
        return {"seats": [self._seat(index) for index in range(len(self.game.sheets))]}

    def on_kind(self, index_text: str, kind: str) -> None:
        index = int(index_text)
        player, seat = self.game.setup.players[index], self.referee.save.seat(index)
        is_persons = not player.bot and (kind in LEVELS or (kind == HERE and seat.is_away))
        if is_persons:
            topic, name = "bot" if kind in LEVELS else "here", name_of(self.game, index)
            self.app.show(
                QuestionScreen(self.app, topic, lambda: self._give(index, kind), name=name)
            )
        elif kind != UNKNOWN:
            self._give(index, kind)

    def _give(self, index: int, kind: str) -> None:
        if kind in LEVELS:
            self.referee.amend(index, bot=kind, bot_from=self.game.sheets[index].filled + 1)
        else:
            self.referee.amend(index, bot="", bot_from=1)
            self.referee.seat(index, kind)

    def _seat(self, index: int) -> "View":
        game, words = self.game, self.app.words
        player, filled = game.setup.players[index], game.sheets[index].filled
        kind = player.bot or self.referee.save.seat(index).where
        kinds = KINDS if filled < ROUNDS or player.bot else (HERE, AWAY)
        options = [(value, words("kind." + value)) for value in kinds]
        if kind == UNKNOWN:
            options.insert(0, (UNKNOWN, words("seats.unknown")))
        return {
            "index": index,
            "number": index + 1,
            "colour": colour(game, index),
            "name": player.name,
            "kind": kind,
            "kinds": choices(options, kind),
            "fixed": bool(player.bot) and filled >= player.bot_from,
        }
