"""The score pad: a game played with real dice, of which only the entries are known.

Its moves name a player, counted from 1, and may come in any order:

    2 sixes 18                  fills a box
    2 large_straight 40 44444   fills it with an extra Yahtzee
    correct 2 sixes 24          changes an earlier entry, which keeps its place in time
    erase 2 sixes               empties a box
"""

from yahtzee.errors import IllegalMove
from yahtzee.rules import Rules, dice, scoring
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.names import is_number
from yahtzee.rules.scoring import FIXED_POINTS, INDEX, UPPER
from yahtzee.rules.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A box, its points, and the face of the five dice if they were said to be alike, else 0.
    Entry = tuple[str, int, int]

# Each correction replays a sheet, so this bounds the time that a pad takes to open. It also keeps
# the record of any pad within its limit.
MOST_CORRECTIONS = 1000

_FILL, _CORRECT, _ERASE = "", "correct", "erase"

# The sums that only five alike give. Four 3s and another face make 13 to 18, but never 15.
_ALIKE_SUMS = {"three_of_a_kind": (5, 30), "four_of_a_kind": (5, 15, 20, 30), "chance": (5, 30)}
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
        if verb == _FILL:
            if not sheet.is_open(box):
                raise IllegalMove("box_filled", box=box)
            entries.append(entry)
            sheet = _write(sheet, entry, self.rules)
        else:
            if sheet.is_open(box):
                raise IllegalMove("box_open", box=box)
            if self._corrections == MOST_CORRECTIONS:
                raise IllegalMove("too_many_corrections", limit=MOST_CORRECTIONS)
            at = [written[0] for written in entries].index(box)
            entries[at : at + 1] = [entry] if verb == _CORRECT else []
            sheet = sheet_of(entries, box, self.rules)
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

    def sheet_before(self, player: int, box: str) -> Sheet:
        """That player's sheet as it was when `box` was filled, or as it is if `box` is open."""
        sheet = Sheet()
        for entry in self.entries[player]:
            if entry[0] == box:
                break
            sheet = _write(sheet, entry, self.rules)
        return sheet

    def values(self, player: int, box: str) -> list[int]:
        """The points that five dice can make in `box`, short of saying that they are alike."""
        sheet = self.sheet_before(player, box)
        return [
            points
            for points in _reachable(box)
            if _is_possible(sheet, (box, points, 0), self.rules)
        ]

    def extra_yahtzees(self, player: int, box: str) -> list[tuple[int, int]]:
        """Each face of an extra Yahtzee that `box` may take, with the points that it gives."""
        sheet = self.sheet_before(player, box)
        throws = [(face,) * dice.DICE for face in dice.FACES]
        return [
            (faces[0], sheet.options(faces, self.rules)[box])
            for faces in throws
            if sheet.is_extra_yahtzee(faces) and sheet.allows(box, faces, self.rules)
        ]

    def position(
        self, player: int, faces: tuple[int, ...], rolls_left: int, aside: tuple[bool, ...]
    ) -> Game:
        """A game in which `player` has `faces` before them, and the dice `aside` sat out a roll."""
        whole = dice.write_roll(dice.NONE_ASIDE, lambda place: faces[place])
        reroll = dice.write_roll(aside, lambda place: faces[place])
        rolls = (whole, reroll, reroll)[: dice.ROLLS - rolls_left]
        return Game(self.setup, self.sheets, player, (), rolls, faces)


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
        if 1 <= number <= players and box in INDEX and points >= 0 and face >= 0:
            return verb, number - 1, (box, points, face)
    raise IllegalMove("unknown_entry", move=str(move))


def _number(word: str) -> int:
    return int(word) if is_number(word, 4) else -1


def _reachable(box: str) -> list[int]:
    if box in UPPER:
        face = INDEX[box] + 1
        return list(range(0, face * dice.DICE + 1, face))
    if box in FIXED_POINTS:
        return [0, FIXED_POINTS[box]]
    # Three or four alike, like any five dice, can add up to anything from 5 to 30.
    return ([] if box == "chance" else [0]) + list(range(5, 31))


def alike(entry: "Entry") -> tuple[int, ...]:
    """The entry's dice if they were five alike: as it says, or as only they give its points."""
    box, points, face = entry
    if not face and box in UPPER and points == dice.DICE * (INDEX[box] + 1):
        face = INDEX[box] + 1
    elif not face and points in _ALIKE_SUMS.get(box, ()):
        face = points // dice.DICE
    return (face,) * dice.DICE if face else ()


def _is_possible(sheet: Sheet, entry: "Entry", rules: Rules) -> bool:
    box, points, _ = entry
    faces = alike(entry)
    if not faces:
        return points in _reachable(box)
    worth = scoring.points(box, faces, sheet.is_joker(faces))
    return points == worth and sheet.allows(box, faces, rules)


def _write(sheet: Sheet, entry: "Entry", rules: Rules) -> Sheet:
    box, points, _ = entry
    if not _is_possible(sheet, entry, rules):
        raise IllegalMove("impossible_points", box=box, points=points)
    faces = alike(entry)
    return sheet.write(box, points, bool(faces) and sheet.earns_bonus(faces))


def sheet_of(entries: "list[Entry]", changed: str, rules: Rules) -> Sheet:
    """The sheet that those entries fill in turn. Raises `IllegalMove`, as for a `changed` box."""
    sheet = Sheet()
    for entry in entries:
        try:
            sheet = _write(sheet, entry, rules)
        except IllegalMove:
            if entry[0] == changed:
                raise
            raise IllegalMove("breaks_entry", box=entry[0], points=entry[1]) from None
    return sheet
