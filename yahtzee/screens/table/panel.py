"""The card that lies on the sheet until the next roll: the start, the news, or who you are."""

from yahtzee.rules import dice
from yahtzee.rules.ids import host_of
from yahtzee.ui import speech
from yahtzee.ui.parts import avatar, name_of, rules_name, small_dice
from yahtzee.ui.scores import game_result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game, Turn
    from yahtzee.screens.table.state import TableState
    from yahtzee.ui import View

_MOST_NEWS = 24
# The rolls of the latest turns are played out one after another. Earlier ones show their end.
_PLAYED_OUT = 2


def panel_view(state: "TableState", words: "Words") -> "View":
    """The card of a table that `is_covered`."""
    game, asks_who = state.referee.game, state.referee.asks_who
    asker = _asker(game) if asks_who else None
    if asks_who:
        name = "" if asker is None else name_of(game, asker)
        title = words("claim.from", name=name) if name else words("claim.title")
        lines, closing = _news(state, words), words("claim.question")
    elif state.news is not None:
        title, lines, closing = words("news.title"), _news(state, words), ""
    else:
        title, lines = words("start.title"), _start(state)
        tie = words("start.tie") + " " if len(game.setup.start) > 1 else ""
        closing = tie + words("start.winner", name=name_of(game, 0))
    return {
        "title": title,
        "head": {"title": title, "asker": None if asker is None else avatar(state.looks[asker])},
        "may_all_play": asks_who and not state.referee.way.is_remote,
        "lines": lines,
        "listed": bool(lines),
        "closing": closing,
        "go": not asks_who,
        "unclaimed": asks_who,
        "rules": words("rules.in_play", rules=rules_name(game.rules, words)) if asks_who else "",
        "claims": [
            {"index": index, "name": player.name, "avatar": avatar(state.looks[index])}
            for index, player in enumerate(game.setup.players)
            if asks_who and not player.bot
        ],
    }


def _asker(game: "Game") -> int | None:
    """Whoever last played or else, if the game says so, whoever started it."""
    players, host = game.setup.players, host_of(game.setup.id)
    senders = [turn.player for turn in game.turns[-len(players) :] if not players[turn.player].bot]
    if not senders and host is not None and host < len(players):
        senders = [game.setup.index_of(host)]
    return senders[-1] if senders else None


def _start(state: "TableState") -> "list[View]":
    game = state.referee.game
    lines: list[View] = []
    for index, player in enumerate(game.setup.players):
        faces = [int(roll[index]) for roll in game.setup.start if roll[index] != dice.ASIDE]
        rolls = [{"dice": small_dice(faces, [False] * len(faces)), "beat": 0}]
        lines.append(_line(player.name, avatar(state.looks[index]), rolls, 0, first=index == 0))
    return lines


def _news(state: "TableState", words: "Words") -> "list[View]":
    game = state.referee.game
    lines = [_line(game_result(each, words), None, [], 0, first=True) for each in state.missed]
    turns = () if state.news is None else game.turns[state.news :][-_MOST_NEWS:]
    beat = 0
    for at, turn in enumerate(turns):
        pictures = _rolls(turn) if at >= len(turns) - _PLAYED_OUT else [small_dice(turn.faces)]
        step = at >= len(turns) - _PLAYED_OUT
        rolls = [{"dice": each, "beat": beat + n * step} for n, each in enumerate(pictures)]
        beat += len(pictures) * step
        lines.append(
            _line(speech.scored(game, turn, words), avatar(state.looks[turn.player]), rolls, beat)
        )
    return lines


def _rolls(turn: "Turn") -> "list[View]":
    """Each roll's faces, with the dice that were kept from the roll before marked."""
    rolls = zip(turn.rolls, dice.faces_by_roll(turn.rolls))
    return [small_dice(faces, dice.set_aside(roll)) for roll, faces in rolls]


def _line(text: str, face: "View | None", rolls: object, beat: int, first: bool = False) -> "View":
    """A `beat` says when something appears, if the card is played out."""
    return {"text": text, "avatar": face, "rolls": rolls, "beat": beat, "first": first}
