"""Links, files, and play by link."""

import pytest
from playwright.sync_api import expect

from tests.portable.support import record
from tests.records import ana, ana_and_leo, played
from yahtzee import dumps, link, loads

NAMES = ["<img src=x onerror=alert(1)>", "Zoë 🎲", "ليلى"]


def test_a_link_carries_a_game_in_mid_turn_and_names_stay_text(person):
    me = person().line_up(*NAMES).tap("begin").take_turn().tap("roll").keep(1).tap("roll")
    friend = person(address=me.link())
    assert dumps(friend.game()) == dumps(me.game())
    assert (friend.faces(), friend.dice_state("aria-disabled")[1]) == (me.faces(), True)
    assert sorted(friend.find(".player bdi").all_inner_texts()) == sorted(NAMES)
    assert (friend.find("img").count(), "#" in friend.page.url) == (0, False)


def test_copy_share_sheet_qr_code_and_file(person):
    me = person(permissions=["clipboard-read", "clipboard-write"])
    me.page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    address = me.reload().give(ana_and_leo("12345 chance")).link()
    me.tap("share").act("copy").sees("notice", "Copied")
    assert me.page.evaluate("navigator.clipboard.readText()") == address
    assert me.act("send").page.evaluate("shared") == {
        "text": "Yahtzee: Léo to play!",
        "url": address,
    }
    expect(me.act("code").find("qr")).not_to_have_js_property("naturalWidth", 0)
    assert me.unfold("more").download("export").decode() == dumps(me.game())


def test_a_game_too_long_for_a_qr_code_says_so(person):
    me = person().give(played(*[f"P{n}" for n in range(40)])).tap("share")
    me.act("code").is_alerted("too long")


def test_a_link_opens_in_a_page_that_is_already_open_or_when_pasted(person):
    first, second, third = (link.encode(loads(ana(roll))) for roll in ("11111", "22222", "33333"))
    me = person().tap("start")
    me.page.evaluate("fragment => { location.hash = fragment; }", first)
    expect(me.find("die").first).to_have_attribute("data-face", "1")
    me.open("games").tap("scan").find("paste").fill(
        f"Your turn! <https://example.org/y/#{second}>."
    )
    assert me.act("open_pasted").faces() == [2] * 5
    paste = """text => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', text);
        document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }"""
    me.page.evaluate(paste, "#" + third)
    assert (me.wait().faces(), len(me.saves())) == ([3] * 5, 4)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-7], "cut short or changed"),
        (lambda text: text[:40] + text[40:].swapcase(), "cut short or changed"),
        (lambda text: text + "A" * 1_500_000, "larger than"),
    ],
    ids=["cut", "changed", "huge"],
)
def test_a_bad_link_is_explained_and_leaves_the_game_alone(person, damage, cause):
    me = person().give(ana("66123"))
    before = me.saves()
    me.page.evaluate("text => { location.hash = text; }", damage(link.encode(loads(played("Bo")))))
    assert (me.is_alerted(cause).faces(), me.saves()) == ([6, 6, 1, 2, 3], before)


def test_a_bad_file_is_refused_with_its_cause_and_touches_no_save(person):
    me = person().give(ana("66123"))
    before = me.saves()
    for content, cause in [
        (ana("12347"), "line 3, “12347” has a face that no die has"),
        ("Yahtzee 3\nPlayer: Ana\n", "newer version"),
        (bytes(range(256)) * 20, "not text in UTF-8"),
        (ana("Player: Łukasz").encode("cp1250"), "choose “Save as”"),
        (ana("é" * 900_000), "larger than 200 kB"),
        (b"", "not a saved game"),
        (b"x" * 13_000_000, "larger than"),
        (record("Mode: pad", "Player: A", "1 three_of_a_kind 3"), "no five dice give 3"),
    ]:
        me.give(content).is_alerted(cause).tap(".alert .icon")
    assert me.saves() == before


def test_a_record_opens_as_windows_and_mail_hand_it_back(person):
    me, text = person(), ana_and_leo("Id: abc", "31325 -5-36 -5--5 full_house")
    quoted = "".join(f"> {line.replace(' ', chr(160))}\n" for line in text.splitlines())
    windows = text.replace("\n", "\r\n")
    files = [windows.encode(name) for name in ("utf-8-sig", "utf-16")]
    files.append(("\ufeff" + windows).encode("utf-16-be"))
    for content in [*files, quoted]:
        me.give(content).sees("turn", "Léo")
        expect(me.page.get_by_role("alert")).to_have_count(0)
    assert (me.totals(), list(me.saves())) == ([25, 0], ["abc"])


def test_play_by_link(person):
    me = person().line_up("Ana").close().tap("friends", "by-link")
    me.find("name").fill("Léo")
    me.tap("begin")
    if me.game().setup.players[0].name == "Ana":
        me.take_turn()
    me.sees("cue", "Léo plays elsewhere")
    expect(me.find("roll")).to_be_disabled()
    first = me.link()

    friend = person(address=first)
    leo = [player.name for player in friend.game().setup.players].index("Léo")
    friend.say_who(leo).take_turn().sees("cue", "Ana plays elsewhere")
    me.visit(friend.link()).sees("panel", "Léo scores")
    expect(me.find("undo")).to_be_disabled()
    totals = me.take_turn().totals()

    me.visit(first).sees("notice", "further on")
    assert (me.totals(), len(me.saves())) == (totals, 1)
    other = person(address=first).say_who(leo).tap("roll", "roll", "roll")
    me.visit(other.link()).sees("notice", "another way")
    assert len(me.saves()) == 2
    me.tap("play-here", "yes").score("chance").sees("turn", "Ana")


def test_a_game_is_replayed_turn_by_turn(person):
    me = person().give(ana_and_leo("31325 -5-36 -5--5 full_house", "23456 large_straight"))
    me.open("review").sees(".turn", "Ana scores 25 points in Full house")
    rolls = me.find(".turn .small-dice").evaluate_all("all => all.map(row => row.ariaLabel)")
    assert rolls == ["3, 1, 3, 2, 5", "3, 5, 3, 3, 6", "3, 5, 3, 3, 5"]
    assert me.find("#dialog tbody tr:last-of-type td").all_inner_texts() == ["25", "0"]
    assert me.act("step", 1).find("#dialog tbody tr:last-of-type td").all_inner_texts() == [
        "25",
        "40",
    ]
