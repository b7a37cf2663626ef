"""Games and steps for the tests of the review and of practice."""

from tests.portable.positions import bot_game
from tests.portable.support import Chance
from yahtzee import dumps
from yahtzee.practice import links
from yahtzee.practice.puzzle import position_of
from yahtzee.rules import BOOKLET
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.player import Player
from yahtzee.strategy import advise, coach


def beginners_game(seed, *names, rules=BOOKLET):
    """A finished game of people who choose as the easy bot does."""
    setup = Setup(tuple(map(Player, names)), rules, id=f"game{seed}")
    return bot_game(Game(setup), "easy", Chance(seed))


def as_save(game, seats="", day="2031-04-09"):
    """A save as the first release exported it, by default with every seat on this device."""
    seats = seats or " ".join("1" * len(game.sheets))
    return f"Yahtzee save 1\nDate: {day}T10:00:00.000Z\nSeats: {seats}\n\n{dumps(game)}"


def own_game(seed, *names, day="2031-04-09"):
    """The text of a save of a beginners' game that was played on this device."""
    return as_save(beginners_game(seed, *names), day=day)


def answer(me, position, rank):
    """Make the choice of that rank at the table, which shows `position`."""
    choice = advise(position)[rank]
    if choice.box:
        return me.score(choice.box)
    wanted = coach.places(position, choice.keep)
    pressed = me.dice_state("aria-pressed")
    return me.keep(*[at for at in range(5) if wanted[at] != pressed[at]]).tap("roll")


def guess(me):
    """Answer the puzzle on the table with the box that gives the fewest points."""
    offers = me.offers()
    return me.score(min(offers, key=offers.get))


def puzzle_of(me):
    """The position on the table, read from its link."""
    return position_of(links.decode(me.link().partition("#")[2]))


def solve(me):
    """Give the puzzle on the table its best answer."""
    return answer(me, puzzle_of(me), 0)


def miss(me):
    """Give it its worst."""
    return answer(me, puzzle_of(me), -1)


def seated(me, name, *lines):
    """Put one person in the line-up of the test phone, as an earlier visit would have."""
    lineup = "\n".join(("Yahtzee lineup 1", "Seat: here " + name) + lines + ("",))
    me.phone.storage.put("yahtzee:lineup", lineup)
    return me.reload()
