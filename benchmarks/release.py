"""An earlier version of the site, to take turns with in the same run."""

import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.project import read_site
from yahtzee.tools.site.sources import ROOT

FIRST_RELEASE, SECOND_RELEASE = "061a6ca", "45d9463"


@contextmanager
def checkout(revision: str) -> Iterator[Path]:
    """A folder with the files of a commit of this clone, and today's npm packages."""
    archive = subprocess.run(
        ["git", "archive", revision], cwd=ROOT, stdout=subprocess.PIPE, check=True
    )
    with tempfile.TemporaryDirectory() as scratch:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(scratch, filter="data")
        Path(scratch, "node_modules").symlink_to(ROOT / "node_modules")
        yield Path(scratch)


def site_at(revision: str) -> dict[str, bytes]:
    """Return the site that a commit of this clone builds."""
    with checkout(revision) as folder:
        build = [sys.executable, "-m", "yahtzee", "build", "_site"]
        subprocess.run(build, cwd=folder, stdout=subprocess.DEVNULL, check=True)
        site: dict[str, bytes] = read_site(folder / "_site")
        return site
