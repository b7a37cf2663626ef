"""What a saved game is waiting for, as far as this device knows."""

from yahtzee.library.save import TO_CLAIM, TO_SEE, TO_SEND
from yahtzee.play.ways import way_of
from yahtzee.rules import match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.save import Save
    from yahtzee.rules.game import Game

# A move here, a sending, a look at its end, a choice of seat, or a move elsewhere.
OURS, UNSENT, UNSEEN, UNSEATED, THEIRS = "ours", "unsent", "unseen", "unseated", "theirs"


def awaited(save: "Save") -> str:
    """One of the five, or "" once there is nothing left to do."""
    game = save.game
    if save.owed == TO_SEE:
        return UNSEEN
    if game.over:
        return UNSENT if save.owed == TO_SEND else "" if match.is_finished(game) else OURS
    if asks_who(save):
        return UNSEATED
    if not save.seat(next_person(game)).is_away:
        return OURS
    # By link, bots play before the game leaves. Live, they play wherever it is opened.
    is_held_up = not save.live and (game.bot or not save.is_sent)
    return UNSENT if save.owed == TO_SEND or is_held_up else THEIRS


def next_person(game: "Game") -> int:
    """The player in turn or, if that is a bot, the first person who comes after it."""
    order = list(range(len(game.sheets)))
    order = order[game.player :] + order[: game.player]
    return ([at for at in order if not game.setup.players[at].bot] + order)[0]


def asks_who(save: "Save") -> bool:
    """Whether nobody may move until they have said who they are."""
    game = save.game
    if game.over or not (save.owed == TO_CLAIM or way_of(game).is_remote):
        return False
    people = [seat for seat, each in zip(save.seats, match.seated(game)) if not each.level_in(1)]
    in_turn = save.seat(game.player).is_unknown and not game.bot
    return in_turn or (bool(people) and all(seat.is_unknown for seat in people))


def is_gathering(save: "Save") -> bool:
    """Whether it is a live game that its host has yet to start: its deal is 0."""
    return len(save.live) > 1 and save.live[1].startswith("0 ")
