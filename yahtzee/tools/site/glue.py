"""What the build changes in MicroPython's script. docs/building.md gives the reasons."""

from yahtzee.tools.errors import ToolError
from yahtzee.tools.site.compilers import minify_js
from yahtzee.tools.site.longjmp import longjmp_script

_LONGJMP_HOOKS = {
    "{env:wasmImports,": "{env:ownLongjmp.offer(wasmImports),",
    "wasmExports=instance.exports": "wasmExports=ownLongjmp.link(instance.exports)",
}

_DEFINITIONS = (
    # It refuses a browser that names an old version, as Chrome on an iPad always does.
    "--define:navigator.userAgent=false",
    # Its one download is the WebAssembly, whose bytes the loader counts.
    "--define:fetch=loader.interpreter",
    # This drops what is for Node.js.
    "--define:process=undefined",
    "--define:globalThis.process=undefined",
)


def for_the_page(source: str) -> str:
    """Return micropython.mjs as the site serves it."""
    return minify_js(with_own_longjmp(source), "micropython.mjs", "--format=esm", *_DEFINITIONS)


def with_own_longjmp(source: str) -> str:
    """Return micropython.mjs with the functions of longjmp.py."""
    for place, hook in _LONGJMP_HOOKS.items():
        if source.count(place) != 1:
            raise ToolError(f"micropython.mjs has changed: update {place} in {__name__}")
        source = source.replace(place, hook)
    return longjmp_script(source) + source
