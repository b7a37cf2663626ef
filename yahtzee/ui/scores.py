"""Scores in words, with what must be known beside them."""

from yahtzee.rules import match
from yahtzee.ui.parts import handicap, name_of
from yahtzee.ui.speech import winners

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game


def marks(game: "Game", player: int, words: "Words") -> str:
    """What must be known beside that player's score: help, a second attempt, a bot, a handicap."""
    who = game.setup.players[player]
    due = (who.helped, game.setup.retry, who.bot and who.bot_from > 1)
    keys = ("mark.helped", "mark.retry", "mark.bot")
    return ", ".join(
        [words(key) for key, is_due in zip(keys, due) if is_due] + handicap(who, words)
    )


def marked(text: str, game: "Game", player: int, words: "Words") -> str:
    """A player's name or score, then their `marks` in brackets if they have any."""
    noted = marks(game, player, words)
    return f"{text} ({noted})" if noted else text


def marked_name(game: "Game", player: int, words: "Words") -> str:
    """A player's name, with their `marks`."""
    return marked(name_of(game, player), game, player, words)


def score_line(one: str, wins: int, losses: int, other: str) -> str:
    """Ana 12 – 9 Ben."""
    return f"{one} {wins}\xa0–\xa0{losses} {other}"


def game_result(game: "Game", words: "Words") -> str:
    """How one game of a match ended."""
    number = words("stage.match", number=len(match.games_of(game)))
    return f"{number} · {winners(game, words)} {' – '.join(map(str, sorted(game.totals)[::-1]))}"
