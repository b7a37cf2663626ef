"""The script that reads QR codes, which the page fetches when someone first scans one."""

from yahtzee.tools.site.compilers import minify_js
from yahtzee.tools.site.sources import npm_package, read_source

_SOURCE = "static/js/camera.js"


def camera_module() -> bytes:
    """Return it with its decoder, as one JavaScript module. licences.txt has the notice."""
    decoder = f"--alias:qr/decode.js={npm_package('qr') / 'decode.js'}"
    options = ("--bundle", "--format=esm", "--legal-comments=none", decoder)
    return minify_js(read_source(_SOURCE), _SOURCE, *options).encode()
