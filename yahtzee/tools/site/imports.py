"""Which of the package's modules go to the browser, and which of them an import pulls in."""

import ast
from collections.abc import Iterable, Iterator
from importlib.util import resolve_name

from yahtzee.tools.site.sources import find_sources, read_source


def browser_modules() -> dict[str, str]:
    """Return the path of every module that the page may import, by its dotted name."""
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
        for path in find_sources("yahtzee/**/*.py")
        if not path.startswith(("yahtzee/tools/", "yahtzee/__main__.py"))
    }


def imported_with(roots: Iterable[str], modules: dict[str, str]) -> set[str]:
    """Return those of `modules` that are loaded once `roots` have been imported."""
    loaded: set[str] = set()
    pending = list(roots)
    while pending:
        name = pending.pop()
        if name in modules and name not in loaded:
            loaded.add(name)
            path = modules[name]
            package = path.rpartition("/")[0].replace("/", ".")
            pending.append(name.rpartition(".")[0])
            pending.extend(eager_imports(ast.parse(read_source(path), path), package))
    return loaded


def eager_imports(node: ast.AST, package: str) -> Iterator[str]:
    """Yield each name that may be a module imported as this code of `package` loads."""
    match node:
        case ast.Import(names=aliases):
            yield from (alias.name for alias in aliases)
        case ast.ImportFrom(module=module, names=aliases, level=level):
            origin = resolve_name("." * level + (module or ""), package)
            yield origin
            yield from (f"{origin}.{alias.name}" for alias in aliases)
        case ast.If(test=ast.Name(id="TYPE_CHECKING"), orelse=otherwise):
            for child in otherwise:
                yield from eager_imports(child, package)
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            return
        case _:
            for part in ast.iter_child_nodes(node):
                yield from eager_imports(part, package)
