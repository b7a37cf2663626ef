"""A saved game in a line or two, for the first screen and for the list of games."""

from yahtzee.i18n import isolate
from yahtzee.library import seating
from yahtzee.play.ways import way_of
from yahtzee.rules import match
from yahtzee.ui.parts import stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.save import Save
    from yahtzee.ui.app import App

_NAMES_SHOWN = 3


def is_waiting(save: "Save") -> bool:
    """Whether the next move is someone else's, on another device."""
    game = save.game
    return not game.over and not game.bot and save.seat(game.player).is_away


def names_of(save: "Save", app: "App") -> list[str]:
    """What each player is called today, in playing order."""
    game = save.game
    today = seating.names(app.people, game, save.seats, app.words)
    return [today[game.setup.seat_of(player)] for player in range(len(today))]


def status(save: "Save", app: "App") -> str:
    """Whose turn it is: "Your turn against Ben", "Waiting for Zoé". Nothing once it is over."""
    game, words = save.game, app.words
    names = [isolate(name) for name in names_of(save, app)]
    if game.over:
        return "" if match.is_finished(game) else words("listing.next_game")
    if is_waiting(save):
        return words("listing.waiting", name=names[game.player])
    players = game.setup.players
    ours = [at for at in range(len(names)) if save.seat(at).is_here and not players[at].bot]
    if len(ours) != 1:
        return words("title.other", name=names[game.player])
    others = names[: ours[0]] + names[ours[0] + 1 :]
    if len(others) > _NAMES_SHOWN:
        others[_NAMES_SHOWN - 1 :] = ["…"]
    return words("listing.against", names=words.listing(others)) if others else words("listing.you")


def kind_and_stage(save: "Save", app: "App") -> str:
    """What kind of game it is, and how far it has got."""
    game, words = save.game, app.words
    way = way_of(game)
    kind = "live" if save.live else way.kind(game)
    if kind != "live" and not way.is_remote and any(seat.is_away for seat in save.seats):
        # It began round a table, or it was live.
        kind = "apart"
    parts = [] if way.label(game, words) else [words("listing.kind_" + kind)]
    return " · ".join(
        parts + ([words("way.match")] if game.setup.match else []) + [stage(game, words)]
    )
