"""From a record to a game."""

from yahtzee.errors import RecordError, Refusal
from yahtzee.record.header import Header, is_key
from yahtzee.record.lines import LARGEST_RECORD, check_size, moves_in, numbered_lines, visible
from yahtzee.record.writer import dumps
from yahtzee.rules import match
from yahtzee.rules.game import Game

VERSION = 2


def loads(text: str | bytes) -> Game:
    """The game in a record; for a match, its latest game. Raises `RecordError`.

    Bytes must be UTF-8.
    """
    return read_record(text, LARGEST_RECORD)


def read_record(text: str | bytes, largest: int) -> Game:
    """As `loads`, for a record of at most `largest` bytes."""
    reader = None
    number = 1
    try:
        for number, line in numbered_lines(text, largest):
            if reader:
                reader.read(number, line)
            else:
                reader = _Reader(_version(line))
        if not reader:
            raise RecordError("not_a_record")
        game = reader.game()
        # What `dumps` adds to a terse record could take it past the limit, never to open again.
        if len(text) > LARGEST_RECORD // 2:
            check_size(len(dumps(game).encode()), largest)
        return game
    except RecordError:
        raise
    except Refusal as cause:
        raise RecordError.at(number, cause) from None


def _version(line: str) -> int:
    name, _, version = visible(line).lower().partition(" ")
    if name != "yahtzee" or not version or version.strip("0123456789") or version[0] == "0":
        raise Refusal("not_a_record")
    if len(version) > 1 or int(version) > VERSION:
        raise Refusal("newer_version", version=version)
    return int(version)


class _Reader:
    """Takes the lines after the first: a header, turns, and both again for each game of a match."""

    def __init__(self, version: int) -> None:
        self._header = Header(version)
        self._game: Game | None = None
        self._last_turn = 0

    def read(self, number: int, line: str) -> None:
        key, colon, value = line.partition(":")
        if not colon:
            self._play(moves_in(line))
            self._last_turn = number
            return
        key = visible(key)
        value = value.strip(" ") if key.lower() in ("player", "house") else visible(value)
        if key.lower() == "game":
            self._next_game(value)
        elif self._game:
            raise Refusal("misplaced_key" if is_key(key) else "unknown_key", key=key)
        else:
            self._header.add(number, key, value)

    def game(self) -> Game:
        if not self._game:
            self._game = self._header.game()
        return self._game

    def _play(self, moves: list[str]) -> None:
        game = self.game()
        if game.setup.mode == "pad":
            self._game = game.play(" ".join(moves))
            return
        if game.rolls:
            raise RecordError.at(self._last_turn, Refusal("turn_unfinished"))
        turns = len(game.turns)
        for move in moves:
            if len(game.turns) > turns:
                raise Refusal("turn_overrun", move=move)
            game = game.play(move)
        self._game = game

    def _next_game(self, value: str) -> None:
        game = self.game()
        match.check_goes_on(game)
        if value != str(len(match.games_of(game)) + 1):
            raise Refusal("bad_value", key="Game", value=value)
        self._header = Header(self._header.version, game)
        self._game = None
