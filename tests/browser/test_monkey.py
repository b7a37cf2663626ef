"""A short outing of the monkey, and proof that its ledger notices what it is there to notice."""

from copy import deepcopy

import pytest

from tests.browser.monkey.atlas import Atlas
from tests.browser.monkey.claims import check_deleted, check_restored
from tests.browser.monkey.fault import Fault
from tests.browser.monkey.ledger import Ledger
from tests.browser.monkey.outing import Outing
from tests.browser.monkey.sight import ShownTable
from yahtzee import loads

UNDO = [("undo", "")]


def test_a_short_outing_breaks_nothing(browser, site):
    outing = Outing(browser, site, seed=1, atlas=Atlas())
    outing.run(steps=300)
    assert outing.writes


def test_a_seed_gives_the_same_outing_and_the_same_dice(browser, site):
    def outcome():
        outing = Outing(browser, site, seed=2, atlas=Atlas())
        outing.run(steps=40)
        games = outing.devices[0].ledger.games
        return outing.log, {key: game.moves for key, game in games.items()}

    log, games = outcome()
    assert any(games.values())
    assert outcome() == (log, games)


def storage_with(moves):
    head = "Yahtzee save 5\nDate: 2031-04-09T12:00:00.000Z\nWho: here\nStamp: 1\n\n"
    return {"yahtzee:game:abc": f"{head}Yahtzee 1\nId: abc\nPlayer: Ana\n{moves}\n"}


@pytest.fixture
def ledger():
    ledger = Ledger()
    ledger.follow(storage_with("12345 chance"), [])
    return ledger


@pytest.mark.parametrize(
    ("storage", "asked", "moves"),
    [
        (storage_with("12345 chance\n66666"), [], [("12345", "chance", "66666")]),
        (storage_with("12345"), UNDO, [("12345",)]),
        ({}, [("delete", "abc")], []),
    ],
)
def test_the_ledger_follows_what_was_asked_for(ledger, storage, asked, moves):
    ledger.follow(storage, asked)
    assert [game.moves for game in ledger.games.values()] == moves


@pytest.mark.parametrize(
    ("storage", "asked", "fault"),
    [
        (storage_with("12347"), [], "does not open"),
        (storage_with("12345"), [], "lost a move"),
        (storage_with("12346 chance"), [], "lost a move"),
        (storage_with(""), UNDO, "lost a move"),
        ({}, [("delete", "another")], "deleted unasked"),
    ],
)
def test_the_ledger_notices_a_loss(ledger, storage, asked, fault):
    with pytest.raises(Fault, match=fault):
        ledger.follow(storage, asked)


@pytest.mark.parametrize(
    "table",
    [ShownTable("abc", [15], [6] * 5), ShownTable("abc", [45], []), ShownTable("other", [15], [])],
)
def test_the_ledger_notices_a_move_that_is_shown_and_not_stored(ledger, table):
    ledger.check_shown(ShownTable("abc", [15], []))
    with pytest.raises(Fault, match="is shown"):
        ledger.check_shown(table)


def test_the_ledger_lets_someone_join_but_not_at_the_cost_of_a_box(ledger):
    def joined(moves):
        ((key, text),) = storage_with(moves).items()
        text = text.replace("Who: here", "Who: here here").replace("Id: abc", "Id: abc--1")
        return {key: text.replace("Player: Ana", "Player: Ana\nPlayer: Léo")}

    with pytest.raises(Fault, match="lost a move"):
        deepcopy(ledger).follow(joined(""), [])
    ledger.follow(joined("12345 chance"), [])


def test_the_ledger_knows_whether_a_game_arrived(ledger):
    head = "Yahtzee 1\nId: abc\nPlayer: Ana\n"
    assert ledger.holds(loads(head + "12345"))
    assert not ledger.holds(loads(head + "12345 chance\n66666"))


def test_a_false_claim_is_noticed(ledger):
    check_restored(["3 games added"], 3)
    with pytest.raises(Fault, match="said to be added"):
        check_restored(["3 parties ajoutées"], 2)
    check_deleted(["Game deleted."], [("delete", "another")], ledger.games)
    with pytest.raises(Fault, match="said to be deleted"):
        check_deleted(["Game deleted."], [("delete", "abc")], ledger.games)
