"""The list of games."""

from tests.records import ana, played


def test_games_are_listed_resumed_and_deleted_with_undo(person):
    me = person().give(played("Ana", "Léo")).give(ana("12345 large_straight", "66123"))
    me.go_home().tap("start").open("games")
    me.sees('[data-group="playing"]', "In progress (2)").sees('[data-group="finished"]', "Léo")
    me.sees('[data-testid="saved-game"] >> nth=1', "Ana 40")
    me.sees('[data-testid="saved-game"] >> nth=1', "Round 2 of 13")
    before = [text.partition("\n\n")[2] for _, text in sorted(me.saves().items())]
    me.tap('[data-action="delete"] >> nth=0')
    assert len(me.saves()) == 2
    me.tap(".notice button")
    assert [text.partition("\n\n")[2] for _, text in sorted(me.saves().items())] == before
    assert me.tap('#dialog [data-action="resume"] >> nth=1').faces() == [6, 6, 1, 2, 3]


def test_finishing_undoing_and_finishing_again_is_one_game(person):
    me = person().give(played("Ana", turns=12)).finish().act("undo")
    me.score(*me.offers()).open("progress")
    assert (len(me.saves()), me.find(".figures b").nth(0).inner_text()) == (1, "1")
