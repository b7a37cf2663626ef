"""The offer of the training mode, for the screens where a learner looks at their mistakes."""

from yahtzee.ui.parts import choices, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View
    from yahtzee.ui.app import App


def training_switch(app: "App") -> "View":
    """The same setting as in the settings, for the template `switch`."""
    words = app.words
    values = [("Training=" + value, words("value." + value)) for value in ("on", "off")]
    chosen = choices(values, "Training=" + app.settings["Training"])
    return switch(words("setting.Training"), words("setting.Training_about"), "set", chosen)
