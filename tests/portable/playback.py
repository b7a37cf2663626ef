"""What a replayed flow is compared by. See `tests/flows/tape.py`."""

import json


def shown(phone):
    """The views of the screens in sight, as JSON."""
    app = phone.app
    screens = [app.frame, app.base] + ([app.front] if app.dialogs else [])
    return json.dumps([screen.view() for screen in screens])


def left(phone):
    """What a phone has stored, handed over and said, as JSON."""
    stored = {"localStorage": phone.storage.items, "sessionStorage": phone.tab_storage.items}
    given = {"downloads": phone.downloads, "shared": phone.shared, "clipboard": phone.clipboard}
    return json.dumps([stored, given, {"sounds": phone.sounds, "requests": phone.requests}])
