"""The owner of the game in play, through which every move is made and saved."""

from yahtzee.errors import Refusal
from yahtzee.library import seating
from yahtzee.library.save import TO_CLAIM, TO_SEND
from yahtzee.library.seat import AWAY, HERE, placed
from yahtzee.play import turns
from yahtzee.play.ways import way_of
from yahtzee.record import LARGEST_RECORD, dumps
from yahtzee.rules import match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.i18n import Words
    from yahtzee.library import Library
    from yahtzee.library.save import Save
    from yahtzee.library.seat import Seat
    from yahtzee.play.ways import Way
    from yahtzee.rules.game import Game

_MOST_BYTES_A_SHEET = 500


class Change:
    """The game went on from `before`: by a `move` made here, `elsewhere`, or else by neither."""

    def __init__(self, before: "Game", move: str = "", elsewhere: bool = False) -> None:
        self.before = before
        self.move = move
        self.elsewhere = elsewhere


class Referee:
    """Each change is saved, then told to the listeners. Others read `save` and never change it."""

    def __init__(self, save: "Save", library: "Library", way: "Way | None" = None) -> None:
        self.save = save
        self.way = way or way_of(save.game)
        self._library = library
        self._host = library.host
        # The key of the game, if another tab or device has deleted it. It may come back there.
        self._deleted = ""
        self._listeners: list[Callable[[Change], None]] = []
        self._send: Callable[[Game], None] | None = None
        self._drives: Callable[[], bool] | None = None
        if not save.key and self.way.is_kept:
            self._seat(save.seats)
            self._store()

    @property
    def game(self) -> "Game":
        return self.save.game

    @property
    def playable(self) -> bool:
        """Whether it is the turn of a person who plays on this device, as far as it knows."""
        game, save = self.game, self.save
        is_theirs = game.bot or save.seat(game.player).is_away
        return not (game.over or is_theirs or self.asks_who or turns.is_gathering(save))

    @property
    def asks_who(self) -> bool:
        """Whether nobody may move until they have said who they are."""
        return turns.asks_who(self.save)

    @property
    def can_roll(self) -> bool:
        """Whether that person has a roll left, and a die to roll."""
        return self.playable and self.game.rolls_left > 0 and not all(self.save.keep)

    @property
    def can_undo(self) -> bool:
        """Whether the last change may be taken back."""
        return not self.save.is_undone and self.way.can_undo(self.save)

    @property
    def drives_bot(self) -> bool:
        """Whether it is a bot's turn, for this device to play.

        Of devices that are connected, only one does: unless `connect` was told which, that of the
        last person before the bot.
        """
        game = self.game
        if not game.bot or not self._send:
            return bool(game.bot)
        if self._drives:
            return self._drives()
        order = list(range(len(game.sheets)))
        before = order[game.player :] + order[: game.player]
        people = [player for player in before if not game.setup.players[player].bot]
        return not people or self.save.seat(people[-1]).is_here

    def listen(self, listener: "Callable[[Change], None]") -> None:
        """Have `listener` called after each change."""
        self._listeners.append(listener)

    def connect(
        self, send: "Callable[[Game], None]", drives: "Callable[[], bool] | None" = None
    ) -> None:
        """Hand each position made here to `send`, for the other devices.

        `drives` says whether the bot in turn is this device's to play.
        """
        self._send, self._drives = send, drives

    def select(self, keep: tuple[bool, ...], box: str = "") -> None:
        """Save what is selected on screen."""
        self.save.keep, self.save.box = keep, box
        self._store()

    def roll(self) -> None:
        """Roll the dice that are not set aside."""
        self.play(self.way.roll(self.game, self.save.keep, self._host))

    def play(self, *moves: str) -> None:
        """Make a move, or several as one. Raises `IllegalMove`, and then changes nothing."""
        game = self.game
        for move in moves:
            game = game.play(move)
        mover = self.way.mover(self.game, moves[0])
        if not self.game.bot and not self.save.seat(mover).is_here:
            self._place(mover, HERE)
            self.way.taken_up(self.save, self._library)
        self._advance(game.with_setup(self.game.setup), moves[-1])

    def undo(self) -> None:
        """Give the last turn back as it was on screen, if it may be. Raises `IllegalMove`."""
        if self.can_undo:
            game = self.way.undone(self.game)
            if len(game.moves) < len(self.game.moves):
                self.save.past.set_undone(self.save.mark, True)
            keep = tuple([a or b for a, b in zip(self.save.last_keep, game.locked)])
            self._advance(game, keep=keep)

    def hand_out(self) -> "Game":
        """The game, for another device. What it shows can no longer be taken back."""
        if not self.save.is_sent:
            self.save.is_sent = True
            self._store()
        self.settle(TO_SEND)
        return self.game

    def owe(self, what: str) -> None:
        """Note what someone here has yet to do about this position."""
        if self.save.owed != what:
            self.save.owed = what
            self._store()

    def settle(self, what: str) -> None:
        """Note that this has been done, if it was owed."""
        if self.save.owed == what:
            self.owe("")

    def leave(self) -> "Save | None":
        """End play. Gives the save, unless there is none worth keeping."""
        if not self.way.is_kept:
            return None
        lineup, seats = self._library.lineup, self.save.seats
        here = [seat.who for seat in seats if seat.is_here]
        if here and not lineup.me.id and any(seat.is_away for seat in seats):
            # Whoever came here by a friend's invitation is the one who plays alone here.
            lineup.change(Me=here[0])
        if self.way.is_worth_keeping(self.save):
            return self.save
        self._library.games.discard(self.save.key)
        return None

    def next_game(self) -> None:
        """Go on with a match. Raises `Refusal` if one more game might not fit in its record."""
        game = self.game
        if len(dumps(game).encode()) + _MOST_BYTES_A_SHEET * len(game.sheets) > LARGEST_RECORD:
            raise Refusal("too_big", limit=LARGEST_RECORD // 1000)
        if game.over and not match.is_finished(game):
            self._advance(match.next_game(game, match.next_start(game)))

    def change_player(self, player: int, **changes: object) -> None:
        """Change those fields of one player. This is no move, and nobody is told."""
        before, self.save.game = self.game, self.game.with_player(player, **changes)
        self._hand_on(before)
        self._store()

    def change_seats(self, game: "Game", seats: "tuple[Seat, ...]") -> None:
        """Take `game`, which is the one in play with other names or other players."""
        before = self.game
        if game.rolls != before.rolls or len(game.turns) != len(before.turns):
            self.save.move_to(game, self._host.now())
        self.save.game = game
        self._seat(seats)
        self._hand_on(before)
        self._store()
        if len(game.sheets) != len(before.sheets):
            self._tell(Change(game))

    def change_date(self, day: str) -> None:
        """Note that the game was played on that local day, whenever it was written down."""
        times = [f"{day}T{hour}:00:00.000Z" for hour in ("12", "00", "23")]
        self.save.played = next(time for time in times if self._host.local_day(time) == day)
        self.save.stamp += 1
        self._store()

    def follow_names(self, words: "Words") -> None:
        """In a game played only here, each person goes by today's name, in today's language."""
        game, seats = self.game, self.save.seats
        if self.way.is_kept and any(s.is_here for s in seats) and not any(s.is_away for s in seats):
            today = seating.names(self._library.people, game, seats, words)
            if today != [player.name for player in match.seated(game)]:
                self.change_seats(match.renamed(game, today), seats)

    def follow_room(self, game: "Game", seats: "tuple[Seat, ...]", live: tuple[str, ...]) -> None:
        """Take the game as the devices of a live room have agreed it, with its `Save.live`."""
        save, before = self.save, self.game
        moved = game is not before and (
            game.moves != before.moves or len(match.games_of(game)) != len(match.games_of(before))
        )
        if game is before and (seats, live) == (save.seats, save.live):
            return
        if moved:
            save.move_to(game, self._host.now())
        save.game = game
        if (seats, live) != (save.seats, save.live):
            self._seat(seats)
        save.live, save.is_sent = live, True
        self._store()
        if moved or game.bot != before.bot or len(game.sheets) != len(before.sheets):
            self._tell(Change(before))

    def place(self, player: int, where: str) -> None:
        """Note where that player plays."""
        # A box that came from elsewhere does not become ours to undo.
        self.save.is_sent = self.save.is_sent or not self.can_undo
        self._place(player, where)
        if where == AWAY and player == turns.next_person(self.game):
            self.save.owed = TO_SEND
        self._store()
        self.settle(TO_CLAIM)

    def reload(self, by_another_tab: bool = True) -> bool:
        """Take up what has been stored under the game's key, and say whether it has moved on."""
        before, games = self.save, self._library.games
        key = before.key or self._deleted
        text = games.text(key) if key else None
        if text == (before.stored if before.key else None):
            return False
        try:
            self.save = games.read(key)
        except Refusal:
            # The game was deleted, or what is there does not open and is kept as it is.
            before.key, self._deleted = "", key * (text is None)
            if text is not None:
                self._store()
            return False
        moved = self.game.moves != before.game.moves
        if moved or self.game.bot:
            self._tell(Change(before.game, elsewhere=by_another_tab))
        return moved

    def _place(self, player: int, where: str) -> None:
        seats = placed(self.save.seats, self.game.setup.seat_of(player), where)
        if where == HERE and (self.way.is_remote or self.save.owed == TO_CLAIM):
            for index, each in enumerate(match.seated(self.game)):
                if seats[index].is_unknown and not each.bot:
                    seats = placed(seats, index, AWAY)
        self._seat(seats)

    def _hand_on(self, before: "Game") -> None:
        """A change of players can pass the turn to someone elsewhere, who does not know it yet."""
        was, now = [game.setup.players[turns.next_person(game)] for game in (before, self.game)]
        is_changed = len(before.sheets) != len(self.game.sheets) or before.bot != self.game.bot
        if is_changed and was.name != now.name and turns.awaited(self.save) == turns.THEIRS:
            self.save.owed = TO_SEND

    def _seat(self, seats: "tuple[Seat, ...]") -> None:
        self.save.seats = seating.identified(self._library, self.game, seats)
        self.save.stamp += 1

    def _advance(self, game: "Game", move: str = "", keep: tuple[bool, ...] = ()) -> None:
        change = Change(self.game, move)
        # A game bears the date of its last roll, and a pad that of its end, whatever is corrected.
        is_box = abs(len(game.turns) - len(self.game.turns)) == 1
        is_dated = is_box or (self.game.over and game.over)
        if game.setup.mode == "pad" and self.game.over and not game.over:
            # A box that is erased to be written again must not move the game to another day.
            self.save.played = self.save.played or self.save.date
        is_owed = self.save.owed == TO_SEND or self.game.bot or not game.rolls
        self.save.move_to(game, self.save.date if is_dated else self._host.now())
        if is_owed and any(seat.is_away for seat in self.save.seats):
            self.save.owed = TO_SEND
        if game.over or not is_box:
            self.save.day = self.way.day_of(self.save, self._host)
        self.save.keep = keep or self.save.keep
        self.save.is_sent, self.save.is_undone = (
            bool(self._send),
            game.setup.mode == "pad" and not move,
        )
        self._store()
        if self._send:
            self._send(game)
        self._tell(change)

    def _store(self) -> None:
        if self.way.is_kept:
            self._library.games.write(self.save)

    def _tell(self, change: Change) -> None:
        for listener in self._listeners:
            listener(change)
