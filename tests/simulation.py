"""Seeded live games over relays that lose, repeat, delay and reorder notes, and that fail.

    python -m tests.simulation --games 1000

The devices run the real sessions. They also lose their signal, reload, take one another's seats and
hand seats to bots, which is how two of them come to play one turn.
"""

import argparse
import heapq
import itertools
import random
import sys
from collections import Counter

from tests.portable.network import Network, Sockets
from yahtzee import dumps, link, loads
from yahtzee.live.room import Room
from yahtzee.live.session import Session
from yahtzee.live.snapshot import first_snapshot, progress, read_snapshot
from yahtzee.live.way import Live
from yahtzee.relays.channel import Relays
from yahtzee.ui.tasks import Tasks, Wait

_STEP = 1_500
_MOST_STEPS = 20_000
# Devices that miss a note hear again within a minute. Notes are still lost meanwhile.
_SETTLING_TIME = 900_000


class Clock:
    def __init__(self):
        self.now, self._due, self._order = 0, [], itertools.count()

    def later(self, milliseconds, then):
        heapq.heappush(self._due, (self.now + max(milliseconds, 1), next(self._order), then))

    def run(self, milliseconds):
        end = self.now + milliseconds
        while self._due and self._due[0][0] <= end:
            self.now, _, then = heapq.heappop(self._due)
            then()
        self.now = end


class Device:
    """As much of a host as a session needs."""

    def __init__(self, name, evening, snapshot):
        self.name, self.evening = name, evening
        self.sockets = Sockets(evening.network, evening.clock.later)
        self.relay = self.sockets.obey
        self.open(snapshot)

    def open(self, snapshot):
        self.relays = Relays(self, Tasks(lambda: None), list)
        tasks = Tasks(lambda: None)
        self.session = Session(
            self, tasks, self.relays, self.evening.room, self.name, lambda _: None
        )
        self.session.offer(snapshot)
        self.session.start()
        self.session.attend(True)

    def reload(self):
        snapshot = self.session.snapshot
        self.session.stop()
        self.relays.tasks.close()
        self.sockets.close_all()
        self.open(read_snapshot(snapshot.lines(), link.decode(snapshot.link)))

    def sleep(self, milliseconds):
        return Wait(lambda resume: self.evening.clock.later(milliseconds, lambda: resume(None)))

    def random_byte(self):
        return self.evening.chance.randrange(256)


class Evening:
    """One game. `seen` counts what happened in it."""

    def __init__(self, seed, seen, players=0, relays=0):
        chance = self.chance = random.Random(seed)
        self.clock, self.seen, self.faces = Clock(), seen, {}
        relays = relays or chance.randint(1, 3)
        self.network = Network(*[f"wss://{n}.example" for n in range(relays)])
        self.room = Room(f"secret{seed}", list(self.network.relays))
        for relay in self.network.relays.values():
            relay.delays = self._delays
        count = players or chance.choices((2, 3, 4, 8), (60, 27, 12, 1))[0]
        lines = "".join(f"Player: P{seat}\n" for seat in range(count))
        start = first_snapshot(loads(f"Yahtzee 1\nId: game{seed}\n{lines}"))
        self.devices = [
            Device(f"d{seat}", self, start.with_chair(seat, device=f"d{seat}"))
            for seat in range(count)
        ]

    def play(self):
        """Gives the records with which the devices end."""
        for _ in range(_MOST_STEPS):
            if all(device.session.snapshot.game.over for device in self.devices):
                break
            self._mishap()
            for device in self.devices:
                self._move(device.session)
            self.clock.run(_STEP)
        else:
            raise AssertionError("the game is stuck")
        self._mend()
        self.clock.run(_SETTLING_TIME)
        return {dumps(device.session.snapshot.game) for device in self.devices}

    def _delays(self):
        fate = self.chance.choices(("lost", "once", "repeated"), (2, 7, 1))[0]
        self.seen[fate] += 1
        copies = {"lost": 0, "once": 1, "repeated": 2}[fate]
        return [int(self.chance.expovariate(1 / 2000)) for _ in range(copies)]

    def _move(self, session):
        snapshot, chance = session.snapshot, self.chance
        game = snapshot.game
        holder = snapshot.chairs[snapshot.chair_of(game.player)].device
        if game.over or not (session.drives_bot() if game.bot else holder == session.device):
            return
        if game.rolls and (not game.rolls_left or chance.random() < 0.8):
            game = game.play(chance.choice(sorted(game.options())))
        else:
            keep = (bool(game.rolls) and chance.random() < 0.5,) * 2 + (False,) * 3
            keep = tuple(a or b for a, b in zip(keep, game.locked))
            roll = Live(self.room.secret).roll(game, keep, None)
            self.seen["replayed"] += (progress(game), 4) in self.faces
            for place in (place for place, kept in enumerate(keep) if not kept):
                face = self.faces.setdefault((progress(game), place), roll[place])
                assert face == roll[place], "one roll gave two results"
            game = game.play(roll)
        session.offer(snapshot.with_game(game), must_arrive=not game.rolls)

    def _mishap(self):
        chance = self.chance
        if chance.random() > 0.08:
            return
        device, relay = chance.choice(self.devices), chance.choice([*self.network.relays.values()])
        snapshot, chair = device.session.snapshot, chance.randrange(len(self.devices))
        kinds = ("signal", "killed", "refusing", "hung", "reload", "taken", "bot", "mended")
        kind = chance.choices(kinds, (3, 2, 2, 1, 2, 2, 0.5, 12))[0]
        self.seen[kind] += 1
        if kind == "signal":
            device.sockets.lose_signal()
        elif kind == "killed":
            relay.kill()
            relay.stored.clear()
        elif kind == "refusing":
            relay.answer = chance.choice(("rate-limited", "error"))
        elif kind == "hung":
            relay.hangs = True
        elif kind == "reload":
            device.reload()
        elif kind == "taken":
            device.session.offer(snapshot.with_chair(chair, device=device.name))
        elif kind == "bot" and not snapshot.chairs[chair].bot:
            device.session.offer(snapshot.with_bot(chair, "easy"))
        else:
            self._mend()

    def _mend(self):
        for relay in self.network.relays.values():
            relay.is_up, relay.answer, relay.hangs = True, "ok", False
        for device in self.devices:
            device.sockets.has_signal = True


def simulate(seeds):
    """Fails unless each game ends with one record. Gives a count of what happened."""
    seen = Counter()
    for seed in seeds:
        records = Evening(seed, seen).play()
        assert len(records) == 1, f"seed {seed} ends with {len(records)} records"
        seen["games"] += 1
    return seen


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    options = parser.parse_args()
    counts = simulate(range(options.seed, options.seed + options.games))
    sys.stdout.write(", ".join(f"{count} {what}" for what, count in sorted(counts.items())) + "\n")
