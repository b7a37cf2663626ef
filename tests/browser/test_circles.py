"""My devices and the family in a browser, through a real relay that takes 65,536 bytes at most."""

import pytest
from playwright.sync_api import expect

from benchmarks import records
from tests.browser.host import Host
from tests.browser.person import Person
from tests.records import ana, played
from tests.relays import real_relay, site_for
from yahtzee import link, loads

INSTAGRAM = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/130 Instagram 350.0"
AUTHENTICATOR = {
    "protocol": "ctap2",
    "transport": "internal",
    "hasResidentKey": True,
    "hasUserVerification": True,
    "isUserVerified": True,
}
# A device waits 11 s between two posts.
QUICK_TURNS = """{
  const wait = window.setTimeout;
  window.setTimeout = (call, time, ...rest) => wait(call, time === 11000 ? 300 : time, ...rest);
}"""


@pytest.fixture(scope="module")
def relay():
    with real_relay(max_event_size=65_536) as relay:
        yield relay


@pytest.fixture(scope="module")
def address(relay):
    with Host(site_for(relay)) as host:
        yield host.url


@pytest.fixture
def online(device, address):
    def new_person(link=None, **options):
        page = device(**options)
        page.add_init_script(QUICK_TURNS)
        return Person(page, address).visit(link)

    return new_person


def synced(me):
    me.find("body[data-synced]").wait_for(timeout=90_000)
    return me


def erase_storage(me):
    origin = me.page.evaluate("location.origin")
    tools = me.page.context.new_cdp_session(me.page)
    tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    return me.reload()


def with_passkeys(me):
    tools = me.page.context.new_cdp_session(me.page)
    tools.send("WebAuthn.enable")
    return tools, tools.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})


def test_the_tab_brings_back_what_the_browser_erased_even_after_a_new_game(person, problems):
    me = (
        person()
        .lacks("bring-back")
        .line_up("Ana", "Léo")
        .tap("begin")
        .take_turn()
        .give(played("Zoé"))
        .go_home()
    )
    before = me.lacks("bring-back").saves()
    me.page.wait_for_timeout(1500)
    assert erase_storage(me).saves() == {}
    me.tap("start").take_turn().go_home().page.wait_for_timeout(1500)
    me.reload().tap("bring-back").sees("restore", "2 games added").close()
    assert before.items() <= me.saves().items()
    me.page.wait_for_timeout(1500)
    assert len(erase_storage(me.lacks("bring-back")).tap("bring-back").saves()) == 3
    assert problems.sockets == []


def test_many_games_reach_a_second_device_and_outlive_a_relay_that_forgets(online, relay):
    phone = online()
    phone.page.evaluate("items => Object.assign(localStorage, items)", records.history(300))
    phone.reload().give(ana("66123")).tap("roll").open("games").tap("my-devices")
    secret = synced(phone).find("share-link").input_value()
    laptop = synced(online(secret).tap("join")).close()
    assert len(laptop.saves()) == 301
    laptop.tap("resume").score("chance").go_home()
    expect(phone.close().find("stage")).to_contain_text("Round 2")
    relay.kill()
    relay.forget()
    expect(phone.find("body[data-synced]")).to_have_count(0)
    relay.start()
    laptop.page.close()
    synced(phone.reload()).page.close()
    assert len(synced(online(secret).tap("join")).saves()) == 301


def test_a_passkey_brings_the_games_to_a_new_phone(online):
    old = online().give(ana("66123")).open("games").tap("my-devices")
    tools, authenticator = with_passkeys(old)
    synced(old).tap("protect").sees("devices", "On a new phone")
    (credential,) = tools.send("WebAuthn.getCredentials", authenticator)["credentials"]
    new = online()
    tools, authenticator = with_passkeys(new)
    tools.send("WebAuthn.addCredential", authenticator | {"credential": credential})
    assert synced(new.tap("unlock")).saves().keys() == old.saves().keys()


def test_from_a_familys_invitation_to_a_first_move_and_a_picture_of_the_standings(online):
    host = online().tap("family")
    host.find("name").fill("Ana")
    guest = online(synced(host.tap("found")).find("share-link").input_value())
    guest.find("name").fill("Léo")
    assert all(guest.tap("join").act("today").tap("roll").faces())
    expect(host.find("member")).to_have_count(2)
    host.pick("Léo").act("play")
    expect(guest.go_home().find("resume")).to_have_count(2)
    guest.give(played("Ana", "Léo", turns=25)).finish()
    host.go_home().tap("family")
    expect(host.find('[data-testid="member"][data-games="1"]')).to_have_count(2)
    assert host.download("picture").startswith(b"\x89PNG")


def test_a_chat_apps_browser_leads_to_the_real_one_with_the_link(device, site):
    fragment = link.encode(loads(ana("12345")))
    page = device(user_agent=INSTAGRAM)
    page.goto(f"{site}#{fragment}")
    way_out = page.locator('[data-testid="in-app"] a').get_attribute("href")
    assert way_out == f"{site.replace('http', 'intent')}#{fragment}#Intent;scheme=http;end"
    assert Person(page, site).saves() == {}
