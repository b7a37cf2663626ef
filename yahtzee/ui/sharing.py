"""Handing a text to the rest of the device."""

from yahtzee.i18n import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.ui.app import App


async def copy(app: "App", text: str) -> bool:
    """Put `text` on the clipboard, tell how that went, and say whether it is there."""
    copied = await app.host.copy(text)
    if copied:
        app.messages.tell(phrase("share.copied"))
    else:
        app.messages.warn(phrase("failed.copy"))
    return copied


async def share(
    app: "App", text: str, link: str, copied: "Callable[[], object] | None" = None
) -> bool:
    """Open the share sheet, and say whether the link left the device through it.

    If the sheet fails, an alert offers to copy instead. That offer outlives the caller's screen,
    and calls `copied` if it is taken and works.
    """

    async def copy_instead() -> None:
        if await copy(app, text + "\n" + link) and copied:
            copied()

    outcome = await app.host.share(text, link)
    if not outcome:
        app.messages.warn(
            phrase("failed.share"), "share.copy", lambda: app.tasks.start(copy_instead())
        )
    return outcome == "shared"
