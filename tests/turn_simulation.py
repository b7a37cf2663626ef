"""Seeded games between friends apart, in which every first screen must say whose turn it is.

    python -m tests.turn_simulation --games 300

The phones run the whole app. Their people do only what their first screen or a message asks,
and often stop halfway. Meanwhile relays fail and forget, signals drop, pages close, and people give
up live play or come back to it.
"""

import argparse
import random
import sys
from collections import Counter
from functools import cache

from tests.portable.network import Network
from tests.portable.phone import Phone
from tests.records import played
from yahtzee.live.note import Note, read_farewell
from yahtzee.rules import match

_NAMES = ("Ana", "Ben", "Cleo")
_MOST_STEPS = 600
# Long enough for a socket to be tried again, and for a post to be read back.
_STEP, _SETTLING_TIME = 2_000, 45_000


class Friend:
    def __init__(self, name, phone):
        self.name, self.phone = name, phone
        self.is_open = True
        # The links that they have been sent, and have yet to open.
        self.inbox = []

    @property
    def app(self):
        return self.phone.app

    def rows(self):
        """The status, the detail and the save of each game on their first screen."""
        waiting, read = self.app.base.view()["waiting"], self.app.library.games.read
        rows = waiting["games"] if waiting else []
        return [(_plain(row["status"]), row["detail"], read(row["key"])) for row in rows]

    def go_home(self):
        while self.app.dialogs:
            self.phone.tap("close", wait=0)
        self.phone.tap("home", wait=10)


class Evening:
    """The end of a game, and the start of its rematch. `seen` counts what happened."""

    def __init__(self, seed, seen):
        chance = self.chance = random.Random(seed)
        self.seen, self.log = seen, []
        self.network = Network("wss://a.example", "wss://b.example")
        names = _NAMES[: chance.choice((2, 2, 3))]
        self.friends = [
            Friend(name, Phone(seed=seed * 9 + at, network=self.network, features=["share"]))
            for at, name in enumerate(names)
        ]
        # The positions that have left a phone, by a link or to a relay.
        self.sent = set()
        players, keys = list(names), ["Mode: link", f"Id: game{seed}"]
        if chance.random() < 0.4:
            players.insert(1, "Bip")
            keys.append("Bot: 2 easy")
        host = self.friends[0].phone
        host.give(played(*players, turns=11 * len(players), keys=keys)).tap("claim", "0")
        host.tap("open", "share")
        if chance.random() < 0.75:
            host.tap("live")
        self._send(self.friends[0], self.friends[1:])
        self.friends[0].go_home()

    def play(self):
        for _ in range(_MOST_STEPS):
            if self._is_done():
                return
            self._step()
            self._wait(_STEP)
            self._check_each()
            if self._all_wait():
                self._wait(_SETTLING_TIME)
                assert not self._all_wait(), f"all wait: {self._story()}"
        raise AssertionError(f"the game is stuck: {self._story()}")

    def _is_done(self):
        """Whether each has the same end, and one rematch in its third round."""
        games = [each.app.library.games for each in self.friends]
        saves = [each.readable(each.keys()) for each in games]
        if not all(any(2 < save.game.round < 11 for save in each) for each in saves):
            return False
        assert all(len(each) == 2 for each in saves), f"a game has split: {self._story()}"
        assert len({frozenset(save.game.setup.id for save in each) for each in saves}) == 1
        return True

    def _wait(self, milliseconds):
        for _ in range(10):
            for friend in self.friends:
                if friend.is_open:
                    friend.phone.wait(milliseconds // 10)
        for relay in self.network.relays.values():
            self.sent.update(_position_in(text) for text, _ in relay.stored.values())

    def _step(self):
        friend = self.chance.choice(self.friends)
        if not friend.is_open:
            friend.is_open = True
            friend.phone.reload().wait(100)
        elif self.chance.random() < 0.25:
            self._mishap(friend)
        elif friend.inbox:
            self._note("link", friend)
            self._open_link(friend)
        else:
            self._follow_the_screen(friend)
        if friend.is_open:
            friend.go_home()

    def _mishap(self, friend):
        kinds = ("down", "forgotten", "no signal", "closed", "by link", "live", "mended")
        kind = self.chance.choices(kinds, (3, 1, 2, 3, 1, 1, 6))[0]
        self._note(kind, friend)
        live = [save for _, _, save in friend.rows() if save.live and not save.game.over]
        for relay in self.network.relays.values():
            if kind in ("down", "forgotten"):
                relay.kill()
            if kind == "forgotten":
                relay.stored.clear()
            relay.is_up = relay.is_up or kind == "mended"
        for each in self.friends if kind == "mended" else ():
            each.phone.sockets.has_signal = True
        if kind == "no signal":
            friend.phone.sockets.lose_signal()
        elif kind == "closed":
            friend.is_open = False
            friend.phone.sockets.close_page()
        elif kind in ("by link", "live") and live:
            friend.phone.tap("resume", live[0].key).tap("open", "live_room")
            friend.phone.tap("stop").tap("yes") if kind == "by link" else friend.phone.tap("live")

    def _open_link(self, friend):
        phone, app = friend.phone, friend.app
        phone.follow(friend.inbox[0].partition("#")[2])
        if app.front.name == "live_join":
            view = app.front.view()
            if view["has_game"] and self.chance.random() < 0.3:
                phone.tap("by_link")
            (chair,) = [seat["chair"] for seat in view["seats"] if seat["name"] == friend.name]
            phone.tap("sit", str(chair), wait=2000)
            if app.front.name == "live_join":
                # The invitation stays in their messages, behind any newer one.
                friend.inbox.append(friend.inbox[0])
        elif app.referee.asks_who:
            phone.tap("claim", str(_names(phone.game).index(friend.name)))
        del friend.inbox[0]

    def _follow_the_screen(self, friend):
        phone, rows = friend.phone, friend.rows()
        due = [row for row in rows if not row[0].startswith("Waiting")]
        games = friend.app.library.games
        if due:
            self._note(
                due[0][0].partition(" against")[0] if due[0][0][-1].isalpha() else "won", friend
            )
            phone.tap("resume", due[0][2].key)
        elif len(games.keys()) == 1 and not rows:
            self._note("again", friend)
            phone.tap("resume", games.keys()[0]).tap("again")
        else:
            return
        if friend.app.referee.drives_bot:
            phone.tap("skip")
        if friend.app.referee.playable:
            phone.take_turn()
        if self.chance.random() < 0.3:
            return
        if friend.app.referee.drives_bot:
            phone.tap("skip")
        view = friend.app.base.view()
        view = view.get("table", view)
        first = view["result"]["buttons"][0]["arg"] if view["result"] else None
        if first == "share" or view["controls"]["buttons"]["away"]:
            game, others = phone.game, [each for each in self.friends if each is not friend]
            phone.tap("open", "share")
            self._send(friend, [each for each in others if game.over or each.name == _next(game)])

    def _send(self, friend, others):
        phone = friend.phone
        if phone.shared and self.chance.random() < 0.15:
            self._note("cancelled", friend)
            phone.share_outcome = "cancelled"
            phone.tap("send").share_outcome = "shared"
            return
        link = phone.tap("send").shared[-1][1]
        self.sent.add(_position(phone.game))
        for other in others:
            other.inbox.append(link)

    def _check_each(self):
        for friend in [each for each in self.friends if each.is_open]:
            for status, _, save in friend.rows():
                game, story = save.game, (friend.name, status)
                if status.startswith("Your turn"):
                    assert _next(game) == friend.name, (story, self._story())
                    assert not self._has_gone_on(friend, game), (story, self._story())
                elif status.startswith("Waiting"):
                    assert status == f"Waiting for {_next(game)}" != f"Waiting for {friend.name}"
                    assert self._has_left(friend, game), (story, self._story())
                elif status == "Not sent yet":
                    assert _next(game) != friend.name, (story, self._story())
                else:
                    assert game.over or status == "It ended without you", (story, self._story())

    def _copies(self, friend, game):
        """The other friends' copies of that game."""
        games = [each.app.library.games for each in self.friends if each is not friend]
        saves = [save for each in games for save in each.readable(each.copies(game.setup.id))]
        return [save.game for save in saves]

    def _has_gone_on(self, friend, game):
        """Whether someone else has a turn that this friend is asked to play."""
        at = _names(game).index(friend.name)
        return any(c.sheets[at].filled > game.sheets[at].filled for c in self._copies(friend, game))

    def _has_left(self, friend, game):
        known = self.sent | {_position(copy) for copy in self._copies(friend, game)}
        id_, turns = _position(game)
        return any(each[0] == id_ and each[1] >= turns for each in known if each)

    def _all_wait(self):
        """Whether a game goes on, though no screen and no message gives anyone a thing to do."""
        if any(each.inbox or not each.is_open for each in self.friends):
            return False
        rows = [row for each in self.friends for row in each.rows()]
        return (
            bool(rows)
            and all(
                status.startswith("Waiting") and detail.startswith(("Live", "By link"))
                for status, detail, _ in rows
            )
            and all(each.rows() for each in self.friends)
        )

    def _note(self, what, friend):
        self.seen[what] += 1
        self.log.append(f"{friend.name}: {what}")

    def _story(self):
        rows = [
            [(*row[:2], len(row[2].game.turns)) for row in each.rows()] for each in self.friends
        ]
        return f"{rows} after {self.log[-14:]}"


def _plain(text):
    return text.replace("\u2068", "").replace("\u2069", "")


def _names(game):
    return [player.name for player in game.setup.players]


def _next(game):
    """The name of the next person to play, if anyone is."""
    names = _names(game)[game.player :] + _names(game)[: game.player]
    return None if match.is_finished(game) else next(name for name in names if name != "Bip")


def _position(game):
    """A game's id, and how many turns people have played in it."""
    people = [turn for turn in game.turns if not game.setup.players[turn.player].bot]
    return game.setup.id, len(people)


@cache
def _position_in(note):
    return None if read_farewell(note)[0] else _position(Note(note).snapshot(None).game)


def simulate(seeds):
    """Fails if a first screen lies, or if all wait. Gives a count of what happened."""
    seen = Counter()
    for seed in seeds:
        try:
            Evening(seed, seen).play()
        except AssertionError as error:
            raise AssertionError(f"seed {seed}: {error}") from error
        seen["games"] += 1
    return seen


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    options = parser.parse_args()
    counts = simulate(range(options.seed, options.seed + options.games))
    sys.stdout.write(", ".join(f"{count} {what}" for what, count in sorted(counts.items())) + "\n")
