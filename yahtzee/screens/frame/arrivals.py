"""Shows what has come from outside: a link in the address, a pasted text, a file."""

from yahtzee import link
from yahtzee.circles.family import Family
from yahtzee.circles.links import WARNING
from yahtzee.errors import Refusal
from yahtzee.i18n import phrase
from yahtzee.inbox import Delivery
from yahtzee.library import backup, merge
from yahtzee.library.circles import Membership
from yahtzee.library.form import checksum
from yahtzee.library.save import Save
from yahtzee.library.seat import AWAY, Seat
from yahtzee.library.store import DEVICES
from yahtzee.play import turns
from yahtzee.record import LARGEST_RECORD
from yahtzee.ui.parts import name_of
from yahtzee.ui.scores import game_result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.circles.links import Pass
    from yahtzee.i18n import Words
    from yahtzee.library.arrival import Arrival
    from yahtzee.play.party import Code
    from yahtzee.rules.game import Game
    from yahtzee.ui.app import App

# `static/js/bridge.js` does not read a larger one.
_LARGEST_FILE_MB = 12


def open_address(app: "App") -> None:
    """Open the link in the page's address."""
    fragment = app.host.fragment(link.LONGEST_LINK + 1)
    if not fragment:
        return
    try:
        if len(fragment) > link.LONGEST_LINK:
            link.decode(fragment)
        if not _is_start_address(app, fragment):
            open_text(app, "#" + fragment)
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


def open_file(app: "App", state: str, is_spare: bool = False) -> None:
    """Open the file just chosen, or the tab's spare copy. `state` says how reading it went."""
    host = app.host
    try:
        if state == "too_big":
            app.messages.warn(phrase("failed.size", limit=_LARGEST_FILE_MB))
        elif state == "not_text":
            raise Refusal("not_text")
        elif state != "read":
            app.messages.warn(phrase("failed.reading"))
        elif host.file_starts_with(backup.TITLE):
            count, largest = host.file_parts(backup.SEPARATOR), backup.LARGEST_ITEM
            restore = backup.Restore(
                app.library, count, lambda at: host.file_part(at, largest) or "", is_spare
            )
            app.open("restore", restore)
        else:
            host.file_parts("")
            text = host.file_part(0, backup.LARGEST_ITEM)
            if text is None:
                raise Refusal("too_big", limit=LARGEST_RECORD // 1000)
            open_text(app, text, "not_a_record")
    except Refusal as refusal:
        app.refuse("failed.file", refusal)


def open_text(
    app: "App", text: str, otherwise: str = "not_a_link", table: "Game | None" = None
) -> None:
    """Open what was pasted, scanned or read. Raises `Refusal`, as `Delivery` does."""
    delivery = Delivery(app.library, text, otherwise, table)
    app.messages.failure = None
    if delivery.invitation:
        app.enter("live_join", delivery.invitation)
    elif delivery.pass_:
        _show_pass(app, delivery.pass_)
    elif delivery.puzzle:
        app.enter("puzzle", delivery.puzzle)
    else:
        app.watch.games_added()
    if delivery.party:
        _show_party(app, delivery.party, is_gathered=table is not None)
    elif delivery.exported:
        app.play(delivery.exported)
    elif delivery.arrival:
        _show_game(app, delivery.arrival)


def _show_pass(app: "App", pass_: "Pass") -> None:
    """Ask before joining, unless this device is in that circle."""
    membership = Membership(app.library.store, pass_.id)
    is_in = membership.is_on and membership.secret == pass_.room.secret
    while app.dialogs:
        app.close()
    if pass_.id == DEVICES:
        app.open("devices", "" if is_in else pass_)
        return
    family = Family(app.library, pass_.id)
    if is_in and not membership.is_leaving and (membership.is_joining or family.me in family.mine):
        app.open("family", pass_.id)
    else:
        app.open("family_join", pass_)


def _is_start_address(app: "App", fragment: str) -> bool:
    """An app that Safari installed opens at one address every time, and asks about it once."""
    if not (app.host.has("installed") and fragment.startswith(WARNING)):
        return False
    is_known = app.library.device.read()["Start"] == checksum(fragment)
    app.library.device.change(Start=checksum(fragment))
    return is_known and bool(app.people.everyone)


def _show_party(app: "App", code: "Code", is_gathered: bool) -> None:
    """Our own game on its dice, with the results that are known."""
    app.play(code.own_game(app.words))
    if not is_gathered and (code.added or not code.had_joined):
        app.base.greets(Save(code.first, (Seat(AWAY),), ""))
    if app.referee and app.referee.game.over:
        key = "party.added" if code.added else "party.known" if code.results else "party.played"
        app.messages.tell(phrase(key, count=code.added))
    elif code.had_joined and code.added:
        app.messages.tell(phrase("party.added_early", count=code.added))
    elif code.had_joined:
        app.messages.tell(phrase("party.known" if code.results else "party.joined"))


def _show_game(app: "App", arrival: "Arrival") -> None:
    was_on_screen = bool(app.referee and app.referee.save.key == arrival.save.key)
    if app.referee and was_on_screen:
        app.referee.reload(by_another_tab=False)
        while app.front.gives_way:
            app.close()
    else:
        app.play(arrival.save)
    if not app.base.greets(arrival.save):
        _greet(app, arrival, was_on_screen)


def _greet(app: "App", arrival: "Arrival", was_on_screen: bool) -> None:
    """Say what became of the game that arrived."""
    assert app.referee
    game, outcome = app.referee.game, arrival.outcome
    is_own = turns.awaited(arrival.save) == turns.THEIRS
    if outcome in (merge.OLDER, merge.DIVERGED):
        app.messages.tell(phrase("arrival." + outcome))
    elif outcome == merge.UPDATED:
        _show_news(app, arrival.seen, arrival.missed)
    elif outcome == merge.SAME and (was_on_screen or is_own):
        name = name_of(game, game.player)
        app.messages.tell(phrase("arrival.own" if is_own else "arrival.same", name=name))
    elif outcome == merge.NEW and app.referee.asks_who and game.turns:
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
            results = [game_result(each, words) + "." for each in missed]
            return " ".join(results + [words("arrival.turns", count=len(game.turns) - seen)])

        app.messages.tell(text, "arrival.see", lambda: app.open("review", game, seen))
