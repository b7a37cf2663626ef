"""Seeded histories of devices in circles, over relays that misbehave. The long run:

python -m tests.circle_histories 1000
"""

import sys
from collections import Counter

from tests import histories
from tests.circles import HOUR, MINUTE, World
from tests.portable.support import Chance
from yahtzee.circles import copy
from yahtzee.circles.standings import Standings
from yahtzee.library.games import name_in
from yahtzee.library.save import history
from yahtzee.library.seat import AWAY, HERE, Seat
from yahtzee.play.new_game import deal, deal_pad
from yahtzee.play.referee import Referee
from yahtzee.rules import BOOKLET

# So that a short history fills heads and cuts ranges, as years of play would.
SMALL = {"_FULL_HEAD": 1500, "_LARGEST_HEAD": 3000, "_NEW_CHUNK": 2000, "_LARGEST_CHUNK": 3500}


def misbehave(world, chance):
    relay, device = chance.pick(world.relays), chance.pick(world.devices)
    fault = chance.below(12)
    if fault == 0:
        relay.kill()
    elif fault == 1:
        relay.stored.clear()
    elif fault == 2 and relay.stored:
        del relay.stored[chance.pick(sorted(relay.stored))]
    elif fault == 3:
        # It loses, delays and repeats.
        relay.delays = lambda: [chance.below(30_000) for _ in range(chance.below(3))]
    elif fault == 4:
        relay.per_minute = 2
    elif fault == 5:
        relay.keeps, relay.hangs = chance.pick(((False, False), (True, True)))
    elif fault == 6:
        world.clock.later(
            chance.below(5 * MINUTE), lambda old=dict(relay.stored): relay.stored.update(old)
        )
    elif fault == 7:
        device.kill()
    elif fault == 8:
        device.sockets.lose_signal()
    else:
        mend(relay)
        device.sockets.has_signal = True


def mend(relay):
    relay.is_up, relay.keeps, relay.hangs, relay.per_minute = True, True, False, None
    relay.delays = lambda: [5]


def play_out(device, chance, people):
    seats, dealer = [Seat(HERE, person.id) for person in people], chance.pick((deal, deal_pad))
    referee = Referee(dealer(device.library, device.words, seats, BOOKLET), device.library)
    while not referee.game.over:
        histories.play_on(referee, chance)
    return referee.save


def live_through(world, chance, act, steps):
    for _ in range(steps):
        device = chance.pick(world.devices)
        act(device if device.is_open else device.open(), chance)
        if not chance.below(2):
            misbehave(world, chance)
        world.wait(chance.pick((10, 400, 5_000, 12_000, 40_000)))
    world.wait(5 * MINUTE)
    for relay in world.relays:
        mend(relay)
    for device in world.devices:
        device.date, device.sockets.has_signal = "2034-01-01T12:00:00.000Z", True
        device.open()
    world.wait(HOUR)
    assert all(device.keeper.is_synced for device in world.devices)
    assert not any(world.wait(HOUR)), "posts go on"


def my_devices(seed):
    """Four devices end equal, and a fifth gets it all from the relays alone."""
    world, chance = World(), Chance(seed)
    first = world.device().turn_on()
    for _ in range(3):
        world.device().follow(first)
    finished, taken_back = {}, set()

    def act(device, chance):
        before = {save.key: save for save in device.games.readable(device.games.keys())}
        histories.act(device, chance)
        if not chance.below(4):
            play_out(device, chance, [histories.someone(device, chance)])
        for save in device.games.readable(device.games.keys()):
            old = before.pop(save.key, None)
            if save.past.undone or any(save.past.deletions):
                taken_back.add(name_in(save.key))
            if save.game.over and not (old and old.game.over):
                finished.setdefault(name_in(save.key), set()).add(tuple(history(save.game)))
        taken_back.update(map(name_in, before))

    live_through(world, chance, act, 40)
    contents = first.contents()
    assert all(device.contents() == contents for device in world.devices)
    for name in set(finished) - taken_back:
        saves = first.games.readable(first.games.copies(name))
        ends = [tuple(history(save.game)) for save in saves if save.game.over]
        assert len(ends) == len(set(ends)), f"{name} is doubled"
        assert all(any(end[: len(each)] == each for end in ends) for each in finished[name]), name
    for device in world.devices:
        device.kill()
    late = world.device().follow(first)
    world.wait()
    assert late.contents() == contents
    return len(set(finished) - taken_back)


def family(seed):
    """Three households, with two devices each, show the standings that the games give."""
    world, chance = World(), Chance(seed)
    ana = world.device().found("Ana")
    ana.family.add(ana.people.add("Kim"), ana.family.me)
    ana.family.add(ana.people.add("Léo", is_here=False), ana.family.me)
    world.wait()
    for name in ("Léo", "Mia", "Noa", "Pia"):
        world.device().join(ana, name)
    world.device().follow(ana.turn_on())
    world.wait(5 * MINUTE)
    games, wins, private = Counter(), Counter(), {}

    def act(device, chance):
        device.date = f"203{1 + chance.below(3)}-05-0{1 + chance.below(9)}T12:00:00.000Z"
        members = device.family.members
        people = list(
            {person.id: person for person in [chance.pick(members) for _ in range(3)]}.values()
        )
        if not chance.below(4):
            people.append(device.people.called("Outsider"))
        save = play_out(device, chance, people)
        game = save.game
        names = [player.name for player in game.setup.players]
        if "Outsider" in names or len(names) < 2:
            private[save.key] = device
            return
        games.update(names)
        wins.update(names[winner] for winner in game.winners)
        other = chance.pick(world.devices)
        if other.is_open and not chance.below(2):
            # As after a live game, a second phone holds it too.
            copy_ = other.receive(game, AWAY).save
            if not any(seat.is_here for seat in copy_.seats):
                other.referee(copy_.key).place(0, HERE)

    live_through(world, chance, act, 20)
    for device in world.devices:
        standings = Standings(device.family)
        list(standings.steps())
        rows = {
            device.people.own(row.member).name: (row.games, row.wins)
            for row in standings.rows("all")
        }
        assert rows == {
            name: (games[name], wins[name]) for name in ("Ana", "Kim", "Léo", "Mia", "Noa", "Pia")
        }
        assert standings.count * 2 <= games.total()
        own = (
            (world.devices[0], world.devices[-1])
            if device in (world.devices[0], world.devices[-1])
            else (device,)
        )
        assert all(private[key] in own for key in set(device.games.keys()) & set(private))
        assert "Outsider" not in str(device.memory.items) or any(
            each in own for each in private.values()
        )
    return games.total()


def main(count):
    for name, size in SMALL.items():
        setattr(copy, name, size)
    for simulate in (my_devices, family):
        counts = []
        for seed in range(count):
            try:
                counts.append(simulate(seed))
            except AssertionError as error:
                error.add_note(f"{simulate.__name__}, seed {seed}")
                raise
        print(f"{simulate.__name__}: {count} histories agree; {sum(counts)} results checked")  # noqa: T201


if __name__ == "__main__":
    main(int(sys.argv[1]))
