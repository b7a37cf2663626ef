"""Why a choice is made, as plain data for a few short sentences.

The kinds of reason for a keep, whose aim is always more than the dice give now:

- `aim`: it goes for the lower `box`, which it makes with those `odds`.
- `collect`: it goes for `points` or more in `box`, with those `odds`.
- `raise`: the kept dice make `box`, and the roll takes it to `points` on average.
- `five_alike`, `joker`: it goes for a further Yahtzee, with or without a bonus of `points`.
- `fresh`, `rest`: every die is rolled again, or every die that is not locked.

For a box: `take` (good points for that box), `only` (no other is allowed), `most` (no other gives
more), `spare` (all give zero), `save` (others give more), `bonus` and `extra` (it earns the upper
or the Yahtzee bonus).

`more` adds `for_bonus` (the aim would earn the upper bonus), and accounts for the kept `faces` that
do not serve the aim: they are `locked`, or they `also` serve another `box`.
"""

from yahtzee.rules.scoring import JOKER_BOXES, PAIRS, RANKED, SUM, UPPER
from yahtzee.strategy import endgame, keeps, odds, outlook, rolls, states
from yahtzee.strategy.advice import locked_faces
from yahtzee.strategy.par import par
from yahtzee.strategy.turn import CERTAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.rules.game import Game
    from yahtzee.strategy.advice import Choice

    # What an aim brings, its box, and the least points wanted there.
    Aim = tuple[float, str, int]

KINDS: "tuple[str, ...]" = ("aim", "collect", "raise", "five_alike", "joker", "fresh", "rest")
KINDS += ("take", "only", "most", "spare", "save", "bonus", "extra", "for_bonus", "locked", "also")

# A rare jackpot counts for no more than this: three 3s are kept for Threes, not for a Yahtzee.
_LARGEST_GAIN = 20 * outlook.POINT
# These take any sum, if the other dice fit.
_SUMS = ("chance", "three_of_a_kind", "four_of_a_kind")
# Stands beside the boxes, as one more thing to aim at.
_FIVE_ALIKE = "five_alike"


class Reason:
    """One of `KINDS`, and its details. `odds` is (times, out of); it is rounded unless `exact`."""

    def __init__(
        self, kind: str, box: str = "", points: int = 0, faces: "Sequence[int]" = ()
    ) -> None:
        self.kind = kind
        self.box = box
        self.points = points
        self.faces = faces
        self.odds: tuple[int, int] | None = None
        self.exact = True
        self.more: list[Reason] = []


def reason(game: "Game", choice: "Choice", saved: "str | None" = None) -> Reason:
    """Why `choice`, the first of the hint for `game`, is made. A `saved` box is not its aim."""
    if choice.box:
        return _for_box(game, choice.box)
    kept = choice.keep or ()
    aims = [aim for aim in _aims(game, kept) if aim[1] != saved] if kept else []
    if not aims:
        return Reason("rest", faces=kept) if kept else Reason("fresh")
    found = _for_aim(game, kept, aims[0], aims)
    if found.points == _average(game, kept, found.box):
        found.kind, found.odds = "raise", None
    return found


def edge(game: "Game", kept: "tuple[int, ...]", other: "tuple[int, ...]") -> "Reason | None":
    """The aim of `kept` that `other` loses most of, or else a box that only `kept` holds on to."""
    aims = _aims(game, kept)
    # Dice that make a box less often may still make it with a higher sum.
    highs = [(gain / 100, box, _high(game, box), least) for gain, box, least in aims]
    higher = [(gain, box, high) for gain, box, high, least in highs if least < high]
    odds_of = [(share(game, kept, *a[1:]), share(game, other, *a[1:]), a) for a in aims + higher]
    lost = [(aim[0] * (1 - theirs / ours), aim) for ours, theirs, aim in odds_of if theirs < ours]
    if lost:
        return _for_aim(game, kept, max(lost)[1], aims)
    for points, box in sorted([(points, box) for box, points in game.options().items()])[::-1]:
        is_held = points and len(_serving(game, box, kept)) == len(kept)
        if is_held and share(game, other, box, points) < share(game, kept, box, points) == CERTAIN:
            return Reason("also", box, faces=kept)
    return None


def _for_box(game: "Game", box: str) -> Reason:
    options, sheet = game.options(), game.sheet
    points, most, after = options[box], max(options.values()), sheet.fill(box, game.faces)
    rules = game.rules
    usual = outlook.estimate(rules).usual(rules.rounds) if rules.house else par(rules).boxes
    good = 3 * rules.box(box).face or usual[rules.index[box]]
    if after.upper_bonus and not sheet.upper_bonus:
        kind = "bonus"
    elif points >= good:
        kind = "take"
    elif len(options) == 1:
        kind = "only"
    else:
        kind = "save" if points < most else "most" if most else "spare"
    found = Reason(kind, box, points)
    if sheet.earns_bonus(game.faces):
        found.more.append(Reason("extra", points=rules.extra))
    return found


def _for_aim(game: "Game", kept: "tuple[int, ...]", aim: "Aim", aims: "list[Aim]") -> Reason:
    (_, box, least), sheet = aim, game.sheet
    if box == _FIVE_ALIKE:
        kind = "five_alike" if states.holds_fifty(sheet) else "joker"
        found = Reason(kind, "yahtzee", game.rules.extra)
    else:
        is_whole = box not in UPPER + RANKED and least == (_fixed(game, box) or 1)
        found = Reason("aim" if is_whole else "collect", box, least)
    times = share(game, kept, box, least)
    found.odds, found.exact = odds.friendly(times)
    if box in UPPER and sheet.upper < game.rules.target <= sheet.upper + least:
        found.more.append(Reason("for_bonus"))
    rest = _without(kept, _serving(game, box, kept))
    free = _without(rest, locked_faces(game))
    if free != rest:
        found.more.append(Reason("locked", faces=_without(rest, free)))
    # A long shot is seldom the whole reason, so the next aim is named too.
    is_long_shot = not found.more and not free and 6 * times < CERTAIN
    # A die may also hold on to points that the kept dice have made.
    made = [b.id for b in game.rules.lower if free and b.alike and b.id in sheet.due()]
    made = [other for other in made if max(map(kept.count, kept)) >= game.rules.box(other).alike]
    for other in [each for each in [aim[1] for aim in aims] + made if each != box]:
        serving = _serving(game, other, kept)
        helps = serving if is_long_shot else _without(free, _without(free, serving))
        if helps:
            found.more.append(Reason("also", other.replace(_FIVE_ALIKE, "yahtzee"), faces=helps))
        free, is_long_shot = _without(free, helps), False
    return found


def _aims(game: "Game", kept: "tuple[int, ...]") -> "list[Aim]":
    """Where the best play after `kept` does better than the dice do now, the main aim first."""
    ahead, last, now = outlook.of(game.sheet), endgame.of(game), game.options()
    keep, turn, sheet = keeps.number(kept), ahead.turn, game.sheet
    floor, cap = last.turn.payoffs[keeps.number(game.faces)] if last else 0, _LARGEST_GAIN
    if last and last.turn.worth(keep, game.rolls_left) > floor:
        turn, cap = last.turn, CERTAIN
    endings, payoffs = turn.endings(keep, game.rolls_left), turn.payoffs
    reached = [roll for roll in range(keeps.FIRST_ROLL, keeps.COUNT) if endings[roll]]
    if turn is ahead.turn:
        floor = min([payoffs[roll] for roll in reached]) - 1
    found: dict[str, tuple[float, int]] = {}
    for roll in reached:
        faces, box = keeps.FACES[roll], game.rules.ids[ahead.boxes[roll]]
        points = sheet.ranked(box, game.rules.box(box).points(faces))
        if faces[0] == faces[-1] and (
            sheet.earns_bonus(faces) or (sheet.is_joker(faces) and box in JOKER_BOXES)
        ):
            box, points = _FIVE_ALIKE, 1
        if points > now.get(box, 0) and payoffs[roll] > floor:
            gain, least = found.get(box, (0.0, points))
            gain += endings[roll] / CERTAIN * min(payoffs[roll] - floor, cap)
            found[box] = gain, min(least, points)
    aims = []
    for box, (gain, least) in found.items():
        is_sum = turn is ahead.turn and box not in RANKED + (_FIVE_ALIKE,) and not _fixed(game, box)
        # A sum that the roll is likely to lower is a poor reason.
        weight = 0.1 if 0 < _average(game, kept, box) <= now.get(box, 0) else 1
        weight *= len(_serving(game, box, kept))
        if weight:
            aims.append((gain * weight, box, _wanted(game, kept, box) if is_sum else least))
    return sorted(aims, reverse=True)


def _wanted(game: "Game", kept: "tuple[int, ...]", box: str) -> int:
    """The points worth naming in a box that adds up dice."""
    sheet, now = game.sheet, game.options().get(box, 0)
    if box not in UPPER:
        return max(now + 1, _average(game, kept, box))
    face, missing = UPPER.index(box) + 1, game.rules.target - sheet.upper
    most = face * (kept.count(face) + 5 - len(kept))
    wanted = min(max(3 * face, now + face), most)
    is_last = sheet.points[: len(UPPER)].count(None) == 1
    limit = min(wanted + face * is_last, most)
    return missing + -missing % face if now < missing <= limit else wanted


def _average(game: "Game", kept: "tuple[int, ...]", box: str) -> int:
    """What the roll brings a box that takes the sum, if the kept dice already make it; else 0."""
    if not _takes_sum(game, box) or max(map(kept.count, kept)) < game.rules.box(box).alike:
        return 0
    # A die averages more for each time that a low face can be rolled again.
    rolled = (5 - len(kept)) * (3.5, 4.25, 14 / 3)[game.rolls_left - 1]
    return int(game.rules.box(box).number + sum(kept) + rolled + 0.5)


def _high(game: "Game", box: str) -> int:
    """Good points in a lower box that adds up dice; else 0."""
    if box in UPPER + RANKED + (_FIVE_ALIKE,) or _fixed(game, box):
        return 0
    if _takes_sum(game, box):
        return game.rules.box(box).number + 20
    levels = sorted(rolls.scoring(game.rules.box(box))) or [0]
    return levels[2 * len(levels) // 3]


def _takes_sum(game: "Game", box: str) -> bool:
    return box in _SUMS and game.rules.box(box).adds == SUM


def _fixed(game: "Game", box: str) -> int:
    """The points of a box that always pays the same; else 0."""
    return 0 if game.rules.box(box).adds else game.rules.box(box).number


def share(game: "Game", kept: "tuple[int, ...]", box: str, least: int) -> int:
    """How often, out of `CERTAIN`, `kept` can bring `least` points or more in `box`."""
    goal = rolls.FIVE_ALIKE
    if box != _FIVE_ALIKE:
        sheet, goal = game.sheet, []
        for roll in rolls.FIVE_ALIKE:
            faces = keeps.FACES[roll]
            goal += [roll] if sheet.worth(box, faces) >= least and sheet.allows(box, faces) else []
        for points, group in rolls.scoring(game.rules.box(box)).items():
            goal += group if sheet.ranked(box, points) >= least else []
    return odds.of_reaching(game, keeps.number(kept), goal)


def _serving(game: "Game", box: str, kept: "tuple[int, ...]") -> "list[int]":
    """Those of the `kept` faces that are of use in `box`."""
    if box in UPPER:
        return [face for face in kept if face == UPPER.index(box) + 1]
    if box.endswith("straight"):
        runs = game.rules.box(box).runs[::-1]
        return max([[face for face in sorted(run) if face in kept] for run in runs], key=len)
    groups = sorted({(kept.count(face), face) for face in kept}, reverse=True)
    if box in PAIRS + ("full_house",):
        most, wanted = 2 if box in PAIRS else 3, 1 if box == PAIRS[0] else 2
        return [face for count, face in groups[:wanted] for _ in range(min(count, most))]
    alike = 0 if box == "chance" else groups[0][1]
    high = 0 if box in RANKED else 3 if box == "chance" or _takes_sum(game, box) else 6
    return [face for face in kept if face == alike or face > high]


def _without(faces: "Sequence[int]", taken: "Sequence[int]") -> "list[int]":
    return [face for face in range(1, 7) for _ in range(faces.count(face) - taken.count(face))]
