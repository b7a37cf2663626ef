"""A saved game in a line or two, for the first screen and for the list of games."""

from yahtzee.i18n import isolate
from yahtzee.library import seating
from yahtzee.play import turns
from yahtzee.play.ways import way_of
from yahtzee.rules import match
from yahtzee.ui.parts import stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.save import Save
    from yahtzee.ui.app import App

_NAMES_SHOWN = 3


def names_of(save: "Save", app: "App") -> list[str]:
    """What each player is called today, in playing order."""
    game = save.game
    today = seating.names(app.people, game, save.seats, app.words)
    return [today[game.setup.seat_of(player)] for player in range(len(today))]


def status(save: "Save", app: "App") -> str:
    """What it waits for: "Your turn against Ben", "Waiting for Zoé". Nothing once all is done."""
    game, words, awaited = save.game, app.words, turns.awaited(save)
    names = [isolate(name) for name in names_of(save, app)]
    if len(names) > 1 and all(seat.is_away for seat in save.seats) and not game.over:
        return words("listing.missed")
    if awaited == turns.UNSEEN:
        return _outcome(save, names, app)
    if awaited in (turns.UNSENT, turns.UNSEATED):
        return words("listing.is_" + awaited)
    if game.over:
        return words("listing.next_game") if awaited else ""
    players = game.setup.players
    here = [at for at in range(len(names)) if save.seat(at).is_here]
    ours = [at for at in here if not players[at].bot]
    if here and not ours and save.live:
        return words("listing.stand_in")
    if awaited == turns.THEIRS:
        return words("listing.waiting", name=names[turns.next_person(game)])
    if turns.is_gathering(save):
        return words("listing.gathering")
    if len(ours) != 1:
        return words("title.other", name=names[turns.next_person(game)])
    others = names[: ours[0]] + names[ours[0] + 1 :]
    if len(others) > _NAMES_SHOWN:
        others[_NAMES_SHOWN - 1 :] = ["…"]
    return words("listing.against", names=words.listing(others)) if others else words("listing.you")


def kind_and_stage(save: "Save", app: "App") -> str:
    """What kind of game it is, and how far it has got. A live one says whether it has news."""
    game, words = save.game, app.words
    way = way_of(game)
    kind = "live" if save.live else way.kind(game)
    if kind != "live" and not way.is_remote and any(seat.is_away for seat in save.seats):
        # It began round a table, or it was live.
        kind = "apart"
    parts = [] if way.label(game, words) else [words("listing.kind_" + kind)]
    if save.live and not match.is_finished(game):
        state = app.rooms.status_of(save.live[0].partition(" ")[0]) if app.rooms else "connecting"
        parts = [words("live.status_" + state)]
    parts += [words("way.match")] if game.setup.match else []
    return " · ".join(parts if turns.is_gathering(save) else parts + [stage(game, words)])


def _outcome(save: "Save", names: list[str], app: "App") -> str:
    """Who won, with the two best totals or, in a match, numbers of wins."""
    game = save.game
    scores = game.totals
    if game.setup.match:
        scores = [game.wins[game.setup.seat_of(at)] for at in range(len(names))]
    best = sorted(scores)[::-1][:2]
    score = "–".join([str(each) for each in best])
    if scores.count(best[0]) > 1:
        return app.words("listing.tied", score=score)
    return app.words("listing.won", name=names[scores.index(best[0])], score=score)
