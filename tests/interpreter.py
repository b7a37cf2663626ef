"""MicroPython or Pyodide under Node, started once for many tests."""

import json
import subprocess
from base64 import b64encode
from pathlib import Path

from yahtzee.tools.site.sources import ROOT


class Interpreter:
    """Has a copy of yahtzee/ and tests/. `script` is the module that Node imports for it."""

    def __init__(self, name, script):
        command = ["node", Path(__file__).with_suffix(".mjs"), name, script]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._node = subprocess.Popen(command, encoding="utf-8", **pipes)
        self._send({path: b64encode(content).decode() for path, content in _files().items()})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._node.communicate()

    def run(self, statements):
        """What each statement left in `answer`, and the traceback of the first to fail, if any."""
        self._send(statements)
        outcome = json.loads(self._node.stdout.readline())
        return outcome["answers"], outcome["error"]

    def _send(self, request):
        self._node.stdin.write(json.dumps(request) + "\n")
        self._node.stdin.flush()


def _files():
    from tests.portable.catalogues import CATALOGUES, NAMES

    files = {
        file.relative_to(ROOT).as_posix(): file.read_bytes()
        for folder in ("yahtzee", "tests")
        for file in (ROOT / folder).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    }
    compiled = f"CATALOGUES = {CATALOGUES!r}\nNAMES = {NAMES!r}\n"
    return files | {"tests/portable/catalogues.py": compiled.encode()}
