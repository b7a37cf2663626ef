"""A family on a train: one code gives everyone the dice, and their codes build the podium."""

import pytest

from tests.records import played
from yahtzee import link, loads

SEED = "Seed: party-train"


def code_of(me):
    """The text of the code that they show."""
    if not me.find("qr").is_visible():
        me.close().tap("share")
    return me.find("qr").get_attribute("src").removeprefix("data:,")


def scan(me, code):
    me.close().phone.in_view = code
    if me.find("result").is_visible():
        me.act("scan")
    else:
        (me.go_home() if me.find("menu").is_visible() else me).tap("friends", "scan", "camera")
    me.wait(300).phone.in_view = ""
    return me.wait()


def play(me, name="", worst=False):
    me.close()
    if name:
        me.find('[data-action="name"]').fill(name)
    me.tap('.invitation [data-action="roll"]')
    while True:
        offers = me.offers()
        me.score((min if worst else max)(offers, key=offers.get))
        if me.find("result").is_visible():
            return me
        me.tap("roll")


def result(name, id_, *keys, seed=SEED):
    return link.encode(loads(played(name, keys=[seed, f"Id: {id_}", *keys])))


def podium(me):
    """The place, if any, and the name on each line of the result."""
    ranks = me.find(".result .rank")
    places = [
        ranks.nth(at).is_visible() and ranks.nth(at).inner_text() for at in range(ranks.count())
    ]
    return list(zip(places, me.texts(".result .who")))


@pytest.fixture
def ana(person):
    """She shows the code that starts a party."""
    return person().tap("friends", "challenge", "show-code")


def test_whoever_was_invited_and_finishes_first_is_offered_to_answer(ana, person):
    play(scan(person(), code_of(ana))).sees(".result [data-main]", "Send my score")


def test_one_code_gives_everyone_the_same_dice_and_is_no_rival(ana, person):
    leo = scan(person(), code_of(ana))
    leo.sees("invitation", ana.texts("#dialog-title")[0]).sees(
        "invitation", "challenges you"
    ).lacks("rival").lacks("#dialog")
    assert len(leo.saves()) == 1
    assert leo.game().setup.id != ana.game().setup.id
    assert leo.tap("roll").faces() == ana.close().tap("roll").faces()


def test_three_phones_have_the_whole_podium_after_four_scans(ana, person):
    leo, zoe = scan(person(), code_of(ana)), scan(person(), code_of(ana))
    play(ana, "Ana")
    play(leo, "Léo", worst=True)
    play(zoe, "Zoé")
    scan(ana, code_of(leo)).sees("result", "more than Léo").lacks("#dialog")
    scan(ana, code_of(zoe)).sees("result", "The same as Zoé")
    everything = code_of(ana.tap("share").sees("#dialog", "holds 3 results"))
    for other in (leo, zoe):
        scan(other.close(), everything).sees("notice", "2 results were added")
        assert len(other.saves()) == 3
    assert sorted(podium(leo)) == [("1", "Ana"), ("1", "Zoé"), ("3", "Léo")]
    assert podium(zoe) == [("1", "Zoé"), ("1", "Ana"), ("3", "Léo")]
    leo.reload().act("open", "review")
    leo.sees("#dialog", "Ana").sees("#dialog", "Zoé")


def test_a_code_shown_in_mid_game_gives_no_move_and_leaves_undo(ana):
    ana.close().take_turn()
    assert link.decode(link.fragment_in(code_of(ana))).moves == ()
    assert ana.close().find("undo").is_enabled()


def test_an_unfinished_game_shared_by_link_only_gives_the_dice(person):
    me = person("#" + link.encode(loads(played("Ana", turns=5, keys=[SEED, "Id: a"]))))
    assert (len(me.saves()), me.game().moves) == (1, ())


def test_scanning_the_start_again_goes_on_with_the_same_game(ana):
    start = code_of(ana)
    scan(ana.close().take_turn(), start).sees("notice", "already in this challenge")
    assert (len(ana.saves()), len(ana.game().turns)) == (1, 1)
    scan(ana.finish(), start).sees("notice", "holds no result")
    assert len(podium(ana)) == 1


def test_ones_own_result_or_a_known_one_adds_nobody(person):
    me = play(person("#" + result("Ana", "a")), "Léo", worst=True)
    for code in (code_of(me), result("Ana", "a")):
        scan(me, code).sees("notice", "already have every result")
        assert podium(me) == [("1", "Ana"), ("2", "Léo")]


def test_before_the_end_a_result_shows_its_total_and_nothing_else(ana, person):
    leo = play(scan(person(), code_of(ana)), "Léo")
    scan(ana.close().take_turn(), code_of(leo))
    ana.sees("notice", "Finish your game").sees("rival", str(leo.totals()[0])).lacks("#dialog")
    assert len(ana.game().turns) == 1
    assert "Léo" not in ana.open("review").texts("#dialog")[0]
    assert "+" not in code_of(ana)


def test_people_with_no_name_are_told_apart(person):
    me = play(person("#" + result("Player 1", "a") + "+" + result("Player 1", "b")), worst=True)
    names = ["Player 1", "Player 1 (rival 2)", me.game().setup.players[0].name]
    assert me.texts(".result .who bdi") == names
    me.act("open", "review").sees("#dialog", names[1])


def test_a_second_attempt_has_no_place_and_help_is_marked(person):
    code = result("Ana", "a", "Retry: yes") + "+" + result("Zoé", "b", "Help: 1")
    me = play(person("#" + code), "Léo", worst=True)
    assert podium(me) == [("1", "Zoé with help"), ("2", "Léo"), (False, "Ana second attempt")]


def test_deleting_a_party_and_joining_it_again_wins_nothing(ana):
    start = code_of(ana)
    play(ana, "Ana").go_home().open("games").act("delete")
    assert [(place, "second attempt" in who) for place, who in podium(play(scan(ana, start)))] == [
        (False, True)
    ]


def test_a_code_of_many_results_stays_readable_and_says_what_it_holds(person):
    me = play(person("#" + result("Ana", "a")))
    for number in range(12):
        me.visit("#" + result(f"Cousin {number}", f"cousin{number}"))
    code = code_of(me)
    assert len(code) < 1000
    me.sees("#dialog", f"holds {code.count('+') + 1} results")


@pytest.mark.parametrize("second", [result("Zoé", "b")[:-3], result("Zoé", "b", seed="Seed: x")])
def test_a_code_with_a_cut_or_foreign_result_adds_nothing(person, second):
    me = person("#" + result("Ana", "a") + "+" + second).is_alerted("does not open")
    assert me.saves() == {}


def test_a_code_that_cannot_be_drawn_says_so_and_can_be_tried_again(person, monkeypatch):
    me = person()
    with monkeypatch.context() as patch:
        patch.setattr(me.phone, "make_qr", lambda _: me.phone.sleep(0))
        me.tap("friends", "challenge", "show-code").is_alerted("No QR code")
    assert code_of(me.act("code").act("copy").wait(10)) == me.phone.clipboard
    assert me.phone.alert == ""


def test_unnamed_players_get_names_and_faces_of_their_own_that_are_alike_on_each_phone(person):
    start = "#" + result("Player 1", "a")
    one, two = play(person(start), worst=True), play(person(start), worst=True)
    codes = [code_of(each) for each in (one, two)]
    podiums = []
    for me, code in ((one, codes[1]), (two, codes[0])):
        me.close().visit(code).close()
        names = [name.removesuffix("") for name in me.texts(".result .who bdi")]
        podiums.append(dict(zip(names, me.attributes(".result .avatar use", "href"))))
    assert len(podiums[0]) == 3
    assert podiums[0] == podiums[1]


def test_a_result_from_another_table_is_refused_with_its_cause_and_opens_nothing(ana):
    before = play(ana, "Ana").saves()
    ana.phone.in_view = "#" + result("Zoé", "z", seed="Seed: party-other")
    ana.act("scan").wait(300).sees("scan-status", "another challenge")
    assert ana.saves() == before
    ana.phone.in_view = ""
    ana.close().visit("#" + result("Zoé", "z", seed="Seed: party-other"))
    ana.sees("invitation", "Zoé challenges you").lacks("notice")


@pytest.mark.parametrize("joint", ["+", " ", "%2B", "%2b", "%20"])
def test_every_result_is_taken_whatever_became_of_the_plus(person, joint):
    me = person()
    code = joint.join(result(name, name.lower()) for name in ("Ana", "Ben", "Max"))
    me.send("paste", f"Look Yz: https://example.org/#{code} and play!").wait()
    assert len(me.texts("rival")) == 3


def test_no_two_on_a_podium_look_alike_though_every_look_is_taken(person):
    me = person()
    for number in range(20):
        me.phone.app.people.add(f"Cousin {number}")
    me.visit("#" + "+".join(result(name, name.lower()) for name in ("Leo", "Ole", "Elo")))
    play(me, worst=True)
    assert len(set(me.attributes(".result .podium .avatar", "data-colour"))) == 3
    assert len(set(me.attributes(".result .podium .avatar use", "href"))) == 3
