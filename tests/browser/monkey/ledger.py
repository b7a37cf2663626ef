"""The invariants of the saved games: each one opens, and none loses a move."""

from tests.browser.monkey.fault import Fault
from yahtzee.errors import Refusal
from yahtzee.rules import match
from yahtzee.rules.scoring import BOXES
from yahtzee.saves.save import read_save
from yahtzee.saves.store import GAMES, PREFIX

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
        copies = [each for each in self.games.values() if each.setup.id == game.setup.id]
        return any(_history(each)[: len(wanted)] == wanted for each in copies)

    def _remove(self, key, asked):
        if ("delete", key) not in asked:
            raise Fault(f"{key} was deleted unasked")
        del self.games[key]
        self._deleted.add(key)

    def _write(self, key, text, asked):
        try:
            game = read_save(text).game
        except Refusal as refusal:
            raise Fault(f"{key} does not open ({refusal}):\n{text}") from refusal
        self.added += key not in self.games
        kept = _history(self.games.pop(key)) if key in self.games else []
        if kept and kept[-1] in BOXES and _UNDOING.intersection(asked):
            kept.pop()
        if _history(game)[: len(kept)] != kept:
            raise Fault(f"{key} lost a move. It was:\n{self._texts[key]}\nIt is:\n{text}")
        self.games[key] = game
        self.writes += 1


def _history(game):
    return [move for each in match.games_of(game) for move in (each.setup.start, *each.moves)]
