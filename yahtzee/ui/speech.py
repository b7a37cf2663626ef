"""The game in sentences: what a screen reader says, some of which the table also shows."""

from yahtzee.i18n import isolate
from yahtzee.rules import match
from yahtzee.rules.dice import five_alike
from yahtzee.rules.scoring import JOKER_BOXES, UPPER
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library.save import Save
    from yahtzee.rules.game import Game, Turn
    from yahtzee.rules.sheet import Sheet


def opening(save: "Save", words: "Words") -> str:
    """Where a game stands when it comes to the table."""
    game = save.game
    if game.over:
        return verdict(save, words)
    return _next_up(game, words) + (" " + _roll(game, words) if game.rolls else "")


def move(save: "Save", words: "Words") -> str:
    """The move that was just made."""
    game = save.game
    if game.rolls:
        return _roll(game, words)
    return scored(game, game.turns[-1], words) + " " + opening(save, words)


def scored(game: "Game", turn: "Turn", words: "Words") -> str:
    """What a turn wrote, with its bonuses."""
    box = words("box." + turn.box)
    parts = [words("say.scored", name=name_of(game, turn.player), count=turn.points, box=box)]
    if turn.yahtzee_bonus:
        parts.append(words("say.yahtzee_bonus"))
    if turn.upper_bonus:
        parts.append(words("say.upper_bonus", points=turn.upper_bonus))
    return " ".join(parts)


def verdict(save: "Save", words: "Words", triumph: bool = False) -> str:
    """Who has won a finished game, or its match. Only our own `triumph` is praised."""
    game = save.game
    if len(game.sheets) == 1 and save.seats[0].is_here:
        return words("result.alone" if triumph else "result.points", count=game.totals[0])
    seat = match.champion(game)
    if seat is not None:
        return words("result.champion", name=isolate(match.seated(game)[seat].name))
    return winners(game, words)


def winners(game: "Game", words: "Words") -> str:
    """Who has won a finished game."""
    if len(game.sheets) == 1:
        return words("result.theirs", name=name_of(game, 0), count=game.totals[0])
    names = [name_of(game, player) for player in game.winners]
    return words("result.winners", count=len(names), names=words.listing(names))


def die(save: "Save", place: int, words: "Words") -> str:
    """One die and its state."""
    game = save.game
    if not game.faces:
        return words("die.unrolled", place=place + 1)
    state = "locked" if game.locked[place] else "kept" if save.keep[place] else "free"
    return words("die." + state, place=place + 1, face=game.faces[place])


def box_state(read: "Sheet", box: str, offer: int | None, words: "Words") -> str:
    """One box: filled, on offer, or just open."""
    name, written = words("box." + box), read.at(box)
    if written is not None:
        bonus = ". " + words("say.yahtzee_bonus") if box in read.bonus_boxes else ""
        return words("box.filled", box=name, count=written) + bonus
    if offer is not None:
        return words("box.offer", box=name, count=offer)
    return words("box.open", box=name)


def five_of_a_kind(game: "Game", words: "Words") -> str:
    """What five alike are worth to the player in turn; "" for any other dice."""
    if not game.faces or not five_alike(game.faces):
        return ""
    parts = [words("say.yahtzee")]
    if game.sheet.earns_bonus(game.faces):
        parts.append(words("say.bonus_due"))
    options = game.options()
    fits = [box for box in JOKER_BOXES if options.get(box)]
    if fits:
        boxes = words.listing([words("box." + box) for box in fits])
        parts.append(words("say.joker", boxes=boxes))
    if game.rules.forced and game.sheet.is_extra_yahtzee(game.faces):
        parts.append(forced_joker(game, words))
    return " ".join(parts)


def forced_joker(game: "Game", words: "Words") -> str:
    """Where the forced joker sends the extra Yahtzee on the table."""
    own = UPPER[game.faces[0] - 1]
    upper = [box for box in game.options() if box in UPPER]
    place = "own" if own in upper else "zero" if upper else "lower"
    return words("say.forced_" + place, box=words("box." + own))


def _next_up(game: "Game", words: "Words") -> str:
    return words("say.turn", name=name_of(game, game.player), round=game.round)


def _roll(game: "Game", words: "Words") -> str:
    faces = ", ".join([str(face) for face in game.faces])
    parts = [
        words("say.roll", name=name_of(game, game.player), faces=faces),
        words("say.rolls_left", count=game.rolls_left),
        five_of_a_kind(game, words),
    ]
    return " ".join(parts).strip(" ")
