"""A game that comes from outside meets the saves: nothing is overwritten, rewound or doubled."""

from yahtzee import match
from yahtzee.game import Game
from yahtzee.saves.save import AWAY, Save, is_own
from yahtzee.saves.shelf import Shelf
from yahtzee.setup import Player

NEW, SAME, UPDATED, OLDER, DIVERGED = "new", "same", "updated", "older", "diverged"


class Arrival:
    """What became of a game: its `outcome`, the `save` to show, and the turns already `seen`."""

    def __init__(self, outcome: str, save: Save, seen: int) -> None:
        self.outcome = outcome
        self.save = save
        self.seen = seen


def receive(shelf: Shelf, incoming: Save) -> Arrival:
    """Put `incoming`, which has no key yet, on the shelf."""
    game = incoming.game
    copies = shelf.readable(shelf.copies_of(game.setup))
    copies = [save for save in copies if _table_of(save.game) == _table_of(game)]
    theirs = _history(game) if copies else []
    histories = [(save, _history(save.game)) for save in copies]
    for save, mine in histories:
        if mine == theirs:
            save.amend(_with_marks_of(game, save.game, bots=True))
            save.seats = [
                other if is_own(other) and not is_own(seat) else seat
                for seat, other in zip(save.seats, incoming.seats)
            ]
            shelf.write(save)
            return Arrival(SAME, save, len(game.turns))
    for save, mine in histories:
        if mine[: len(theirs)] == theirs:
            return Arrival(OLDER, save, len(save.game.turns))
    for save, mine in histories:
        if theirs[: len(mine)] == mine:
            return _update(shelf, save, incoming)
    if copies:
        incoming.seats = list(copies[0].seats)
    shelf.write(incoming)
    return Arrival(DIVERGED if copies else NEW, incoming, 0)


def _update(shelf: Shelf, save: Save, incoming: Save) -> Arrival:
    game = incoming.game
    same_game = len(match.games_of(game)) == len(match.games_of(save.game))
    seen = len(save.game.turns) if same_game else 0
    if not any(is_own(seat) for seat in incoming.seats):
        _note_who_plays_away(save, game, seen)
    save.move_to(_with_marks_of(save.game, game) if same_game else game, incoming.date)
    shelf.write(save)
    return Arrival(UPDATED, save, seen)


def _note_who_plays_away(save: Save, game: Game, seen: int) -> None:
    """Seats that took a turn elsewhere are played elsewhere, unless the whole table has moved."""
    played = {game.setup.seat_of(turn.player) for turn in game.turns[seen:]}
    if any(is_own(seat) and index not in played for index, seat in enumerate(save.seats)):
        save.seats = [AWAY if index in played else seat for index, seat in enumerate(save.seats)]


def _with_marks_of(other: Game, game: Game, bots: bool = False) -> Game:
    """`game`, with the help that `other` records too and, if `bots`, the seats it gave to bots."""
    players = []
    for player, twin in zip(game.setup.players, other.setup.players):
        source = twin if bots and not player.bot else player
        helped = player.helped or twin.helped
        players.append(Player(player.name, source.bot, source.bot_from, helped))
    return game.with_setup(game.setup.replace(players=tuple(players)))


def _table_of(game: Game) -> tuple[object, ...]:
    """What must agree for two records of one id to be stages of one game."""
    setup = game.setup
    names = [player.name for player in match.seated(game)]
    return names, setup.rules, setup.mode == "pad", setup.match.target if setup.match else 0


def _history(game: Game) -> list[str]:
    history = []
    for played in match.games_of(game):
        history.append(f"{played.setup.seat_of(0)} {' '.join(played.setup.start)}")
        history.extend(played.moves)
    return history
