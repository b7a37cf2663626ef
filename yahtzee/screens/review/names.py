"""How the review names and colours its columns."""

from yahtzee.library.people import COLOURS
from yahtzee.library.seating import looks
from yahtzee.ui.parts import name_of
from yahtzee.ui.scores import marked_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library.people import People
    from yahtzee.rules.game import Game
    from yahtzee.stats.study import Study


def named_game(study: "Study", column: int, words: "Words") -> "Game":
    """The game of that column, with its player named as the review shows them."""
    game = study.timeline.columns[column].game
    if column >= study.people:
        return game.with_player(0, name=words("review.expert"))
    if study.on_same_dice and column and not study.saves[column].seats[0].is_here:
        from yahtzee.ui.picks import told_apart

        earlier = [save.game for save in study.saves[1:column]]
        return told_apart(game, study.game, words, earlier)
    return game


def name(study: "Study", column: int, words: "Words") -> str:
    """The name alone, to stand in a sentence."""
    return name_of(named_game(study, column, words), study.timeline.columns[column].player)


def marked(study: "Study", column: int, words: "Words") -> str:
    """The name with what must be known beside its score, such as help or a second attempt."""
    player = study.timeline.columns[column].player
    return marked_name(named_game(study, column, words), player, words)


def colours(study: "Study", people: "People") -> "list[int]":
    """The colour of each column. Rivals on the same dice take those that follow our own."""
    own = [look.colour for look in looks(people, study.game, study.saves[0].seats)]
    return own + [(own[0] + at) % COLOURS for at in range(len(own), len(study.timeline.columns))]


def own_person(study: "Study", column: int) -> str:
    """The id of whoever played that column, if they play on this device."""
    shown = study.timeline.columns[column]
    seats = study.saves[column if study.on_same_dice else 0].seats
    seat = seats[shown.game.setup.seat_of(shown.player)]
    return seat.who if seat.is_here else ""
