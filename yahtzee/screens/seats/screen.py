"""Who plays each seat: someone here, someone elsewhere, or a bot that takes over."""

from yahtzee.rules.player import LEVELS, Player
from yahtzee.rules.scoring import ROUNDS
from yahtzee.saves.lineup import HERE, KINDS
from yahtzee.saves.save import AWAY, UNKNOWN, is_own
from yahtzee.ui.about_game import AboutTable
from yahtzee.ui.colours import colour
from yahtzee.ui.parts import choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View


class Seats(AboutTable):
    """Bots wait while this is open. A seat can be taken back from one until it has filled a box."""

    name = "seats"

    def view(self) -> "View":
        return {"seats": [self._seat(index) for index in range(len(self.game.sheets))]}

    def on_kind(self, index_text: str, kind: str) -> None:
        table, index = self.app.table, int(index_text)
        if table and not table.catch_up() and kind != UNKNOWN:
            player, save = table.game.setup.players[index], table.save
            if kind == HERE:
                save.claim(index)
            elif kind == AWAY:
                save.seats[table.game.setup.seat_of(index)] = AWAY
            level = kind if kind in LEVELS else ""
            since = table.game.sheets[index].filled + 1 if level else 1
            table.amend(index, Player(player.name, level, since, player.helped))
        self.storage_changed()

    def _seat(self, index: int) -> "View":
        game, words = self.game, self.app.words
        player, filled = game.setup.players[index], game.sheets[index].filled
        seat = self.app.table.save.seat(index) if self.app.table else UNKNOWN
        kind = player.bot or (HERE if is_own(seat) else seat)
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
