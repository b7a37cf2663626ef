"""Imports point only toward the rules."""

import ast
import graphlib
import re
import subprocess
import sys

from yahtzee.tools.site.imports import browser_modules
from yahtzee.tools.site.sources import ROOT, find_sources, read_source

# A layer may import only from those before it.
_ORDER = """
causes errors days host draws rules strategy record link i18n library
relays play live circles stats practice inbox ui screens web tools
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
            yield from {name if name in MODULES else node.module for name in names}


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


def circle_in(pairs):
    """The members of a circle among those pairs of importer and imported, if there is one."""
    sorter = graphlib.TopologicalSorter()
    for importer, imported in pairs:
        sorter.add(importer, imported)
    try:
        sorter.prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


def test_no_import_goes_in_a_circle_not_even_for_types():
    pairs = [(module, imported) for module, names in portable_modules() for imported in names]
    assert circle_in(pairs) == []
    assert circle_in([*pairs, ("yahtzee.ui.app", "yahtzee.ui.screen")])


def files_with(pattern):
    return {path for path in MODULES.values() if re.search(pattern, read_source(path))}


def test_no_screen_asks_for_the_mode_or_the_seed_which_is_for_the_ways_to_play():
    askers = files_with(r"(?<!rules)\.(mode|seed)\b")
    assert "yahtzee/play/ways.py" in askers
    assert {path for path in askers if re.search("/(ui|screens|web)/", path)} == set()


def imports_between_screens():
    """The two folders of each import from one screen's folder into another's."""
    return [
        (module.split(".")[2], imported.split(".")[2])
        for module, path in MODULES.items()
        if module.startswith("yahtzee.screens.")
        for imported in imports(path)
        if imported.startswith("yahtzee.screens.")
        and imported.split(".")[2] != module.split(".")[2]
    ]


def test_screens_seldom_import_from_each_other():
    pairs = imports_between_screens()
    assert ("challenge", "table") in pairs
    assert len(pairs) <= 25


def test_no_folders_of_screens_import_each_other_in_a_circle():
    assert circle_in(imports_between_screens()) == []


def test_no_class_is_more_than_three_deep():
    classes = [
        (node.name, [ast.unparse(base).rpartition(".")[2] for base in node.bases])
        for path in find_sources("yahtzee/**/*.py")
        for node in ast.walk(ast.parse(read_source(path)))
        if isinstance(node, ast.ClassDef)
    ]

    def depth(name):
        """Counts only our own classes. Of two with one name, it takes the deeper."""
        found = [bases for each, bases in classes if each == name]
        return 1 + max([0] + [depth(base) for bases in found for base in bases]) if found else 0

    assert depth("ChallengeScreen") == 3
    assert [name for name, _ in classes if depth(name) > 3] == []


def test_only_the_library_writes_people_games_and_practice():
    writers = files_with(r"store\.(put|remove)\b")
    assert "yahtzee/library/games.py" in writers
    # These keep where a tab is, and the device's relays.
    assert {path for path in writers if "/library/" not in path} == {
        "yahtzee/ui/app.py",
        "yahtzee/live/device.py",
    }


def test_above_the_library_only_the_referee_has_a_save_written():
    writers = {path for path in files_with(r"games\.write\(") if "/library/" not in path}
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
