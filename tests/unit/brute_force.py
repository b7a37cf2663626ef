"""A turn worked out from its definition, in fractions. It shares no code with the strategy."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

from yahtzee.rules.scoring import BOXES


@cache
def outcomes(dice):
    """Each sorted result of rolling that many dice, and in how many ways it comes."""
    return Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=dice)).items()


@cache
def subsets(faces):
    return {kept for size in range(len(faces) + 1) for kept in combinations(faces, size)}


def best_play(payoff, locked):
    """A function of (keep, rolls left) that gives the average of `payoff(faces)`.

    A payoff is a tuple. Play maximises its first item, then its second, and so on.
    """

    @cache
    def after_keeping(keep, rolls_left):
        dice = 5 - len(keep)
        if not dice:
            return payoff(keep)
        weighted = [
            [ways * part for part in after_rolling(keep, rolled, rolls_left - 1)]
            for rolled, ways in outcomes(dice)
        ]
        return tuple(Fraction(sum(parts), 6**dice) for parts in zip(*weighted))

    def after_rolling(keep, rolled, rolls_left):
        if not rolls_left:
            return after_keeping(tuple(sorted(keep + rolled)), 0)
        held, free = (keep, rolled) if locked else ((), tuple(sorted(keep + rolled)))
        return max(after_keeping(tuple(sorted(held + more)), rolls_left) for more in subsets(free))

    return after_keeping


def final_total(sheet, faces):
    return sheet.fill(BOXES[sheet.points.index(None)], faces).total


def rival_odds(rival, total, locked):
    """The odds that `rival` ends above `total`, and level with it, when playing to pass it."""
    if None not in rival.points:
        return rival.total > total, rival.total == total

    def payoff(faces):
        theirs = final_total(rival, faces)
        return 2 * (theirs > total) + (theirs == total), theirs > total

    half_wins, above = best_play(payoff, locked)((), 3)
    return above, half_wins - 2 * above


def chance_to_win(game):
    """A function of (keep, rolls left) that gives the chance of the player in turn."""

    @cache
    def chance_with(total):
        alone = unpassed = Fraction(1)
        for seat, rival in enumerate(game.sheets):
            if seat != game.player:
                above, level = rival_odds(rival, total, game.rules.locked)
                alone *= 1 - above - level
                unpassed *= 1 - above
        return alone + (unpassed - alone) / 2

    play = best_play(
        lambda faces: (chance_with(final_total(game.sheet, faces)),), game.rules.locked
    )
    return lambda keep, rolls_left: play(keep, rolls_left)[0]
