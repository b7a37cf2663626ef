"""One choice among a few, as a list or as a row of buttons."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.ui import View


def choices(values: "Sequence[tuple[str, str]]", chosen: str) -> "list[View]":
    """(value, label) pairs as the options of a list or the buttons of a switch."""
    return [{"value": value, "label": label, "chosen": value == chosen} for value, label in values]


def switch(label: str, about: str, action: str, values: "list[View]") -> "View":
    """A labelled row of `choices`, each of which calls `action`, for the template `switch`."""
    buttons = [dict(value, action=action) for value in values]
    return {"label": label, "about": about, "values": buttons}
