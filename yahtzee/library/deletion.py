"""Deletes games, and leaves what it takes for the deletion to travel."""

from yahtzee.library.copies import is_played_out
from yahtzee.library.games import Games, name_in
from yahtzee.library.store import GAMES


def delete(games: Games, key: str) -> None:
    """Delete a save, here and on every device that hears of it."""
    name, deleted = name_in(key), games.readable([key])
    games.discard(key)
    for save in deleted:
        others = games.readable(games.copies(name))
        for other in others:
            save.past.join(other.past)
        save.past.note_deletion(is_played_out(save.game))
        if save.game.setup.seed and save.game.moves and save.seats[0].is_here:
            save.past.tried = sorted(set(save.past.tried + [save.seats[0].who]))
        for other in others:
            other.past = save.past
            games.write(other)
        if not others:
            games.write_deletion(name, save.past, save.home)


def delete_with_undo(games: Games, stored: list[str]) -> None:
    """Delete the saves, or texts that were set aside, under those keys of the store."""
    texts = [(key, games.store.get(key)) for key in stored]
    games.last_deleted = [(key, text) for key, text in texts if text is not None]
    for key in stored:
        if key.startswith(GAMES):
            delete(games, key[len(GAMES) :])
        else:
            games.store.remove(key)
