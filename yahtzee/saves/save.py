"""A save: a game's record, plus what only this device knows about it."""

from yahtzee.errors import Refusal
from yahtzee.record import LARGEST_RECORD, dumps, loads
from yahtzee.rules import dice, match
from yahtzee.rules.game import Game
from yahtzee.saves.form import Form, write_form

# A seat is played on another device, or not yet known, or played here. In that last case it holds
# a number, which tells apart this device's players of one name: ("Ana", "2") is its second Ana.
AWAY = "away"
UNKNOWN = "?"

_MOST_BYTES_A_SHEET = 500


class Save:
    """A game on this device. `keep` and `box` are selected on screen, and are not moves."""

    def __init__(self, game: Game, seats: list[str], date: str, key: str = "") -> None:
        self.key = key
        self.seats = seats
        self.date = date
        self.game = game
        self.keep = game.locked
        self.box = ""
        self.stored = ""
        self._record = ""

    @property
    def playable(self) -> bool:
        """Whether it is the turn of a person who rolls our dice on this device."""
        game = self.game
        if game.over or game.bot or game.setup.mode == "pad":
            return False
        return self.seat(game.player) != AWAY

    @property
    def can_roll(self) -> bool:
        """Whether that person has a roll left, and a die to roll."""
        return self.playable and self.game.rolls_left > 0 and not all(self.keep)

    @property
    def can_undo(self) -> bool:
        """Whether the last move was a box, filled by a person on this device."""
        game = self.game
        # The end of a challenge uncovers the rivals' dice, so it is final.
        if game.rolls or not game.turns or (game.over and game.setup.seed):
            return False
        turn = game.turns[-1]
        by_bot = game.setup.players[turn.player].level_in(turn.round)
        return not by_bot and is_own(self.seat(turn.player))

    @property
    def has_room_for_a_game(self) -> bool:
        """Whether one more game of this match, however it goes, still fits in the record."""
        size = len(dumps(self.game).encode())
        return size + _MOST_BYTES_A_SHEET * len(self.seats) <= LARGEST_RECORD

    def move_to(self, game: Game, date: str) -> None:
        """Take `game` as the new position. Dice that sat out its last roll stay selected."""
        self.amend(game)
        self.date = date
        self.keep = dice.set_aside(game.rolls[-1]) if game.rolls else dice.NONE_ASIDE
        self.box = ""

    def amend(self, game: Game) -> None:
        """Take `game`, which is the same position under another set-up."""
        self.game = game
        self._record = ""

    def seat(self, player: int) -> str:
        """Where the player at that place in the playing order plays."""
        return self.seats[self.game.setup.seat_of(player)]

    def claim(self, player: int) -> None:
        """Make that player one of this device's own."""
        seat = self.game.setup.seat_of(player)
        if is_own(self.seats[seat]):
            return
        names = [seated.name for seated in match.seated(self.game)]
        taken = [mark for name, mark in zip(names, self.seats) if name == names[seat]]
        number = 1
        while str(number) in taken:
            number += 1
        self.seats[seat] = str(number)

    def claim_turn(self) -> None:
        """Whoever moves for a seat of unknown whereabouts is one of this device's players."""
        if self.seat(self.game.player) == UNKNOWN:
            self.take_seat(self.game.player)

    def take_seat(self, player: int) -> None:
        """Claim that player. In a game by link, whoever is not known to be here is elsewhere."""
        self.claim(player)
        if self.game.setup.mode == "link":
            people = [not seated.bot for seated in match.seated(self.game)]
            self.seats = [
                AWAY if person and seat == UNKNOWN else seat
                for person, seat in zip(people, self.seats)
            ]

    def text(self) -> str:
        """The save as it is stored."""
        self._record = self._record or dumps(self.game)
        pairs = (
            ("Date", self.date),
            ("State", "finished" if match.is_finished(self.game) else "playing"),
            ("Seats", " ".join(self.seats)),
            ("Keep", "".join([str(place + 1) for place, kept in enumerate(self.keep) if kept])),
            ("Box", self.box),
        )
        return write_form("save", pairs, self._record)


def is_own(seat: str) -> bool:
    """Whether a seat is played by one of this device's players."""
    return 0 < len(seat) <= 3 and not seat.strip("0123456789")


def read_save(text: str, key: str = "") -> Save:
    """The opposite of `Save.text`. Raises `Refusal`."""
    form = Form("save", text)
    game = loads(form.body)
    seats = form.get("Seats").split(" ")
    known = [seat for seat in seats if is_own(seat) or seat in (AWAY, UNKNOWN)]
    if not len(known) == len(seats) == len(game.sheets) or not _is_date(form.get("Date")):
        raise Refusal("damaged_save")
    save = Save(game, seats, form.get("Date"), key)
    save.stored = text
    if game.rolls:
        kept = form.get("Keep")
        save.keep = tuple(
            [locked or str(place + 1) in kept for place, locked in enumerate(game.locked)]
        )
        save.box = form.get("Box") if form.get("Box") in game.options() else ""
    return save


def _is_date(text: str) -> bool:
    shape = "".join(["0" if mark in "0123456789" else mark for mark in text[:30]])
    return shape == "0000-00-00T00:00:00.000Z"
