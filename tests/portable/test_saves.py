"""Saves, and their meeting with games from outside."""

from tests.portable.memory import DATE, Device
from tests.portable.support import Chance, play, play_on, record, refusal
from yahtzee import dumps, loads
from yahtzee.library import deletion, merge
from yahtzee.library.save import Save, read_save
from yahtzee.library.seat import read_seats
from yahtzee.rules import match
from yahtzee.rules.names import tidy

START = loads(record("Id: abc", "Player: Ana", "Player: Léo"))
ANA_PLAYED = play(START, "12345", "large_straight")
LEO_PLAYED = play(ANA_PLAYED, "66123", "sixes")
SEATS = read_seats("here:ana away:leo")


def test_a_save_keeps_the_selection():
    save = Save(play(START, "66123", "--456"), SEATS, DATE)
    save.keep, save.box = (True, True, False, False, True), "sixes"
    back = read_save(save.text())
    assert (back.keep, back.box, back.seats) == (save.keep, "sixes", SEATS)


def test_a_stored_selection_cannot_free_a_locked_die_or_pick_a_filled_box():
    game = play(LEO_PLAYED, "66123", "--456")
    text = Save(game, SEATS, DATE).text().replace("Keep: 12", "Box: large_straight")
    assert (read_save(text).keep, read_save(text).box) == ((True, True, False, False, False), "")


def test_a_damaged_day_is_read_as_unknown():
    save = Save(ANA_PLAYED, SEATS, DATE)
    save.day = "2031-04-09"
    assert read_save(save.text()).day == save.day
    assert read_save(save.text().replace("Day: ", "Day: 203: 203: ")).day == ""


def test_a_damaged_or_newer_save_is_refused_with_its_cause():
    text = Save(ANA_PLAYED, SEATS, DATE).text()
    for old, new, code in (
        ("12345", "12347", "bad_face"),
        ("save 5", "save 9", "newer_version"),
        ("save 5", "save 0", "damaged_save"),
        (" away:leo", "", "damaged_save"),
        (DATE, "-" * len(DATE), "damaged_save"),
    ):
        assert refusal(read_save, text.replace(old, new)).code == code, new


def test_a_link_that_continues_a_game_updates_it_and_frees_the_seat_played_elsewhere():
    device = Device()
    device.keep(ANA_PLAYED)
    arrival = device.receive(LEO_PLAYED)
    assert (arrival.outcome, arrival.seen, device.games.keys()) == (merge.UPDATED, 1, ["abc"])
    assert (device.games.read("abc").game.totals, device.places("abc")) == ([40, 12], "here ?")


def test_a_table_that_moved_to_another_device_and_back_keeps_its_seats():
    device = Device()
    seats = device.keep(START).seats
    assert device.receive(LEO_PLAYED).save.seats == seats


def test_an_older_link_does_not_rewind():
    device = Device()
    stored = device.keep(LEO_PLAYED, "here away").stored
    assert device.receive(ANA_PLAYED).outcome == merge.OLDER
    assert device.games.text("abc") == stored


def test_a_link_opened_later_does_not_move_the_games_date():
    device = Device()
    device.keep(LEO_PLAYED, "here away")
    device.date = "2032-01-01T00:00:00.000Z"
    assert device.receive(LEO_PLAYED).save.date == DATE


def test_a_diverged_game_is_kept_beside_and_goes_on_by_itself():
    device = Device()
    stored = device.keep(LEO_PLAYED, "here away").stored
    other = play(ANA_PLAYED, "66123", "chance")
    assert device.receive(other).outcome == merge.DIVERGED
    assert device.receive(other).outcome == merge.SAME
    assert device.receive(other.play("11111")).save.key == "abc.2"
    assert (sorted(device.games.keys()), device.games.text("abc")) == (["abc", "abc.2"], stored)


def test_deleting_one_copy_keeps_the_other_on_every_device():
    one, two = Device(1), Device(2)
    one.keep(LEO_PLAYED, "here away")
    one.receive(play(ANA_PLAYED, "66123", "chance"))
    two.take(one.items())
    deletion.delete(one.games, "abc")
    (kept,) = two.take(one.items()).games.readable(two.games.keys())
    assert kept.game.turns[-1].box == "chance"


def test_a_box_that_was_undone_does_not_come_back_from_another_device():
    one, two = Device(1), Device(2)
    one.keep(ANA_PLAYED)
    two.take(one.items())
    one.referee("abc").undo()
    assert one.take(two.items()).games.read("abc").game.moves == ("12345",)
    one.referee("abc").play("chance")
    assert two.take(one.items()).games.keys() == ["abc"]
    assert two.games.read("abc").game.moves == ("12345", "chance")


def test_deleting_an_unfinished_game_spares_the_end_that_it_had_elsewhere():
    one, two = Device(1), Device(2)
    one.keep(ANA_PLAYED)
    referee = two.take(one.items()).referee("abc")
    for move in play_on(ANA_PLAYED, Chance(1)).moves[2:]:
        referee.play(move)
    deletion.delete(one.games, "abc")
    assert one.take(two.take(one.items()).items()).games.read("abc").game.over


def test_a_link_brings_back_a_game_that_was_deleted():
    device = Device()
    deletion.delete(device.games, device.keep(ANA_PLAYED).key)
    assert (device.receive(LEO_PLAYED).outcome, device.games.keys()) == (merge.NEW, ["abc"])


def test_the_id_and_not_the_moves_says_whether_games_are_the_same():
    device = Device()
    device.keep(ANA_PLAYED)
    twin = loads(dumps(LEO_PLAYED).replace("Id: abc", "Id: abcd"))
    other = loads(dumps(LEO_PLAYED).replace("Dice: locked", "Dice: unlocked"))
    assert [device.receive(game).outcome for game in (twin, other)] == ["new", "new"]
    assert device.games.read("abc").game.totals == [40, 0]


def test_an_unreadable_save_is_not_overwritten_by_a_game_of_its_id():
    device = Device()
    device.store.put("game:abc", "Yahtzee save 9\n")
    assert device.receive(START).save.key == "abc.2"
    assert device.games.text("abc") == "Yahtzee save 9\n"


def test_help_is_not_forgotten_when_a_link_comes_back():
    device = Device()
    device.keep(loads(dumps(ANA_PLAYED).replace("Léo\n", "Léo\nHelp: 1\n")), "here away")
    players = device.receive(LEO_PLAYED).save.game.setup.players
    assert [player.helped for player in players] == [True, False]


def test_help_in_an_earlier_game_of_a_match_is_kept_from_either_side():
    first = play_on(loads(record("Id: m", "Match: 3", "Player: Ana", "Player: Léo")), Chance(1))
    second = match.next_game(first, match.next_start(first))
    for mine, theirs in ((first, second), (second, first)):
        device = Device()
        device.keep(loads(dumps(mine).replace("Léo\n", "Léo\nHelp: 1\n")), "here away")
        device.receive(loads(dumps(theirs).replace("Léo\n", "Léo\nHelp: 2\n")))
        both = dumps(second).replace("Léo\n", "Léo\nHelp: 1 2\n")
        assert dumps(device.games.read("m").game) == both


def test_whatever_is_typed_becomes_a_name_that_a_record_takes():
    assert tidy("  Jean\t\xa0Paul\n") == "Jean Paul"
    for typed in ("a" * 39 + " b", "x\x00y", "Ana\u200b", "\u200e", "Bob```", "\u2028", "\ufeffA"):
        name = tidy(typed)
        assert not name or loads(record("Player: " + name)).setup.players[0].name == name


def test_unseen_marks_make_no_other_name_and_joined_emoji_stay_whole():
    pasted = (
        "Ana\u200e",
        "\u200eAna",
        "\u202aAna\u202c",
        "A\u200bna",
        "Ana\u200d",
        "\u2068Ana\u2069",
    )
    assert {tidy(name) for name in pasted} == {"Ana"}
    assert tidy("👩\u200d👩\u200d👧") == "👩\u200d👩\u200d👧"
