"""Finds and launches Chromium. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_SHELL = "chromium-headless-shell"
_FONTS = Path(__file__).with_name("fonts.conf")
# The first three cost a second of CPU in each new context. The flag replaces Playwright's own list
# of features to disable, hence the others.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch"
)
# A key scrolls at once, or the next tap would land wherever the page had got to.
_ARGS = ["--disable-features=" + _UNWANTED, "--disable-smooth-scrolling"]


def find(playwright):
    """Return the path of the system's Chromium, else that of Playwright's, else None."""
    downloaded = Path(playwright.chromium.executable_path)
    return shutil.which("chromium") or (downloaded if downloaded.exists() else None)


def options(playwright):
    """Return how to launch Chromium, with the tests' own fonts in place of the machine's."""
    environment = os.environ | {"FONTCONFIG_FILE": str(_FONTS)}
    return {"executable_path": find(playwright), "args": _ARGS, "env": environment}


def launch(playwright):
    """Return a headless Chromium."""
    return playwright.chromium.launch(**options(playwright))


def launch_shell(playwright):
    """Return Chromium's headless shell if there is one. It has no camera, and is a third faster."""
    # Given no path, Playwright takes its own.
    path = shutil.which(_SHELL) or shutil.which("chromium")
    return playwright.chromium.launch(**options(playwright) | {"executable_path": path})


def install():
    """Install Chromium and its shell where they are missing; return whether there is a Chromium."""
    can_use_apt = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not shutil.which("chromium") and _succeeds(*download):
        # Playwright's build needs system libraries that a bare machine lacks.
        return not can_use_apt or _succeeds(*download[:3], "install-deps", "chromium")
    if can_use_apt and not shutil.which(_SHELL) and _succeeds("apt-get", "update", "-qq"):
        _succeeds("apt-get", "install", "-qq", "-y", "--no-install-recommends", "chromium", _SHELL)
    return bool(shutil.which("chromium"))


def _succeeds(*command):
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=environment, check=False).returncode == 0


if __name__ == "__main__" and not install():
    sys.exit("Chromium is needed and could not be installed: put `chromium` on the PATH.")
