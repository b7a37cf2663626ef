"""The programs that these tests drive: found on the PATH, else installed where that can be done."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_DEBIAN_PACKAGES = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
# Debian has no geckodriver. It goes inside the virtual environment, and is removed with it.
_CONDA_PREFIX = Path(sys.prefix, "conda")


class MissingProgramError(Exception):
    """Says in one line what to install."""


def firefox():
    """The path of Firefox."""
    return shutil.which("firefox") or from_debian("firefox-esr")


def geckodriver():
    """The path of Firefox's driver."""

    def find():
        return shutil.which("geckodriver") or shutil.which(_CONDA_PREFIX / "bin" / "geckodriver")

    if not find() and shutil.which("micromamba"):
        channel = ("--override-channels", "--channel", "conda-forge")
        _run("micromamba", "create", "--yes", "--prefix", _CONDA_PREFIX, *channel, "geckodriver")
    if not find():
        raise MissingProgramError("geckodriver is needed: put it, or micromamba, on the PATH.")
    return str(find())


def from_debian(program):
    """The path of a program that Debian packages."""
    package = _DEBIAN_PACKAGES[program]
    if not shutil.which(program) and shutil.which("apt-get") and os.geteuid() == 0:
        _run("apt-get", "update", "-qq")
        _run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", package)
    if not shutil.which(program):
        raise MissingProgramError(f"{program} is needed: install it ({package} on Debian).")
    return shutil.which(program)


def _run(*command):
    subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=False)
