"""The MicroPython side of `benchmarks.growing`: the app on the test phone, one call at a time."""

import gc

from js import device

from tests.portable.phone import Phone

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# The action that starts each job, and the dialog that does it.
_JOBS = {
    "restore": (["file"], "restore"),
    "games": (["open", "games"], "games"),
    "statistics": (["open", "progress"], "progress"),
    "cached": (["open", "progress"], "progress"),
}
_GC_THRESHOLD = 500_000  # as the build sets it


class Storage:
    """The texts stay in JavaScript, as in a browser, and are listed in the order they came in."""

    def get(self, key: str) -> str | None:
        return device.get(key) or None

    def put(self, key: str, text: str) -> bool:
        return bool(device.put(key, text))

    def remove(self, key: str) -> None:
        device.remove(key)

    def keys(self, prefix: str, holding: str = "") -> list[str]:
        keys: str = device.keys(prefix, holding)
        return keys.split("\n") if keys else []

    def used(self) -> int:
        return int(device.used())


class TimedPhone(Phone):
    """Its slices of work follow a real clock, and its file is the backup in JavaScript."""

    def ticks(self) -> float:
        return float(device.ticks())

    def file_starts_with(self, title: str) -> bool:
        return str(device.part(0)).startswith(title)

    def file_parts(self, _: str) -> int:
        return int(device.parts())

    def file_part(self, index: int, _: int) -> str:
        return str(device.part(index))

    def calls(self, job: str) -> "Iterator[bool]":
        """Do `job`, and yield after each of the calls that a browser would make."""
        action, dialog = _JOBS[job]
        self.tap(*action, wait=0)
        while self.app.front.name != dialog or self.app.busy:
            yield True
            times = [time for time, _ in self._due]
            self.clock, then = self._due.pop(times.index(min(times)))
            then()
            self._draw()


def main() -> None:
    """Hand JavaScript the two functions that it times the jobs with."""
    current: list[Iterator[bool]] = []

    def begin(job: str) -> None:
        current[:] = [TimedPhone(Storage()).wait(10).calls(job)]

    def step() -> bool:
        for _ in current[0]:
            return True
        return False

    gc.threshold(_GC_THRESHOLD)  # type: ignore[attr-defined]
    device.measure(begin, step)


if __name__ == "__main__":
    main()
