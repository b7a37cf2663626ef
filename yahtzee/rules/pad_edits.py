"""What a score pad offers, and changes to it that its order of entries would otherwise forbid.

A bonus depends on when a box was filled, but a sheet is often copied in another order. These
functions erase entries and write them again in an order that gives what is asked for. They use only
a pad's ordinary moves, so every release reads the result.
"""

from yahtzee.errors import IllegalMove
from yahtzee.rules import dice
from yahtzee.rules.game import Game
from yahtzee.rules.pad import Pad, alike, is_possible, reachable, read_move, sheet_of, write_move
from yahtzee.rules.scoring import UPPER
from yahtzee.rules.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.rules.pad import Entry

_YAHTZEE = "yahtzee"


def moves_to_write(pad: Pad, player: int, entry: "Entry") -> list[str]:
    """The moves that put `entry` in its box. Raises `IllegalMove`.

    It counts as an extra Yahtzee if it names its dice, and not otherwise. Every other box keeps its
    bonus, for as long as the Yahtzee box holds 50.
    """
    box, sheet = entry[0], pad.sheets[player]
    plain = write_move("" if sheet.is_open(box) else "correct", player, entry)
    if box == _YAHTZEE:
        return [plain]
    earns = bool(entry[2]) and sheet.earns_bonus(alike(sheet, entry))
    wanted = {each for each in sheet.bonus_boxes if each != box} | ({box} if earns else set())
    refusal = None
    for rank, order in enumerate(_orders(list(pad.entries[player]), entry, wanted)):
        try:
            if set(sheet_of(order, box, sheet).bonus_boxes) == wanted:
                return _moves_to(pad, player, order) if rank else [plain]
        except IllegalMove as error:
            refusal = refusal or error
    raise refusal or IllegalMove("impossible_points", box=box, points=entry[1])


def values(pad: Pad, player: int, box: str) -> list[int]:
    """The points that five dice can make in `box`, short of saying that they are alike."""
    sheet = _sheet_before(pad, player, box)
    found = sorted(reachable(pad.rules.box(box)))
    return [points for points in found if is_possible(sheet, (box, points, 0))]


def extra_yahtzees(pad: Pad, player: int, box: str) -> list[tuple[int, int]]:
    """Each face of an extra Yahtzee that `box` may take, with the points that it gives."""
    sheet = _sheet_before(pad, player, box)
    throws = [(face,) * dice.DICE for face in dice.FACES]
    return [
        (faces[0], sheet.worth(box, faces))
        for faces in throws
        if sheet.is_extra_yahtzee(faces) and sheet.allows(box, faces)
    ]


def position(
    pad: Pad, player: int, faces: tuple[int, ...], rolls_left: int, aside: tuple[bool, ...]
) -> Game:
    """A game in which `player` has `faces` before them, and the dice `aside` sat out a roll."""
    whole = dice.write_roll(dice.NONE_ASIDE, lambda place: faces[place])
    reroll = dice.write_roll(aside, lambda place: faces[place])
    rolls = (whole,) + (reroll,) * (pad.setup.players[player].rolls - rolls_left - 1)
    return Game(pad.setup, pad.sheets, player, (), rolls, faces)


def choices(pad: Pad, player: int, box: str) -> "list[Entry]":
    """What `box` can take: plain points first, then each extra Yahtzee."""
    sheet, found = pad.sheets[player], values(pad, player, box)
    entries = [(box, points, 0) for points in found if not alike(sheet, (box, points, 0))]
    # These come only with five alike, which is no extra Yahtzee if it came first.
    entries += [
        (box, points, 0)
        for points in values(Pad(pad.setup), player, box)
        if alike(sheet, (box, points, 0)) and _can_write(pad, player, (box, points, 0))
    ]
    extras = [(box, points, face) for face, points in extra_yahtzees(pad, player, box)]
    throws = [(face,) * dice.DICE for face in dice.FACES]
    if box != _YAHTZEE and sheet.is_extra_yahtzee(throws[0]) and not sheet.is_open(box):
        # Had it been filled last, it could have been any of these.
        emptied = sheet.write(box, None)
        late = [(box, emptied.worth(box, t), t[0]) for t in throws if emptied.allows(box, t)]
        extras += [each for each in late if each not in extras and _can_write(pad, player, each)]
    return sorted(entries) + sorted(extras, key=lambda each: (each[2], each[1]))


def unclaimed(pad: Pad, player: int) -> list[str]:
    """The boxes that hold five alike and no bonus, although the Yahtzee box holds 50."""
    sheet = pad.sheets[player]
    return [
        entry[0]
        for entry in pad.entries[player]
        if alike(sheet, entry) and sheet.earns_bonus((1,) * dice.DICE) and entry[0] != _YAHTZEE
        if entry[0] not in sheet.bonus_boxes
    ]


def moves_to_undo(pad: Pad) -> list[str]:
    """The moves that take back the last change, which may itself be several moves."""
    moves = [read_move(move, len(pad.sheets)) for move in pad.moves]
    player, start = moves[-1][1], len(moves) - 1
    # Entries that were erased and at once written again are one change, which may add one more.
    fills = start
    while fills >= 0 and moves[fills][:2] == ("", player):
        fills -= 1
    back = [move[2][0] for move in moves[fills + 1 :]]
    gone: set[str] = set()
    for at in range(fills, -1, -1):
        if moves[at][:2] != ("erase", player) or moves[at][2][0] not in back:
            break
        gone.add(moves[at][2][0])
        if len(back) - len(gone) <= 1 and back[-1] in gone:
            start = at
    before = Pad(pad.setup)
    for move in pad.moves[:start]:
        before = before.play(move)
    return _moves_to(pad, player, list(before.entries[player]))


def _sheet_before(pad: Pad, player: int, box: str) -> Sheet:
    """That player's sheet as it was when `box` was filled, or as it is if `box` is open."""
    boxes = [entry[0] for entry in pad.entries[player]] + [box]
    return sheet_of(list(pad.entries[player][: boxes.index(box)]), box, pad.sheets[player])


def _orders(entries: "list[Entry]", entry: "Entry", wanted: set[str]) -> "Iterator[list[Entry]]":
    """Orders to try for `entries` with `entry` among them, the least disturbing first."""
    box = entry[0]
    rest = [each for each in entries if each[0] != box]
    yield [entry if each[0] == box else each for each in entries] + [entry] * (rest == entries)
    yield rest + [entry]
    at = [place for place, each in enumerate(rest) if each[0] == _YAHTZEE]
    if at:
        yield rest[: at[0]] + [entry] + rest[at[0] :]
        late = [each for each in rest + [entry] if each[0] in wanted or (each[2] and not wanted)]
        early = [each for each in rest + [entry] if each not in late and each[0] != _YAHTZEE]
        # A joker needs the upper box of its face.
        late.sort(key=lambda each: (not (each[0] in UPPER and each[1]), each[0] in UPPER, each[0]))
        yield early + [rest[at[0]]] + late


def _moves_to(pad: Pad, player: int, order: "list[Entry]") -> list[str]:
    entries = list(pad.entries[player])
    differing = [new for old, new in zip(entries, order) if old != new]
    if len(differing) == 1 and [each[0] for each in entries] == [each[0] for each in order]:
        return [write_move("correct", player, differing[0])]
    kept = 0
    while kept < min(len(entries), len(order)) and entries[kept] == order[kept]:
        kept += 1
    erasures = [write_move("erase", player, entry) for entry in reversed(entries[kept:])]
    return erasures + [write_move("", player, entry) for entry in order[kept:]]


def _can_write(pad: Pad, player: int, entry: "Entry") -> bool:
    try:
        moves_to_write(pad, player, entry)
    except IllegalMove:
        return False
    return True
