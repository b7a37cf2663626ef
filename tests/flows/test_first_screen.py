"""What the first screen shows of mine, and how few buttons that takes."""

from tests.flows.test_family import MINUTE, found, join, play
from tests.learning import own_game, seated
from tests.records import ana


def buttons(me):
    return me.find("#base button:visible").count()


def test_it_has_ten_buttons_for_a_newcomer_and_for_someone_who_has_played(person):
    me = person(features=["passkeys"])
    assert (buttons(me), me.find("unlock").is_visible()) == (10, True)
    assert buttons(me.tap("start").finish().go_home().lacks("unlock")) == 10


def test_a_spare_copy_is_one_button_and_is_forgotten_from_my_games(person):
    me = person(features=["passkeys"])
    me.phone.spare = person().give(ana()).open("games").download("back_up")
    assert buttons(me.wait().sees("bring-back", "Bring back")) == 10
    me.open("games").act("drop_spare").tap("yes").wait(100).close().lacks("bring-back")


def test_it_says_how_many_mistakes_are_due(person):
    me = seated(person(), "Ana").give(own_game(1, "Ana")).go_home().wait(100)
    me.sees("practice", "Five new ones").open("progress").act("tab", "study")
    me.sees("due", "3 mistakes").close().wait(100).sees("practice", "3 mistakes to try again")


def test_it_says_who_leads_the_family_on_every_phone_and_not_before_the_start(family):
    ana, leo = found(family), join(family, "Léo")
    leo.close().sees("family", "Who will be champion?")
    lead = "In the lead: " + ", ".join(sorted(play(family, ana, "Ana", "Léo")))
    family.wait(MINUTE)
    leo.sees("family", lead)
    ana.close().wait(100).sees("family", lead)
    ana.reload().sees("family", "Who will be champion?").wait(2000).sees("family", lead)
