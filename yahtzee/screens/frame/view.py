"""What surrounds the screens."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View
    from yahtzee.ui.app import App
    from yahtzee.ui.messages import Message


def page_state(app: "App") -> dict[str, str]:
    """The attributes of the whole page, and whether it keeps the screen "awake"; "" for none."""
    theme = app.settings["Theme"]
    return {
        "lang": app.words.language,
        "data-theme": theme if theme != "auto" else "dark" if app.host.has("dark") else "light",
        "aria-busy": "true" if app.loading or app.front.busy else "",
        "data-loading": "true" if app.loading else "",
        "data-dialog": "true" if app.dialogs else "",
        "data-alert": "true" if app.messages.alert else "",
        "awake": "true" if app.base.keeps_awake else "",
    }


def frame_view(app: "App") -> "View":
    """The frame around the dialog in front."""
    dialog = app.dialogs[-1] if app.dialogs else None
    return {
        "open": dialog is not None,
        "name": dialog.name if dialog else None,
        "title": dialog.title() if dialog else "",
        "working": dialog is not None and dialog.progress is not None,
        "progress": (dialog.progress or 0) if dialog else 0,
        "loading": app.words("status.loading"),
        "close": app.words("close"),
    }


def messages_view(app: "App") -> "View":
    """The alert and the notice."""
    return {
        "alert": _message(app.messages.alert, app),
        "notice": _message(app.messages.notice, app),
    }


def _message(message: "Message | None", app: "App") -> "View | None":
    if not message:
        return None
    return {"text": message.text, "label": message.label, "close": app.words("close")}
