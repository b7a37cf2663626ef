"""What the statistics count, and what they leave out."""

from tests.portable.memory import Device
from tests.portable.phone import all_words
from tests.portable.support import Chance, play_match, record
from yahtzee import loads
from yahtzee.rules import match
from yahtzee.rules.scoring import BOXES
from yahtzee.stats import spreadsheet
from yahtzee.stats.digest import Digests
from yahtzee.stats.summary import Fairness, Summary

# Totals of 100 and 170.
STRAIGHTS = ["12345 " + box for box in BOXES]
SIXES = ["66666 " + box for box in BOXES[:11] + ("chance", "yahtzee")]


def duel(*keys, names=("Ana", "Léo")):
    turns = [turn for pair in zip(STRAIGHTS, SIXES) for turn in pair]
    return loads(record("Id: abc", *(["Player: " + name for name in names] + list(keys) + turns)))


def digest(game, seats):
    device = Device()
    return Digests(device.store).of(device.keep(game, seats).key)


def test_a_summary_of_two_sheets():
    summary = Summary(digest(duel(), "1 1").results)
    assert (summary.games, summary.wins, summary.contests) == (2, 1, 2)
    assert (summary.best, summary.mean) == (170, 135)
    assert (summary.upper_bonus_rate, summary.yahtzee_rate) == (0, 0.5)
    assert summary.boxes[BOXES.index("chance")] == 22.5


def test_only_this_devices_seats_count():
    mine = digest(duel(), "1 away")
    assert [(result.person, result.outcome) for result in mine.results] == [("1 Ana", "lost")]
    assert mine.people == [13, 13, 13, 13, 13, 0]


def test_a_strangers_game_adds_nothing():
    theirs = digest(duel("Bot: 2 easy"), "? ?")
    assert (theirs.results, sum(theirs.people), sum(theirs.bots)) == ([], 0, 0)


def test_a_seat_that_a_bot_finished_is_no_result_and_its_dice_are_split():
    left = digest(duel("Bot: 2 easy from 4"), "1 1")
    assert [result.person for result in left.results] == ["1 Ana"]
    assert (left.people[5], left.bots[5]) == (15, 50)


def test_rule_sets_help_and_pads_are_kept_apart():
    helped = digest(duel("Dice: unlocked", "Help: 2"), "1 1").results
    assert [result.series for result in helped] == ["unlocked free plain", "unlocked free helped"]
    entries = [f"1 {box} {5 if box == 'chance' else 0}" for box in BOXES]
    pad = digest(loads(record("Id: p", "Mode: pad", "Player: Ana", *entries)), "1")
    assert ([result.series for result in pad.results], sum(pad.people)) == (["locked free pad"], 0)


def test_each_game_of_a_match_counts_for_its_seat():
    game = play_match(loads(record("Id: m", "Match: 3", "Player: A", "Player: A")), Chance(2))
    results = digest(game, "1 2").results
    for seat, person in enumerate(("1 A", "2 A")):
        own = [result for result in results if result.person == person]
        assert (len(own), Summary(own).wins) == (len(match.games_of(game)), game.wins[seat])


def test_a_digest_follows_its_save_and_survives_damage():
    device = Device()
    save = device.keep(duel(), "1 1")
    digests = Digests(device.store)
    first = digests.of("abc")
    first.results[0].loss = 1.25
    digests.keep(first)
    assert digests.of("abc").results[0].loss == 1.25
    device.store.put("digest:abc", first.text().replace("plain", "odd"))
    assert digests.of("abc").results[0].loss is None
    save.move_to(save.game.undo(), save.date)
    device.shelf.write(save)
    assert digests.of("abc").results == []


def test_the_margin_of_a_fair_die():
    fair = Fairness([[50] * 6, [40, 50, 50, 50, 50, 60]])
    assert (fair.counts[0], fair.dice, round(fair.expected), round(fair.margin)) == (
        90,
        600,
        100,
        18,
    )


def test_only_a_spread_that_fair_dice_seldom_give_is_rare():
    spreads = ([127, 73, 100, 100, 100, 100], [128, 72, 100, 100, 100, 100], [5, 0, 0, 0, 0, 0])
    assert [Fairness([counts]).is_rare for counts in spreads] == [False, True, False]


def test_a_name_stays_text_in_a_spreadsheet():
    results = digest(duel(names=("=1+1", 'Zoë "Z"; a,b')), "1 1").results
    lines = list(spreadsheet.lines(results, "fr", all_words("fr"), lambda time: time[:10]))
    assert lines[1].startswith('2031-04-09;"\'=1+1";"Bloqués";"Libre";"sans aide";"perdue";1;2;')
    assert lines[1].endswith(";15;0;85;0;100\r\n")
    assert ';"Zoë ""Z""; a,b";' in lines[2]
    for name in ("+33", "-1", "@x", "007", "1/2", "VRAI", ".5"):
        assert spreadsheet.as_text(name) == "'" + name
    assert spreadsheet.as_text("Léo") == "Léo"
