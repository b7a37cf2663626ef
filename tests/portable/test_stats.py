"""What the statistics count, and what they leave out."""

from tests.portable.memory import Device, all_words
from tests.portable.support import Chance, play_match, record
from yahtzee import loads
from yahtzee.library.digest import digest_of
from yahtzee.rules import match
from yahtzee.rules.scoring import BOXES
from yahtzee.stats import spreadsheet
from yahtzee.stats.summary import Fairness, Tally

# Totals of 100 and 170.
STRAIGHTS = ["12345 " + box for box in BOXES]
SIXES = ["66666 " + box for box in BOXES[:11] + ("chance", "yahtzee")]


def duel(*keys, names=("Ana", "Léo")):
    turns = [turn for pair in zip(STRAIGHTS, SIXES) for turn in pair]
    return loads(record("Id: abc", *(["Player: " + name for name in names] + list(keys) + turns)))


def digest(game, seats):
    device = Device()
    return digest_of(device.games, device.keep(game, seats).key)


def own(found):
    return [result for result in found.results if result.is_own]


def tally(results):
    sums = Tally(13)
    for result in results:
        sums.add(result)
    return sums


def test_a_tally_of_two_sheets():
    sums, other = [tally([result]) for result in digest(duel(), "here here").results]
    sums.join(other)
    assert (sums.games, sums.wins, sums.contests) == (2, 1, 2)
    assert (sums.best, sums.points, sums.upper_bonuses, sums.yahtzees) == (170, 270, 0, 1)
    assert sums.boxes[BOXES.index("chance")] == 45


def test_only_this_devices_seats_count():
    mine = digest(duel(), "here away")
    assert [(result.player, result.outcome) for result in own(mine)] == [(0, "lost")]
    assert mine.faces[:6] == [13, 13, 13, 13, 13, 0]


def test_a_strangers_game_adds_nothing():
    theirs = digest(duel("Bot: 2 easy"), "? ?")
    assert (theirs.results, sum(theirs.faces)) == ([], 0)


def test_a_seat_that_a_bot_finished_is_no_result_and_its_dice_are_split():
    left = digest(duel("Bot: 2 easy from 4"), "here here")
    assert [result.player for result in own(left)] == [0]
    assert (left.faces[5], left.faces[11]) == (15, 50)


def test_rule_sets_help_and_pads_are_kept_apart():
    helped = digest(duel("Dice: unlocked", "Help: 2"), "here here").results
    assert [(r.rules.dice, r.kind) for r in helped] == [
        ("unlocked", "plain"),
        ("unlocked", "helped"),
    ]
    entries = [f"1 {box} {5 if box == 'chance' else 0}" for box in BOXES]
    pad = digest(loads(record("Id: p", "Mode: pad", "Player: Ana", *entries)), "here")
    assert ([result.kind for result in pad.results], sum(pad.faces)) == (["pad"], 0)


def test_each_game_of_a_match_counts_for_its_seat():
    game = play_match(loads(record("Id: m", "Match: 3", "Player: A", "Player: A")), Chance(2))
    device = Device()
    seats, results = device.keep(game).seats, digest_of(device.games, "m").results
    for seat in (0, 1):
        sums = tally([result for result in results if result.seat == seats[seat]])
        assert (sums.games, sums.wins) == (len(match.games_of(game)), game.wins[seat])


def test_a_digest_follows_its_save_and_survives_damage():
    device = Device()
    save = device.keep(duel(), "here here")
    digest_of(device.games, "abc")
    cached = device.store.get("digest:abc")
    device.store.put("digest:abc", cached.replace("2031", "1999"))
    assert digest_of(device.games, "abc").results[0].date[:4] == "1999"
    for damaged in (cached.replace("2031", "1999")[:-9], cached.replace(",0,", ",odd,")):
        device.store.put("digest:abc", damaged)
        assert digest_of(device.games, "abc").results[1].date[:4] == "2031"
    save.move_to(save.game.undo(), save.date)
    device.games.write(save)
    assert digest_of(device.games, "abc").results == []


def test_the_margin_of_a_fair_die():
    fair = Fairness([90, 100, 100, 100, 100, 110])
    assert (fair.counts[0], fair.dice, round(fair.expected), round(fair.margin)) == (
        90,
        600,
        100,
        18,
    )


def test_only_a_spread_that_fair_dice_seldom_give_is_rare():
    spreads = ([127, 73, 100, 100, 100, 100], [128, 72, 100, 100, 100, 100], [5, 0, 0, 0, 0, 0])
    assert [Fairness(counts).is_rare for counts in spreads] == [False, True, False]


def test_a_name_stays_text_in_a_spreadsheet():
    results = list(zip(("=1+1", 'Zoë "Z"; a,b'), digest(duel(), "here here").results))
    lines = list(spreadsheet.lines(results, "fr", all_words("fr"), lambda time: time[:10]))
    assert lines[1].startswith('2031-04-09;"\'=1+1";"Bloqués";"Libre";"sans aide";"perdue";1;2;')
    assert lines[1].endswith(";15;0;85;0;100\r\n")
    assert ';"Zoë ""Z""; a,b";' in lines[2]
    for name in ("+33", "-1", "@x", "007", "1/2", "VRAI", ".5"):
        assert spreadsheet.as_text(name) == "'" + name
    assert spreadsheet.as_text("Léo") == "Léo"


def test_a_name_with_a_digit_stays_text_whatever_the_language_of_its_month():
    for name in ("Mar 5", "déc. 25", "June-3", "5 Mai", "Maj 2", "4月5日", "Player 2"):
        assert spreadsheet.as_text(name) == "'" + name
    for name in ("May", "Marc", "Émile", "李雷", "Łukasz"):
        assert spreadsheet.as_text(name) == name
