"""Everything about a game that is not a move."""

from yahtzee.rules import BOOKLET, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.match import Match

MOST_PLAYERS = 100
LEVELS = ("easy", "family", "expert")
# Round one device; each on their own device, by link; with real dice, on the score pad.
MODES = ("table", "link", "pad")


class Player:
    """Someone in a game. From round `bot_from` on, a bot of level `bot` plays for them, if any."""

    def __init__(self, name: str, bot: str = "", bot_from: int = 1, helped: bool = False) -> None:
        self.name = name
        self.bot = bot
        self.bot_from = bot_from
        self.helped = helped

    def level_in(self, round_: int) -> str:
        """The level of the bot that plays that round, or "" if a person does."""
        return self.bot if round_ >= self.bot_from else ""


class Setup:
    """An immutable set-up. `players` and the places of `start` are in playing order.

    `seed` fixes the dice of a challenge, and `retry` marks an attempt that is not the first.
    """

    def __init__(
        self,
        players: tuple[Player, ...],
        rules: Rules = BOOKLET,
        *,
        id: str = "",  # noqa: A002 - named after the record's key
        mode: str = "table",
        start: tuple[str, ...] = (),
        seed: str = "",
        retry: bool = False,
        match: "Match | None" = None,
    ) -> None:
        self.players = players
        self.rules = rules
        self.id = id
        self.mode = mode
        self.start = start
        self.seed = seed
        self.retry = retry
        self.match = match

    def replace(self, **changes: object) -> "Setup":
        """A copy with those fields changed."""
        fields = dict(self.__dict__)
        fields.update(changes)
        return Setup(**fields)

    def with_player(self, index: int, player: Player) -> "Setup":
        """A copy with `player` at that place in the playing order."""
        return self.replace(players=self.players[:index] + (player,) + self.players[index + 1 :])

    def seat_of(self, index: int) -> int:
        """The seat of the player at `index` in the playing order. They differ only in a match."""
        return (index + (self.match.first if self.match else 0)) % len(self.players)

    def index_of(self, seat: int) -> int:
        """The place in the playing order of the player at `seat`."""
        return (seat - self.seat_of(0)) % len(self.players)
