"""The rows of the list of games."""

from yahtzee.i18n import isolate
from yahtzee.library import seating
from yahtzee.ui import listing
from yahtzee.ui.parts import avatar
from yahtzee.ui.refusals import cause
from yahtzee.ui.scores import marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.errors import Refusal
    from yahtzee.i18n import Words
    from yahtzee.library.save import Save
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_PLAYERS_SHOWN = 6


def game_row(saves: "list[Save]", app: "App") -> "View":
    """A game, or a challenge with its replies after it: its players, kind, stage and date."""
    words, save = app.words, saves[0]
    players = [player for each in saves for player in _players(each, saves, app)]
    date = words.date(max([each.played or each.date for each in saves]))
    about = listing.kind_and_stage(save, app)
    details = [about] if date in about else [about, date]
    if len(players) > _PLAYERS_SHOWN:
        details.insert(0, words("games.others", count=len(players) - _PLAYERS_SHOWN))
    is_invitation = all(seat.is_away for seat in save.seats) and len(save.seats) == 1
    return {
        "key": save.key,
        "action": "resume",
        "status": words("listing.you") if is_invitation else listing.status(save, app),
        "players": players[:_PLAYERS_SHOWN],
        "detail": " · ".join(details),
        "delete": words("games.delete", game=f"{isolate(listing.names_of(save, app)[0])}, {date}"),
    }


def unreadable_row(key: str, refusal: "Refusal", words: "Words") -> "View":
    """Why a save does not open. A tap exports it."""
    return {
        "key": key,
        "action": "export",
        "status": "",
        "players": [],
        "detail": words("games.export", cause=cause(refusal, words)),
        "delete": words("games.delete", game=key),
    }


def _players(save: "Save", saves: "list[Save]", app: "App") -> "list[View]":
    game = save.game
    counted = [
        t
        for each in saves
        if each.game.over and not each.game.setup.retry
        for t in each.game.totals
    ]
    best = max(counted) if len(counted) > 1 and game.over and not game.setup.retry else None
    looks, wins = seating.looks(app.people, game, save.seats), game.wins
    return [
        {
            "name": name,
            "avatar": avatar(looks[index]),
            "total": game.sheets[index].total,
            "mark": f"★{wins[game.setup.seat_of(index)]}"
            if game.setup.match
            else "★" * (game.sheets[index].total == best),
            "note": marks(game, index, app.words),
        }
        for index, name in enumerate(listing.names_of(save, app))
    ]
