"""Relays in memory, and a device's sockets to them: what `static/js/relays.js` is to the page."""

from yahtzee.ui.tasks import Wait

_PATIENCE, _TURN = 8_000, 11_000


class Relay:
    """Its attributes switch its faults on. `posts` has the text of each post, taken or not."""

    def __init__(self):
        self.is_up = True
        # "ok", or the word with which it refuses each post; and the same for subscriptions.
        self.answer = self.answer_to_readers = "ok"
        # Whether it never answers a post, and whether it stores one to which it says OK.
        self.hangs, self.keeps = False, True
        # The longest text that it takes, and how many posts a minute from one IP address.
        self.longest = self.per_minute = None
        # When a post reaches a listener: never, once or more.
        self.delays = lambda: [5]
        # The text and the days to live, by secret and slot.
        self.stored = {}
        self.sockets = []
        self.posts = []
        self._recent = []

    def take(self, text, ip, later):
        self.posts.append(text)
        if self.answer != "ok":
            return self.answer
        if self.longest and len(text) > self.longest:
            return "invalid"
        if self.per_minute:
            if self._recent.count(ip) >= self.per_minute:
                return "rate-limited"
            self._recent.append(ip)
            later(60_000, lambda: self._recent.remove(ip))
        return "ok"

    def grow_older(self, days):
        self.stored = {key: held for key, held in self.stored.items() if not 0 < held[1] <= days}

    def kill(self):
        self.is_up = False
        for socket in list(self.sockets):
            socket.close()


class Network:
    """`contacts` lists every address that any device has tried."""

    def __init__(self, *addresses):
        self.relays = {address: Relay() for address in addresses}
        self.contacts = []


class Socket:
    def __init__(self, relay, later):
        self.relay, self.later = relay, later
        self.news = ["open"]
        self.subscriptions = {}
        self.wills = {}
        self.reader = None
        relay.sockets.append(self)

    def tell(self, news):
        self.news.append(news)
        self.hand_over()

    def hand_over(self):
        is_open = self in self.relay.sockets
        if self.reader and (self.news or not is_open):
            reader, self.reader, news = self.reader, None, self.news.pop(0) if is_open else ""
            self.later(0, lambda: reader(news))

    def listen(self, name, secret, only):
        if self.relay.answer_to_readers != "ok":
            self.tell(f"closed {name} {self.relay.answer_to_readers}")
            return
        self.subscriptions[name] = (secret, only)
        slots = [key[1] for key in self.relay.stored if key[0] == secret and only in ("", key[1])]
        for slot in slots[:64]:
            self.tell(f"stored {name} {slot} {self.relay.stored[secret, slot][0]}")
        self.tell("ready " + name)

    def hear(self, secret, slot, text):
        for name, wish in self.subscriptions.items():
            if wish in ((secret, ""), (secret, slot)):
                self.tell(f"fresh {name} {slot} {text}")

    def read(self, secret, slot):
        answer = self.relay.answer_to_readers
        return (
            "held " + self.relay.stored.get((secret, slot), [""])[0] if answer == "ok" else answer
        )

    def post(self, ip, secret, slot, days, text):
        relay = self.relay
        answer = relay.take(text, ip, self.later)
        if answer == "ok" and not relay.hangs:
            if relay.keeps:
                relay.stored[secret, slot] = (text, int(days))
            for other in relay.sockets:
                for delay in relay.delays() if other is not self else ():
                    other.later(delay, lambda to=other: to.hear(secret, slot, text))
        return answer

    def close(self):
        if self in self.relay.sockets:
            self.relay.sockets.remove(self)
        self.hand_over()


class Sockets:
    """One device's. `later(milliseconds, then)` is its clock. Devices share an `ip` at first."""

    def __init__(self, network, later):
        self.network = network
        self.has_signal = True
        self.ip = "home"
        self._later = later
        self._open = {}
        self._watchers = []
        self._turns = {}

    def obey(self, order, *details):
        return Wait(lambda resume: getattr(self, "_on_" + order)(resume, *details))

    def close_all(self):
        for socket in self._open.values():
            socket.reader = None
            socket.close()
        self._open, self._watchers, self._turns = {}, [], {}

    def close_page(self):
        for socket in self._open.values():
            for will in socket.wills.values():
                if will[-1] and socket in socket.relay.sockets:
                    socket.post(self.ip, *will)
        self.close_all()

    def lose_signal(self):
        self.has_signal = False
        for socket in self._open.values():
            socket.close()

    def show_page(self, state):
        watchers, self._watchers = self._watchers, []
        for resume in watchers:
            self._answer(resume, state)

    def _answer(self, resume, answer):
        self._later(0, lambda: resume(answer))

    def _reach(self, address):
        self.network.contacts.append(address)
        relay = self.network.relays.get(address)
        return relay if relay and relay.is_up and self.has_signal else None

    def _on_list(self, resume):
        self._answer(resume, " ".join(["relays"] + sorted(self.network.relays)))

    def _on_page(self, resume):
        self._watchers.append(resume)

    def _on_turn(self, resume, address):
        self._turns.setdefault(address, []).append(resume)
        if len(self._turns[address]) == 1:
            self._give_turn(self._turns[address])

    def _give_turn(self, waiting):
        self._answer(waiting[0], "turn")
        self._later(_TURN, lambda: waiting.pop(0) and waiting and self._give_turn(waiting))

    def _on_test(self, resume, address, _):
        relay = self._reach(address)
        answer = relay.take("test", self.ip, self._later) if relay and not relay.hangs else ""
        self._answer(resume, "forgotten" if answer == "ok" and not relay.keeps else answer)

    def _on_open(self, resume, address):
        self._on_close(lambda _: None, address)
        relay = self._reach(address)
        if relay:
            self._open[address] = Socket(relay, self._later)
        self._on_next(resume, address)

    def _on_next(self, resume, address):
        if address in self._open:
            self._open[address].reader = resume
            self._open[address].hand_over()
        else:
            self._answer(resume, "")

    def _on_listen(self, resume, address, *details):
        if self._working(address):
            self._open[address].listen(*details)
        self._answer(resume, "")

    def _on_ignore(self, resume, address, name):
        if self._working(address):
            self._open[address].subscriptions.pop(name, None)
        self._answer(resume, "")

    def _on_read(self, resume, address, *details):
        self._answer(resume, self._open[address].read(*details) if self._working(address) else "")

    def _on_post(self, resume, address, *details):
        socket = self._working(address)
        answer = socket.post(self.ip, *details) if socket else ""
        if socket and socket.relay.hangs:
            self._later(_PATIENCE, socket.close)
            self._later(_PATIENCE, lambda: resume(""))
        else:
            self._answer(resume, answer)

    def _on_will(self, resume, address, *details):
        if self._working(address):
            self._open[address].wills[details[0]] = details
        self._answer(resume, "")

    def _on_close(self, resume, address):
        if address in self._open:
            self._open.pop(address).close()
        self._answer(resume, "")

    def _working(self, address):
        socket = self._open.get(address)
        return socket if socket and socket in socket.relay.sockets else None
