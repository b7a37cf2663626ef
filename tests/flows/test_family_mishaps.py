"""A family, one step past the happy path."""

import pytest

from tests.flows.test_devices import add, turn_on
from tests.flows.test_family import MINUTE, add_member, found, games_of, join, play
from tests.records import played
from yahtzee.library import deletion
from yahtzee.library.lineup import MOST_MATCH_PLAYERS


@pytest.fixture
def two(family):
    return found(family), join(family, "Léo")


def link_of(me):
    return me.find("share-link").input_value()


def posts_in(family, minutes):
    before = len(family.relays[0].posts)
    for _ in range(minutes):
        family.wait(MINUTE)
    return len(family.relays[0].posts) - before


def test_a_child_with_a_members_name_takes_nobodys_place_and_can_be_told_apart(family, two):
    ana, leo = two
    add_member(ana, "Léo")
    family.wait(MINUTE)
    assert sorted(games_of(leo.lacks("family-status"))) == ["Ana", "Léo", "Léo (2)"]
    assert ana.texts("member") == leo.texts("member")


def test_whoever_picked_the_wrong_member_takes_nobody_out_and_keeps_their_own_games(family):
    ana = add_member(found(family), "Kim").lacks('[data-action="not_me"]')
    family.wait(MINUTE)
    leo = family.phone().tap("start").finish().visit(link_of(ana)).pick("Kim")
    family.wait(MINUTE)
    ana.lacks('.family .door small:contains("Ana")')
    leo.sees('[data-action="not_me"]', "I am not Kim").act("not_me").tap("yes").lacks("#dialog")
    family.wait(2 * MINUTE)
    ana.sees(".family .door small", "Ana")
    join(family, "Léo", leo)
    assert sorted(games_of(ana)) == ["Ana", "Kim", "Léo"]
    library = leo.phone.app.library
    assert [person.name for person in library.people.here] == ["Léo"]
    assert len(library.games.of(library.lineup.me)) == 1


def test_whoever_picked_the_wrong_member_can_no_longer_play_their_turns(family, two):
    ana, leo = two
    invitation = link_of(ana)
    ana.pick("Léo").act("play")
    if ana.phone.app.referee.playable:
        ana.take_turn()
    family.wait(MINUTE)
    zoe = family.phone().visit(invitation).pick("Léo")
    family.wait(2 * MINUTE)
    (theirs,) = zoe.close().sees("resume", "Your turn").saves()
    (own,) = zoe.tap("friends", "go-live").close().saves().keys() - {theirs}
    assert list(zoe.tap("family").act("not_me").tap("yes").saves()) == [own]
    family.wait(MINUTE)
    leo.close().tap("resume").take_turn()
    family.wait(2 * MINUTE)
    assert (len(zoe.texts("resume")), list(zoe.reload().saves())) == (1, [own])


def test_a_child_who_was_added_can_play_todays_challenge(family):
    ana = add_member(found(family), "Kim")
    ana.act("today").pick("Kim").finish().go_home().tap("family")
    family.wait(MINUTE)
    assert ana.attributes("today", "data-name") == ["Kim"]


def test_a_replaced_link_is_refused_by_someone_who_came_after_it(family):
    ana, old = found(family), family.invitation
    family.invitation = link_of(ana.act("new_link").tap("yes").wait(100))
    family.wait(2 * MINUTE)
    join(family, "Léo").visit(old).is_alerted("replaced by a newer one")


def test_a_family_that_was_left_on_my_other_device_closes(family, two):
    ana, _ = two
    laptop = add(family, turn_on(family, ana)).close().tap("family")
    ana.tap("family").act("leave").tap("yes")
    family.wait(2 * MINUTE)
    laptop.lacks("#dialog")


@pytest.mark.parametrize("owner", [0, 1])
def test_two_members_who_join_their_devices_both_keep_their_place(family, two, owner):
    mia = join(family, "Mia")
    add(family, turn_on(family, two[owner]), two[1 - owner].close()).tap(
        '[data-testid="who"] > .button'
    )
    family.wait(2 * MINUTE)
    mia.pick("Ana", "Léo").act("play")
    family.wait(2 * MINUTE)
    for me, name in zip(two, ("Ana", "Léo")):
        seats = me.close().tap("resume").phone.app.referee.save.seats
        assert [seat.is_here for seat in seats].count(True) == 2
        assert me.go_home().tap("family").act("today").game().setup.players[0].name == name


def test_two_devices_that_know_a_member_by_other_names_come_to_rest(family, two):
    _, leo = two
    tablet = family.phone().visit(link_of(leo)).pick("Léo")
    family.wait(MINUTE)
    for me, name in ((leo, "Papa"), (tablet, "Daddy")):
        people = me.phone.app.people
        people.merge(people.add(name), me.phone.app.library.lineup.me)
    posts_in(family, 3)
    assert posts_in(family, 3) == 0
    assert games_of(leo) == games_of(tablet)


def test_two_members_who_are_merged_both_ways_at_once_stay_one_member(family, two):
    ana, leo = two
    join(family, "Leon")
    for me, names in ((ana, ("Léo", "Leon")), (leo, ("Leon", "Léo"))):
        me.phone.sockets.lose_signal()
        people = me.phone.app.people
        people.merge(*[people.namesakes(name)[0] for name in names])
    family.wait(MINUTE)
    for me in two:
        me.phone.sockets.has_signal = True
    posts_in(family, 4)
    assert (len(games_of(ana)), games_of(leo.lacks("family-status"))) == (2, games_of(ana))
    assert posts_in(family, 2) == 0


def test_comparing_makes_no_second_person_of_a_member(family, two):
    ana, leo = two
    leo.act("today").finish()
    people = leo.phone.app.people
    people.rename(people.namesakes("Léo")[0], "Léon")
    ana.act("today").finish().go_home().tap("family")
    family.wait(MINUTE)
    tablet = family.phone().visit(link_of(ana)).pick("Ana")
    family.wait(MINUTE)
    for me in (ana, tablet):
        me.act("compare")
        assert sorted(each.name for each in me.phone.app.people.everyone) == ["Ana", "Léon"]
        assert me.find("result").is_visible()


def test_a_challenge_played_under_a_wrong_clock_hides_no_later_one(family, two):
    ana, leo = two
    for day in ("2031-04-25", "2031-04-09"):
        leo.phone.day = day
        leo.reload().tap("family").act("today").finish().go_home()
        family.wait(MINUTE)
    assert ana.attributes("today", "data-name") == ["Léo"]


def test_a_pad_counts_as_it_stands_after_a_correction_an_undo_and_a_new_date(family, two):
    ana, leo = two
    ana.close().line_up("Léo").close().tap("pad")
    for box in ana.attributes("[data-box]", "data-box"):
        ana.write(box, 5 * (box == "chance")).write(box, 5 * (box == "chance"))
    ana.act("read", 1).write("sixes", 18)
    family.wait(MINUTE)
    leo.sees("family-game", "Léo 23")
    ana.press("u").tap("menu").find("date").fill("2031-04-08")
    family.wait(MINUTE)
    leo.sees("family-game", "Léo 5").sees("family-game", "2031-04-08")


def test_a_game_keeps_its_day_when_its_end_reaches_another_phone_weeks_later(family, two):
    ana, leo = two
    ana.pick("Léo").act("play")
    family.wait(MINUTE)
    family.play(25, ana, leo.close().tap("resume"))
    last, late = sorted(two, key=lambda me: not me.phone.app.referee.playable)
    late.phone.sockets.lose_signal()
    last.take_turn().go_home().tap("family")
    family.wait(MINUTE)
    late.phone.day, late.phone.sockets.has_signal = "2031-05-02", True
    late.reload()
    posts_in(family, 3)
    last.sees("family-game", "2031-04-09")


def test_a_turn_in_a_match_posts_none_of_its_earlier_games_again(family, two):
    ana, leo = two
    ana.close().give(played("Ana", "Léo", turns=25, keys=["Match: 2"])).finish()
    ana.act("next_game").take_turn()
    posts_in(family, 2)
    ana.take_turn()
    assert (posts_in(family, 2), games_of(leo)) == (0, {"Ana": 1, "Léo": 1})


def test_a_member_keeps_her_name_when_she_turns_out_to_be_player_1(family, two):
    ana, leo = two
    add(family, turn_on(family, family.phone().tap("start").finish()), ana.close()).pick("Player 1")
    family.wait(MINUTE)
    assert sorted(games_of(leo)) == ["Ana", "Léo"]


def test_an_invitation_goes_with_the_game_that_its_host_deletes(family, two):
    ana, leo = two
    leo.close().phone.sockets.lose_signal()
    ana.pick("Léo").act("play").go_home()
    deletion.delete(ana.phone.app.library.games, *ana.saves())
    family.wait(MINUTE)
    leo.phone.sockets.has_signal = True
    family.wait(2 * MINUTE)
    assert leo.saves() == {}


def test_an_iphone_that_has_only_a_family_is_offered_to_take_it_along(family):
    found(family)
    leo = join(family, "Léo", family.phone(features=["safari_tab", "iphone"]))
    leo.close().phone.app.open("install")
    leo.wait(100).lacks("iphone-steps").act("take_along")


def test_erasing_gives_up_on_a_relay_that_keeps_nothing(family):
    ana = found(family)
    family.relays[0].keeps = False
    family.relays[0].stored.clear()
    ana.act("new_link").tap("yes")
    posts_in(family, 60)
    assert posts_in(family, 60) == 0


def test_a_device_that_once_left_the_family_takes_no_other_out_of_it(family, two):
    ana, leo = two
    laptop = join(family, "Ana's laptop").act("leave").tap("yes")
    family.wait(MINUTE)
    add(family, turn_on(family, ana), laptop)
    family.wait(MINUTE)
    for me in (ana, laptop):
        assert games_of(me.close().tap("family").lacks("family-status")) == games_of(leo)


def test_my_other_device_follows_a_replaced_link_and_is_not_told_to_ask_for_it(family, two):
    ana, _ = two
    laptop = add(family, turn_on(family, ana)).close().tap("family")
    ana.tap("family").act("new_link").tap("yes")
    posts_in(family, 3)
    assert link_of(laptop.lacks("family-status").lacks('[role="alert"]')) == link_of(ana)


def test_a_full_phone_shows_the_standings_and_comes_to_rest(family, two):
    ana, leo = two
    leo.phone.storage.quota = leo.phone.storage.used() - 300
    play(family, ana, "Ana", "Léo")
    ana.pick("Léo").act("play").go_home()
    posts_in(family, 3)
    assert (posts_in(family, 3), games_of(leo)) == (0, {"Ana": 1, "Léo": 1})


def test_a_child_who_gets_a_phone_cannot_play_a_parents_seat_in_a_game_under_way(family, two):
    ana, leo = two
    add_member(leo, "Kim")
    family.wait(MINUTE)
    ana.pick("Léo", "Kim").act("play")
    family.wait(MINUTE)
    kim = family.phone().visit(link_of(leo)).pick("Kim")
    family.wait(MINUTE)
    assert "here:" + leo.phone.app.library.lineup.me.id not in str(kim.close().saves())
    family.play(39, ana, leo.close().tap("resume"))
    family.wait(MINUTE)
    assert games_of(kim.tap("family")) == {"Ana": 1, "Kim": 1, "Léo": 1}


def test_more_members_than_a_match_takes_play_one_game(two):
    ana, _ = two
    children = [f"Kid {number}" for number in range(MOST_MATCH_PLAYERS - 1)]
    for name in children:
        add_member(ana, name)
    ana.phone.app.library.lineup.change(Length="match")
    assert ana.pick("Léo", *children).act("play").game().setup.match is None


def test_whoever_leaves_with_no_network_is_gone_later_and_can_come_back(family, two):
    ana, leo = two
    play(family, leo, "Ana", "Léo")
    leo.phone.sockets.lose_signal()
    leo.act("leave").tap("yes").reload().phone.sockets.has_signal = True
    posts_in(family, 2)
    assert games_of(ana) == {"Ana": 1}
    join(family, "Léo", leo).lacks("family-status")
    assert games_of(leo) == games_of(ana) == {"Ana": 1, "Léo": 1}


def test_the_reminder_to_pick_someone_does_not_follow_into_the_game(two):
    ana, _ = two
    ana.act("play").sees(".notice", "at least one").pick("Léo").act("play").lacks(".notice")
