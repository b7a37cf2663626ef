"""Why a choice is made, as plain data for one short sentence.

The kinds of reason for a keep:

- `aim`: it goes for the lower `box`, which it makes with those `odds`.
- `collect`: it gathers the face of the upper `box`; `count` of them or more come with those `odds`.
- `raise`: `box` adds up the dice and is already made; the roll takes it to `points` on average.
- `five_alike`: it goes for a further Yahtzee, with those `odds`; `points` is the bonus, if any.
- `win`: the last round is played to win, with those `odds`; with less than `points` (bonuses
  included, and maybe 0) the game is lost.
- `fresh`: every die is rolled again.
- `idle`: these dice lead to no box.

And for a box, where `points` is what it writes:

- `bonus`: it secures the upper bonus.
- `take`: the points are good for that box.
- `spare`: the box is given up, for a zero or for few points.
- `only`: nothing else is allowed.
"""

from yahtzee.rules import scoring
from yahtzee.rules.scoring import BOXES, INDEX, UPPER
from yahtzee.strategy import endgame, keeps, odds, outlook, rolls
from yahtzee.strategy.turn import CERTAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.rules.sheet import Sheet
    from yahtzee.strategy.advice import Choice

KEEP_KINDS = ("aim", "collect", "raise", "five_alike", "win", "fresh", "idle")
BOX_KINDS = ("bonus", "take", "spare", "only")
KINDS = KEEP_KINDS + BOX_KINDS

# Three of each face make the upper bonus.
_GOOD_COUNT = 3
# These boxes are easy to make, so only a sum above the average roll's is good there.
_GOOD_SUM = {"three_of_a_kind": 18, "chance": 18}
# A rare jackpot counts for no more than this: three 3s are kept for Threes, not for a Yahtzee.
_LARGEST_GAIN = 20 * outlook.POINT
# Stands beside the indexes of the boxes, as one more thing to aim at.
_FIVE_ALIKE = len(BOXES)


class Reason:
    """One of `KINDS`, and its details. `odds` is (times, out of); it is rounded unless `exact`."""

    def __init__(
        self,
        kind: str,
        box: "str | None" = None,
        points: int = 0,
        share: "int | None" = None,
        count: int = 0,
    ) -> None:
        self.kind = kind
        self.box = box
        self.points = points
        self.count = count
        self.odds: tuple[int, int] | None = None
        self.exact = True
        if share is not None:
            self.odds, self.exact = odds.friendly(share)


def reason(game: "Game", choice: "Choice") -> Reason:
    """What `choice`, one of the hint's for `game`, is played for."""
    if choice.box:
        return _for_box(game, choice.box)
    ahead = outlook.of(game.sheet, game.rules)
    keep = keeps.number(choice.keep or ())
    last = endgame.of(game)
    if last and choice.chance is not None and 0 < choice.chance < 1:
        return _for_win(game, last, keep)
    if not choice.keep:
        return Reason("fresh")
    endings = ahead.turn.endings(keep, game.rolls_left)
    aim = _aim(ahead, choice.keep, endings)
    if aim is None:
        return Reason("idle")
    if aim == _FIVE_ALIKE:
        bonus = scoring.YAHTZEE_BONUS if game.sheet.points[INDEX["yahtzee"]] else 0
        return Reason(
            "five_alike", "yahtzee", bonus, odds.of_reaching(game, keep, rolls.FIVE_ALIKE)
        )
    if aim < len(UPPER):
        return _for_upper(game, keep, aim)
    return _for_lower(game, keep, aim, endings)


def _for_box(game: "Game", box: str) -> Reason:
    options = game.options()
    points = options[box]
    if game.sheet.fill(box, game.faces).upper_bonus > game.sheet.upper_bonus:
        return Reason("bonus", box, points)
    good = _GOOD_COUNT * (INDEX[box] + 1) if box in UPPER else _GOOD_SUM.get(box, 1)
    if points >= good:
        return Reason("take", box, points)
    return Reason("only" if len(options) == 1 else "spare", box, points)


def _for_win(game: "Game", last: endgame.Endgame, keep: int) -> Reason:
    needed = min([total for total, chance in last.chances.items() if chance]) - game.sheet.total
    box = BOXES[game.sheet.points.index(None)]
    return Reason("win", box, needed, last.turn.worth(keep, game.rolls_left))


def _for_upper(game: "Game", keep: int, box: int) -> Reason:
    face = box + 1
    held = keeps.FACES[keep].count(face)
    count = min(max(_GOOD_COUNT, held + 1), held + keeps.free_dice(keep))
    goal = [rolls.FIVE_ALIKE[box]]
    for points, group in rolls.SCORING[box].items():
        if points >= count * face:
            goal += group
    return Reason("collect", BOXES[box], count * face, odds.of_reaching(game, keep, goal), count)


def _for_lower(game: "Game", keep: int, index: int, endings: "list[int]") -> Reason:
    box, sheet = BOXES[index], game.sheet
    goal = [roll for group in rolls.SCORING[index].values() for roll in group]
    for roll in rolls.FIVE_ALIKE:
        if sheet.options(keeps.FACES[roll], game.rules).get(box):
            goal.append(roll)
    share = odds.of_reaching(game, keep, goal)
    if box in scoring.FIXED_POINTS:
        return Reason("aim", box, scoring.FIXED_POINTS[box], share)
    made = sum([endings[roll] for roll in goal])
    points = round(sum([endings[roll] / made * sum(keeps.FACES[roll]) for roll in goal]))
    if share == CERTAIN:
        return Reason("raise", box, points)
    return Reason("aim", box, points, share)


def _aim(ahead: outlook.Outlook, kept: "tuple[int, ...]", endings: "list[int]") -> "int | None":
    """The box that brings the most, over the worst ending, when optimal play follows the keep."""
    payoffs, sheet = ahead.turn.payoffs, ahead.sheet
    reached = [roll for roll in range(keeps.FIRST_ROLL, keeps.COUNT) if endings[roll]]
    # Just below the worst, so that a box which is already made counts if nothing beats it.
    floor = min([payoffs[roll] for roll in reached]) - 1
    gains: dict[int, float] = {}
    for roll in reached:
        faces, aim = keeps.FACES[roll], ahead.boxes[roll]
        if roll in rolls.FIVE_ALIKE and _is_windfall(sheet, faces, BOXES[aim]):
            aim = _FIVE_ALIKE
        elif not scoring.points(BOXES[aim], kept if aim < len(UPPER) else faces):
            continue
        gain = min(payoffs[roll] - floor, _LARGEST_GAIN)
        gains[aim] = gains.get(aim, 0.0) + endings[roll] / CERTAIN * gain
    return max([(gain, aim) for aim, gain in gains.items()])[1] if gains else None


def _is_windfall(sheet: "Sheet", faces: "tuple[int, ...]", box: str) -> bool:
    """Whether five alike earn a bonus, or make `box` only because they are a joker."""
    return sheet.earns_bonus(faces) or (sheet.is_joker(faces) and box in scoring.FIXED_POINTS)
