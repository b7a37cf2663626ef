"""What the build changes in MicroPython's script. docs/building.md gives the reasons."""

from yahtzee.tools.errors import ToolError
from yahtzee.tools.site.compilers import minify_js
from yahtzee.tools.site.longjmp import longjmp_script

_LONGJMP_HOOKS = {
    "{env:wasmImports,": "{env:ownLongjmp.offer(wasmImports),",
    "wasmExports=instance.exports": "wasmExports=ownLongjmp.link(instance.exports)",
}

# Without our `longjmp`, this assertion runs at nearly every step of the interpreter.
_TABLE_CHECK = {"assert(wasmTable.get(funcPtr)==func,": "assert(true,"}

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
    edited = _edit(with_own_longjmp(source), _TABLE_CHECK)
    return minify_js(edited, "micropython.mjs", "--format=esm", *_DEFINITIONS)


def with_own_longjmp(source: str) -> str:
    """Return micropython.mjs with the functions of longjmp.py."""
    return longjmp_script(source) + _edit(source, _LONGJMP_HOOKS)


def _edit(source: str, changes: dict[str, str]) -> str:
    for old, new in changes.items():
        if source.count(old) != 1:
            raise ToolError(f"micropython.mjs has changed: update {old} in {__name__}")
        source = source.replace(old, new)
    return source
