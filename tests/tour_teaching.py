"""The part of the tour that visits the review, the puzzles and a person's progress."""

from tests.learning import guess, own_game
from tests.records import played


def tour_teaching(me):
    """Starts at the result of a challenge, and yields each screen's name there."""
    me.act("open", "review")
    yield "review of a challenge"
    me.close().give(own_game(1, "Ana", "Léo")).act("open", "review").act("sheets")
    yield "review of a game"
    me.act("mistake")
    yield "mistake"
    me.act("give_up")
    yield "mistake's verdict"
    me.tap("close").act("every_slip")
    me.tap(".mistake:has(b) >> nth=1").tap("close").act("progress")
    me.sees(".theme li >> nth=0", "")
    yield "progress"
    me.act("practise", "today")
    yield "puzzle"
    guess(me)
    yield "verdict"
    me.tap("share")
    yield "puzzle's link"
    me.close().open("settings").act("set", "Chances=on").close()
    me.give(played("Ana", "Léo", turns=9, seed=3)).tap("roll", "hint")
    yield "chance to win"
    me.open("settings").act("set", "Chances=off").close()
