"""The two downloads that hold the game's Python.

A pack is gzip, which Zopfli makes 3% smaller. Inside come one line of JSON, {"modules": [[path,
size], ...], "html", "css"}, and then the modules, end to end. static/js/loader.js reads it.
"""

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
        modules = {path.removesuffix(".py") + ".mpy": compile_bytecode(path) for path in paths}
    else:
        modules = {path: read_source(path).encode() for path in paths}
    sizes = [(path, len(content)) for path, content in modules.items()]
    header = json.dumps({"modules": sizes, "html": html, "css": css}, ensure_ascii=False)
    content = b"".join([header.encode(), b"\n", *modules.values()])
    return bytes(zopfli.gzip.compress(content, numiterations=5))
