"""A game, its set-up, and the one function that checks and applies a move.

They share a module because each holds the other: the set-up of a match keeps its earlier games.
"""

from yahtzee.errors import IllegalMove
from yahtzee.rules import BOOKLET, Rules, dice
from yahtzee.rules.player import Player
from yahtzee.rules.seed import seeded_roll
from yahtzee.rules.sheet import Sheet

# Round one device; each on their own device, by link; with real dice, on the score pad.
MODES = ("table", "link", "pad")


class Match:
    """A game's place in a match to `target` wins. After the `earlier` games, seat `first` starts.

    `won` holds each seat's wins in those games, and is empty in the first game.
    """

    def __init__(self, target: int, earlier: "tuple[Game, ...]" = (), first: int = 0) -> None:
        self.target = target
        self.earlier = earlier
        self.first = first
        self.won = tuple(earlier[-1].wins) if earlier else ()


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
        match: Match | None = None,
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
        return Setup(**dict(self.__dict__, **changes))

    @property
    def version(self) -> int:
        """The lowest version of the record, and of the link, that can hold it."""
        return 1 + (not self.rules.is_classic or any(each.has_handicap for each in self.players))

    @property
    def is_standard(self) -> bool:
        """Whether it has a printed sheet and three rolls for all, as exact figures need."""
        return not self.rules.house and all(each.rolls == dice.ROLLS for each in self.players)

    def blank_sheets(self) -> tuple[Sheet, ...]:
        """Each player's sheet before the first move."""
        return tuple([Sheet(self.rules, in_hand=player.in_hand) for player in self.players])

    def seat_of(self, index: int) -> int:
        """The seat of the player at `index` in the playing order. They differ only in a match."""
        return (index + (self.match.first if self.match else 0)) % len(self.players)

    def index_of(self, seat: int) -> int:
        """The place in the playing order of the player at `seat`."""
        return (seat - self.seat_of(0)) % len(self.players)


class Turn:
    """A finished turn: its rolls, the faces it ended on, and what it wrote."""

    def __init__(self, game: "Game", box: str, sheet: Sheet) -> None:
        self.player = game.player
        self.round = game.round
        self.rolls = game.rolls
        self.faces = game.faces
        self.box = box
        self.points = sheet.at(box) or 0
        self.upper_bonus = sheet.upper_bonus - game.sheet.upper_bonus
        self.yahtzee_bonus = sheet.yahtzee_bonus - game.sheet.yahtzee_bonus
        self.line = " ".join(game.rolls) + " " + box


class Game:
    """An immutable game. `Game(setup)` is one before its first move; `play` gives the next.

    `player` indexes the playing order, and `sheet` is that player's. `rolls` and `faces` are those
    of the turn in progress, and empty before its first roll.
    """

    def __init__(
        self,
        setup: Setup,
        sheets: tuple[Sheet, ...] = (),
        player: int = 0,
        turns: tuple[Turn, ...] = (),
        rolls: tuple[str, ...] = (),
        faces: tuple[int, ...] = (),
        before_box: "Game | None" = None,
    ) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.sheets = sheets or setup.blank_sheets()
        self.player = player
        self.sheet = self.sheets[player]
        self.turns = turns
        self.rolls = rolls
        self.faces = faces
        self._before_box = before_box
        self._options: dict[str, int] | None = None

    @property
    def over(self) -> bool:
        """Whether every sheet is full."""
        return not self.sheet.left

    @property
    def round(self) -> int:
        """The round in play, from 1."""
        return min(self.sheet.filled + 1, self.rules.rounds)

    @property
    def rolls_left(self) -> int:
        """How many more rolls this turn allows."""
        return 0 if self.over else self.setup.players[self.player].rolls - len(self.rolls)

    @property
    def locked(self) -> tuple[bool, ...]:
        """For each die, whether the lock keeps it aside."""
        if self.rules.locked and len(self.rolls) > 1:
            return dice.set_aside(self.rolls[-1])
        return dice.NONE_ASIDE

    @property
    def bot(self) -> str:
        """The level of the bot whose turn it is, or "" if it is no bot's."""
        return "" if self.over else self.setup.players[self.player].level_in(self.round)

    @property
    def moves(self) -> tuple[str, ...]:
        """Every move so far, as `play` takes them."""
        moves: list[str] = []
        for turn in self.turns:
            moves.extend(turn.rolls)
            moves.append(turn.box)
        return tuple(moves) + self.rolls

    @property
    def totals(self) -> list[int]:
        """Each player's grand total so far, in playing order."""
        return [sheet.total for sheet in self.sheets]

    @property
    def winners(self) -> list[int]:
        """The indexes of the players who share the highest total; empty until the game is over."""
        if not self.over:
            return []
        totals = self.totals
        best = max(totals)
        return [index for index, total in enumerate(totals) if total == best]

    @property
    def wins(self) -> list[int]:
        """The games of its match won so far by each seat. A shared win counts for each."""
        match = self.setup.match
        count = list(match.won) if match and match.won else [0] * len(self.sheets)
        for index in self.winners:
            count[self.setup.seat_of(index)] += 1
        return count

    def with_player(self, index: int, **changes: object) -> "Game":
        """The same position, with those fields of one player changed."""
        players = list(self.setup.players)
        players[index] = players[index].replace(**changes)
        return self.with_setup(self.setup.replace(players=tuple(players)))

    def options(self) -> dict[str, int]:
        """Each box allowed now and its points, bonuses apart; empty before the first roll."""
        if self._options is None:
            self._options = self.sheet.options(self.faces) if self.rolls else {}
        return self._options.copy()

    def play(self, move: str) -> "Game":
        """The game after `move`, a roll such as "--6-6" or a box id. Raises `IllegalMove`."""
        if not isinstance(move, str):
            raise IllegalMove("unknown_move", move=repr(move))
        if self.over:
            raise IllegalMove("game_over")
        return self._fill(move) if move in self.rules.index else self._roll(move)

    def undo(self) -> "Game | None":
        """The game before its last box, or None if a die has been rolled since."""
        return self._before_box.with_setup(self.setup) if self._before_box else None

    def restart(self) -> "Game":
        """This game before its first move."""
        return type(self)(self.setup)

    def with_setup(self, setup: Setup) -> "Game":
        """The same position under `setup`, which must have the same rules and as many players."""
        return Game(
            setup, self.sheets, self.player, self.turns, self.rolls, self.faces, self._before_box
        )

    def _roll(self, roll: str) -> "Game":
        if not dice.is_roll(roll):
            digits = len(roll) == dice.DICE and not roll.strip("0123456789-")
            raise IllegalMove("bad_face" if digits else "unknown_move", move=roll)
        made = len(self.rolls)
        if made >= dice.ROLLS and not self.rolls_left:
            raise IllegalMove("fourth_roll" if made == dice.ROLLS else "fifth_roll")
        if not made and dice.ASIDE in roll:
            raise IllegalMove("first_roll_partial")
        if roll.count(dice.ASIDE) == dice.DICE:
            raise IllegalMove("empty_roll")
        if made > 1:
            for place, locked in enumerate(self.locked):
                if locked and roll[place] != dice.ASIDE:
                    raise IllegalMove("die_locked", place=place + 1)
        seed = self.setup.seed
        if seed and roll != seeded_roll(seed, self.round, made + 1, dice.set_aside(roll)):
            raise IllegalMove("off_seed", move=roll)
        faces = dice.faces_after(roll, self.faces)
        return Game(self.setup, self.sheets, self.player, self.turns, self.rolls + (roll,), faces)

    def _fill(self, box: str) -> "Game":
        if not self.rolls:
            raise IllegalMove("box_before_roll")
        if not self.sheet.is_open(box):
            raise IllegalMove("box_filled", box=box)
        if self.rules.order != "free" and box not in self.sheet.due():
            raise IllegalMove("out_of_order", box=self.sheet.due()[0])
        if not self.sheet.allows(box, self.faces):
            raise IllegalMove("joker_forced", box=box)
        sheet = self.sheet.fill(box, self.faces)
        sheets = self.sheets[: self.player] + (sheet,) + self.sheets[self.player + 1 :]
        turns = self.turns + (Turn(self, box, sheet),)
        return Game(self.setup, sheets, (self.player + 1) % len(sheets), turns, before_box=self)
