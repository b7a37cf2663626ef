"""What a backup carries, to one's own devices and to a friend's."""

from tests.portable.memory import Device
from tests.portable.support import Chance, play_on, random_game, record
from tests.portable.test_saves import ANA_PLAYED, LEO_PLAYED, START
from yahtzee import loads
from yahtzee.library import backup, deletion, merge
from yahtzee.library.digest import digest_of
from yahtzee.library.seat import HERE, Seat
from yahtzee.play import challenges
from yahtzee.play.referee import Referee
from yahtzee.rules import BOOKLET
from yahtzee.stats.daily import Days

TODAY = "2031-04-09"


def daily(device, moves=None):
    """Whoever plays alone there makes that many moves of today's challenge, or all of them."""
    library = device.library
    save = challenges.attempt(library, device.words, library.lineup.me, TODAY, BOOKLET)
    referee = Referee(save, library)
    for move in play_on(save.game, Chance(1), moves).moves:
        referee.play(move)
    return referee.save


def solo(name):
    return loads(record("Id: solo", "Player: " + name))


def owned_by(name, seed):
    device = Device(seed)
    device.library.lineup.seat([Seat(HERE, device.people.add(name).id)])
    return device


def streak(device):
    return Days(device.library, device.library.lineup.me).streak()


def test_a_backup_restores_everything_and_doubles_nothing():
    old, new, chance = Device(1), Device(2), Chance(4)
    for number in range(8):
        game = random_game(chance)
        old.keep(game.with_setup(game.setup.replace(id=f"g{number}")))
    old.store.put("game:broken", "not\n\n@ a save\n| at all ")
    old.library.settings.choose("Theme", "dark")
    assert new.restore(old.backup()).counts == {merge.NEW: 8, backup.UNREADABLE: 1}
    assert (new.items(), new.library.settings["Theme"]) == (old.items(), "dark")
    assert new.restore(old.backup()).counts == {merge.SAME: 8, backup.UNREADABLE: 1}
    assert new.items() == old.items()


def test_a_backup_neither_rewinds_a_game_nor_replaces_settings():
    device = Device()
    device.keep(ANA_PLAYED, "here away")
    device.library.settings.choose("Theme", "dark")
    text = device.backup()
    device.receive(LEO_PLAYED)
    device.library.settings.choose("Theme", "light")
    before = device.items()
    assert device.restore(text.replace("| \n", "|\n")).counts == {merge.OLDER: 1}
    assert (device.items(), device.library.settings["Theme"]) == (before, "light")


def test_a_backup_whose_lines_were_padded_restores_the_same():
    old, new = Device(1), Device(2)
    old.keep(LEO_PLAYED, "here away")
    new.restore(old.backup().replace("\n", " \t\n"))
    assert new.items() == old.items()


def test_a_backup_says_whose_game_it_is_whatever_stage_is_already_here():
    old = Device(1)
    seats = old.keep(ANA_PLAYED, "here away").seats
    for here in (START, ANA_PLAYED, LEO_PLAYED):
        device = Device(2)
        device.receive(here)
        device.restore(old.backup())
        assert (device.games.keys(), device.games.read("abc").seats) == (["abc"], seats)


def test_my_daily_game_is_mine_whatever_the_new_phone_did_first():
    old = owned_by("Zoé", 1)
    game = daily(old).game
    for before in (lambda new: daily(new, 1), lambda new: new.receive(game, "away"), bool):
        new = Device(2)
        before(new)
        new.restore(old.backup())
        assert (new.library.lineup.me.id, streak(new)) == (old.person("Zoé").id, 1)


def test_a_friends_backup_gives_me_no_game_and_no_streak():
    for name in ("Ana", "Player 1"):
        mine, theirs = owned_by(name, 1), owned_by(name, 2)
        mine.keep(play_on(solo(name), Chance(1)))
        daily(theirs)
        before = mine.library.lineup.me.id, mine.games.of(mine.library.lineup.me)
        mine.restore(theirs.backup())
        assert (mine.library.lineup.me.id, mine.games.of(mine.library.lineup.me)) == before
        assert streak(mine) == 0


def test_a_friends_backup_neither_takes_my_seat_nor_deletes_our_game():
    mine, theirs = Device(1), Device(2)
    seats = mine.keep(ANA_PLAYED, "here away").seats
    theirs.keep(LEO_PLAYED, "away here")
    assert mine.restore(theirs.backup()).counts == {merge.UPDATED: 1}
    deletion.delete(theirs.games, "abc")
    mine.restore(theirs.backup())
    assert (mine.games.read("abc").seats, mine.games.read("abc").game.totals) == (seats, [40, 12])


def test_two_phones_whose_player_1_got_a_name_have_two_people():
    phones = [Device(1), Device(2), Device(3)]
    for phone, name in zip(phones, ("Ana", "Léo")):
        phone.people.rename(phone.people.guest(1), name)
    phones[2].people.guest(1)
    for phone in phones[1:]:
        phone.restore(phones[0].backup())
    assert [sorted(phone.names()) for phone in phones[1:]] == [["Ana", "Léo"], ["Ana", "Player 1"]]


def test_a_rename_a_merge_and_a_deletion_travel_there_and_back():
    one, two = Device(1), Device(2)
    one.keep(ANA_PLAYED)
    one.people.add("Leo")
    two.restore(one.backup())
    stale = two.backup()
    one.people.rename(one.person("Ana"), "Anaïs")
    one.people.merge(one.person("Léo"), one.person("Leo"))
    deletion.delete(one.games, "abc")
    assert two.restore(one.backup()).counts == {merge.DELETED_HERE: 1}
    for device, text in ((one, two.backup()), (one, stale), (two, stale)):
        device.restore(text)
        assert (sorted(device.names()), device.games.keys()) == (["Anaïs", "Léo"], [])


def test_what_was_deleted_can_be_brought_back_on_purpose_and_that_travels_too():
    one, two = Device(1), Device(2)
    one.keep(ANA_PLAYED)
    text = one.backup()
    deletion.delete(one.games, "abc")
    two.restore(one.backup())
    restore = one.restore(text)
    assert (len(restore.outlived), one.games.keys()) == (1, [])
    list(restore.bring_back())
    two.restore(one.backup())
    assert (restore.counts, two.games.keys()) == ({merge.NEW: 1}, ["abc"])


def test_what_finds_no_room_or_is_of_a_later_version_is_counted_as_left_out():
    old = Device(1)
    old.keep(ANA_PLAYED)
    full, other = Device(2), Device(3)
    full.memory.quota = full.memory.used()
    restore = full.restore(old.backup())
    assert (restore.counts, restore.left_out, full.games.keys()) == ({backup.NO_ROOM: 1}, 2, [])
    assert other.restore(old.backup().replace("person 1", "person 9")).left_out == 2


def test_a_digest_vouches_only_for_the_very_text_that_it_was_made_from():
    old = Device()
    save = old.keep(loads("Yahtzee 1\nId: abc\nPlayer: Ana\n12345 chance\n66123"))
    digest_of(old.games, save.key)
    text, new = old.backup(), Device(1)
    assert new.restore(text).counts == {merge.NEW: 1}
    assert new.store.get("digest:abc") == old.store.get("digest:abc")
    assert Device(2).restore(text.replace("66123", "66127")).counts == {backup.UNREADABLE: 1}
    renamed = Device(3)
    renamed.restore(text.replace("@ game:abc", "@ game:xyz"))
    assert renamed.games.keys() == ["abc"]
    deletion.delete(new.games, "abc")
    assert (len(new.restore(text).outlived), new.games.keys()) == (1, [])
