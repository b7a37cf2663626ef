"""Handing a text to the rest of the device."""

from yahtzee.i18n import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui.app import App


async def copy(app: "App", text: str) -> None:
    """Put `text` on the clipboard, and say how that went."""
    if await app.host.copy(text):
        app.messages.tell(phrase("share.copied"))
    else:
        app.messages.warn(phrase("failed.copy"))
