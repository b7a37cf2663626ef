"""The floor: one line of Python on the game's runtime, as npm ships it."""

from yahtzee.tools.site.runtime import INTERPRETERS
from yahtzee.tools.site.sources import npm_package

DONE = "body[data-ready]"

_PAGE = """<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Floor</title>
<link rel="modulepreload" href="micropython.mjs">
<link rel="preload" as="fetch" href="micropython.wasm" crossorigin>
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="mpy" config='{"interpreter": "./micropython.mjs"}'>
import js; js.document.body.append("Ready"); js.document.body.setAttribute("data-ready", "")
</script>
"""


def floor_site() -> dict[str, bytes]:
    """Return the floor's files by path."""
    interpreter = INTERPRETERS["micropython"]
    files = {"index.html": _PAGE.encode()}
    for name in interpreter.scripts + interpreter.binaries:
        files[name] = (npm_package(interpreter.package) / name).read_bytes()
    for file in (npm_package("@pyscript/core") / "dist").glob("*.js"):
        files[f"pyscript/{file.name}"] = file.read_bytes()
    return files
