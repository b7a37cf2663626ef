"""The keys at the table. `static/js/shell.js` names the digits by position, so AZERTY works."""

from yahtzee.ui import speech

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.screens.table.part import Part

_ACTIONS = {"r": "roll", "Enter": "confirm", "u": "undo", "h": "hint"}
_STEPS = {"ArrowDown": 1, "ArrowUp": -1}
_DIGITS = ("1", "2", "3", "4", "5")


def press(key: str, table: "Part") -> None:
    """Do what `key` stands for."""
    words, say = table.app.words, table.app.messages.say
    if len(key) == 1 and table.app.settings["Keys"] == "off":
        return
    if key == "Escape":
        table.screen.handle("hide_hint", [])
        table.screen.handle("close_panel", [])
    elif key in _ACTIONS:
        table.screen.handle(_ACTIONS[key], [])
    elif key in _STEPS:
        _step(table, _STEPS[key])
    elif key in _DIGITS:
        before = table.referee.save.keep
        table.screen.handle("die", [str(int(key) - 1)])
        if table.referee.save.keep != before:
            say(speech.die(table.referee.save, int(key) - 1, words))
    elif key in ("d", "s", "t"):
        table.tasks.start(_read_out(key, table), "readout")


async def _read_out(key: str, table: "Part") -> None:
    await table.app.downloads.more()
    from yahtzee.screens.table.readout import readout

    table.app.messages.say(readout(key, table.referee.save, table.state.shown, table.app.words))


def _step(table: "Part", step: int) -> None:
    """Select the next or the previous box on offer. It takes the focus, so Enter confirms it."""
    options = table.game.options()
    boxes = [box for box in table.game.rules.ids if box in options]
    if not boxes:
        return
    at = boxes.index(table.referee.save.box) if table.referee.save.box else -1 if step > 0 else 0
    table.screen.handle("box", [boxes[(at + step) % len(boxes)]])
    if table.referee.save.box:
        table.app.messages.focus = f'[data-box="{table.referee.save.box}"]'
