"""What takes time, as coroutines that can be cancelled. They are driven by hand, not by asyncio,
so that the page is drawn after each step and a test can hold the clock.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine, Generator
    from typing import Any

    Task = Coroutine[Any, Any, object]


class Wait:
    """Something to await. `begin` gets a function, and calls it later with the result."""

    def __init__(self, begin: "Callable[[Callable[[Any], None]], None]") -> None:
        self.begin = begin

    def __await__(self) -> "Generator[Wait, Any, Any]":
        return (yield self)

    # What `await` looks for on MicroPython.
    __iter__ = __await__


class Tasks:
    """The coroutines of one owner. `before_step` is called whenever one is about to go on."""

    def __init__(self, before_step: "Callable[[], object]") -> None:
        self._before_step = before_step
        self._waiting: dict[object, Task] = {}
        self._running: list[Task] = []
        self._closed = False

    def start(self, task: "Task", name: str = "") -> None:
        """Run `task` up to its first wait. It replaces any other task of that name."""
        self.cancel(name)
        if self._closed:
            task.close()
        else:
            self._waiting[name or id(task)] = task
            self._step(name or id(task), task, None)

    def has(self, name: str) -> bool:
        """Whether a task of that name has yet to end."""
        return name in self._waiting

    def cancel(self, name: object) -> None:
        """Stop that task where it waits, if there is one. Its `finally` clauses run."""
        task = self._waiting.pop(name, None)
        if task and task not in self._running:
            task.close()

    def close(self) -> None:
        """Cancel every task, and any that is started from now on."""
        self._closed = True
        for name in list(self._waiting):
            self.cancel(name)

    def _step(self, name: object, task: "Task", result: object) -> None:
        self._running.append(task)
        try:
            wait = task.send(result)
        except StopIteration:
            wait = None
        finally:
            self._running.remove(task)
        if self._waiting.get(name) is not task:
            # It was cancelled by something that it did itself.
            task.close()
        elif wait is None:
            del self._waiting[name]
        else:
            wait.begin(lambda result: self._resume(name, task, result))

    def _resume(self, name: object, task: "Task", result: object) -> None:
        self._before_step()
        if self._waiting.get(name) is task:
            self._step(name, task, result)
