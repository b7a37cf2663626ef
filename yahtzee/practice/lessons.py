"""The figures of each theme's lesson, from the solver. They need the table of their rules."""

from yahtzee.practice.verdict import of_move
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.player import Player
from yahtzee.rules.sheet import Sheet
from yahtzee.strategy import keeps, odds, outlook, rolls
from yahtzee.strategy.par import par
from yahtzee.strategy.turn import CERTAIN, prepare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules import Rules


def figures(theme: str, rules: "Rules") -> "tuple[int, int]":
    """The number in the first line of a theme's lesson, and that in the second."""
    prepare()
    first, second = _LESSONS[theme](rules)
    return int(first + 0.5), int(second + 0.5)


def _bonus(rules: "Rules") -> "tuple[float, float]":
    """The games in 100 that earn it, and what a fourth 6 in Sixes adds to a game."""
    fourth = _after(rules, "sixes", 24) - _after(rules, "sixes", 18)
    return 100 * par(rules).upper_bonus_rate, fourth


def _straights(rules: "Rules") -> "tuple[float, float]":
    """The times in 100 that two rolls complete a draw that is open at both ends, or in a gap."""
    start = _opening(rules, "23455")
    goal = rolls.scoring(rules.box("large_straight"))[40]
    ends, gap = [
        100 * odds.of_reaching(start, keeps.number(kept), goal) / CERTAIN
        for kept in ((2, 3, 4, 5), (1, 2, 4, 5))
    ]
    return ends, gap


def _chance(rules: "Rules") -> "tuple[float, float]":
    """What Chance gives on average, and what spending it on 15 in the first round costs."""
    return par(rules).boxes[rules.index["chance"]], -_after(rules, "chance", 15)


def _zero(rules: "Rules") -> "tuple[float, float]":
    """What a zero in the first round costs in Ones, and in the large straight."""
    return -_after(rules, "ones", 0), -_after(rules, "large_straight", 0)


def _early(rules: "Rules") -> "tuple[float, float]":
    """What stopping after one roll costs on a small straight, and on three 6s."""
    straight = of_move(_opening(rules, "23455"), "small_straight")
    return straight.loss, of_move(_opening(rules, "66612"), "sixes").loss


def _yahtzee(rules: "Rules") -> "tuple[float, float]":
    """The times in 100 that two rolls turn a pair into one, and the games in 100 that have one."""
    start = _opening(rules, "22356")
    from_pair = odds.of_reaching(start, keeps.number((2, 2)), rolls.FIVE_ALIKE)
    return 100 * from_pair / CERTAIN, 100 * par(rules).yahtzee_rate


def _opening(rules: "Rules", roll: str) -> Game:
    return Game(Setup((Player(""),), rules)).play(roll)


def _after(rules: "Rules", box: str, points: int) -> float:
    """What writing those points in the first round does to the expected total."""
    blank = Sheet(rules)
    after = outlook.expected_total(blank.write(box, points))
    return after - outlook.expected_total(blank)


_LESSONS = {
    "bonus": _bonus,
    "straights": _straights,
    "chance": _chance,
    "zero": _zero,
    "early": _early,
    "yahtzee": _yahtzee,
}
