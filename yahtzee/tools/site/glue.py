"""Takes debugging aids out of the JavaScript that runs MicroPython's WebAssembly.

npm's file comes from a debug build of Emscripten. A release build has none of these.
"""

import re

from yahtzee.tools.errors import ToolError

_RELEASE_FORMS = {
    # Checked at nearly every step of the interpreter.
    r'assert\(wasmTable\.get\(funcPtr\)==func,"[^"]*"\),': "",
    # An import looks for several files that do not exist, and each miss would take a stack trace.
    r"ErrnoError:class extends Error\{.*?\{this\.code=key;break\}\}\}": (
        'ErrnoError:class{name="ErrnoError";constructor(errno){this.errno=errno}}'
    ),
    r"\bERRNO_CODES=\{[^}]*\}": "ERRNO_CODES={}",
    # The names of what the module does not export, kept only to word an error.
    r'\["writeI53ToI64",[^\]]*\]': "[]",
    r'\["run","out","err",[^\]]*\]': "[]",
}


def without_debugging(source: str) -> str:
    """Return micropython.mjs without those aids. Raises `ToolError` if one is not found."""
    for debug, release in _RELEASE_FORMS.items():
        source, count = re.subn(debug, release, source)
        if count != 1:
            raise ToolError(f"micropython.mjs has changed: update {debug} in {__name__}")
    return source
