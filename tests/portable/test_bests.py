"""Who has set a personal best."""

from tests.portable.memory import DATE, Device
from tests.portable.phone import Phone
from tests.portable.support import Chance, play_match, record
from yahtzee import loads
from yahtzee.library.save import Save
from yahtzee.library.seat import HERE, Seat
from yahtzee.library.store import DIGESTS, GAMES
from yahtzee.play.referee import Referee
from yahtzee.rules import match
from yahtzee.rules.scoring import BOXES
from yahtzee.stats.feats import Feats

LOW = ["12345 " + box for box in BOXES]
HIGH = ["22456 chance"] + [turn for turn in LOW if "chance" not in turn]


def solo(name, key, turns, *keys):
    return loads(record("Id: " + key, "Player: " + name, *(list(keys) + turns)))


def bests(device, game, seats=""):
    found = Feats(device.keep(game, seats), device.library)
    list(found.steps())
    return found.bests


def after(game, seats=""):
    device = Device()
    device.keep(game, seats)
    return device


def test_only_a_higher_total_than_all_the_others_is_a_best():
    device = Device()
    games = [solo("Ana", key, turns) for key, turns in zip("abcd", (LOW, HIGH, HIGH, LOW))]
    assert [bests(device, game) for game in games] == [[], [0], [], []]


def test_other_people_series_and_copies_of_the_game_are_not_compared():
    for game, seats in (
        (solo("Léo", "a", LOW), "here"),
        (solo("Ana", "a", LOW), "away"),
        (solo("Ana", "a", LOW, "Help: 1"), "here"),
        (solo("Ana", "a", LOW, "Dice: unlocked"), "here"),
        (solo("Ana", "z", LOW), "here"),
    ):
        assert bests(after(game, seats), solo("Ana", "z", HIGH)) == []


def test_a_namesakes_games_are_not_compared():
    device = after(solo("Ana", "a", LOW))
    other = Save(solo("Ana", "z", HIGH), (Seat(HERE, device.people.add("Ana").id),), DATE)
    found = Feats(Referee(other, device.library).save, device.library)
    list(found.steps())
    assert found.bests == []


def test_a_damaged_save_is_passed_over():
    device = after(solo("Ana", "a", LOW))
    device.store.put(GAMES + "b", "junk")
    assert bests(device, solo("Ana", "c", HIGH)) == [0]


def test_the_earlier_games_of_a_match_count():
    seen = []
    for seed in range(4):
        start = loads(record("Id: m", "Match: 2", "Player: A", "Player: B"))
        game = play_match(start, Chance(seed))
        for player, total in enumerate(game.totals):
            name = game.setup.players[player].name
            others = [
                each.totals[[one.name for one in each.setup.players].index(name)]
                for each in match.games_of(game)[:-1]
            ]
            seen.append(total > max(others))
            assert (player in bests(Device(), game, "here here")) == seen[-1]
    assert set(seen) == {True, False}


def test_undoing_the_last_box_takes_the_best_back():
    phone = Phone(after(solo("Ana", "a", LOW)).memory)
    phone.give(record("Id: b", "Player: Ana", *(HIGH[1:] + ["22456"])))
    result = phone.tap("box", "chance").tap("confirm", wait=2000).app.base.view()["result"]
    assert result["podium"][0]["best"] == "Personal best!"
    assert phone.tap("undo").app.base.view()["result"] is None


def test_an_undo_stops_a_search_that_is_under_way():
    device = Device()
    for key in range(40):
        device.keep(solo("Ana", f"k{key}", LOW))
    phone = Phone(device.memory).give(record("Id: b", "Player: Ana", *(HIGH[1:] + ["22456"])))
    phone.tap("box", "chance").tap("confirm", wait=6000).tap("undo").wait(60_000)
    assert (phone.game.over, phone.app.base.view()["result"]) == (False, None)
    assert 0 < len(device.store.keys(DIGESTS)) < 40
