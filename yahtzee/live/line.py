"""One relay, as one live game uses it: staying connected, and getting each turn accepted."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine
    from typing import Any, Protocol

    from yahtzee.play.host import Host

    class Tasks(Protocol):
        """What live play needs of `ui.tasks.Tasks`."""

        def start(self, task: Coroutine[Any, Any, object], name: str = "") -> None: ...
        def has(self, name: str) -> bool: ...
        def cancel(self, name: object) -> None: ...
        def close(self) -> None: ...

    class Caller(Protocol):
        """The session at this end of the line."""

        host: Host
        tasks: Tasks

        def outgoing(self) -> tuple[int, str]: ...
        def hear(self, text: str, is_fresh: bool) -> None: ...
        def line_opened(self, line: "Line") -> None: ...
        def line_changed(self) -> None: ...


# Milliseconds. Each failure doubles the pause before the next try.
_FIRST_PAUSE, _LONGEST_PAUSE = 1_000, 30_000
_LIMITED_PAUSE = 8_000
# How long a relay that has asked us to slow down gets only what must arrive.
_THRIFT_TIME = 120_000


class Line:
    """`accepted` is the latest version of the snapshot for which the relay has said OK.

    `trouble` is "", or else the relay is "down", has "refused" a note, or has "limited" us.
    """

    def __init__(self, caller: "Caller", name: str, opening: tuple[str, str, str]) -> None:
        self.is_open = False
        self.trouble = ""
        self.accepted = -1
        self._caller = caller
        self._name = name
        # The relay's address, the game's secret, and this device's id.
        self._opening = opening
        self._is_due = self._is_owed = False
        self._pause = _FIRST_PAUSE

    @property
    def has_room(self) -> bool:
        """Whether it is worth sending what may be lost."""
        is_thrifty = self._caller.tasks.has("thrift " + self._name)
        return self.is_open and not self.trouble and not is_thrifty

    def connect(self) -> None:
        """Open a new socket, in place of any other."""
        self._pause = _FIRST_PAUSE
        self._caller.tasks.start(self._listen(), "listen " + self._name)

    def hang_up(self) -> None:
        """Close the socket."""
        self._caller.tasks.start(self._hang_up(), "listen " + self._name)

    def post(self, must_arrive: bool) -> None:
        """Send the session's note as it is when the line is free, so that notes merge."""
        self._is_due, self._is_owed = True, self._is_owed or must_arrive
        if self.is_open and not self._caller.tasks.has("post " + self._name):
            self._caller.tasks.start(self._post(), "post " + self._name)

    async def _hang_up(self) -> None:
        await self._caller.host.relay("close", self._name)

    async def _listen(self) -> None:
        caller = self._caller
        while True:
            self._drop()
            news = await caller.host.relay("open", self._name, *self._opening)
            while news:
                kind, _, text = news.partition(" ")
                if kind == "ready":
                    self.is_open = True
                    self.trouble = "" if self.trouble == "down" else self.trouble
                    caller.line_opened(self)
                else:
                    caller.hear(text, kind == "fresh")
                news = await caller.host.relay("next", self._name)
            self._drop()
            self.trouble = "down"
            caller.line_changed()
            await self._back_off()

    def _drop(self) -> None:
        self.is_open = False
        self._caller.tasks.cancel("post " + self._name)

    async def _post(self) -> None:
        caller = self._caller
        # The tap that led here is drawn first.
        await caller.host.sleep(0)
        while self._is_due:
            must_arrive, self._is_due, self._is_owed = self._is_owed, False, False
            version, text = caller.outgoing()
            answer = await caller.host.relay("post", self._name, text)
            if answer == "ok":
                self.accepted, self.trouble, self._pause = version, "", _FIRST_PAUSE
                caller.line_changed()
                continue
            if answer == "limited":
                caller.tasks.start(self._be_thrifty(), "thrift " + self._name)
            if must_arrive or self._is_owed:
                self._is_due = self._is_owed = True
                self.trouble = answer or "down"
                caller.line_changed()
                await (
                    caller.host.sleep(_LIMITED_PAUSE) if answer == "limited" else self._back_off()
                )

    async def _back_off(self) -> None:
        pause, self._pause = self._pause, min(self._pause * 2, _LONGEST_PAUSE)
        await self._caller.host.sleep(pause)

    async def _be_thrifty(self) -> None:
        await self._caller.host.sleep(_THRIFT_TIME)
