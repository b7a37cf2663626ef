"""Another's game is never ours, and two devices never split one."""

import pytest

from tests.portable.support import Chance
from tests.records import ana_and_leo, played
from yahtzee import dumps, link, loads
from yahtzee.rules.scoring import BOXES
from yahtzee.rules.seed import seeded_roll
from yahtzee.screens.table.result import is_triumph


def address(text):
    return "#" + link.encode(loads(text))


def poor_attempt(name, *keys):
    game = loads(
        "\n".join(["Yahtzee 1", f"Id: {name.lower()}", "Seed: abc", f"Player: {name}", *keys])
    )
    for round_, box in enumerate(BOXES, 1):
        game = game.play(seeded_roll("abc", round_, 1, [False] * 5)).play(box)
    return dumps(game)


def finish_challenge(me):
    return me.give(played("Ana", turns=12, keys=["Id: ana", "Seed: abc"])).finish()


def test_after_a_friends_reply_my_own_result_stays_mine(person):
    me = finish_challenge(person())
    (mine,) = me.totals()
    me.visit(address(poor_attempt("Ben"))).close()
    for _ in ("now", "after a restart"):
        me.sees("result", f"Well done, {mine} points").sees("result", "more than Ben")
        assert link.decode(link.fragment_in(me.link())).totals == [mine]
        me.reload()
    assert me.open("games").sees("saved-game", "Ben").act("resume").totals() == [mine]


def test_a_strangers_finished_game_is_not_praised_as_mine(person):
    me = person().give(played("Zoé")).sees("result", "Zoé scored").lacks(".trophy")
    assert "Well done" not in me.phone.said


def test_a_lost_challenge_has_no_trophy_and_a_second_attempt_wins_nothing(person):
    lost = person().give(poor_attempt("Ana").rpartition(" ")[0]).score("chance")
    better = played("Ben", keys=["Id: ben", "Seed: abc"])
    lost.visit(address(better.replace("Id: ben", "Id: again\nRetry: yes"))).close()
    lost.sees("result", "Ben second attempt").sees("rival", "Ben (second attempt)")
    assert lost.texts(".result .rank") == ["1"]
    assert "fewer than Ben" not in lost.texts("result")[0]
    lost.visit(address(better)).close().sees("result", "fewer than Ben").lacks(".trophy")
    assert "Well done" not in lost.texts("result")[0]


def test_a_good_total_loses_its_trophy_only_to_a_better_first_attempt(person):
    me = finish_challenge(person())
    save, (total,) = me.phone.app.referee.save, me.totals()
    assert me.find(".trophy").is_visible()
    assert [is_triumph(save, rival) for rival in (total - 1, total + 1)] == [True, False]


def test_help_and_the_rules_are_named_in_an_invitation_and_in_its_message(person):
    keys = ["Seed: abc", "Help: 1", "Dice: unlocked", "Joker: forced"]
    sender = person(features=["share"]).give(played("Ben", turns=12, keys=keys)).finish()
    sender.tap("share").act("send")
    text, sent = sender.wait(10).phone.shared[0]
    assert text.endswith("(with help)")
    person(sent).sees("invitation", "Ben (with help)").sees("invitation", "in play: American")


def test_a_turn_that_has_left_the_device_is_final(person):
    me = person().give(ana_and_leo("Mode: link")).say_who(0).take_turn()
    assert me.find("undo").is_enabled()
    sent = me.tap("share").sees("#dialog", "no longer be undone").close().link()
    assert not me.reload().find("undo").is_enabled()
    me.visit(sent).sees("notice", "your own link")
    assert not person(sent).say_who(0).find("undo").is_enabled()


@pytest.mark.parametrize("turn", [[], ["66123"]])
def test_nobody_moves_in_a_game_by_link_until_they_have_said_who_they_are(person, turn):
    me = person(address(ana_and_leo("Mode: link", *turn))).sees("panel", "who are you")
    me.lacks('[data-action="ask_who"]')
    me.press("r", "ArrowDown", "Enter", "Escape").lacks("roll").lacks("panel")
    assert me.game().moves == tuple(turn)
    me.act("ask_who").say_who(1).sees("turn", "Ana’s turn").lacks("roll")


def test_sending_the_end_leads_until_it_is_sent(person):
    me = person().give(played("Ana", "Léo", turns=25, keys=["Mode: link"])).say_who(1).finish()
    me.reload().sees(".result [data-main]", "Send the link").link()
    me.sees(".result [data-main]", "Play again")


def test_the_news_of_a_match_has_each_games_result(person):
    first = played("Ana", "Léo", turns=25, keys=["Id: m", "Mode: link", "Match: 3"])
    ana, leo = person().give(first).say_who(0), person().give(first).say_who(1).finish()
    best, other = sorted(leo.totals(), reverse=True)
    ana.visit(leo.act("next_game").link()).sees("panel", f"wins! {best} – {other}")


def test_a_friends_backup_changes_no_seat_and_adds_no_attempt_of_mine(person):
    text = ana_and_leo("Id: abc", "Mode: link")
    ana, leo = person().give(text).say_who(0).take_turn(), person().give(text).say_who(1)
    leo.give(poor_attempt("Leo").rpartition(" ")[0]).score("chance")
    before = finish_challenge(ana).saves()["abc"]
    ana.give(leo.open("games").download("back_up")).close()
    assert ana.saves()["abc"] == before
    assert ana.open("progress").pick("Ana").texts(".figures b")[0] == "1"


def test_a_rematch_seats_the_person_whom_a_bot_replaced(person):
    me = person().give(played("Ana", "Léo", turns=24, keys=["Bot: 2 easy from 4"])).finish()
    players = me.sees("result", "finished by a bot").act("again").game().setup.players
    assert {(player.name, player.bot) for player in players} == {("Ana", ""), ("Léo", "")}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_any_order_of_links_undos_and_reloads_ends_in_one_game(person, seed):
    chance, keys = Chance(seed), ["Id: abc", "Mode: link"] + ["Bot: 3 easy"] * (seed % 2)
    names = ["Ana", "Léo", "B"][: 2 + seed % 2]
    start = played(*names, turns=9 * len(names), keys=keys)
    people = [person().give(start).say_who(seat) for seat in (0, 1)]
    links = []
    while not all(each.game().over for each in people):
        me, deed = chance.pick(people), chance.below(8)
        if deed == 0:
            links.append(me.link())
        elif deed == 1 and links:
            me.visit(chance.pick(links[-3:] if chance.below(4) else links))
        elif deed == 2:
            me.reload()
        else:
            me.press(*chance.pick((["u"], ["r"], ["1", "r"], ["ArrowDown", "Enter"])))
        assert [list(each.saves()) for each in people] == [["abc"], ["abc"]]
    for me, other in (people, people[::-1]):
        me.visit(other.link())
    assert dumps(people[0].game()) == dumps(people[1].game())
