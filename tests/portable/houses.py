"""Builders for tests of other sheets: short records, and random house sheets."""

from tests.portable.support import NAMES, play_match, play_on
from yahtzee import loads
from yahtzee.rules import DICE_SWITCH, KNIFFEL, ORDERS, YAMS, YATZY, Rules
from yahtzee.rules.game import Game, Match, Setup
from yahtzee.rules.pad import Pad
from yahtzee.rules.player import Player
from yahtzee.rules.scoring import ANY_LOWER, MATCHED, RANKED, SUM, Box


def second(*lines):
    """A record of format 2 with those lines."""
    return "Yahtzee 2\n" + "".join([line + "\n" for line in lines])


def on(sheet, *lines):
    """Ana's game on that printed sheet."""
    return loads(second("Sheet: " + sheet, "Player: Ana", *lines))


def at_home(*lines):
    """Ana's game on a house sheet that began as Yams."""
    return on("yams", "House: Chez nous", *lines)


def random_house(chance):
    """A sheet that can be played, with any of its boxes in any order."""
    ids = [box for box in ANY_LOWER if box == "yahtzee" or (box not in RANKED and chance.below(5))]
    ids += RANKED * chance.below(2)
    lower = []
    while ids:
        box, adds = ids.pop(chance.below(len(ids))), chance.pick(("", SUM, MATCHED))
        number = chance.pick((0, 1, 25, 100) if adds else (1, 25, 100))
        is_strict = not chance.below(2)
        lower.append(Box(box, 0, SUM) if box in RANKED else Box(box, number, adds, is_strict))
    order = chance.pick(ORDERS + ("free",) * 2)
    return Rules(
        chance.pick(DICE_SWITCH),
        chance.pick(("none", "free") + ("forced",) * (order == "free")),
        sheet=chance.pick(("yahtzee", "yams", "kniffel", "yatzy")),
        house=chance.pick(NAMES),
        lower=tuple(lower),
        bonus=chance.pick((1, 30, 35, 100)),
        target=chance.pick((1, 60, 63, 105)),
        beyond=not chance.below(2),
        extra=chance.pick((0, 50, 100)),
        order=order,
    )


def random_setup(chance, rules, mode="table"):
    """One to three players, who often have a handicap."""
    players = [
        Player(chance.pick(NAMES), in_hand=chance.pick((0, 30, 200)), rolls=chance.pick((3, 3, 4)))
        for _ in range(1 + chance.below(3))
    ]
    return Setup(tuple(players), rules, mode=mode)


def random_sheet_game(chance, moves=None):
    """A game, a match or a pad on any other sheet than the booklet's, at its end or that move."""
    rules = random_house(chance) if chance.below(4) else chance.pick((YAMS, KNIFFEL, YATZY))
    kind = chance.pick(("game", "game", "match", "pad"))
    if kind == "pad":
        return play_on(Pad(random_setup(chance, rules, "pad")), chance, moves)
    setup = random_setup(chance, rules)
    if kind == "match" and moves is None:
        return play_match(Game(setup.replace(match=Match(2))), chance, 2)
    return play_on(Game(setup), chance, moves)
