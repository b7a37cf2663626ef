"""Small pieces that several screens show."""

from yahtzee.i18n import isolate
from yahtzee.play.ways import way_of
from yahtzee.rules import AMERICAN, BOOKLET, dice
from yahtzee.rules.scoring import RANKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.i18n import Words
    from yahtzee.library.people import Person
    from yahtzee.library.seating import Look
    from yahtzee.rules import Rules
    from yahtzee.rules.game import Game
    from yahtzee.rules.player import Player
    from yahtzee.rules.scoring import Box
    from yahtzee.ui import View

_MOST_STARS = 5


def name_of(game: "Game", player: int) -> str:
    """A player's name, fit to stand in a sentence."""
    return isolate(game.setup.players[player].name)


def handicap(who: "Player | Person", words: "Words") -> list[str]:
    """Their points in hand and their fourth roll, if they have them."""
    points = [words("mark.in_hand", points=who.in_hand)] if who.in_hand else []
    return points + ([words("mark.roll")] if who.rolls > dice.ROLLS else [])


def avatar(look: "Look") -> "View":
    """A face on its colour, for the template `avatar`."""
    return {"colour": look.colour, "face": look.face}


def stars(game: "Game", won: int, most: int = _MOST_STARS) -> str:
    """A star for each win, out of those that the match takes; past `most` stars, a number."""
    target = game.setup.match.target if game.setup.match else 0
    fits = max(target, won) <= min(most, _MOST_STARS)
    return "★" * won + "☆" * (target - won) if fits else f"★ {won}"


def spell_faces(faces: "Sequence[int]") -> str:
    """Faces as a text: 2 3 4 5."""
    return "\xa0".join([str(face) for face in faces])


def small_dice(faces: "Sequence[int]", aside: "Sequence[bool]" = dice.NONE_ASIDE) -> "View":
    """A picture of some dice, for the template `small-dice`."""
    return {
        "label": ", ".join([str(face) for face in faces]),
        "dice": [{"face": face, "aside": kept} for face, kept in zip(faces, aside)],
    }


def rules_name(rules: "Rules", words: "Words") -> str:
    """The name of the sheet or of the preset, or else both switches."""
    if not rules.is_classic:
        return isolate(rules.house) or words("five." + rules.sheet)
    if rules in (BOOKLET, AMERICAN):
        return words("rules.booklet" if rules == BOOKLET else "rules.american")
    return words(f"rules.both_{rules.dice}_{rules.joker}")


def brief(box: "Box", words: "Words") -> str:
    """The pattern of a lower box, in two or three words."""
    return spell_faces(list(map(int, box.run))) if box.run else words("brief." + box.id)


def needs(box: "Box", words: "Words") -> str:
    """What a box needs, and what it pays."""
    if box.face or box.id in RANKED:
        return words("needs." + box.id)
    pays = [str(box.number)] if box.number else []
    pay = " + ".join(pays + ([words("pays." + box.adds)] if box.adds else []))
    return pay if box.id == "chance" else words("needs.box", pattern=brief(box, words), pay=pay)


def stage(game: "Game", words: "Words") -> str:
    """What kind of game this is, and how far it has got."""
    label, match = way_of(game).label(game, words), game.setup.match
    parts, words = [label] if label else [], words.on(game.rules)
    if not game.rules.is_classic:
        parts.append(rules_name(game.rules, words))
    if game.setup.retry:
        parts.append(words("mark.retry"))
    if match:
        parts.append(words("stage.match", number=len(match.earlier) + 1))
    parts.append(words("stage.over") if game.over else words("stage.round", round=game.round))
    return " · ".join(parts)
