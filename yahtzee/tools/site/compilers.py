"""Turns readable sources into what is shipped, with esbuild and mpy-cross."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from yahtzee.tools.errors import ToolError
from yahtzee.tools.site.sources import ROOT, npm_package, read_source

# The oldest browsers, as the README gives them: Safari has DecompressionStream since 16.4, and
# Chrome has color-mix() since 111.
BROWSERS = "chrome111,firefox115,safari16.4"


def minify_js(source: str, name: str, *options: str) -> str:
    """Return a shorter script. `name` is for error messages, and `options` are esbuild's."""
    return _esbuild(source, name, "--loader=js", *options)


def join_scripts(paths: list[str]) -> str:
    """Return those scripts of the project as one, which is shorter and runs them in order."""
    imports = "".join(f'import "./{path}";' for path in paths)
    return _esbuild(imports, "scripts", "--bundle", "--format=esm")


def join_styles(paths: list[str]) -> str:
    """Return those style sheets of the project as one, shorter and with its nesting flattened."""
    imports = "".join(f'@import "./{path}";' for path in paths)
    return _esbuild(imports, "styles", "--bundle", "--loader=css")


def minify_html(source: str) -> str:
    """Drop comments and indentation, except in elements that keep their white space."""
    pattern = r"(<(pre|textarea|script|style)\b.*?</\2>)|<!--.*?-->|(?:[ \t]*(\n))+[ \t]*"
    return re.sub(pattern, lambda match: match[1] or match[3] or "", source, flags=re.DOTALL)


def compile_bytecode(path: str) -> bytes:
    """Return a module of the project as MicroPython bytecode, without asserts, types or lines."""
    try:
        import mpy_cross
    except ImportError as error:
        raise ToolError("mpy-cross is missing: run `pip install -e '.[build]'`") from error
    with tempfile.TemporaryDirectory() as scratch:
        source, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        source.write_text(_with_short_names(_without_types(read_source(path))), encoding="utf-8")
        process = mpy_cross.run("-O3", "-s", path, "-o", output, source, stderr=subprocess.PIPE)
        _, errors = process.communicate()
        if process.returncode:
            raise ToolError(f"MicroPython cannot compile {path}:\n{errors.decode()}")
        return output.read_bytes()


def run_npm_program(name: str, *arguments: str, source: str = "") -> str:
    """Run a program that `npm ci` installs, with `source` as its input, and return its output."""
    program = shutil.which(name, path=npm_package("esbuild").parent / ".bin")
    if not program or not shutil.which("node"):
        raise ToolError("building needs Node.js, and the packages that `npm ci` installs")
    command = [program, *arguments]
    run = subprocess.run(
        command, input=source, cwd=ROOT, capture_output=True, encoding="utf-8", check=False
    )
    # A warning is fatal too: esbuild only warns about broken CSS.
    if run.returncode or run.stderr:
        raise ToolError(f"{name} refuses its input:\n{run.stderr}")
    return run.stdout.strip()


def _without_types(source: str) -> str:
    # The compiler drops a block under `if False`. Lines keep their numbers, for its errors.
    return source.replace("TYPE_CHECKING = False\nif TYPE_CHECKING:", "\nif False:")


def _with_short_names(source: str) -> str:
    """Number the module's private constants and functions: bytecode spells out every name."""
    private = re.findall(r"^(?:def |async def |class )?(_[A-Za-z]\w*)", source, flags=re.MULTILINE)
    # An attribute or a method of the same name may be known to another module.
    shared = set(re.findall(r"(?:\.| def )(_\w+)", source))
    numbers = {name: at for at, name in enumerate(private) if name not in shared}
    return re.sub(
        r"\b_\w+", lambda name: f"_{numbers[name[0]]}" if name[0] in numbers else name[0], source
    )


def _esbuild(source: str, name: str, *options: str) -> str:
    settings = ["--minify", "--charset=utf8", f"--target={BROWSERS}", f"--sourcefile={name}"]
    return run_npm_program("esbuild", *settings, *options, source=source)
