"""A person's games follow them: to another device, a new phone, an installed app."""

import re

from tests.flows.person import Person
from tests.records import ana, played
from yahtzee.tools.site.words import entries

MINUTE = 60_000


def with_a_game(me, *names):
    return me.give(played(*names or ["Ana"], turns=13 * max(len(names), 1) - 1)).finish()


def turn_on(family, me):
    """Gives the secret link."""
    me.close().open("games").tap("my-devices")
    family.wait(MINUTE)
    link = me.sees("copy-state", "Everything is saved").find("share-link").input_value()
    me.close()
    return link


def add(family, link, me=None):
    me = (me or family.phone()).visit(link).tap("join")
    family.wait(MINUTE)
    return me


def is_synced(me):
    return me.phone.app.keeper.is_synced


def test_the_result_offers_the_copy_and_no_relay_is_contacted_before_that_tap(family):
    me = with_a_game(family.phone()).sees("keep-safe", "IP address")
    family.wait(MINUTE)
    assert family.network.contacts == []
    me.tap('[data-testid="keep-safe"] button').sees("copy-state", "Saving")
    family.wait(MINUTE)
    me.sees("copy-state", "Everything is saved online. Copy last seen whole: 2031-04-09")
    me.close().lacks("keep-safe")


def test_a_device_asks_before_it_joins_and_a_no_changes_nothing(family):
    link = turn_on(family, with_a_game(family.phone()))
    contacts = len(family.network.contacts)
    other = family.phone().visit(link).sees("devices", "This is no invitation").act("close")
    family.wait(MINUTE)
    assert (link.partition("#")[2][:7], other.saves()) == ("secret-", {})
    assert len(family.network.contacts) == contacts


def test_a_blank_device_gets_the_streak_with_no_question_and_finishes_a_game_begun_elsewhere(
    family,
):
    phone = family.phone().tap("daily").finish().go_home().tap("start").take_turn().tap("roll")
    laptop = add(family, turn_on(family, phone)).lacks("who").close()
    laptop.wait_for("calendar").sees("calendar", "1").sees("daily", "Done")
    assert laptop.tap("resume").faces() == phone.faces()
    laptop.finish()
    assert not is_synced(laptop)
    family.wait(MINUTE)
    assert (phone.find("result").is_visible(), is_synced(phone), is_synced(laptop)) == (True,) * 3
    assert phone.totals() == laptop.totals()


def test_two_devices_that_both_have_games_are_joined_with_one_question(family):
    phone = family.phone().line_up("Ana").tap("begin").finish()
    laptop = family.phone().tap("start").finish()
    add(family, turn_on(family, phone), laptop).sees("who", "you were Player 1").pick("Ana")
    laptop.lacks("who").lacks("namesakes")
    family.wait(MINUTE)
    for me in (phone, laptop.reload()):
        library = me.phone.app.library
        assert [person.name for person in library.people.present] == ["Ana"]
        assert len(library.games.of(library.lineup.me)) == 2


def test_someone_who_is_none_of_them_stays_themselves_and_is_not_asked_again(family):
    link = turn_on(family, family.phone().line_up("Ana").tap("begin").finish())
    tablet = add(family, link, family.phone().line_up("Léo").tap("begin").finish())
    tablet.tap('[data-testid="who"] > .button').reload().open("games").tap("my-devices")
    assert tablet.lacks("who").phone.app.library.lineup.me.name == "Léo"


def test_a_live_game_that_waits_can_be_played_on_either_of_my_devices(family, pair):
    ana_, leo = pair
    laptop = add(family, turn_on(family, ana_.go_home())).close()
    laptop.sees("resume", "Your turn").tap("resume").take_turn()
    family.wait(MINUTE)
    leo.take_turn()
    family.wait(MINUTE)
    ana_.sees("resume", "Your turn").tap("resume").take_turn()
    family.wait(MINUTE)
    assert [len(me.game().turns) for me in family.phones] == [3, 3, 3]
    for me in family.phones:
        me.go_home()
    family.wait(5 * MINUTE)
    posts = len(family.relays[0].posts)
    family.wait(10 * MINUTE)
    assert len(family.relays[0].posts) == posts


def test_a_new_phone_needs_only_its_own_unlock(family):
    old = with_a_game(family.phone(features=["passkeys"]))
    turn_on(family, old)
    old.open("games").tap("my-devices").sees("devices", "only your secret link").tap("protect")
    old.wait(10).lacks("protect").sees("devices", "On a new phone")
    new = family.phone(features=["passkeys"]).tap("unlock").wait(10).is_alerted("No games were")
    new.phone.passkey = old.phone.passkey
    new.close().tap("unlock")
    family.wait(MINUTE)
    assert new.lacks("protect").saves().keys() == old.saves().keys()


def test_with_no_passkeys_the_link_can_be_kept_as_a_file(family):
    old = with_a_game(family.phone())
    turn_on(family, old)
    file = old.open("games").tap("my-devices").lacks("protect").download("save_link")
    new = family.phone().lacks("unlock").give(file).tap("join")
    family.wait(MINUTE)
    assert new.saves().keys() == old.saves().keys()


def test_a_copy_that_every_relay_forgot_is_said_to_be_missing_and_comes_when_a_device_opens(family):
    old = with_a_game(family.phone())
    link = turn_on(family, old)
    old.phone.sockets.lose_signal()
    for relay in family.relays:
        relay.stored.clear()
    new = add(family, link).sees("copy-state", "No games were found")
    old.open("games").sees("my-devices", "cannot be reached").phone.sockets.has_signal = True
    family.wait(2 * MINUTE)
    assert new.sees("copy-state", "Everything is saved").saves().keys() == old.saves().keys()


def test_stopping_shutting_out_and_erasing(family):
    phone = with_a_game(family.phone())
    link = turn_on(family, phone)
    lost, laptop = add(family, link), add(family, link)
    family.relays[1].kill()
    laptop.act("stop").tap("yes").wait(10).sees("devices", "Keep my games safe")
    phone.open("games").tap("my-devices").act("shut_out").tap("yes").wait(10).sees(
        "erasing", "not fully"
    )
    assert phone.find("share-link").input_value() != link
    with_a_game(phone.close(), "Zoé")
    family.relays[1].is_up = True
    family.wait(3 * MINUTE)
    lost.is_alerted("closed from another device")
    assert (len(lost.saves()), len(laptop.lacks(".alert").saves())) == (1, 1)
    phone.open("games").tap("my-devices").lacks("erasing").act("erase").tap("yes")
    family.wait(3 * MINUTE)
    assert "\n@ " not in "".join(
        text for relay in family.relays for text, _ in relay.stored.values()
    )
    assert len(phone.lacks("erasing").lacks(".alert").saves()) == 2


def test_a_device_that_was_shut_out_is_told_so_and_its_passkey_leads_nowhere(family):
    phone = with_a_game(family.phone())
    laptop = add(family, turn_on(family, phone), family.phone(features=["passkeys"]))
    laptop.tap("protect").close()
    phone.open("games").tap("my-devices").act("shut_out").tap("yes")
    family.wait(2 * MINUTE)
    laptop.open("games").tap("my-devices").wait(100).sees("devices", "open the new link")
    laptop.act("unlock").wait(100).is_alerted("No games were brought back").lacks("copy-state")


def test_a_lost_phone_is_not_shut_out_before_the_new_one_has_its_games(family):
    lost = with_a_game(family.phone())
    link = turn_on(family, lost)
    lost.phone.sockets.lose_signal()
    new = family.phone()
    new.phone.sockets.lose_signal()
    add(family, link, new).act("shut_out").tap("yes").wait(100).phone.sockets.has_signal = True
    family.wait(3 * MINUTE)
    assert new.saves().keys() == lost.saves().keys()
    new.is_alerted("Nothing has changed")


def test_a_device_that_follows_a_new_link_is_not_asked_again_who_i_am(family):
    phone = family.phone().line_up("Ana", "Léo").tap("begin").finish().go_home()
    laptop = add(family, turn_on(family, phone)).close()
    laptop.tap("daily").pick("Léo").take_turn().go_home()
    phone.open("games").tap("my-devices").act("shut_out").tap("yes")
    family.wait(2 * MINUTE)
    add(family, phone.find("share-link").input_value(), laptop).lacks("who")


def test_a_device_that_began_with_my_backup_never_asks_who_i_am(family):
    phone = family.phone().line_up("Ana", "Léo").tap("begin").finish().go_home()
    laptop = family.phone().give(phone.open("games").download("back_up")).close()
    add(family, turn_on(family, phone), laptop).lacks("who").close()
    laptop.tap("daily").pick("Léo").take_turn().go_home()
    laptop.open("games").tap("my-devices").lacks("who")


def test_a_backup_gives_nobody_the_secret_and_a_file_cannot_plant_one(family):
    me = with_a_game(family.phone())
    turn_on(family, me)
    circle, backup = (
        me.stored("localStorage")["yahtzee:circle:devices"],
        me.open("games").download("back_up"),
    )
    assert re.search(r"Secret: (\w+)", circle)[1] not in backup
    planted = "\n@ circle:devices" + ("\n" + circle).replace("\n", "\n| ") + "\n\n@ end\n"
    other = family.phone().give(backup.replace("\n@ end\n", planted))
    assert "yahtzee:circle:devices" not in other.stored("localStorage")


def test_an_iphone_installs_with_its_games(family):
    safari = with_a_game(family.phone(features=["safari_tab", "iphone"])).go_home().tap("install")
    safari.lacks("iphone-steps").act("take_along")
    family.wait(MINUTE)
    address = "#" + safari.sees("#dialog", "Everything is saved").phone.fragment(999)
    assert safari.sees("iphone-steps", "Add to Home Screen").close().phone.fragment(9) == ""
    app = add(family, address, family.phone(features=["installed"]))
    assert app.saves().keys() == safari.saves().keys()
    # Every later start of the installed app has that address too.
    app.act("stop").tap("yes").wait(10).reload().visit(address).lacks("#dialog")


def test_a_chat_apps_browser_keeps_nothing_until_someone_insists(person):
    link = person().give(ana("12345")).link()
    me = Person()
    me.phone.way_out = "x-safari-" + link
    me.visit(link).sees("in-app", "inside another app")
    assert (me.saves(), me.attributes("#dialog a", "href")) == ({}, ["x-safari-" + link])
    assert me.act("copy").wait(10).phone.clipboard == link
    assert me.act("close").faces() == [1, 2, 3, 4, 5]
    me.reload().wait(2000).lacks("in-app")


def test_nobody_meets_a_relay_a_key_or_sync_on_these_screens():
    prefixes = ("devices.", "family.", "install.")
    texts = [str(forms) for key, forms in entries("en").items() if key.startswith(prefixes)]
    assert len(texts) > 50
    assert [text for text in texts if re.search(r"relay|key|sync", text, re.IGNORECASE)] == []
