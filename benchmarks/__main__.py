"""Times the page in Chromium, and prints each figure beside its target."""

import argparse
import os
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import advising, circles, growing, live, playing, release, report, starting
from benchmarks.rig import Rig
from tests.project import read_site
from yahtzee.tools.site import get_site

MEASURES = {
    "first": starting.first_visit,
    "cached": starting.return_visit,
    "taps": playing.taps,
    "crowd": playing.crowd,
    "memory": playing.memory,
    "hint": advising.hints,
    "puzzle": advising.puzzles,
    "review": advising.reviews,
    "live": live.games,
    "devices": circles.devices,
    "family": circles.family,
    "lobby": growing.lobby,
    "growth": growing.growth,
}


def main() -> int:
    """Take the measures that the command line names. Returns 1 if a target is missed."""
    options = _parse_options()
    site = read_site(options.site) if options.site else get_site()
    missed = False
    with sync_playwright() as playwright:
        rig = Rig(playwright, site, options.against, options.runs)
        machine = f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}"
        print(f"Chromium {rig.browser.version}, {machine}, {rig.runs} runs\n")
        print(report.HEADING, flush=True)
        for name in options.only:
            for row in MEASURES[name](rig):
                print(row, flush=True)
                missed = missed or not row.met
    return int(missed)


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=MEASURES, default=list(MEASURES), help="the measures to take"
    )
    parser.add_argument("--runs", type=int, default=5, help="runs for each median (default: 5)")
    parser.add_argument("--site", type=Path, help="a built site to measure, instead of a new build")
    parser.add_argument(
        "--against", default=release.FIRST_RELEASE, help="the commit to compare with"
    )
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    if options.site and not (options.site / "index.html").is_file():
        parser.error(f"{options.site} holds no index.html")
    return options


if __name__ == "__main__":
    sys.exit(main())
