"""A copy of the project that a test may change, build or install."""

import shutil
import subprocess
import sys
from pathlib import Path

from yahtzee.tools.directory import LEDGER
from yahtzee.tools.site.sources import ROOT


class Project:
    """The project's files, without what git ignores, in a new directory."""

    def __init__(self, root):
        self.root = Path(root)
        ignored = [line.strip("/") for line in (ROOT / ".gitignore").read_text().split()]
        shutil.copytree(ROOT, root, ignore=shutil.ignore_patterns(".git", *ignored))

    def share_npm_packages(self):
        (self.root / "node_modules").symlink_to(ROOT / "node_modules")
        return self

    def append(self, path, text):
        (self.root / path).parent.mkdir(exist_ok=True)
        with (self.root / path).open("a", encoding="utf-8") as file:
            file.write(text)

    def run_build(self):
        command = [sys.executable, "-m", "yahtzee", "build", "_site"]
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True, check=False)

    def build(self):
        """Return the files of this copy's site."""
        run = self.run_build()
        assert run.returncode == 0, run.stderr
        return read_site(self.root / "_site")


def read_site(directory):
    """Return the contents of the files in a directory by path, the build's own list apart."""
    return {
        file.relative_to(directory).as_posix(): file.read_bytes()
        for file in directory.rglob("*")
        if file.is_file() and file.name != LEDGER
    }
