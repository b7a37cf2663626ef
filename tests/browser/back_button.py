"""The browser's own Back button. Playwright's `go_back` visits the entries that it would skip."""

_POINT = {"x": 1, "y": 1, "button": "back", "clickCount": 1}


def press_back(page):
    """Press and release the mouse's Back button. The browser acts on it a moment later."""
    session = page.context.new_cdp_session(page)
    session.send("Input.dispatchMouseEvent", {"type": "mousePressed", "buttons": 8, **_POINT})
    session.send("Input.dispatchMouseEvent", {"type": "mouseReleased", "buttons": 0, **_POINT})
    session.detach()
