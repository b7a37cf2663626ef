"""The site's relays, and the script that talks to them."""

import json
import os

from yahtzee.relays.addresses import MOST_RELAYS, SECURE, distinct, is_relay
from yahtzee.tools.errors import ToolError
from yahtzee.tools.site.compilers import minify_js
from yahtzee.tools.site.sources import npm_package, read_source

SIGNING_PACKAGE = "@noble/secp256k1"
_LOOPBACK = ["ws://127.0.0.1:*", "ws://localhost:*"]


def site_relays() -> list[str]:
    """Return those of the variable RELAYS if it is set, even to nothing; else those of the file."""
    lines = [line.partition("#")[0] for line in read_source("relays.txt").splitlines()]
    relays = distinct(os.environ.get("RELAYS", " ".join(lines)).split())
    for relay in relays:
        if not is_relay(relay):
            raise ToolError(
                f"{relay} is no relay's address: write wss://HOST or ws://127.0.0.1:PORT"
            )
    if len(relays) > MOST_RELAYS:
        raise ToolError(f"a site has {MOST_RELAYS} relays at most")
    return relays


def allowed_sockets() -> list[str]:
    """Return the sockets that the policy allows.

    A player or an invitation may name any secure relay. A site that lists none cannot reach one.
    """
    are_secure = [relay.startswith(SECURE) for relay in site_relays()]
    is_public = bool(are_secure) and all(are_secure)
    return ["wss:"] * any(are_secure) + ([] if is_public else _LOOPBACK)


def relays_module() -> bytes:
    """Return static/js/relays.js as one module, with the signing library and the list."""
    options = (
        "--bundle",
        "--format=esm",
        f"--alias:{SIGNING_PACKAGE}={npm_package(SIGNING_PACKAGE) / 'index.js'}",
        f"--define:RELAYS={json.dumps(site_relays())}",
        f"--define:ALLOWED={json.dumps(allowed_sockets())}",
    )
    return minify_js(read_source("static/js/relays.js"), "relays.js", *options).encode()
