"""Matches, the score pad and challenges."""

from tests.portable.support import record
from tests.records import played
from yahtzee import dumps, loads
from yahtzee.rules import match


def values(me, box):
    points = me.tap(f'[data-box="{box}"]').attributes("pad-value", "data-points")
    me.close()
    return [int(each) for each in points]


def test_a_match_goes_game_by_game_to_its_own_ending_and_travels_in_one_link(person):
    me = person().line_up(bots=("easy", "family")).pick("Player 1")
    me.act("length", "match").act("target", 2).find("begin").click()
    me.tap("skip")
    while not match.is_finished(me.game()):
        me.sees(".players", "★☆").find('[data-action="next_game"]').click()
        assert me.tap("skip").game().setup.start
    me.sees("result", "wins the match").reload().act("open", "standing")
    games = match.games_of(me.game())
    me.act("sheets", 0)
    totals = me.find("#dialog tbody tr:last-of-type td").all_inner_texts()
    assert [int(total) for total in totals] == games[0].totals
    assert dumps(person(address=me.close().link()).game()) == dumps(me.game())


def test_finishing_a_game_of_a_match_twice_is_one_win(person):
    me = person().give(played("Ana", "Léo", turns=25, keys=["Match: 5"])).finish().act("undo")
    me.score(*me.offers())
    assert sum(me.game().wins) == len(me.game().winners)
    assert me.find(".wins").all_inner_texts()[me.game().winners[0]].count("★") == 1


def test_a_match_defaults_to_five_wins_and_refuses_too_many_players(person):
    me = person().tap("setup").act("length", "match").sees("#dialog", "A bot will play against you")
    setup = me.close().sees("setup", "First to 5 wins").tap("start").game().setup
    assert (setup.match.target, sorted(p.name for p in setup.players)) == (5, ["Bolt", "Player 1"])
    me.go_home().line_up(*"ABCDEFGHI").sees("obstacle", "8 players at most")
    assert not me.find("begin").is_enabled()


def test_the_pad_offers_only_what_five_dice_can_make(person):
    me = person().tap("pad")
    assert values(me, "full_house") == [0, 25]
    assert values(me, "sixes") == [0, 6, 12, 18, 24, 30]
    assert values(me, "three_of_a_kind") == [0, *range(5, 31)]


def test_the_pad_takes_entries_out_of_turn_corrections_and_extra_yahtzees(person):
    me = person().line_up("Ana", "Léo").close().tap("pad")
    me.act("read", 1).write("yahtzee", 50).sees("turn", "Ana")
    me.act("read", 1).write("fours", 8).act("read", 1).tap('[data-box="large_straight"]')
    assert me.act("extra", "40 4").totals() == [0, 198]
    me.act("read", 1).tap('[data-box="fours"]', "pad-erase")
    me.is_alerted("the later entry of 40 in the box Large straight").close()
    assert me.write("yahtzee", 0).reload().totals() == [0, 48]
    assert person(address=me.link()).totals() == [0, 48]


def test_a_challenge_hides_the_senders_game_until_the_friend_has_finished(person):
    me = person().line_up("Ana").close().tap("friends", "challenge", "roll")
    first_roll = me.faces()
    total = me.score("chance").finish().totals()[0]

    friend = person(address=me.link()).sees("invitation", f"{total} points to beat")
    friend.sees("invitation", "friendly game").find("#base input").fill("Léo")
    friend.open("games").tap('[data-group="playing"] [data-action="resume"]')
    assert (friend.totals(), friend.sees("rival", str(total)).tap("roll").faces()) == (
        [0],
        first_roll,
    )
    friend.keep(0, 1).tap("roll").score("ones").finish().sees("result", "Ana")
    assert not friend.find('.result [data-action="undo"]').is_visible()
    friend.act("open", "review").sees("review", "Ana").sees("review", "Expert")
    me.visit(friend.close().link()).sees("review", "Léo")


def test_an_unfinished_challenge_is_resumed_from_its_file(person):
    text = played("Ana", turns=4, keys=["Seed: abc"])
    me = person().give(text)
    assert (me.totals(), len(me.saves())) == (loads(text).totals, 1)


def test_the_rules_page_pictures_the_booklets_examples(person):
    me = person().give(record("Player: Ana")).open("rules")
    points = me.find(".example > b").all_inner_texts()
    assert points == ["6", "19", "21", "25", "30", "40", "50", "22"]


def test_a_rival_with_our_own_name_is_told_apart(person):
    me = person().give(played("Player 1", keys=["Id: a", "Seed: abc"]))
    me.sees("turn", "Player 1").sees(".panel", "Player 1 (rival) challenges you!").finish()
    names = ["Player 1", "Player 1 (rival)"]
    assert sorted(me.find(".who bdi").all_inner_texts()) == names
    me.act("open", "review").sees("review", "Player 1 (rival)")
