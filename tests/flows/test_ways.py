"""Matches, the score pad and challenges."""

from tests.portable.support import record
from tests.records import ana_and_leo, played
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
    friend.sees("invitation", "Ana challenges you").sees("invitation", "friendly game").find(
        "#base input"
    ).fill("Léo")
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


def test_an_undo_on_the_pad_is_not_undone_after_a_restart(person):
    me = person().tap("pad").write("sixes", 18).write("sixes", 6).tap("undo").reload()
    assert (me.find("undo").is_enabled(), me.press("u").totals()) == (False, [18])
    assert me.write("fives", 5).reload().tap("undo").totals() == [18]


def test_a_finished_pad_keeps_its_day_when_it_is_corrected_a_week_later(person):
    me = person().tap("pad")
    for box in me.attributes("[data-box]", "data-box"):
        me.write(box, 5 * (box == "chance"))
    me.phone.day = "2031-04-16"
    me.write("sixes", 18).tap('[data-box="fives"]', "pad-erase").write("fives", 10)
    me.open("games").sees("saved-game", "2031-04-09")


def test_someone_leaves_a_pad_after_the_first_round_and_its_day_can_be_set(person):
    me = person().line_up("Ana", "Léo", "Zoé").close().tap("pad")
    for box, points in [("sixes", 6), ("sixes", 12), ("sixes", 18), *[("fives", 5)] * 3]:
        me.write(box, points)
    assert me.open("seats").act("leave", 1).tap("yes").close().totals() == [11, 23]
    me.tap("menu").find("date").fill("2031-04-08")
    for wrong in ("2031-04-10", "2031-02-31", ""):
        me.find("date").fill(wrong)
        me.sees("#dialog", "The date has not changed")
    me.close().write("ones", 1).reload().open("games").sees("saved-game", "2031-04-08")


def test_the_four_ways_each_lead_to_their_game(person):
    for way, shown in (("here", "begin"), ("go-live", "qr"), ("challenge", "show-code")):
        assert person().tap("friends", way).find(shown).is_visible()
    person().tap("friends", "real").sees("stage", "Real dice")


def test_a_blank_pad_asks_who_is_playing(person):
    me = person().tap("friends", "real").write("ones", 2).tap("undo").reload().tap("who-plays")
    me.find("newcomer").fill("Léo")
    assert me.wait().act("add").close().write("ones", 3).lacks("who-plays").totals() == [3, 0]


def test_a_wide_pad_lists_its_latest_boxes_as_they_now_are(person):
    entries = ("1 sixes 18", "2 ones 3", "2 twos 4", "correct 1 sixes 24", "erase 2 ones")
    me = person(features=["wide"]).give(ana_and_leo("Mode: pad", *entries))
    assert me.texts("turn-line") == ["Léo Twos +4", "Ana Sixes +24"]
