"""A save: a game's record, plus what the library knows about it."""

from yahtzee.errors import Refusal
from yahtzee.library.form import Form, checksum, count_in, write_form
from yahtzee.library.past import Past
from yahtzee.library.seat import Seat, read_seats, write_seats
from yahtzee.record import LARGEST_RECORD, dumps
from yahtzee.record.reader import read_record
from yahtzee.rules import dice, match
from yahtzee.rules.game import Game
from yahtzee.rules.seed import is_daily

# A record that came in at its limit can still be played to the end of its game.
LARGEST_SAVE = LARGEST_RECORD + 45_000
# The text of a live game's save holds this, then the game's secret.
LIVE_MARK = "\nLive: "
# What someone here has yet to do, besides playing: send the game, see how it ended elsewhere, or
# say who they are. The text of such a save holds the mark.
TO_SEND, TO_SEE, TO_CLAIM = "send", "see", "claim"
OWED_MARK = "\nOwed: "


class Save:
    """A game on this device. `keep` and `box` are selected on screen, and are not moves.

    `date` is that of the last roll, unless `played` gives another. `ended` has the date of each
    earlier game of a match, "" where it is not known, and `day` the local day for which a daily
    challenge counts. Between turns, `last_keep` is what was set aside when the last box was
    written. `is_sent` says that another device may have this very position, and `owed` what is left
    to do about it. It `is_undone` if an undo led to it.
    `live` has the lines that `yahtzee.live.room` keeps with a live game.

    `stamp` counts the changes to its seats, names, `live` and `played`; it is 0 while nobody here
    has had a part in the game. `home` is the id of the device that first stored it.
    """

    def __init__(self, game: Game, seats: tuple[Seat, ...], date: str, key: str = "") -> None:
        self.key = key
        self.game = game
        self.seats = seats
        self.date = date
        self.played = self.day = self.home = self.box = self.owed = self.stored = ""
        self.stamp = 0
        self.past = Past()
        self.keep = game.locked
        self.last_keep = dice.NONE_ASIDE
        self.is_sent = self.is_undone = False
        self.ended: tuple[str, ...] = ()
        self.live: tuple[str, ...] = ()
        # A game and its record, which most taps do not change.
        self.recorded: tuple[Game | None, str] = (None, "")

    def move_to(self, game: Game, date: str) -> None:
        """Take `game` as the new position. Dice that sat out its last roll stay selected."""
        earlier = len(match.games_of(game)) - 1
        known = len(match.games_of(self.game)) - 1
        if earlier > known:
            ended = (self.ended + ("",) * known)[:known] + ((self.date,) if self.game.over else ())
            self.ended = (ended + (date,) * earlier)[:earlier]
        self.game, self.date, self.is_sent, self.box, self.owed = game, date, False, "", ""
        self.is_undone = False
        self.last_keep = dice.NONE_ASIDE if game.rolls else self.keep
        self.keep = dice.set_aside(game.rolls[-1]) if game.rolls else dice.NONE_ASIDE
        if self.past.undone and not game.rolls:
            self.past.set_undone(self.mark, False)

    @property
    def mark(self) -> str:
        """A checksum of the moves so far."""
        return checksum(" ".join(history(self.game)))

    def date_of(self, number: int) -> str:
        """When the game of that number in the match ended, as far as is known."""
        return (self.ended[number] if number < len(self.ended) else "") or self.played or self.date

    def seat(self, player: int) -> Seat:
        """The seat of the player at that place in the playing order."""
        return self.seats[self.game.setup.seat_of(player)]

    def text(self) -> str:
        """The save as it is stored."""
        if self.recorded[0] is not self.game:
            self.recorded = (self.game, dumps(self.game))
        keep = self.keep if self.game.rolls else self.last_keep
        pairs = [
            ("Date", self.date),
            ("Played", self.played),
            ("State", "finished" if match.is_finished(self.game) else "playing"),
            ("Who", write_seats(self.seats)),
            ("Stamp", f"{self.stamp} {self.home}"),
            ("Keep", "".join([str(place + 1) for place, kept in enumerate(keep) if kept])),
            ("Box", self.box),
            ("Day", self.day),
            ("Ended", " ".join([date or "-" for date in self.ended]) if any(self.ended) else ""),
            ("Sent", "yes" if self.is_sent else ""),
            ("Undid", "yes" if self.is_undone else ""),
            ("Owed", self.owed),
        ]
        pairs += self.past.pairs() + [("Live", line) for line in self.live]
        return write_form("save", pairs, self.recorded[1])


class Head:
    """What a save says of itself in its first lines, which is far quicker to read than its game.

    Raises `Refusal` if `text` is no save. Its game may still turn out to be damaged.
    """

    def __init__(self, key: str, text: str) -> None:
        form = Form("save", text)
        self.key = key
        self.date = form.get("Played") or form.get("Date")
        self.day = form.get("Day")
        self.is_finished = form.get("State") == "finished"
        self.is_pad = "\nMode: pad\n" in form.body
        self.seats = read_seats(form.get("Who"))
        if not self.seats or not is_date(self.date):
            raise Refusal("damaged_save")


def read_save(text: str, key: str = "") -> Save:
    """The opposite of `Save.text`. Raises `Refusal`."""
    form = Form("save", text)
    save = save_in(form)
    save.seats = read_seats(form.get("Who"))
    stamp, _, save.home = form.get("Stamp").partition(" ")
    save.key, save.stored, save.stamp, save.past = key, text, count_in(stamp), Past(form)
    if len(save.seats) != len(save.game.sheets) or not save.game.setup.id:
        raise Refusal("damaged_save")
    return save


def save_in(form: Form) -> Save:
    """What every version of a save has in common, which is all but its seats. Raises `Refusal`."""
    game = read_record(form.body, LARGEST_SAVE)
    if not is_date(form.get("Date")):
        raise Refusal("damaged_save")
    save = Save(game, (), form.get("Date"))
    save.recorded = (game, form.body)
    save.is_sent, save.is_undone = bool(form.get("Sent")), bool(form.get("Undid"))
    save.owed = form.get("Owed") if form.get("Owed") in (TO_SEND, TO_SEE, TO_CLAIM) else ""
    save.played = form.get("Played") if is_date(form.get("Played")) else ""
    save.day = form.get("Day") if is_daily(form.get("Day")) else ""
    save.ended = tuple([date * is_date(date) for date in form.get("Ended").split()])
    save.live = tuple(form.all("Live"))
    kept = form.get("Keep")
    keep = tuple([locked or str(place + 1) in kept for place, locked in enumerate(game.locked)])
    if not game.rolls:
        save.last_keep = keep
    else:
        save.keep = keep
        save.box = form.get("Box") if form.get("Box") in game.options() else ""
    return save


def history(game: Game) -> list[str]:
    """All that has happened in a game or its match. Each stage of it begins every later one."""
    events = []
    for played in match.games_of(game):
        events.append(f"{played.setup.seat_of(0)} {' '.join(played.setup.start)}")
        events.extend(played.moves)
    return events


def is_date(text: str) -> bool:
    """Whether `text` is shaped as 2031-04-09T18:30:00.000Z."""
    day, _, time = text.partition("T")
    return len(time) == 13 and is_daily(day) and time.strip("0123456789:.") == "Z"
