"""Relays in memory, and a device's sockets to them: what `static/js/relays.js` is to the page."""

from yahtzee.ui.tasks import Wait


class Relay:
    """It gives `answer` to each post. `delays` lists when a note arrives: never, once or more."""

    def __init__(self):
        self.is_up = True
        self.answer = "ok"
        self.delays = lambda: [5]
        self.stored = {}
        self.sockets = []
        self.posts = []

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
    def __init__(self, relay, secret, device, later):
        self.relay, self.secret, self.device, self.later = relay, secret, device, later
        self.news = ["stored " + text for key, text in relay.stored.items() if key[0] == secret]
        self.news.append("ready")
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

    def post(self, text):
        relay = self.relay
        if self not in relay.sockets:
            return ""
        relay.posts.append(text)
        if relay.answer == "ok":
            relay.stored[self.secret, self.device] = text
            for other in relay.sockets:
                if other is not self and other.secret == self.secret:
                    for delay in relay.delays():
                        other.later(delay, lambda to=other: to.tell("fresh " + text))
        return relay.answer

    def close(self):
        if self in self.relay.sockets:
            self.relay.sockets.remove(self)
        self.hand_over()


class Sockets:
    """One device's. `later(milliseconds, then)` is its clock."""

    def __init__(self, network, later):
        self.network = network
        self.has_signal = True
        self._later = later
        self._open = {}
        self._watchers = []

    def obey(self, order, *details):
        return Wait(lambda resume: getattr(self, "_on_" + order)(resume, *details))

    def close_all(self):
        for socket in self._open.values():
            socket.reader = None
            socket.close()
        self._open, self._watchers = {}, []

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

    def _on_test(self, resume, address, _):
        relay = self._reach(address)
        self._answer(resume, relay.answer if relay else "")

    def _on_open(self, resume, name, address, secret, device):
        self._on_close(lambda _: None, name)
        relay = self._reach(address)
        if relay:
            self._open[name] = Socket(relay, secret, device, self._later)
        self._on_next(resume, name)

    def _on_next(self, resume, name):
        if name in self._open:
            self._open[name].reader = resume
            self._open[name].hand_over()
        else:
            self._answer(resume, "")

    def _on_post(self, resume, name, text):
        self._answer(resume, self._open[name].post(text) if name in self._open else "")

    def _on_close(self, resume, name):
        if name in self._open:
            self._open.pop(name).close()
        self._answer(resume, "")
