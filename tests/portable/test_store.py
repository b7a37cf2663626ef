"""Every kind of text gets the same care: full storage, two tabs, damage and later versions."""

from tests.portable.memory import Device, Memory
from tests.portable.support import play
from tests.portable.test_saves import ANA_PLAYED
from yahtzee.library import merge
from yahtzee.library.practice import Practice
from yahtzee.library.store import DAMAGED, Store


def two_tabs():
    one = Device(1)
    one.keep(ANA_PLAYED)
    return one, Device(2, one.memory)


def solve(device, name, count=1):
    practice = Practice(device.library, device.person(name).id)
    progress = practice.read()
    progress.answer(f"code{count}", 22_000, False)
    practice.write(progress, count)


def practice_of(device, name):
    progress = Practice(device.library, device.person(name).id).read()
    return sum(progress.solved.values()), sorted(progress.cards)


def test_what_a_full_store_refuses_is_written_once_there_is_room():
    memory = Memory(quota=10)
    store = Store(memory)
    store.put("old", "0123456789")
    store.put("new", "abc")
    assert (list(store.unsaved), store.get("new")) == (["new"], "abc")
    assert sorted(store.keys("")) == ["new", "old"]
    store.remove("old")
    assert (store.unsaved, memory.items) == ({}, {"yahtzee:new": "abc"})


def test_a_late_write_of_any_kind_merges_with_what_another_tab_wrote_meanwhile():
    one, two = two_tabs()
    one.memory.quota = 0
    one.people.rename(one.person("Ana"), "Anaïs")
    one.library.settings.choose("Sound", "off")
    one.library.lineup.change(Length="match")
    solve(one, "Léo")
    one.referee("abc").play("11111")
    one.memory.quota = 100_000
    two.people.change(two.person("Ana").id, Face="7")
    two.library.settings.choose("Theme", "dark")
    two.library.lineup.change(Match="3")
    solve(two, "Léo", 2)
    two.referee("abc").play("22222")
    one.library.settings.choose("Keys", "off")
    assert two.open().library.settings["Theme"] == "dark"

    merge.settle(one.library)
    library = two.open().library
    assert not one.store.unsaved
    assert (two.person("Anaïs").face, practice_of(two, "Léo")[1]) == (7, ["code1", "code2"])
    assert [library.settings[name] for name in ("Sound", "Theme", "Keys")] == ["off", "dark", "off"]
    assert (library.lineup.is_match, library.lineup.target) == (True, 3)
    rolls = [save.game.rolls for save in two.games.readable(two.games.keys())]
    assert sorted(rolls) == [("11111",), ("22222",)]


def test_a_late_write_of_moves_that_another_tab_has_too_makes_no_second_game():
    one, two = two_tabs()
    one.memory.quota = 0
    one.referee("abc").play("11111")
    one.memory.quota = 100_000
    two.receive(play(ANA_PLAYED, "11111", "ones"))
    merge.settle(one.library)
    assert (one.games.keys(), len(one.games.read("abc").game.turns)) == (["abc"], 2)


def test_a_cut_line_of_practice_loses_only_that_line_and_the_text_is_kept():
    device, _ = two_tabs()
    solve(device, "Ana", 412)
    solve(device, "Ana", 1)
    key = "practice:" + device.person("Ana").id
    cut = device.store.get(key).replace("code1 0 22000 22001", "code1 0")
    device.store.put(key, cut)
    assert practice_of(device, "Ana") == (413, ["code412"])
    assert (device.store.get(DAMAGED + key), device.store.damaged) == (cut, 1)


def test_a_damaged_title_loses_neither_a_name_nor_a_setting():
    device, _ = two_tabs()
    device.library.settings.choose("Theme", "dark")
    for key in ("person:" + device.person("Ana").id, "settings"):
        device.store.put(key, device.store.get(key).replace("Yahtzee", "Yahtz"))
    device.open()
    assert (sorted(device.names()), device.library.settings["Theme"]) == (["Ana", "Léo"], "dark")
    assert len(device.store.keys(DAMAGED)) == 2


def test_a_text_of_a_later_version_is_never_overwritten_and_the_change_counts_as_unsaved():
    device = Device()
    device.store.put("settings", "Yahtzee settings 9\nTheme: sepia\n")
    settings = device.open().library.settings
    settings.choose("Sound", "off")
    assert (settings["Theme"], settings["Sound"]) == ("auto", "off")
    assert device.memory.get("yahtzee:settings") == "Yahtzee settings 9\nTheme: sepia\n"
    assert list(device.store.unsaved) == ["settings"]
