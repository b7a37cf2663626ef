"""The owner of the game in play, through which every move is made and saved."""

from yahtzee.errors import Refusal
from yahtzee.play.ways import way_of
from yahtzee.record import LARGEST_RECORD, dumps
from yahtzee.rules import match
from yahtzee.saves.seat import AWAY, HERE, placed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.play.host import Host
    from yahtzee.play.ways import Way
    from yahtzee.rules.game import Game
    from yahtzee.saves.merge import Arrival
    from yahtzee.saves.save import Save
    from yahtzee.saves.seat import Seat
    from yahtzee.saves.shelf import Shelf

_MOST_BYTES_A_SHEET = 500


class Change:
    """The game went on from `before`: by a `move` made here, `elsewhere`, or else by neither."""

    def __init__(self, before: "Game", move: str = "", elsewhere: bool = False) -> None:
        self.before = before
        self.move = move
        self.elsewhere = elsewhere


class Referee:
    """Each change is saved, then told to the listeners. Others read `save` and never change it."""

    def __init__(
        self, save: "Save", shelf: "Shelf", host: "Host", way: "Way | None" = None
    ) -> None:
        self.save = save
        self.way = way or way_of(save.game)
        self._shelf = shelf
        self._host = host
        self._listeners: list[Callable[[Change], None]] = []
        self._send: Callable[[Game], None] | None = None
        self._drives: Callable[[], bool] | None = None
        self._has_undone = False
        if not save.key:
            self._store()

    @property
    def game(self) -> "Game":
        return self.save.game

    @property
    def playable(self) -> bool:
        """Whether it is the turn of a person who plays on this device, as far as it knows."""
        game = self.game
        return not (game.over or game.bot or self.save.seat(game.player).is_away or self.asks_who)

    @property
    def asks_who(self) -> bool:
        """Whether nobody may move until they have said who they are."""
        if not self.way.is_remote or self.game.over:
            return False
        people = [seat for seat, p in zip(self.save.seats, match.seated(self.game)) if not p.bot]
        in_turn = self.save.seat(self.game.player).is_unknown and not self.game.bot
        return in_turn or (bool(people) and all(seat.is_unknown for seat in people))

    @property
    def can_roll(self) -> bool:
        """Whether that person has a roll left, and a die to roll."""
        return self.playable and self.game.rolls_left > 0 and not all(self.save.keep)

    @property
    def can_undo(self) -> bool:
        """Whether the last change may be taken back."""
        return not self._has_undone and self.way.can_undo(self.save)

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
        """Hand each position made here to `send`, for other devices' referees to `receive`.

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
        self.way.before_move(self.save, self._shelf)
        mover = self.way.mover(self.game, moves[0])
        if not self.game.bot and not self.save.seat(mover).is_here:
            self._seat(mover, HERE)
        self._advance(game.with_setup(self.game.setup), moves[-1])

    def undo(self) -> None:
        """Give the last turn back as it was on screen, if it may be. Raises `IllegalMove`."""
        if self.can_undo:
            game = self.way.undone(self.game)
            keep = tuple([a or b for a, b in zip(self.save.last_keep, game.locked)])
            self._advance(game, keep=keep)
            self._has_undone = True

    def hand_out(self) -> "Game":
        """The game, for another device. What it shows can no longer be taken back."""
        if not self.save.is_sent:
            self.save.is_sent = True
            self._store()
        return self.game

    def leave(self) -> "Save | None":
        """End play. Gives the save, unless there is none worth keeping."""
        if not self.way.is_kept:
            return None
        if self.way.is_worth_keeping(self.save):
            return self.save
        self._shelf.remove(self.save.key)
        return None

    def next_game(self) -> None:
        """Go on with a match. Raises `Refusal` if one more game might not fit in its record."""
        game = self.game
        if len(dumps(game).encode()) + _MOST_BYTES_A_SHEET * len(game.sheets) > LARGEST_RECORD:
            raise Refusal("too_big", limit=LARGEST_RECORD // 1000)
        if game.over and not match.is_finished(game):
            self._advance(match.next_game(game, match.next_start(game)))

    def amend(self, player: int, **changes: object) -> None:
        """Change those fields of one player. This is no move, and nobody is told."""
        self.save.amend(self.game.with_player(player, **changes))
        self._store()

    def recast(self, game: "Game", seats: "tuple[Seat, ...]") -> None:
        """Take `game`, which is the one in play with other names or another table."""
        before = self.game
        if game.rolls != before.rolls or len(game.turns) != len(before.turns):
            self.save.move_to(game, self._host.now())
        self.save.amend(game)
        self.save.seats = seats
        self._store()
        if len(game.sheets) != len(before.sheets):
            self._tell(Change(game))

    def adopt(self, game: "Game", seats: "tuple[Seat, ...]", live: tuple[str, ...]) -> None:
        """Take the game as the devices of a live table have agreed it, with its `Save.live`."""
        save, before = self.save, self.game
        moved = game is not before and (
            game.moves != before.moves or len(match.games_of(game)) != len(match.games_of(before))
        )
        if game is before and (seats, live) == (save.seats, save.live):
            return
        if moved:
            save.move_to(game, self._host.now())
        else:
            save.amend(game)
        save.seats = save.seats if seats == save.seats else seats
        save.live, save.is_sent = live, True
        self._store()
        if moved or game.bot != before.bot:
            self._tell(Change(before))

    def seat(self, player: int, where: str) -> None:
        """Note where that player plays."""
        # A box that came from elsewhere does not become ours to undo.
        self.save.is_sent = self.save.is_sent or not self.can_undo
        self._seat(player, where)
        self._store()

    def receive(self, incoming: "Save") -> "Arrival":
        """Take in a game from outside. If it continues the one in play, play goes on from it."""
        from yahtzee.saves import merge

        arrival = merge.receive(self._shelf, incoming)
        self.catch_up(by_another_tab=False)
        return arrival

    def catch_up(self, by_another_tab: bool = True) -> bool:
        """Take up what has been stored under the game's key, and say whether it has moved on."""
        before = self.save
        text = self._shelf.text(before.key)
        if text is None or text == before.stored:
            return False
        try:
            self.save = self._shelf.read(before.key)
        except Refusal:
            # What is there now is kept as it is, and this game goes on beside it.
            before.key = ""
            self._shelf.write(before)
            return False
        moved = self.save.date != before.date or self.game.moves != before.game.moves
        self._has_undone = self._has_undone and not moved
        if moved or self.game.bot:
            self._tell(Change(before.game, elsewhere=by_another_tab))
        return moved

    def _seat(self, player: int, where: str) -> None:
        save, seated = self.save, match.seated(self.game)
        names = [each.name for each in seated]
        save.seats = placed(save.seats, names, self.game.setup.seat_of(player), where)
        if self.way.is_remote and where == HERE:
            for index, each in enumerate(seated):
                if save.seats[index].is_unknown and not each.bot:
                    save.seats = placed(save.seats, names, index, AWAY)

    def _advance(self, game: "Game", move: str = "", keep: tuple[bool, ...] = ()) -> None:
        change = Change(self.game, move)
        self.save.move_to(game, self._host.now())
        self.save.day = self.way.day_of(game, self._host)
        self.save.keep = keep or self.save.keep
        self.save.is_sent, self._has_undone = bool(self._send), False
        self._store()
        if self._send:
            self._send(game)
        self._tell(change)

    def _store(self) -> None:
        if self.way.is_kept:
            self._shelf.write(self.save)

    def _tell(self, change: Change) -> None:
        for listener in self._listeners:
            listener(change)
