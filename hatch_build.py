"""Puts the built site in the wheel, so that the installed package needs no Node and no network."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    """Builds the site for a wheel. An editable install builds it on demand instead."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        npm = shutil.which("npm")
        if not npm:
            sys.exit("Node.js with npm is needed to build yahtzee: install it, or install a wheel.")
        if not _has_npm_packages(Path(self.root)):
            self._run(npm, "ci")
        # Kept on the hook: the directory goes when the build is over.
        self._scratch = tempfile.TemporaryDirectory()
        self._run(sys.executable, "-m", "yahtzee", "build", self._scratch.name)
        Path(self._scratch.name, ".yahtzee-files").unlink()
        build_data["force_include"][self._scratch.name] = "yahtzee/tools/site/prebuilt"

    def _run(self, *command: str) -> None:
        subprocess.run(command, cwd=self.root, check=True)


def _has_npm_packages(root: Path) -> bool:
    """Return whether node_modules holds every package that the site needs, at its pin."""
    pins = json.loads((root / "package.json").read_bytes())["dependencies"]
    manifests = {root / "node_modules" / name / "package.json": pin for name, pin in pins.items()}
    return all(
        file.exists() and json.loads(file.read_bytes())["version"] == pin
        for file, pin in manifests.items()
    )
