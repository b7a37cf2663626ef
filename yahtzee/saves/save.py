"""A save: a game's record, plus what only this device knows about it."""

from yahtzee.errors import Refusal
from yahtzee.record import dumps, loads
from yahtzee.rules import dice, match
from yahtzee.rules.game import Game
from yahtzee.saves.form import Form, write_form
from yahtzee.saves.seat import Seat, read_seats, write_seats


class Save:
    """A game on this device. `keep` and `box` are selected on screen, and are not moves."""

    def __init__(self, game: Game, seats: tuple[Seat, ...], date: str, key: str = "") -> None:
        self.key = key
        self.seats = seats
        self.date = date
        self.game = game
        self.keep = game.locked
        self.box = ""
        self.stored = ""
        self._record = ""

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

    def seat(self, player: int) -> Seat:
        """Where the player at that place in the playing order plays."""
        return self.seats[self.game.setup.seat_of(player)]

    def text(self) -> str:
        """The save as it is stored."""
        self._record = self._record or dumps(self.game)
        pairs = (
            ("Date", self.date),
            ("State", "finished" if match.is_finished(self.game) else "playing"),
            ("Seats", write_seats(self.seats)),
            ("Keep", "".join([str(place + 1) for place, kept in enumerate(self.keep) if kept])),
            ("Box", self.box),
        )
        return write_form("save", pairs, self._record)


def read_save(text: str, key: str = "") -> Save:
    """The opposite of `Save.text`. Raises `Refusal`."""
    form = Form("save", text)
    game = loads(form.body)
    seats = read_seats(form.get("Seats"))
    if len(seats) != len(game.sheets) or not _is_date(form.get("Date")):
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
