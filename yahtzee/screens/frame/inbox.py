"""Games that come from outside: a link in the address, a pasted text, a file."""

from yahtzee import link
from yahtzee.errors import Refusal
from yahtzee.i18n import phrase
from yahtzee.live import invitation
from yahtzee.play.challenges import is_party
from yahtzee.play.draws import draw_id
from yahtzee.play.ways import way_of
from yahtzee.practice import links as puzzle_links
from yahtzee.record import LARGEST_RECORD, loads
from yahtzee.saves import backup, merge
from yahtzee.saves.save import Save, read_save
from yahtzee.saves.seat import Seat
from yahtzee.screens.party.arrival import welcome
from yahtzee.ui import listing, speech
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.ui.app import App

_SAVE_TITLE = "Yahtzee save "
# `static/js/bridge.js` does not read a larger one.
_LARGEST_FILE_MB = 12


def open_address(app: "App") -> None:
    """Open the link in the page's address."""
    fragment = app.host.fragment(link.LONGEST_LINK + 1)
    if not fragment:
        return
    try:
        # A chat app may have run the end of a sentence into the link.
        fits = len(fragment) <= link.LONGEST_LINK
        first = link.fragment_in("#" + fragment) if fits else fragment
        if not _opens_other(app, first):
            _receive(app, _as_save(app, link.decode(first)), fragment)
    except Refusal as refusal:
        app.refuse("failed.link", refusal)
        # Such a link stays in the address, to open once the page is updated.
        if refusal.code == "newer_version":
            return
    app.host.ask("drop_fragment")


def open_pasted(app: "App", text: str) -> None:
    """Open a link or a record out of a message."""
    try:
        open_text(app, text)
    except Refusal as refusal:
        app.refuse("failed.link", refusal)


def open_text(app: "App", text: str) -> None:
    """Open what was pasted or scanned. Raises `Refusal`."""
    if not _opens_other(app, link.fragment_in(text)):
        _receive(app, _read(app, text, "not_a_link"), text)


def open_file(app: "App", state: str) -> None:
    """Open the file just chosen. `state` says how reading it went."""
    try:
        if state == "too_big":
            app.messages.warn(phrase("failed.size", limit=_LARGEST_FILE_MB))
        elif state != "read":
            app.messages.warn(phrase("failed.reading"))
        elif app.host.file_starts_with(backup.TITLE):
            app.open("restore")
        else:
            app.host.file_parts("")
            text = app.host.file_part(0, backup.LARGEST_ITEM)
            if text is None:
                raise Refusal("too_big", limit=LARGEST_RECORD // 1000)
            _receive(app, _read(app, text, "not_a_record"))
    except Refusal as refusal:
        app.refuse("failed.file", refusal)


def _opens_other(app: "App", fragment: str) -> bool:
    """Open `fragment` if it is a puzzle or an invitation, and say so. Raises `Refusal`."""
    if invitation.is_invitation(fragment):
        app.enter("live_join", invitation.decode(fragment))
        return True
    if puzzle_links.is_puzzle(fragment):
        app.enter("puzzle", puzzle_links.decode(fragment))
    return puzzle_links.is_puzzle(fragment)


def _read(app: "App", text: str, otherwise: str) -> Save:
    """The game in an exported save, a record or a link. `otherwise` is the refusal of all else."""
    if text.startswith(_SAVE_TITLE):
        return read_save(text)
    try:
        return _as_save(app, loads(text), in_plain_text=True)
    except Refusal as refusal:
        if refusal.code != "not_a_record":
            raise
    try:
        return _as_save(app, link.decode(link.fragment_in(text)))
    except Refusal as refusal:
        raise Refusal(otherwise) if refusal.code == "not_a_link" else refusal from None


def _as_save(app: "App", game: "Game", in_plain_text: bool = False) -> Save:
    seats = (Seat(way_of(game).arrives(game, in_plain_text)),) * len(game.sheets)
    save = Save(game, seats, "")
    save.move_to(game, app.host.now())
    save.is_sent = True
    return save


def _receive(app: "App", incoming: Save, text: str = "") -> None:
    game = incoming.game
    if not game.setup.id:
        incoming.amend(game.with_setup(game.setup.replace(id=draw_id(app.host))))
    if is_party(game) and incoming.seats[0].is_away:
        welcome(app, incoming, text)
        return
    arrival = app.referee.receive(incoming) if app.referee else merge.receive(app.shelf, incoming)
    app.messages.failure = None
    app.watch.games_added()
    was_on_screen = bool(app.referee and app.referee.save.key == arrival.save.key)
    if was_on_screen:
        while app.front.gives_way:
            app.close()
    else:
        app.play(arrival.save)
    if not app.base.greets(arrival.save):
        _greet(app, arrival, was_on_screen)


def _greet(app: "App", arrival: merge.Arrival, was_on_screen: bool) -> None:
    """Say what became of the game that arrived."""
    assert app.referee
    game, outcome = app.referee.game, arrival.outcome
    if outcome in (merge.OLDER, merge.DIVERGED):
        app.messages.tell(phrase("arrival." + outcome))
    elif outcome == merge.UPDATED:
        _show_news(app, arrival.seen, arrival.missed)
    elif outcome == merge.SAME and (was_on_screen or listing.is_waiting(arrival.save)):
        is_own = listing.is_waiting(arrival.save)
        name = name_of(game, game.player)
        app.messages.tell(phrase("arrival.own" if is_own else "arrival.same", name=name))
    elif outcome == merge.NEW and app.referee.way.is_remote and game.turns and not game.over:
        _show_news(app, max(0, len(game.turns) - max(1, len(game.sheets) - 1)))


def _show_news(app: "App", seen: int, missed: "tuple[Game, ...]" = ()) -> None:
    """On a card over the sheet between turns; else in a notice, which leads to the review."""
    assert app.referee
    game = app.referee.game
    if seen == len(game.turns) and not missed:
        app.messages.tell(phrase("arrival.updated"))
    elif not game.rolls and not game.over:
        app.base.show_news(seen, missed)
    else:

        def text(words: "Words") -> str:
            results = [speech.game_result(each, words) + "." for each in missed]
            return " ".join(results + [words("arrival.turns", count=len(game.turns) - seen)])

        app.messages.tell(text, "arrival.see", lambda: app.open("review", game, seen))
