"""Who holds each place at a live table. A chair, unlike a seat, stays put through rematches."""

from yahtzee.errors import Refusal
from yahtzee.rules import match
from yahtzee.rules.names import check_name, is_number, squeeze
from yahtzee.rules.player import LEVELS, Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game

# Before a device's id, or alone if that is not known: it asks no relay, and must be sent links.
BY_LINK = "link"

_NOTHING = "-"
_MOST_DIGITS = 8
_TOKEN_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789"
_LONGEST_TOKEN = 32


class Chair:
    """An immutable chair, which `device` drives. Each change raises its `stamp`.

    A `bot` plays it in the deal of that number, or in every deal if that is 0, once `since` rounds
    of the game or match have gone by.
    """

    def __init__(
        self,
        name: str,
        stamp: int = 0,
        device: str = "",
        bot: str = "",
        deal: int = 0,
        since: int = 0,
    ) -> None:
        self.name = name
        self.stamp = stamp
        self.device = device
        self.bot = bot
        self.deal = deal
        self.since = since

    @property
    def is_a_person(self) -> bool:
        """Whether it was set for a person, even if a bot now plays for them."""
        return not self.bot or self.deal > 0

    @property
    def is_by_link(self) -> bool:
        return self.device.startswith(BY_LINK)

    @property
    def holder(self) -> str:
        """The device that has it, by relay or by link; "" if none is known."""
        return self.device[len(BY_LINK) :] if self.is_by_link else self.device

    def changed(self, **changes: object) -> "Chair":
        """The next state of this chair, with those fields changed."""
        fields = dict(self.__dict__, **changes)
        fields["stamp"] = self.stamp + 1
        return Chair(**fields)

    def later_of(self, other: "Chair") -> "Chair":
        """The one that stands. Of two changes made at once, every device picks the same."""
        return other if (other.stamp, other.text()) > (self.stamp, self.text()) else self

    def player(self, was: Player, rounds: int, deal: int, game: int) -> Player:
        """Who sits here in that deal, in the game of that index. The rest is as it `was`."""
        first = self.since - game * rounds + 1
        if self.bot and self.deal in (0, deal) and first <= rounds:
            return was.replace(name=self.name, bot=self.bot, bot_from=max(first, 1))
        return was.replace(name=self.name, bot="", bot_from=1)

    def text(self) -> str:
        """The chair on one line."""
        device, bot = self.device or _NOTHING, self.bot or _NOTHING
        return f"{self.stamp} {device} {bot} {self.deal} {self.since} {self.name}"


def read_chair(text: str) -> Chair:
    """The opposite of `Chair.text`. Raises `Refusal`."""
    fields = text.split(" ", 5)
    if len(fields) != 6 or fields[2] not in LEVELS + (_NOTHING,):
        raise Refusal("damaged_save")
    stamp, device, bot, deal, since, name = fields
    name = squeeze(name)
    check_name(name)
    device = "" if device == _NOTHING else read_token(device)
    bot = "" if bot == _NOTHING else bot
    return Chair(name, read_count(stamp), device, bot, read_count(deal), read_count(since))


def chairs_of(game: "Game") -> tuple[Chair, ...]:
    """A free chair for each seat of a game that goes live, as its first deal."""
    chairs = []
    for seat, player in enumerate(match.seated(game)):
        sittings = [match.seated(each)[seat] for each in match.games_of(game)]
        is_born_a_bot = all(each.level_in(1) for each in sittings)
        took_over = bool(player.bot) and not is_born_a_bot
        since = (len(sittings) - 1) * game.rules.rounds + player.bot_from - 1 if took_over else 0
        chairs.append(Chair(player.name, bot=player.bot, deal=int(took_over), since=since))
    return tuple(chairs)


def read_count(text: str) -> int:
    """A small whole number. Raises `Refusal`."""
    if not is_number(text, _MOST_DIGITS):
        raise Refusal("damaged_save")
    return int(text)


def read_token(text: str) -> str:
    """A short run of small letters and digits. Raises `Refusal`."""
    if not 0 < len(text) <= _LONGEST_TOKEN or text.strip(_TOKEN_CHARACTERS):
        raise Refusal("damaged_save")
    return text
