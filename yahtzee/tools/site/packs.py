"""The two downloads that hold the game's Python.

A pack is gzip, which Zopfli makes 3% smaller. Inside come one line of JSON, {"modules": [[path,
size of head, size of rest], ...], "html", "css"}, then all the heads, then all the rests.
A head is a bytecode file's table of names. Side by side, those make the pack 4% smaller.
static/js/loader.js reads it.
"""

import io
import json

import zopfli.gzip

from yahtzee.tools.site.compilers import compile_bytecode
from yahtzee.tools.site.imports import browser_modules, imported_with
from yahtzee.tools.site.markup import Markup
from yahtzee.tools.site.sources import read_source
from yahtzee.tools.site.words import keys_named_in
from yahtzee.ui.app import FIRST_SCREENS

# Screens are imported by name, which no reading of the source can follow.
_STARTUP_MODULES = ["yahtzee.web.main"] + [f"yahtzee.screens.{n}.screen" for n in FIRST_SCREENS]


def split_modules() -> tuple[list[str], list[str]]:
    """Return the paths of the modules needed until the first roll, and those of all the others."""
    modules = browser_modules()
    core = imported_with(_STARTUP_MODULES, modules)
    return (
        [path for name, path in modules.items() if name in core],
        [path for name, path in modules.items() if name not in core],
    )


def first_keys() -> set[str]:
    """Return the keys of the words that may be needed before the second pack has come."""
    return keys_named_in([Markup().first, *map(read_source, split_modules()[0])])


def make_pack(paths: list[str], *, bytecode: bool, html: str = "", css: str = "") -> bytes:
    """Return a pack of these modules, with markup and styles to add to the page."""
    if bytecode:
        modules = {
            path.removesuffix(".py") + ".mpy": _split(compile_bytecode(path)) for path in paths
        }
    else:
        modules = {path: (b"", read_source(path).encode()) for path in paths}
    sizes = [(path, len(head), len(rest)) for path, (head, rest) in modules.items()]
    header = json.dumps({"modules": sizes, "html": html, "css": css}, ensure_ascii=False)
    heads, rests = zip(*modules.values())
    content = b"".join([header.encode(), b"\n", *heads, *rests])
    return bytes(zopfli.gzip.compress(content, numiterations=5))


def _split(bytecode: bytes) -> tuple[bytes, bytes]:
    """Cut a .mpy file after its table of names. py/persistentcode.c in MicroPython reads it."""
    file = io.BytesIO(bytecode)

    def number(so_far: int = 0) -> int:
        (byte,) = file.read(1)
        return number((so_far | byte & 127) << 7) if byte > 127 else so_far | byte

    file.seek(4)
    names, _constants = number(), number()
    for _ in range(names):
        size, is_built_in = divmod(number(), 2)
        file.read(0 if is_built_in else size + 1)
    return bytecode[: file.tell()], file.read()
