"""Records what a flow does to its phones as lines of Python, to replay them on MicroPython.

The tape knows only the made-up devices: phones, their storage and their relays. It holds each call
that the test makes to one, each attribute that it sets on one, and each look at a page.
"""

import inspect
import json
import sys
import traceback
import warnings

import pytest

from tests.flows.person import Person
from tests.portable import memory, network, phone, playback

_DEVICES = (phone.Phone, memory.Memory) + tuple(
    each
    for _, each in inspect.getmembers(network, inspect.isclass)
    if each.__module__ == network.__name__
)
_PRELUDE = "from tests.portable import memory, network, phone, playback\nthings = {}"


class UnwritableError(Exception):
    """A value that no line of Python can stand for, such as a function."""


class Tape:
    """Records while its `with` block lasts. `answers` holds what each of its `lines` showed."""

    def __init__(self):
        self.lines, self.answers = [_PRELUDE], [""]
        # For each device: how a line names it, and its plain attributes after the latest call.
        self._names, self._states = {}, {}
        self._is_inside = False
        self._patches = pytest.MonkeyPatch()

    def __enter__(self):
        for device in _DEVICES:
            for name, method in list(vars(device).items()):
                if inspect.isfunction(method) and (name == "__init__" or name[0] != "_"):
                    self._patches.setattr(device, name, self._recorded(method))
        draw = Person._draw  # noqa: SLF001

        def look_and_draw(person):
            self._look(playback.shown, person.phone)
            return draw(person)

        self._patches.setattr(Person, "_draw", look_and_draw)
        return self

    def __exit__(self, *_):
        self._patches.undo()
        for device in list(self._names):
            if isinstance(device, phone.Phone):
                self._look(playback.shown, device)
                self._look(playback.left, device)

    def difference(self, interpreter):
        """Where `interpreter` first differs from CPython, in words, or else nothing."""
        theirs = interpreter.run(self.lines)
        if not _difference(self.lines, (self.answers, ""), theirs):
            return ""
        # A test may have done what no tape holds, such as patching the app. So CPython replays too.
        ours = _run_here(self.lines)
        if _difference(self.lines, (self.answers, ""), ours):
            warnings.warn("this flow is replayed only in part", stacklevel=1)
        return _difference(self.lines, ours, theirs)

    def _recorded(self, method):
        def call(device, *arguments, **options):
            if self._is_inside or not sys._getframe(1).f_globals["__name__"].startswith("tests."):  # noqa: SLF001
                return method(device, *arguments, **options)
            self._write_call(device, method.__name__, arguments, options)
            self._is_inside = True
            try:
                return method(device, *arguments, **options)
            finally:
                self._is_inside = False
                self._take_stock()

        return call

    def _write_call(self, device, method, arguments, options):
        self._write_changes()
        try:
            given = [self._source(value) for value in arguments]
            given += [f"{name}={self._source(value)}" for name, value in options.items()]
        except UnwritableError:
            return
        if method == "__init__" and type(device) in _DEVICES:
            name = self._names[device] = f"things[{len(self._names)}]"
            kind = f"{type(device).__module__.rpartition('.')[2]}.{type(device).__name__}"
            self._write(f"{name} = {kind}({', '.join(given)})")
        elif device in self._names:
            self._write(f"{self._names[device]}.{method}({', '.join(given)})")

    def _look(self, function, device):
        if device in self._names:
            self._write_changes()
            line = f"answer = playback.{function.__name__}({self._names[device]})"
            self._write(line, function(device))

    def _write(self, line, answer=""):
        self.lines.append(line)
        self.answers.append(answer)

    def _write_changes(self):
        for device, state in self._states.items():
            now = self._state(device)
            for name, value in now.items():
                if name not in state or value != state[name]:
                    try:
                        self._write(f"{self._names[device]}.{name} = {self._source(value)}")
                    except UnwritableError:
                        continue
            self._states[device] = now

    def _take_stock(self):
        """Name the devices that others have made, and note the state of all."""
        for device in list(self._names):
            self._name_parts(device)
        self._states = {device: self._state(device) for device in self._names}

    def _name_parts(self, device):
        for name, value in _public(device):
            parts = value.items() if isinstance(value, dict) else [(None, value)]
            for key, part in parts:
                if isinstance(part, _DEVICES) and part not in self._names:
                    place = "" if key is None else f"[{key!r}]"
                    alias = self._names[part] = f"things[{len(self._names)}]"
                    self._write(f"{alias} = {self._names[device]}.{name}{place}")
                    self._name_parts(part)

    def _state(self, device):
        return {
            name: value.copy() if isinstance(value, (list, dict)) else value
            for name, value in _public(device)
        }

    def _source(self, value):
        if isinstance(value, _DEVICES) and value in self._names:
            return self._names[value]
        if isinstance(value, dict):
            pairs = [f"{self._source(key)}: {self._source(each)}" for key, each in value.items()]
            return "{" + ", ".join(pairs) + "}"
        if isinstance(value, (list, tuple)):
            items = "".join(self._source(each) + ", " for each in value)
            return f"[{items}]" if isinstance(value, list) else f"({items})"
        if value is None or isinstance(value, (str, bytes, int, float)):
            return repr(value)
        raise UnwritableError


def _public(device):
    return [(name, value) for name, value in vars(device).items() if name[0] != "_"]


def _run_here(lines):
    names, answers = {}, []
    try:
        for line in lines:
            exec(f'answer = ""\n{line}', names)
            answers.append(names["answer"])
    except Exception:  # noqa: BLE001
        return answers, traceback.format_exc()
    return answers, ""


def _difference(lines, ours, theirs):
    for at, (our, their) in enumerate(zip(ours[0], theirs[0])):
        found = our != their and next(_unlike(_read(our), _read(their)), "")
        if found:
            return _told(lines[: at + 1], found)
    reached = min(len(ours[0]), len(theirs[0]))
    if len(ours[0]) != len(theirs[0]):
        return _told(lines[: reached + 1], theirs[1] if len(theirs[0]) == reached else ours[1])
    return ""


def _told(lines, what):
    return "\n".join([what, "", "after:", *[line[:200] for line in lines[-12:]]])


def _read(answer):
    # The two may print the last digit of a float differently.
    return json.loads(answer, parse_float=lambda text: float(f"{float(text):.12g}"))


def _unlike(ours, theirs, path=""):
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        for key in ours:
            yield from _unlike(ours[key], theirs[key], f"{path}/{key}")
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for at, pair in enumerate(zip(ours, theirs)):
            yield from _unlike(*pair, f"{path}/{at}")
    elif ours != theirs or isinstance(ours, bool) != isinstance(theirs, bool):
        yield f"{path} is {ours!r} on CPython, and {theirs!r} on MicroPython"
