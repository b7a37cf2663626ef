"""The portable tests pass on the browser's interpreters too."""

import importlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.interpreter import Interpreter

PORTABLE = Path(__file__).parent / "portable"
each_file = pytest.mark.parametrize(
    "file", sorted(PORTABLE.glob("test_*.py")), ids=lambda file: file.stem
)


def names_in(file):
    on_cpython = importlib.import_module(f"tests.portable.{file.stem}")
    return [name for name in vars(on_cpython) if name.startswith("test_")]


@pytest.fixture(scope="session")
def pyodide():
    with Interpreter("pyodide", "pyodide") as interpreter:
        yield interpreter


# Each file gets a MicroPython of its own, whose heap starts as small as a page's.
@each_file
@pytest.mark.parametrize("as_in_chromium", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_portable_file_passes_on_micropython(file, as_in_chromium, chromiums_script):
    script = {"MICROPYTHON_SCRIPT": chromiums_script} if as_in_chromium else {}

    run = subprocess.run(
        ["node", PORTABLE / "run.mjs", "micropython", file],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=os.environ | {"PYTHON": sys.executable} | script,
        check=False,
    )

    assert run.returncode == 0, run.stdout
    assert {f"PASSED {name}" for name in names_in(file)} <= set(run.stdout.splitlines())


@pytest.mark.slow
@each_file
def test_portable_file_passes_on_pyodide(file, pyodide):
    calls = [f"suite.{name}()" for name in names_in(file)]
    answers, error = pyodide.run([f"import tests.portable.{file.stem} as suite", *calls])
    assert len(answers) == 1 + len(calls), error
