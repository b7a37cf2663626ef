"""The files of PyScript, the interpreters and the QR code libraries, taken from npm."""

from collections.abc import Callable
from dataclasses import dataclass

from yahtzee.tools.site.compilers import minify_js
from yahtzee.tools.site.glue import for_the_page
from yahtzee.tools.site.sources import npm_package, read_source


@dataclass(frozen=True)
class Interpreter:
    """A Python for the browser."""

    name: str
    package: str  # on npm
    script_type: str  # as in <script type="mpy">
    bytecode: bool  # whether it takes the output of mpy-cross
    scripts: tuple[str, ...]  # JavaScript modules; PyScript imports the first
    binaries: tuple[str, ...]  # what those fetch
    parts: tuple[str, ...]  # what is built into it, by the name of its notice in static/licences/
    prepare: Callable[[str], str] = str  # applied to the first script

    def files(self) -> dict[str, bytes]:
        """Return the files to serve side by side, by name."""
        directory = npm_package(self.package)
        files = {name: (directory / name).read_bytes() for name in self.scripts + self.binaries}
        entry = self.scripts[0]
        files[entry] = self.prepare(files[entry].decode()).encode()
        return files


DEFAULT_INTERPRETER = "micropython"
INTERPRETERS = {
    "micropython": Interpreter(
        name="micropython",
        package="@micropython/micropython-webassembly-pyscript",
        script_type="mpy",
        bytecode=True,
        scripts=("micropython.mjs",),
        binaries=("micropython.wasm",),
        parts=("re1.5", "uzlib", "python", "uu", "musl"),
        prepare=for_the_page,
    ),
    "pyodide": Interpreter(
        name="pyodide",
        package="pyodide",
        script_type="py",
        bytecode=False,
        scripts=("pyodide.mjs", "pyodide.asm.mjs"),
        binaries=("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"),
        parts=("mpl-2.0", "python", "python-parts", "hacl", "mimalloc", "bzip2", "zstd", "musl"),
    ),
}


def pyscript_files() -> dict[str, bytes]:
    """Return PyScript's entry point, core.js, and what it loads under pyscript.toml, by name."""
    dist = npm_package("@pyscript/core") / "dist"
    # The error plugin is loaded even when it is switched off.
    names = ("core.js", "core-*.js", "error-*.js")
    return {file.name: file.read_bytes() for name in names for file in dist.glob(name)}


def qr_module() -> bytes:
    """Return the library that draws QR codes, as a JavaScript module."""
    source = (npm_package("uqr") / "dist/index.mjs").read_text(encoding="utf-8")
    return minify_js(source, "uqr", "--format=esm").encode()


def late_module(name: str, package: str, file: str) -> bytes:
    """Return static/js/NAME as a JavaScript module, with the file that it imports as `package`."""
    alias = f"--alias:{package}={npm_package(package.partition('/')[0]) / file}"
    options = ("--bundle", "--format=esm", "--legal-comments=none", alias)
    return minify_js(read_source(f"static/js/{name}"), name, *options).encode()
