"""What statistics need from one save, cached beside it: replaying every game takes too long."""

from yahtzee.library.form import checksum, title
from yahtzee.library.seat import HERE, read_seats
from yahtzee.library.store import DIGESTS
from yahtzee.rules import match
from yahtzee.rules.dice import ROLLS
from yahtzee.rules.player import LEVELS
from yahtzee.rules.sheet import Sheet
from yahtzee.rules.spelling import rules_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.games import Games
    from yahtzee.library.save import Save
    from yahtzee.library.store import Store
    from yahtzee.rules import Rules
    from yahtzee.rules.game import Game

KINDS = ("plain", "helped", "retry", "pad")
OUTCOMES = ("alone", "won", "lost")
# Who filled the sheet, unless it was a bot throughout: a person, or a person and then a bot.
PERSON, MIXED = "person", "mixed"
_FILLERS = (PERSON, MIXED) + LEVELS


class Result:
    """The sheet of `player` in game `number` of the save `key`, which ended at `date`.

    It `is_own` if it is all the work of someone at this device. Its `total` includes any points
    in hand, so one that `has_handicap` can win a game, but is nobody's highest score.
    """

    def __init__(self, key: str, rules: "Rules", line: str) -> None:
        """From a line of a digest. Raises `ValueError` or `IndexError`."""
        self.date, seat, figures = line.split(" ")
        numbers = [int(figure) for figure in figures.split(",")]
        head, points = numbers[: -rules.rounds], tuple(numbers[-rules.rounds :])
        self.number, self.player, kind, outcome, filler, bonus, in_hand, self.rolls = head
        self.key, self.rules, self.kind = key, rules, KINDS[kind]
        self.outcome, self.filled_by = OUTCOMES[outcome], _FILLERS[filler]
        (self.seat,) = read_seats(seat)
        self.sheet = Sheet(rules, points, bonus, (), in_hand)
        self.total = self.sheet.total
        self.is_own = self.seat.where == HERE and self.filled_by == PERSON
        self.has_handicap = in_hand > 0 or self.rolls > ROLLS
        self.can_be_judged = self.kind != "pad" and not rules.house and self.rolls == ROLLS


class Digest:
    """A save's `results`, and how often each face was rolled by our people, then by bots."""

    def __init__(self, key: str, body: str) -> None:
        """Raises `ValueError` or `IndexError` unless `body` is a digest's."""
        lines = body.split("\n")
        self.key = key
        self.date, _, counts = lines[0].partition(" ")
        self.faces = [int(count) for count in counts.split(",")]
        rules = rules_in(lines[1])
        self.results = [Result(key, rules, line) for line in lines[2:-1]]
        if len(self.faces) != 12 or lines[-1] != ".":
            raise ValueError(key)


def digest_of(games: "Games", key: str) -> Digest:
    """The digest of a save, made again if it is stale. Raises `Refusal` if that does not open."""
    cached = games.store.get(DIGESTS + key) or ""
    try:
        if is_digest_of(cached, games.text(key) or ""):
            return Digest(key, cached.partition("\n\n")[2])
    except (ValueError, IndexError):
        pass
    return Digest(key, keep_digest(games.store, games.read(key)))


def is_digest_of(digest: str, stored: str) -> bool:
    """Whether it was made from that very text, which therefore opens."""
    return digest.startswith(_head(stored) + "\n\n")


def keep_digest(store: "Store", save: "Save") -> str:
    """Cache the digest of a stored save, and give its body. A stranger's game adds nothing."""
    rolled, lines = ["", ""], []
    games = match.games_of(save.game) if not all(seat.is_unknown for seat in save.seats) else ()
    for number, game in enumerate(games):
        count = len(game.sheets)
        for at, player in enumerate(game.setup.players):
            seat = save.seats[game.setup.seat_of(at)]
            # A second attempt would count the same dice twice.
            turns = () if game.setup.retry else list(game.turns)[at::count]
            since = player.bot_from - 1 if player.bot else len(turns)
            rolled[0] += " ".join([turn.line for turn in turns[:since]]) if seat.is_here else ""
            rolled[1] += " ".join([turn.line for turn in turns[since:]])
            if game.over:
                lines.append(f"{save.date_of(number)} {seat!r} {_figures(game, number, at)}")
    counts = ",".join([str(faces.count(face)) for faces in rolled for face in "123456"])
    body = "\n".join([f"{save.date} {counts}", save.game.rules.text] + lines + ["."])
    store.cache(DIGESTS + save.key, _head(save.stored) + "\n\n" + body)
    return body


def _head(stored: str) -> str:
    return title("digest") + "\nOf: " + checksum(stored)


def _figures(game: "Game", number: int, at: int) -> str:
    player, sheet, setup = game.setup.players[at], game.sheets[at], game.setup
    kind = "retry" if setup.retry else "helped" if player.helped else "plain"
    outcome = "alone" if len(game.sheets) == 1 else "won" if at in game.winners else "lost"
    filler = PERSON if not player.bot else player.bot if player.bot_from == 1 else MIXED
    figures = (
        number,
        at,
        KINDS.index("pad" if setup.mode == "pad" else kind),
        OUTCOMES.index(outcome),
        _FILLERS.index(filler),
        sheet.yahtzee_bonus,
        sheet.in_hand,
        player.rolls,
    )
    return ",".join([str(figure) for figure in figures + sheet.points])
