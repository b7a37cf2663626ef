"""Real relays on loopback, for the tests and the benchmark in a browser."""

import os
from unittest import mock

from yahtzee.tools.relay import LocalRelay
from yahtzee.tools.site import get_site
from yahtzee.tools.site.sources import ROOT

PROGRAM = ROOT / ".relay/bin/nostr-relay"
# Settings of a relay that takes no event of our kind, and of one that takes few.
REFUSING = {
    "storage": {
        "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3",
        "validators": ["nostr_relay.validators.is_certain_kind"],
    },
    "valid_kinds": [1],
}
LIMITING = {"rate_limits": {"ip": {"EVENT": "8/min"}}}


def real_relay(**settings):
    """To be used in a `with` block. `make relay` installs it."""
    return LocalRelay(PROGRAM, **settings)


def site_for(*relays):
    """The files of a site that lists those relays."""
    with mock.patch.dict(os.environ, RELAYS=" ".join(relay.url for relay in relays)):
        return get_site()


def choosing(*relays):
    """A script that stores those relays as the player's own list."""
    lines = "".join(f"Relay: {relay.url}\\n" for relay in relays)
    return f"localStorage.setItem('yahtzee:live', 'Yahtzee live 1\\n{lines}')"
