"""Games that come from outside: a link in the address, a pasted text, a file."""

from yahtzee import link
from yahtzee.errors import Refusal
from yahtzee.play.draws import draw_id
from yahtzee.record import LARGEST_RECORD, loads
from yahtzee.saves import backup, merge
from yahtzee.saves.save import AWAY, UNKNOWN, Save, read_save
from yahtzee.screens.table.screen import DiceTable
from yahtzee.ui.dialogs import open_dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.screens.table.base import Table
    from yahtzee.ui.app import App

_SAVE_TITLE = "Yahtzee save "


def open_address(app: "App") -> None:
    """Open the link in the page's address."""
    fragment = app.host.fragment(link.LONGEST_LINK + 1)
    if not fragment:
        return
    try:
        # A chat app may have run the end of a sentence into the link.
        fits = len(fragment) <= link.LONGEST_LINK
        game = link.decode(link.fragment_in("#" + fragment) if fits else fragment)
    except Refusal as refusal:
        app.refuse("failed.link", refusal)
        # Such a link stays in the address, to open once the page is updated.
        if refusal.code == "newer_version":
            return
    else:
        _receive(app, _as_save(app, game))
    app.host.ask("drop_fragment")


def open_pasted(app: "App", text: str) -> None:
    """Open a link or a record out of a message."""
    try:
        _receive(app, _read(app, text, "not_a_link"))
    except Refusal as refusal:
        app.refuse("failed.link", refusal)


def open_file(app: "App", state: str) -> None:
    """Open the file just chosen. `state` says how reading it went."""
    try:
        if state == "too_big":
            raise Refusal("too_big", limit=LARGEST_RECORD // 1000)
        if state != "read":
            app.messages.warn(app.words("failed.reading"))
        elif app.host.file_starts_with(backup.TITLE):
            from yahtzee.screens.restore.screen import Restore

            app.open(Restore(app))
        else:
            app.host.file_parts("")
            text = app.host.file_part(0, backup.LARGEST_ITEM)
            if text is None:
                raise Refusal("too_big", limit=LARGEST_RECORD // 1000)
            _receive(app, _read(app, text, "not_a_record"))
    except Refusal as refusal:
        app.refuse("failed.file", refusal)


def _read(app: "App", text: str, otherwise: str) -> Save:
    """The game in an exported save, a record or a link. `otherwise` is the refusal of all else."""
    if text.startswith(_SAVE_TITLE):
        return read_save(text)
    try:
        return _as_save(app, loads(text), hidden=False)
    except Refusal as refusal:
        if refusal.code != "not_a_record":
            raise
    try:
        return _as_save(app, link.decode(link.fragment_in(text)))
    except Refusal as refusal:
        raise Refusal(otherwise) if refusal.code == "not_a_link" else refusal from None


def _as_save(app: "App", game: "Game", hidden: bool = True) -> Save:
    """A challenge is an invitation to play its dice, unless it is unfinished and in plain text."""
    invitation = game.setup.seed and (hidden or game.over)
    save = Save(game, [AWAY if invitation else UNKNOWN] * len(game.sheets), "")
    save.move_to(game, app.host.now())
    return save


def _receive(app: "App", incoming: Save) -> None:
    game = incoming.game
    if not game.setup.id:
        incoming.amend(game.with_setup(game.setup.replace(id=draw_id(app.host))))
    arrival = merge.receive(app.shelf, incoming)
    app.messages.close("alert")
    app.host.ask("persist")
    app.play(arrival.save, lambda table: _greet(table, arrival))
    app.check_room()


def _greet(table: "Table", arrival: merge.Arrival) -> None:
    """Say what became of the game that arrived."""
    app, game, outcome = table.app, arrival.save.game, arrival.outcome
    if game.setup.seed and arrival.save.seats[0] == AWAY:
        if table.save is arrival.save:
            open_dialog(app, "compare")
    elif outcome in (merge.OLDER, merge.DIVERGED):
        app.messages.tell(app.words("arrival." + outcome))
    elif outcome == merge.UPDATED:
        _show_news(table, arrival.seen)
    elif outcome == merge.NEW and game.setup.mode == "link" and game.turns and not game.over:
        _show_news(table, max(0, len(game.turns) - max(1, len(game.sheets) - 1)))


def _show_news(table: "Table", seen: int) -> None:
    """On a card over the sheet between turns; else in a notice, which leads to the replay."""
    app, game = table.app, table.game

    def replay() -> None:
        from yahtzee.screens.replay.screen import Replay

        app.open(Replay(app, game, seen))

    if seen == len(game.turns):
        app.messages.tell(app.words("arrival.updated"))
    elif isinstance(table, DiceTable) and not game.rolls and not game.over:
        table.show_news(seen)
    else:
        text = app.words("arrival.turns", count=len(game.turns) - seen)
        app.messages.tell(text, app.words("arrival.see"), replay)
