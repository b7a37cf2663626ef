"""Where the build finds the project's files and those from npm."""

from pathlib import Path

from yahtzee.tools.errors import ToolError

ROOT = Path(__file__).resolve().parents[3]


def read_source(path: str) -> str:
    """Return the text of a file of the project."""
    return (ROOT / path).read_text(encoding="utf-8")


def find_sources(pattern: str) -> list[str]:
    """Return the project's paths that match a glob pattern, sorted."""
    return sorted(file.relative_to(ROOT).as_posix() for file in ROOT.glob(pattern))


def npm_package(name: str) -> Path:
    """Return the directory of an installed npm package."""
    directory = ROOT / "node_modules" / name
    if not directory.is_dir():
        raise ToolError(f"the npm package {name} is missing: run `npm ci` in {ROOT}")
    return directory
