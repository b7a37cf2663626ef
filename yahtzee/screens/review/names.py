"""How the review names and colours its columns."""

from yahtzee.ui.colours import COLOURS, colour

from yahtzee.screens.challenge.screen import told_apart
from yahtzee.ui.parts import marked_name, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.screens.review.study import Study


def named_game(study: "Study", column: int, words: "Words") -> "Game":
    """The game of that column, with its player named as the review shows them."""
    game = study.timeline.columns[column].game
    if column >= study.people:
        return game.with_player(0, name=words("review.expert"))
    is_rival = study.on_same_dice and column and not study.saves[column].seats[0].is_here
    return told_apart(game, study.game, words) if is_rival else game


def name(study: "Study", column: int, words: "Words") -> str:
    """The name alone, to stand in a sentence."""
    return name_of(named_game(study, column, words), study.timeline.columns[column].player)


def marked(study: "Study", column: int, words: "Words") -> str:
    """The name with what must be known beside its score, such as help or a second attempt."""
    player = study.timeline.columns[column].player
    return marked_name(named_game(study, column, words), player, words)


def colour_of(study: "Study", column: int) -> int:
    """The player's colour. Rivals on the same dice take those that follow our own."""
    if study.on_same_dice:
        return (colour(study.game, 0) + column) % COLOURS
    return colour(study.game, column)
