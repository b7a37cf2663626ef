"""The licence notices of everything that the site serves."""

import json
import re

from yahtzee.tools.site.runtime import Interpreter
from yahtzee.tools.site.sources import npm_package, read_source


def licence_notices(interpreter: Interpreter) -> str:
    """Return one text: our licence, the interpreter's and its parts', then each npm package's."""
    sections = {
        "This game": read_source("LICENSE"),
        interpreter.package: read_source(f"static/licences/{interpreter.name}.txt"),
    }
    for part in interpreter.parts:
        sections[f"In {interpreter.name}: {part}"] = read_source(f"static/licences/{part}.txt")
    libraries = ("@noble/secp256k1", "uqr", "qr", "inapp-spy")
    for name in ("@pyscript/core", *_bundled_in_pyscript(), *libraries):
        sections[name] = _npm_notice(name)
    rule = "=" * 78
    return "\n".join(
        f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections.items()
    )


def _bundled_in_pyscript() -> list[str]:
    """Return the packages that PyScript's source map names."""
    (source_map,) = (npm_package("@pyscript/core") / "dist").glob("core-*.js.map")
    sources = "\n".join(json.loads(source_map.read_bytes())["sources"])
    return sorted(set(re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)/", sources)))


def _npm_notice(name: str) -> str:
    directory = npm_package(name)
    for file in sorted(directory.glob("LICENSE*")):
        return file.read_text(encoding="utf-8")
    # The package ships no licence file, only the licence's name.
    package = json.loads((directory / "package.json").read_bytes())
    terms = read_source(f"static/licences/{package['license'].lower()}.txt")
    return f"Copyright (c) {package['author']}\n\n{terms}"
