"""The screens that open in front of the first screen or the table, one module each."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.ui.app import App

# What `data-action="open"` may name: each module and its class. The first kind needs only the app.
_OF_THE_APP = {
    "games": "Games",
    "install": "Install",
    "new_match": "NewMatch",
    "rules": "RulesPage",
    "settings": "SettingsPage",
    "statistics": "Statistics",
}
# The second kind is about the game on the table.
_OF_THE_GAME = {
    "compare": "Compare",
    "menu": "Menu",
    "replay": "Replay",
    "review": "ReviewPage",
    "seats": "Seats",
    "share": "Share",
    "sheets": "Sheets",
    "standing": "Standing",
}


def applies(name: str, game: "Game") -> bool:
    """Whether the dialog called `name` has anything to show of `game`."""
    setup = game.setup
    pad = setup.mode == "pad"
    return {
        "compare": game.over and bool(setup.seed),
        "replay": bool(game.moves if pad else game.turns),
        "review": game.over and not pad,
        "seats": not pad and not setup.seed,
        "standing": bool(setup.match),
    }.get(name, True)


def open_dialog(app: "App", name: str) -> None:
    """Open the dialog called `name`. Its module is read only now."""
    table = app.table
    title = _OF_THE_APP.get(name) or _OF_THE_GAME[name]
    dialog = getattr(__import__(f"yahtzee.screens.{name}.screen", None, None, (title,)), title)
    if name in _OF_THE_APP:
        app.open(dialog(app))
    elif table:
        table.catch_up()
        if applies(name, table.game):
            app.open(dialog(app, table.game))
