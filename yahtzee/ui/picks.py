"""People as buttons, and people who share a name."""

from yahtzee.i18n import isolate
from yahtzee.library.games import name_of
from yahtzee.library.lookalikes import lookalikes
from yahtzee.library.people import COLOURS, FACES, unused
from yahtzee.library.seat import AWAY, Seat
from yahtzee.library.seating import Look, look_of, looks
from yahtzee.ui.parts import avatar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.i18n import Words
    from yahtzee.library.people import Person
    from yahtzee.rules.game import Game
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class Namesakes:
    """The part of a screen that asks whether two people with one name are one person."""

    def __init__(self, app: "App") -> None:
        self._app = app

    def view(self, among: "Sequence[Person]" = ()) -> "View | None":
        """For the template `namesakes`, if there is anyone to ask about."""
        app, pair = self._app, lookalikes(self._app.people, among)
        if not pair:
            return None
        one, other = [isolate(app.people.label(person, app.words)) for person in pair]
        return {
            "question": app.words("people.same", one=one, other=other),
            "faces": [avatar(look_of(person)) for person in pair],
            "pair": f"{pair[0].id} {pair[1].id}",
        }

    def on_same(self, pair: str) -> None:
        self._app.open("people", *pair.split(" "))

    def on_apart(self, pair: str) -> None:
        one, other = [self._app.people.get(id_) for id_ in pair.split(" ")]
        self._app.people.tell_apart(other, [one])


def person_pick(app: "App", person: "Person", action: str, picked: bool | None = None) -> "View":
    """A person as a button, for the template `pick`."""
    return {
        "action": action,
        "arg": person.id,
        "avatar": avatar(look_of(person)),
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


def rival_look(app: "App", rival: "Game", beside: "Sequence[Look]") -> Look:
    """How the player of another game on the same dice is drawn: unlike those `beside` them."""
    keys = app.library.games.copies(name_of(rival.setup))
    seats = [head.seats[0] for head in app.library.games.heads(keys)] + [Seat(AWAY)]
    wish = looks(app.people, rival, seats)[0]
    colour = unused(wish.colour, [look.colour for look in beside], COLOURS)
    faces = [wish.face] + [Look(colour, face).face for face in range(FACES)]
    free = [face for face in faces if face not in [look.face for look in beside]]
    wish.colour, wish.face = colour, (free + faces)[0]
    return wish
