"""Someone in a game: a person, or a bot."""

from yahtzee.rules.dice import ROLLS

MOST_PLAYERS = 100
MOST_IN_HAND = 200
LEVELS = ("easy", "family", "expert")


class Player:
    """Someone in a game. From round `bot_from` on, a bot of level `bot` plays for them, if any.

    As a handicap, they may begin with points `in_hand`, or have a fourth of their `rolls`.
    """

    def __init__(
        self,
        name: str,
        bot: str = "",
        bot_from: int = 1,
        helped: bool = False,
        in_hand: int = 0,
        rolls: int = ROLLS,
    ) -> None:
        self.name = name
        self.bot = bot
        self.bot_from = bot_from
        self.helped = helped
        self.in_hand = in_hand
        self.rolls = rolls

    @property
    def has_handicap(self) -> bool:
        return self.in_hand > 0 or self.rolls > ROLLS

    def replace(self, **changes: object) -> "Player":
        """A copy with those fields changed."""
        return Player(**dict(self.__dict__, **changes))

    def anew(self) -> "Player":
        """The same person or bot, as they sit down to another game."""
        return self.replace(bot_from=1, helped=False)

    def level_in(self, round_: int) -> str:
        """The level of the bot that plays that round, or "" if a person does."""
        return self.bot if round_ >= self.bot_from else ""
