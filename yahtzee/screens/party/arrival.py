"""What a party's code does on the phone that reads it."""

from yahtzee.i18n import phrase
from yahtzee.play import challenges
from yahtzee.play.party_codes import results_in
from yahtzee.saves import merge
from yahtzee.saves.save import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui.app import App


def welcome(app: "App", incoming: Save, text: str) -> None:
    """Keep the results in `text`, and show our own game on their dice. Raises `Refusal`.

    `incoming` is its first link. An unfinished one only gives the dice, and is not kept.
    """
    results = results_in(text, incoming.game)
    had_joined = any(s.seats[0].is_here for s in challenges.on_same_dice(app.shelf, incoming.game))
    added = 0
    for game in results:
        result = Save(game, incoming.seats, incoming.date)
        result.is_sent = True
        added += merge.receive(app.shelf, result).outcome not in (merge.SAME, merge.OLDER)
    app.messages.failure = None
    app.watch.games_added()
    app.play(incoming)
    if app.referee and app.referee.game.over:
        key = "party.added" if added else "party.known" if results else "party.played"
        app.open("podium", phrase(key, count=added))
    elif added:
        app.messages.tell(phrase("party.added_early", count=added))
    elif had_joined:
        app.messages.tell(phrase("party.known" if results else "party.joined"))
