"""The replay on MicroPython notices what it is there to notice."""

import json

import pytest

from tests.flows.tape import Tape

pytestmark = pytest.mark.slow


@pytest.fixture
def _same_on_micropython():
    """These tests make their own tapes."""


def test_a_page_that_differs_on_micropython_is_noticed(person, micropython):
    with Tape() as tape:
        person().tap("start", "roll")
    assert tape.difference(micropython) == ""
    tape.lines += [
        "import sys; things[0].tap('die', '0' if sys.implementation.name == 'cpython' else '1')",
        "answer = playback.shown(things[0])",
    ]
    with pytest.warns(UserWarning, match="only in part"):
        assert " on CPython, and " in tape.difference(micropython)


def test_an_error_on_micropython_alone_is_noticed(micropython):
    tape = Tape()
    tape.lines.append("import dataclasses")
    tape.answers.append("")
    assert "ImportError" in tape.difference(micropython)


def test_what_a_test_sets_on_a_phone_is_replayed(person, micropython):
    with Tape() as tape:
        me = person()
        me.phone.day = "2040-01-01"
        me.tap("daily", "roll")
    answers, _ = micropython.run(tape.lines)
    assert "Seed: 2040-01-01" in answers[-1]
    assert json.loads(answers[-1]) == json.loads(tape.answers[-1])
