"""Who practises. All that practice knows of a person is an opaque id, which comes from here."""

import binascii

from yahtzee.play.new_game import named
from yahtzee.saves.lineup import Entrant, Lineup
from yahtzee.saves.seat import HERE
from yahtzee.stats.result import name_of_person

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.stats.result import Result
    from yahtzee.ui.app import App


def usual_learner(app: "App") -> "tuple[str, str]":
    """The id and the name of whoever is first on the first screen."""
    here = [each for each in Lineup(app.store).entrants if each.kind == HERE]
    name = named(here[:1] or [Entrant()], app.words)[0].name
    return _id("1 " + name), name


def learner_of(result: "Result") -> "tuple[str, str]":
    """The id and the name of whoever played that game."""
    return _id(result.person), name_of_person(result.person)


def _id(person: str) -> str:
    return f"{binascii.crc32(person.encode()):08x}"
