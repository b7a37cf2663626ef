"""The part of the tour that goes through other sheets and handicaps."""

from tests.records import played

LONGEST = ["Sheet: yatzy", "House: Chez Mamie Jo", "Handicap: 1 +30 roll", "Box: one_pair matched"]
LONGEST += ["Box: two_pairs matched", "Box: three_of_a_kind 10+sum", "Box: four_of_a_kind sum"]
LONGEST += ["Box: full_house 25", "Box: small_straight 30", "Box: large_straight 23456 40"]
LONGEST += ["Box: yahtzee 50", "Box: chance sum", "Box: superior sum", "Box: inferior sum"]


def tour_sheets(me):
    me.close().give(played("Ana", "Léo", turns=4, keys=["Sheet: yatzy"])).tap("roll")
    yield "yatzy"
    me.give(played("Ana", "Léo", turns=32, keys=LONGEST)).tap("roll", "hint")
    yield "house sheet"
    me.finish().open("review")
    yield "house replay"
    me.go_home().tap("setup").act("rule", "yatzy").tap("house").act("unfold", "small_straight")
    yield "house"
    me.tap("close").act("rule", "booklet").tap("handicaps")
    yield "handicap"
    me.close().tap("start")
