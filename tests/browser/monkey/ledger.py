"""The invariants of the saved games: each one opens, and none loses a move."""

from tests.browser.monkey.fault import Fault
from yahtzee.errors import Refusal
from yahtzee.library.save import read_save
from yahtzee.library.store import GAMES, PREFIX
from yahtzee.rules import match
from yahtzee.rules.ids import base_id
from yahtzee.rules.seed import is_daily

_UNDOING = {("undo", ""), ("key", "u"), ("key", "U")}


class Ledger:
    """Follows one device's storage. `games` holds each stored game by key, the latest last."""

    def __init__(self):
        self.games = {}
        self.writes = self.added = 0
        self._texts = {}
        self._deleted = set()

    def follow(self, storage, asked):
        """Take the storage as it is after the requests `asked`. Raises `Fault`."""
        texts = {
            key.removeprefix(PREFIX + GAMES): text
            for key, text in storage.items()
            if key.startswith(PREFIX + GAMES)
        }
        for key in self._texts.keys() - texts.keys():
            self._remove(key, asked)
        for key, text in sorted(texts.items()):
            if text != self._texts.get(key):
                self._write(key, text, asked)
        self._texts = texts

    def check_shown(self, table):
        """Raise `Fault` unless the game on screen is the stored one."""
        game = self.games.get(table.key)
        if game is None:
            # A game that is deleted in one tab stays on the table in the other.
            if table.key not in self._deleted:
                raise Fault(f"{table.key} is shown but not stored")
        elif (table.totals, table.faces) != (game.totals, list(game.faces)):
            raise Fault(f"{table} is shown, but this is stored:\n{self._texts[table.key]}")

    def holds(self, game):
        """Whether some save has all the moves of `game`."""
        wanted = _history(game)
        copies = [each for each in self.games.values() if _id(each) == _id(game)]
        return any(
            _history(each)[: len(wanted)] == wanted or _is_reseated(game, each) for each in copies
        )

    def _remove(self, key, asked):
        game = self.games[key]
        is_blank = (game.setup.mode == "pad" or is_daily(game.setup.seed)) and not game.moves
        # A challenge is deleted with its replies.
        rows = [_row(argument) for action, argument in asked if action == "delete"]
        if not is_blank and _row(key) not in rows:
            raise Fault(f"{key} was deleted unasked")
        del self.games[key]
        self._deleted.add(key)

    def _write(self, key, text, asked):
        try:
            game = read_save(text).game
        except Refusal as refusal:
            raise Fault(f"{key} does not open ({refusal}):\n{text}") from refusal
        self.added += key not in self.games
        before = self.games.pop(key, None)
        kept = _history(before) if before and not _is_reseated(before, game) else []
        if kept and kept[-1] in game.rules.ids and _UNDOING.intersection(asked):
            kept.pop()
        if _history(game)[: len(kept)] != kept:
            raise Fault(f"{key} lost a move. It was:\n{self._texts[key]}\nIt is:\n{text}")
        self.games[key] = game
        self.writes += 1


def _id(game):
    return base_id(game.setup.id)


def _row(key):
    return key.partition("+")[0]


def _is_reseated(old, new):
    """Whether `new` is `old` at another table, where those who stayed have all their boxes."""
    tables = [(len(game.sheets), game.setup.start) for game in (old, new)]
    if old.setup.id == new.setup.id or tables[0] == tables[1]:
        return False
    lost = [sheet for sheet in old.sheets if not any(_is_within(sheet, s) for s in new.sheets)]
    return len(lost) <= max(0, len(old.sheets) - len(new.sheets))


def _is_within(sheet, other):
    return all(own in (None, theirs) for own, theirs in zip(sheet.points, other.points))


def _history(game):
    return [move for each in match.games_of(game) for move in (each.setup.start, *each.moves)]
