"""The long run. It fails on any fault, and if some place in the page was never reached."""

import argparse
import sys

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.host import Host
from tests.browser.monkey.atlas import Atlas
from tests.browser.monkey.fault import Fault
from tests.browser.monkey.outing import Outing
from tests.relays import site_for

# Each outing starts on a new device, so that a fault can be repeated without those before it.
OUTING_STEPS = 500


def main():
    """Return what went wrong, or None."""
    parser = argparse.ArgumentParser(prog="python -m tests.browser.monkey", description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1, help="of the first outing; the rest follow")
    options = parser.parse_args()

    atlas, faults = Atlas(), 0
    with Host(site_for()) as host, sync_playwright() as playwright:
        browser = chromium.launch_shell(playwright)
        for seed, done in enumerate(range(0, options.steps, OUTING_STEPS), options.seed):
            outing = Outing(browser, host.url, seed, atlas)
            try:
                outing.run(min(OUTING_STEPS, options.steps - done))
            except Fault as fault:
                faults += 1
                _say(f"{fault}\nTo repeat it: --seed {seed} --steps {len(outing.log)}\n")
            else:
                checked = f"{outing.writes} saves and {outing.links_delivered} links checked"
                _say(f"outing {seed}: {len(outing.log)} steps, {checked}")

    _say("\nSteps in each place:")
    for place, count in atlas.visits.items():
        _say(f"{count:6}  {place}")
    if faults:
        return f"Outings that ended on a fault: {faults}"
    return f"Never reached: {', '.join(atlas.missed())}" if atlas.missed() else None


def _say(line):
    print(line, flush=True)  # noqa: T201


if __name__ == "__main__":
    sys.exit(main())
