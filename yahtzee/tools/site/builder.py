"""Builds the site from a clone of the project. docs/building.md describes the result."""

import html
import json
import os
import re
import tomllib
from pathlib import PurePosixPath
from typing import Any

from yahtzee.rules import SHEETS
from yahtzee.tools.site.assets import Assets, fingerprint, integrity
from yahtzee.tools.site.compilers import minify_js
from yahtzee.tools.site.notices import licence_notices
from yahtzee.tools.site.packs import first_keys, make_pack, split_modules
from yahtzee.tools.site.page import Page, json_script
from yahtzee.tools.site.relays import relays_module
from yahtzee.tools.site.runtime import (
    INTERPRETERS,
    Interpreter,
    late_module,
    pyscript_files,
    qr_module,
)
from yahtzee.tools.site.sources import ROOT, find_sources, read_source
from yahtzee.tools.site.words import compile_language, entries, languages

# A page that cannot fetch its words must still be able to say so.
_LAST_RESORT = ("status.failed", "status.failed_help", "retry")
_APP_LINKS = (
    '<link rel="manifest" href="manifest.webmanifest">'
    '<link rel="apple-touch-icon" href="static/icons/apple-180.png">'
)

# The core pack is awaited here, and not listed in PyScript's configuration, so that it downloads
# while PyScript compiles its own package.
_START = """
from js import loader
try:
    await loader.core()
    from yahtzee.web.main import start
    start()
except Exception:
    loader.fail()
    raise
"""


def build_site(interpreter_name: str) -> dict[str, bytes]:
    """Return the site's files by path. The same sources always give the same bytes."""
    interpreter = INTERPRETERS[interpreter_name]
    assets = Assets()
    page = Page()
    pyscript = assets.add_directory("pyscript", pyscript_files())
    runtime = assets.add_directory(interpreter.name, interpreter.files())
    binaries = [f"{runtime}/{name}" for name in interpreter.binaries]
    scripts = [path for path in assets.files if path not in binaries]

    listing = {
        "scriptType": interpreter.script_type,
        "scripts": [f"{pyscript}/core.js", f"{runtime}/{interpreter.scripts[0]}"],
        "binaries": [_sized(assets, path) for path in binaries],
        "languages": _add_languages(assets),
        **_add_game(assets, page, interpreter),
    }
    links = _preloads(scripts, binaries) + _APP_LINKS + _favicon()
    python = _python_markup(interpreter, f"{runtime}/{interpreter.scripts[0]}", pyscript)

    def entry_files(version: str) -> dict[str, bytes]:
        head = json_script("site-files", listing | {"version": version})
        text = page.render(head=head, links=links, preview=_preview(), python=python)
        return {
            "index.html": _link_icons(assets, text),
            "manifest.webmanifest": _link_icons(assets, _manifest()),
            "safari.webmanifest": _link_icons(assets, _manifest("start_url")),
        }

    # These files name every asset by its hash, so they stand for the whole site.
    version = fingerprint(entry_files("") | {"sw.js": read_source("sw.js").encode()})
    files = assets.files | entry_files(version)
    return files | {"sw.js": _service_worker(version, files)}


def _add_game(assets: Assets, page: Page, interpreter: Interpreter) -> dict[str, object]:
    """Add what loader.js fetches for the game, and return the addresses."""
    core_modules, more_modules = split_modules()
    core = make_pack(core_modules, bytecode=interpreter.bytecode)
    more = make_pack(
        more_modules, bytecode=interpreter.bytecode, html=page.later_html, css=page.later_css
    )
    return {
        "core": _sized(assets, assets.add("core.bin", core)),
        "more": assets.add("more.bin", more),
        "tables": {
            PurePosixPath(path).name: assets.add(path, (ROOT / path).read_bytes())
            for path in find_sources("yahtzee/strategy/tables/*.bin")
        },
        "qr": assets.add("uqr.js", qr_module()),
        "camera": assets.add("camera.js", late_module("camera.js", "qr/decode.js", "decode.js")),
        "device": assets.add("device.js", late_module("device.js", "inapp-spy", "dist/index.mjs")),
        "relays": assets.add("relays.js", relays_module()),
        "notices": assets.add("licences.txt", licence_notices(interpreter).encode()),
    }


def _add_languages(assets: Assets) -> dict[str, object]:
    """Add each language's two files, and return what the page knows of it before it has them."""
    keys = first_keys()
    listing: dict[str, object] = {}
    for language in languages():
        first, rest = compile_language(language, keys)
        listing[language] = {
            "name": entries(language)["language.name"],
            "first": assets.add(f"words-{language}.json", first.encode()),
            "rest": assets.add(f"words-{language}-rest.json", rest.encode()),
            "words": {key: entries(language)[key] for key in _LAST_RESORT},
        }
    return listing


def _manifest(without: str = "") -> str:
    """Return the manifest, with its description in each language for browsers that choose."""
    manifest = json.loads(read_source("manifest.webmanifest"))
    manifest.pop(without, None)
    described = {language: entries(language)["page.description"] for language in languages()}
    return json.dumps(manifest | {"description_localized": described}, ensure_ascii=False)


def _sized(assets: Assets, path: str) -> dict[str, object]:
    return {"url": path, "size": len(assets.files[path])}


def _preloads(scripts: list[str], binaries: list[str]) -> str:
    return "".join(
        [f'<link rel="modulepreload" href="{path}">' for path in scripts]
        + [f'<link rel="preload" as="fetch" href="{path}">' for path in binaries]
    )


def _favicon() -> str:
    """Return the tab's icon, inline: a file would be asked for at each entry of the history."""
    drawing = read_source("static/icons/icon.svg").replace("\n", "").replace("#", "%23")
    return f"<link rel=\"icon\" href='data:image/svg+xml,{drawing}'>"


def _preview() -> str:
    """Return the image of a link's preview. Some chat apps take only a whole address."""
    site = os.environ.get("SITE_URL", "")
    folder = html.escape(site.rstrip("/") + "/") if site else ""
    return f'<meta property="og:image" content="{folder}static/icons/icon-512.png">'


def _python_markup(interpreter: Interpreter, entry: str, pyscript: str) -> str:
    config = tomllib.loads(read_source("pyscript.toml"))
    # PyScript loads the plugins of both kinds of script, even of one that the page does not use.
    configs = {other.script_type: {"plugins": config["plugins"]} for other in INTERPRETERS.values()}
    configs[interpreter.script_type] = config | {"interpreter": f"./{entry}"}
    elements = "".join(
        f"<{kind}-config>{html.escape(json.dumps(settings), quote=False)}</{kind}-config>"
        for kind, settings in configs.items()
    )
    return (
        f'<div hidden>{elements}<script type="{interpreter.script_type}">{_START}</script></div>'
        f'<script type="module" src="{pyscript}/core.js"></script>'
    )


def _link_icons(assets: Assets, text: str) -> bytes:
    """Add the icons that `text` names, and return it with their addresses."""
    return re.sub(
        r"static/icons/[\w.-]+",
        lambda match: assets.add(match[0], (ROOT / match[0]).read_bytes()),
        text,
    ).encode()


def is_optional(path: str) -> bool:
    """Return whether that is another sheet's table, which the offline copy keeps once used."""
    sheets = [name for name, rules in SHEETS.items() if not rules.is_classic]
    return PurePosixPath(path).name.partition(".")[0].removeprefix("chances-") in sheets


def _service_worker(version: str, files: dict[str, bytes]) -> bytes:
    build: dict[str, Any] = {"version": version, "files": {}, "optional": {}}
    for path in sorted(files):
        build["optional" if is_optional(path) else "files"][path] = integrity(files[path])
    return minify_js(f"const BUILD = {json.dumps(build)};{read_source('sw.js')}", "sw.js").encode()
