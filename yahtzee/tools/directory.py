"""Writes a site into a directory that may hold other people's files."""

import hashlib
import re
from pathlib import Path

from yahtzee.tools.errors import ToolError

# Lists what the last build wrote, in the format of sha256sum.
LEDGER = ".yahtzee-files"

_Entry = tuple[str, str]  # a file's digest and its path


def write_site(files: dict[str, bytes], directory: Path) -> None:
    """Write `files`, and remove those of an earlier build that are no longer needed.

    A file is replaced or removed only if a build wrote it and nobody has changed it since. If any
    other file is in the way, ToolError is raised before anything is written.
    """
    if directory.exists() and not directory.is_dir():
        raise ToolError(f"{directory} is not a directory")
    ours = {entry for entry in _read_ledger(directory) if _is_intact(directory, entry)}
    our_paths = {path for _, path in ours}
    in_the_way = {
        str(obstacle)
        for path in files.keys() - our_paths
        if (obstacle := _obstacle(directory, path))
    }
    if in_the_way:
        raise ToolError(
            "nothing was written, because these files would be overwritten, and they do not come "
            f"from `yahtzee build` or were changed since: {', '.join(sorted(in_the_way))}. "
            "Move them, or choose another directory."
        )

    written = {(_digest(content), path) for path, content in files.items()}
    directory.mkdir(parents=True, exist_ok=True)
    # Both builds are listed meanwhile, so that an interrupted one can be run again.
    _write_ledger(directory, ours | written)
    for path, content in files.items():
        (directory / path).parent.mkdir(parents=True, exist_ok=True)
        (directory / path).write_bytes(content)
    for path in our_paths - files.keys():
        _remove(directory, path)
    _write_ledger(directory, written)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_ledger(directory: Path) -> set[_Entry]:
    ledger = directory / LEDGER
    text = ledger.read_text(encoding="utf-8", errors="replace") if ledger.exists() else ""
    matches = [re.fullmatch(r"([0-9a-f]{64})  (.+)", line) for line in text.splitlines()]
    if ledger.is_symlink() or not all(matches):
        raise ToolError(f"{ledger} does not come from `yahtzee build`; choose another directory")
    return {(match[1], match[2]) for match in matches if match}


def _write_ledger(directory: Path, entries: set[_Entry]) -> None:
    lines = [f"{digest}  {path}\n" for digest, path in sorted(entries)]
    (directory / LEDGER).write_text("".join(lines), encoding="utf-8")


def _is_intact(directory: Path, entry: _Entry) -> bool:
    digest, path = entry
    file = directory / path
    return (
        file.resolve().is_relative_to(directory.resolve())
        and not file.is_symlink()
        and file.is_file()
        and _digest(file.read_bytes()) == digest
    )


def _obstacle(directory: Path, path: str) -> Path | None:
    """Return what stands where `path` or one of its directories must go."""
    for step in (Path(path), *Path(path).parents[:-1]):
        place = directory / step
        if place.is_symlink() or (place.exists() and (step == Path(path) or not place.is_dir())):
            return place
    return None


def _remove(directory: Path, path: str) -> None:
    (directory / path).unlink()
    for parent in Path(path).parents[:-1]:
        if not any((directory / parent).iterdir()):
            (directory / parent).rmdir()
