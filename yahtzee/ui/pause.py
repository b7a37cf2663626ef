"""The moment after a move, in which it is seen and the rest of a double tap does nothing."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.host import Host
    from yahtzee.ui.tasks import Tasks

# Milliseconds for the second half of a "tap", for dice to "tumble", and to "write" a box.
_TIMES = {"tap": 400, "tumble": 500, "write": 800}


class Pause:
    """`kind` is what a screen is pausing for, or "" when it is not."""

    def __init__(self, tasks: "Tasks", host: "Host", moves: tuple[str, ...]) -> None:
        self._tasks = tasks
        self._host = host
        self._moves = moves
        self._ignored: tuple[str, ...] = ()
        self.kind = ""

    def start(self, kind: str = "tap", ignored: tuple[str, ...] | None = None) -> None:
        """Pause, and ignore those actions, or else all moves, for as long as a double tap takes.

        With reduced motion, there is no animation to wait for.
        """
        self._ignored = self._moves if ignored is None else ignored
        self.kind = kind if self._host.has("motion") else "tap"
        self._tasks.start(self._run(), "pause")

    def ignores(self, action: str) -> bool:
        """Whether `action` would be the second half of a double tap."""
        return action in self._ignored

    def listen(self) -> None:
        """Another tap has come between: what follows is no double tap."""
        self._ignored = ()

    def end(self) -> None:
        """Cut the pause short."""
        self._tasks.cancel("pause")
        self.kind, self._ignored = "", ()

    async def _run(self) -> None:
        await self._host.sleep(_TIMES["tap"])
        self.listen()
        if self.kind != "tap":
            await self._host.sleep(_TIMES[self.kind] - _TIMES["tap"])
        self.kind = ""
