"""The list of games, two tabs, failing storage and backups."""

from playwright.sync_api import expect

from tests.browser.person import Person
from tests.records import ana, ana_and_leo, played
from yahtzee import loads
from yahtzee.library.save import Save
from yahtzee.library.seat import read_seats

STORE = (
    "items => Object.entries(items).forEach(([k, v]) => localStorage.setItem('yahtzee:' + k, v))"
)
FILL = """() => {
    for (let size = 1 << 22, key = 0; size >= 1; size >>= 1)
        try { localStorage.setItem('other' + key++, 'x'.repeat(size)); } catch {}
}"""


def save_of(record):
    game = loads(record)
    save = Save(game, read_seats("here") * len(game.sheets), "2031-04-09T12:00:00.000Z")
    save.home = "somephone"
    return save.text()


def test_two_tabs_follow_each_other(person):
    one = person().give(ana_and_leo("66123"))
    two = Person(one.page.context.new_page(), one.address).visit()
    one.keep(0).tap("roll")
    two.sees("roll", "1 roll left").score("sixes")
    assert one.sees("turn", "Léo").totals() == two.totals()


def test_a_tab_that_missed_a_move_does_not_fork_the_game(person):
    me = person().give(ana("66123"))
    ((key, text),) = me.saves().items()
    # A tab hears nothing of its own writes, which stands for an event that came late.
    me.page.evaluate(STORE, {"game:" + key: text.replace("66123", "66123 --555")})
    assert me.tap("roll").faces() == [6, 6, 5, 5, 5]
    assert me.game().moves == ("66123", "--555")


def test_unreadable_saves_are_kept_reported_and_exported_and_the_others_open(person):
    me = person().give(ana("Id: seven", "66123"))
    bad = {
        "game:seven": me.saves()["seven"].replace("66123", "66127"),
        "game:newer": "Yahtzee save 9\n\nsomething else",
    }
    me.page.evaluate(STORE, bad | {"game:fine": save_of(ana("Id: fine", "12345"))})
    before = me.saves()
    me.reload().is_alerted("line 7, “66127” has a face that no die has").open("games")
    me.sees('[data-group="unreadable"]', "Unreadable (2)").sees("#dialog", "newer version")
    assert me.download("export", "newer").decode() == bad["game:newer"]
    assert me.act("resume", "fine").faces() == [1, 2, 3, 4, 5]
    assert me.saves() == before


def test_with_storage_full_the_game_goes_on_and_is_saved_once_there_is_room(person):
    me = person().tap("start")
    me.page.evaluate(FILL)
    me.take_turn().is_alerted("not being saved").sees(".unsaved:visible", "Not saved")
    me.page.evaluate("localStorage.removeItem('other0')")
    me.tap("roll")
    expect(me.page.get_by_role("alert")).to_have_count(0)
    assert len(me.game().moves) == 3


def test_with_storage_blocked_the_game_goes_on_and_can_be_backed_up(device, site):
    page = device()
    page.add_init_script("""for (const name of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, name, { get() { throw new DOMException('no'); } });""")
    me = Person(page, site).visit().tap("start").take_turn().is_alerted("not being saved")
    with page.expect_download() as download:
        me.tap(".alert .button")
    assert "| Player: Player 1" in download.value.path().read_text()
    me.take_turn().sees("stage", "Round 3")


def test_near_the_limit_the_backup_is_offered_and_other_sites_keep_their_data(person):
    me = person()
    me.page.evaluate("localStorage.setItem('other', 'x'.repeat(4_200_000))")
    me.reload().is_alerted("nearly full").is_alerted("Back up everything").tap("start")
    assert me.page.evaluate("localStorage.other.length") == 4_200_000


def test_the_browser_is_asked_to_persist_storage(person):
    me = person()
    me.page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true); }")
    assert me.tap("start").page.evaluate("window.asked")


def test_a_thousand_games_fit_and_move_to_another_device_in_one_file(person):
    text = save_of(played("Ana", "Léo", "Zoé", "Papi", keys=["Id: IDENTITY"]))
    old = person()
    old.page.evaluate(STORE, {f"game:g{n}": text.replace("identity", f"g{n}") for n in range(1000)})
    backup = old.reload().open("games").sees("#dialog", "Finished (1000)").download("back_up")
    expect(old.page.get_by_role("alert")).to_have_count(0)
    new = person().give(ana("Id: mine", "12345"))
    new.page.set_default_timeout(240_000)
    new.give(backup).sees("restore", "1000 games added")
    assert new.saves() == old.saves() | {"mine": new.saves()["mine"]}


def test_a_backup_merges_without_duplicates_even_from_windows_and_a_cut_one_says_so(person):
    old = person().give(played("Zoë")).give(ana("12345"))
    backup = old.open("games").download("back_up").decode()
    new = person().give(backup[:-20]).is_alerted("cut short").sees("restore", "1 game added")
    new.close().give(backup.replace("\n", "\r\n").encode("utf-16"))
    new.sees("restore", "1 game added").sees("restore", "1 game already here")
    assert new.saves() == old.saves()
    new.close().give(backup.replace("Yahtzee backup ", "Yahtzee backup 9", 1)).is_alerted(
        "newer version"
    )
