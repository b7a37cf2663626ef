"""The score pad: a game played with real dice, of which only the entries are known.

Its moves name a player, counted from 1, and may come in any order:

    2 sixes 18                  fills a box
    2 large_straight 40 44444   fills it with an extra Yahtzee
    correct 2 sixes 24          changes an earlier entry, which keeps its place in time
    erase 2 sixes               empties a box
"""

from yahtzee.errors import IllegalMove
from yahtzee.rules import dice
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.names import is_number
from yahtzee.rules.scoring import ANY_LOWER, RANKED, UPPER, Box
from yahtzee.rules.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A box, its points, and the face of the five dice if they were said to be alike, else 0.
    Entry = tuple[str, int, int]

# Each correction replays a sheet, so this bounds the time that a pad takes to open. It also keeps
# the record of any pad within its limit.
MOST_CORRECTIONS = 1000

_FILL, _CORRECT, _ERASE = "", "correct", "erase"

_reached: dict[str, dict[int, int]] = {}
_FACE_OF_THROW = {str(face) * dice.DICE: face for face in dice.FACES}


class Pad(Game):
    """An immutable score pad. It is the turn of the first player with the most open boxes."""

    def __init__(
        self,
        setup: Setup,
        sheets: tuple[Sheet, ...] = (),
        entries: "tuple[tuple[Entry, ...], ...]" = (),
        log: tuple[str, ...] = (),
        corrections: int = 0,
    ) -> None:
        self.entries = entries or ((),) * len(setup.players)
        self._log = log
        self._corrections = corrections
        filled = list(map(len, self.entries))
        super().__init__(setup, sheets, filled.index(min(filled)))

    @property
    def moves(self) -> tuple[str, ...]:
        """Every entry and correction so far, as `play` takes them."""
        return self._log

    def play(self, move: str) -> "Pad":
        """The pad after `move`. Raises `IllegalMove`, which names any later entry in the way."""
        verb, player, entry = read_move(move, len(self.sheets))
        entries = list(self.entries[player])
        sheet = self.sheets[player]
        box = entry[0]
        if box not in self.rules.index:
            raise IllegalMove("unknown_entry", move=move)
        if verb == _FILL:
            if not sheet.is_open(box):
                raise IllegalMove("box_filled", box=box)
            entries.append(entry)
            sheet = _write(sheet, entry)
        else:
            if sheet.is_open(box):
                raise IllegalMove("box_open", box=box)
            if self._corrections == MOST_CORRECTIONS:
                raise IllegalMove("too_many_corrections", limit=MOST_CORRECTIONS)
            at = [written[0] for written in entries].index(box)
            entries[at : at + 1] = [entry] if verb == _CORRECT else []
            sheet = sheet_of(entries, box, sheet)
        return Pad(
            self.setup,
            self.sheets[:player] + (sheet,) + self.sheets[player + 1 :],
            self.entries[:player] + (tuple(entries),) + self.entries[player + 1 :],
            self._log + (write_move(verb, player, entry),),
            self._corrections + (verb != _FILL),
        )

    def with_setup(self, setup: Setup) -> "Pad":
        """The same entries under `setup`, which must have the same rules and as many players."""
        return Pad(setup, self.sheets, self.entries, self._log, self._corrections)


def write_move(verb: str, player: int, entry: "Entry") -> str:
    """The text of a move. `verb` is "", "correct" or "erase", and `player` counts from 0."""
    box, points, face = entry
    words = [verb, str(player + 1), box]
    if verb != _ERASE:
        words += [str(points), str(face) * dice.DICE if face else ""]
    return " ".join(words).strip()


def read_move(move: str, players: int) -> "tuple[str, int, Entry]":
    """The opposite of `write_move`. Raises `IllegalMove` if `move` is not well formed."""
    words = move.split(" ") if isinstance(move, str) else [""]
    verb = words.pop(0) if words[0] in (_CORRECT, _ERASE) else _FILL
    if len(words) in ((2,) if verb == _ERASE else (3, 4)):
        number, box = _number(words[0]), words[1]
        points = _number(words[2]) if len(words) > 2 else 0
        face = _FACE_OF_THROW.get(words[3], -1) if len(words) > 3 else 0
        if 1 <= number <= players and box in UPPER + ANY_LOWER and points >= 0 and face >= 0:
            return verb, number - 1, (box, points, face)
    raise IllegalMove("unknown_entry", move=str(move))


def _number(word: str) -> int:
    return int(word) if is_number(word, 4) else -1


def reachable(box: Box) -> dict[int, int]:
    """The points that `box` can take; for each, the face if only five of that face give them."""
    if box.face:
        return {box.face * count: box.face * (count == dice.DICE) for count in range(dice.DICE + 1)}
    if not box.adds:
        return {0: 0, box.number: 0}
    if box.text not in _reached:
        throws: list[tuple[int, ...]] = [(face,) for face in dice.FACES]
        for _ in range(dice.DICE - 1):
            throws = [faces + (face,) for faces in throws for face in range(faces[-1], 7)]
        found = _reached[box.text] = {0: 0} if box.id in RANKED else {}
        for faces in throws:
            points = box.points(faces)
            found[points] = faces[0] if faces[0] == faces[-1] and points not in found else 0
    return _reached[box.text]


def alike(sheet: Sheet, entry: "Entry") -> tuple[int, ...]:
    """The entry's dice if they were five alike: as it says, or as only they give its points."""
    box, points, face = entry
    face = face or reachable(sheet.rules.box(box)).get(points, 0)
    return (face,) * dice.DICE if face else ()


def is_possible(sheet: Sheet, entry: "Entry") -> bool:
    box, points, _ = entry
    faces = alike(sheet, entry)
    if not faces:
        return points in reachable(sheet.rules.box(box)) and points == sheet.ranked(box, points)
    return points == sheet.worth(box, faces) and sheet.allows(box, faces)


def _write(sheet: Sheet, entry: "Entry") -> Sheet:
    box, points, _ = entry
    if not is_possible(sheet, entry):
        raise IllegalMove("impossible_points", box=box, points=points)
    faces = alike(sheet, entry)
    return sheet.write(box, points, bool(faces) and sheet.earns_bonus(faces))


def sheet_of(entries: "list[Entry]", changed: str, like: Sheet) -> Sheet:
    """A sheet `like` that one, filled by those entries. Raises `IllegalMove` as for `changed`."""
    sheet = like.blank()
    for entry in entries:
        try:
            sheet = _write(sheet, entry)
        except IllegalMove:
            if entry[0] == changed:
                raise
            raise IllegalMove("breaks_entry", box=entry[0], points=entry[1]) from None
    return sheet
