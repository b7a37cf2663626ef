"""People as buttons, and names that must differ."""

from yahtzee.ui.parts import avatar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.saves.persons import Person
    from yahtzee.ui import View
    from yahtzee.ui.app import App


def person_pick(app: "App", person: "Person", action: str, picked: bool | None = None) -> "View":
    """A person as a button, for the template `pick`."""
    return {
        "action": action,
        "arg": person.id,
        "avatar": avatar(app.people.look(person)),
        "name": app.people.label(person, app.words),
        "picked": picked,
        "place": "",
        "note": "",
    }


def told_apart(
    rival: "Game", own: "Game", words: "Words", earlier: "Sequence[Game]" = ()
) -> "Game":
    """The `rival` game, for showing after our `own` and `earlier` rivals: all may be Player 1."""
    name = rival.setup.players[0].name
    namesakes = len([game for game in earlier if game.over and game.setup.players[0].name == name])
    if namesakes:
        name = words("challenge.namesake_number", name=name, number=namesakes + 1)
    elif name == own.setup.players[0].name:
        name = words("challenge.namesake", name=name)
    return rival.with_player(0, name=name)
