"""A real Nostr relay on this computer, for `make run` and the tests."""

import json
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Self

from yahtzee.tools.errors import ToolError

_HOST = "127.0.0.1"
_START_SECONDS = 60
_LONGEST_EVENT = 160_000
_VALIDATORS = ("is_not_too_large", "is_signed", "is_recent")


class LocalRelay:
    """Runs `program`, which is PyPI's `nostr-relay`, at `url` while its `with` block lasts.

    It takes `port` if that is free. `settings` are added to the relay's configuration.
    """

    def __init__(self, program: Path, port: int = 0, **settings: object) -> None:
        self._program = program.absolute()
        self._port = _free_port(port)
        self._settings = settings
        self._process: subprocess.Popen[bytes] | None = None
        self._folder = tempfile.TemporaryDirectory(prefix="yahtzee-relay-")
        self.url = f"ws://{_HOST}:{self._port}"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._folder.cleanup()

    def start(self) -> None:
        """Return once it takes connections. Raises `ToolError`."""
        folder = Path(self._folder.name)
        # JSON is YAML too.
        (folder / "config.yaml").write_text(json.dumps(self._configuration()))
        command = [str(self._program), "-c", "config.yaml", "serve", "--use-uvicorn"]
        try:
            with (folder / "log").open("wb") as log:
                self._process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        except OSError as error:
            raise ToolError(f"cannot run {self._program}: {error.strerror}") from error
        deadline = time.monotonic() + _START_SECONDS
        while not self._answers():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                last_line = (folder / "log").read_text().strip().rpartition("\n")[2]
                raise ToolError(f"the relay did not start: {last_line}")
            time.sleep(0.05)

    def kill(self) -> None:
        """End it at once. What it has stored is there when it starts again."""
        if self._process:
            self._process.kill()
            self._process.wait()

    def forget(self) -> None:
        """Delete what it has stored. It must not be running."""
        for file in Path(self._folder.name).glob("events.sqlite3*"):
            file.unlink()

    def _answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((_HOST, self._port)) == 0

    def _configuration(self) -> dict[str, object]:
        return {
            "storage": {
                "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3",
                "validators": [f"nostr_relay.validators.{name}" for name in _VALIDATORS],
            },
            "gunicorn": {"bind": f"{_HOST}:{self._port}", "loglevel": "warning"},
            "max_event_size": _LONGEST_EVENT,
        } | self._settings


def _free_port(wish: int) -> int:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((_HOST, wish))
        except OSError:
            probe.bind((_HOST, 0))
        return int(probe.getsockname()[1])
