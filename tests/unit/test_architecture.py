"""Imports point only toward the rules."""

import ast
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
# Whatever is not named here is a rule. A layer may import only from those before it.
LAYERS = (
    "rules",
    "strategy",
    "record",
    "link",
    "saves",
    "i18n",
    "stats",
    "view",
    "controller",
    "web",
)


def imports(path):
    """The modules that a file imports when it runs."""
    tree = ast.parse(path.read_text("utf-8"))
    tree.body = [node for node in tree.body if "if TYPE_CHECKING" not in ast.unparse(node)[:20]]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def layer(module):
    name = module.split(".")[1]
    return name if name in (*LAYERS, "tools") else "rules"


def portable_modules():
    for path in sorted((ROOT / "yahtzee").rglob("*.py")):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        if layer(module) != "tools" and module not in ("yahtzee.__init__", "yahtzee.__main__"):
            yield module, list(imports(path))


def test_imports_point_toward_the_rules():
    order = (*LAYERS, "tools")
    backward = [
        (module, imported)
        for module, names in portable_modules()
        for imported in names
        if imported.startswith("yahtzee.")
        and order.index(layer(imported)) > order.index(layer(module))
    ]
    assert backward == []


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
