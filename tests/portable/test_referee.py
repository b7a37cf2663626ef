"""The referee, alone and joined to another device's."""

from tests.portable.memory import DATE, Device
from tests.portable.phone import Phone
from tests.portable.support import record, refusal
from yahtzee import dumps, link, loads
from yahtzee.library.arrival import Arrival
from yahtzee.library.save import Save
from yahtzee.library.seat import HERE, read_seats
from yahtzee.play.referee import Referee

TRIO = loads(
    record("Id: abc", "Mode: link", "Player: Ana", "Player: B", "Player: Léo", "Bot: 2 easy")
)


def join(one, other, sent):
    """Each position that `one` makes reaches `other` a moment later, as a link's text."""

    def arrive(fragment):
        Arrival(other.app.library, link.decode(fragment))
        other.app.referee.reload(by_another_tab=False)

    def send(game):
        sent.append(game)
        other.later(10, lambda: arrive(link.encode(game)))

    one.app.referee.connect(send)


def joined_phones():
    ana, leo = (
        Phone(seed=1).follow(TRIO).tap("claim", "0"),
        Phone(seed=2).follow(TRIO).tap("claim", "2"),
    )
    sent = [], []
    join(ana, leo, sent[0])
    join(leo, ana, sent[1])
    return ana, leo, sent


def test_two_phones_play_a_game_with_a_bot_that_only_one_drives():
    ana, leo, sent = joined_phones()
    for _ in range(300):
        for phone in (ana, leo):
            if phone.wait(500).app.referee.playable:
                phone.take_turn()
    assert ana.game.over
    assert dumps(ana.game) == dumps(leo.game)
    movers = [{g.player if g.rolls else g.turns[-1].player for g in games} for games in sent]
    assert movers == [{0, 1}, {2}]
    assert len(sent[0]) + len(sent[1]) == len(ana.game.moves)


def test_a_move_that_arrives_leaves_an_open_dialog_open_on_the_same_table():
    ana, leo, _ = joined_phones()
    table = leo.tap("open", "rules").app.base
    ana.take_turn().wait(10_000)
    assert len(leo.wait(100).game.turns) == 2
    assert (leo.app.front.name, leo.app.base) == ("rules", table)
    assert not ana.app.referee.can_undo


def test_so_does_a_link_but_for_the_dialog_that_sent_the_last_one():
    phone = Phone().follow(TRIO.play("12345"))
    for dialog, roll, front in (("rules", "1----", "rules"), ("share", "2----", "table")):
        phone.tap("open", dialog).follow(phone.game.play(roll))
        assert (phone.app.front.name, phone.game.rolls[-1]) == (front, roll)
        phone.tap("close")


def test_a_change_is_saved_before_anyone_is_told_and_an_illegal_move_changes_nothing():
    device, stored = Device(), []
    referee = Referee(Save(TRIO, read_seats("? ? ?"), DATE), device.library)
    referee.listen(lambda change: stored.append((change.move, device.games.read("abc").game.moves)))
    before = dict(device.memory.items)
    assert refusal(referee.play, "chance").code == "box_before_roll"
    assert device.memory.items == before
    referee.play("12345")
    assert stored == [("12345", ("12345",))]


def test_two_players_of_one_name_are_two_people():
    game = loads(record("Id: a", "Player: Ana", "Player: Ana", "Player: Bo"))
    referee = Referee(Save(game, read_seats("? ? ?"), DATE), Device().library)
    for player in (1, 0, 2):
        referee.place(player, HERE)
    assert len({seat.who for seat in referee.save.seats if seat.is_here and seat.who}) == 3
