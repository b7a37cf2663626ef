"""Imports point only toward the rules."""

import ast
import graphlib
import re
import subprocess
import sys

from yahtzee.tools.site.imports import browser_modules
from yahtzee.tools.site.sources import ROOT, read_source

# A layer may import only from those before it.
_ORDER = """
causes errors rules strategy record link saves i18n
people play live stats practice ui screens web tools
"""
LAYERS = _ORDER.split()
MODULES = {name: path for name, path in browser_modules().items() if name != "yahtzee"}


def imports(path):
    """Every module that a file imports: at its top, in a function, or only for its types."""
    for node in ast.walk(ast.parse(read_source(path))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
            yield from (name if name in MODULES else node.module for name in names)


def layer(module):
    return module.split(".")[1]


def portable_modules():
    return [(module, list(imports(path))) for module, path in MODULES.items()]


def test_imports_point_toward_the_rules():
    backward = [
        (module, imported)
        for module, names in portable_modules()
        for imported in names
        if imported.startswith("yahtzee")
        and LAYERS.index(layer(imported)) > LAYERS.index(layer(module))
    ]
    assert backward == []


def test_no_import_goes_in_a_circle_not_even_for_types():
    order = list(graphlib.TopologicalSorter(dict(portable_modules())).static_order())
    assert order.index("yahtzee.ui.app") < order.index("yahtzee.ui.screen")


def files_with(pattern):
    return {path for path in MODULES.values() if re.search(pattern, read_source(path))}


def test_few_files_outside_the_formats_ask_for_the_mode_or_the_seed():
    askers = files_with(r"(?<!rules)\.(mode|seed)\b")
    assert len({path for path in askers if not re.search("/(record|link)/", path)}) in range(1, 7)


def test_above_the_saves_only_the_referee_writes_one():
    writers = {path for path in files_with(r"shelf\.write\(") if "/saves/" not in path}
    assert writers == {"yahtzee/play/referee.py"}


def test_only_the_web_layer_touches_the_browser_and_nothing_has_its_own_dice_or_clock():
    users = {
        layer(module)
        for module, names in portable_modules()
        for imported in names
        if imported.split(".")[0] in ("js", "pyscript", "random", "time", "datetime", "os")
    }
    assert users == {"web"}


def test_the_package_needs_no_dependency():
    script = (
        "import yahtzee, yahtzee.strategy; print(yahtzee.loads('Yahtzee 1\\nPlayer: A').totals)"
    )
    run = subprocess.run(
        [sys.executable, "-S", "-c", script], cwd=ROOT, capture_output=True, check=True
    )
    assert run.stdout.strip() == b"[0]"
