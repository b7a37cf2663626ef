"""Positions for the strategy's tests, and games played by bots."""

from yahtzee.rules import BOOKLET, dice
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.player import Player
from yahtzee.rules.scoring import BOXES
from yahtzee.rules.sheet import Sheet
from yahtzee.strategy import bots, coach


def sheet(*open_boxes, **written):
    """A sheet with those boxes open, those points written, and zeros in the rest."""
    points = [None if box in open_boxes else written.get(box, 0) for box in BOXES]
    return Sheet(BOOKLET, tuple(points))


def position(rolls, *sheets, rules=BOOKLET, player=0):
    """A game without a history, in which `player` has made `rolls`, such as "23456 ----1"."""
    sheets = tuple([Sheet(rules, s.points, s.yahtzee_bonus) for s in sheets]) or (Sheet(rules),)
    game = Game(Setup((Player("Ana"),) * len(sheets), rules), sheets, player)
    for roll in rolls.split():
        game = game.play(roll)
    return game


def bot_move(game, level, chance):
    """The next move of a bot of that level, with dice from `chance`."""
    aside = dice.NONE_ASIDE
    if game.faces:
        choice = bots.choose(game, level)
        if choice.box:
            return choice.box
        aside = coach.places(game, choice.keep)
    return dice.write_roll(aside, lambda _: chance.face())


def bot_game(game, level, chance):
    """`game` played to its end by bots of that level."""
    while not game.over:
        game = game.play(bot_move(game, level, chance))
    return game


def raises(kind, function, *arguments):
    """Whether the call raises an error of that kind."""
    try:
        function(*arguments)
    except kind:
        return True
    return False
