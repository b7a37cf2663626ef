"""The score pad's table: the sheets without our dice."""

from yahtzee.errors import IllegalMove
from yahtzee.i18n import phrase
from yahtzee.library.save import Save
from yahtzee.play.new_game import deal_pad
from yahtzee.play.rematch import rematch
from yahtzee.rules.pad import Pad, read_move
from yahtzee.rules.pad_edits import unclaimed
from yahtzee.screens.table.board import Board
from yahtzee.screens.table.felt import turn_line
from yahtzee.ui import speech
from yahtzee.ui.pad_entries import change_text, entry_text
from yahtzee.ui.parts import name_of
from yahtzee.ui.screen import PlayScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.referee import Change
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_MOST_LINES = 8


class PadScreen(PlayScreen):
    """Any box of any sheet can be tapped, at any time."""

    name = "pad"
    moves = ("box", "cell", "real_dice", "undo", "again")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.board = Board(self, self.referee)
        self.state = self.board.state
        self.state.is_pad = True
        self.parts = (self.board,)

    @property
    def busy(self) -> bool:
        return bool(self.pause.kind)

    def opened(self) -> None:
        self.board.opened()

    def came_to_front(self) -> None:
        self.board.came_to_front()

    def circle_changed(self) -> None:
        self.board.circle_changed()

    def language_changed(self) -> None:
        self.board.language_changed()

    @staticmethod
    def first_save(app: "App", which: str = "") -> Save:
        """The pad in progress; if there is none, or a "new" one is asked for, a blank one."""
        library = app.library
        for head in library.games.unfinished() if which != "new" else ():
            for save in library.games.readable([head.key] if head.is_pad else []):
                if save.game.moves and any(seat.is_here for seat in save.seats):
                    app.messages.tell(
                        phrase("pad.resumed"), "pad.new", lambda: app.enter("pad", "new")
                    )
                    return save
        return deal_pad(library, app.words, library.lineup.seats, library.lineup.rules)

    def view(self) -> "View":
        view = self.board.view()
        pad, words, shown = self.game, self.app.words, self.state.shown
        in_turn = shown == pad.player
        last = entry_text(pad, pad.moves[-1], words) if pad.moves else words("pad.prompt")
        last = self.state.remark(words) if self.state.remark else last
        controls = {
            "prompt": last if in_turn else words("sheet.of", name=name_of(pad, shown)),
            "tone": "plain" if in_turn and not self.state.is_lesson else "notice",
            "recent": self._recent() if self.app.host.has("wide") else None,
            "is_blank": not any(sheet.filled for sheet in pad.sheets),
            "undo_off": not self.referee.can_undo,
            "dice_off": not pad.sheets[shown].left,
        }
        view["controls"] = None if pad.over else controls
        return view

    def game_changed(self, change: "Change") -> None:
        self.board.game_changed(change)
        app, before, pad = self.app, change.before, self.game
        assert isinstance(before, Pad)
        assert isinstance(pad, Pad)
        if pad.moves != before.moves and not change.elsewhere:
            remark = self.state.remark = lambda words: change_text(before, pad, words)
            # A change of bonus stands out, and shows on the result too.
            bonuses = [[sheet.yahtzee_bonus for sheet in each.sheets] for each in (before, pad)]
            player = read_move(pad.moves[-1], len(pad.sheets))[1]
            is_owed = unclaimed(pad, player) != unclaimed(before, player)
            self.state.is_lesson = bonuses[0] != bonuses[1] or is_owed
            app.messages.say(remark(app.words))
            app.messages.say(speech.opening(self.referee.save, app.words))
            app.sound("cheer" if pad.over and not before.over else "score")
            self.pause.start()

    def on_box(self, box: str) -> None:
        self.app.open("pad_entry", self.state.shown, box)

    def on_cell(self, cell: str) -> None:
        player, _, box = cell.partition(" ")
        self.app.open("pad_entry", int(player), box)

    def on_real_dice(self) -> None:
        self.app.open("real_dice", self.state.shown)

    def on_undo(self) -> None:
        try:
            self.referee.undo()
        except IllegalMove as refusal:
            self.app.refuse("failed.entry", refusal)

    def on_refused(self, action: str, argument: str = "") -> None:
        self.state.remark = phrase("why.no_change" if action == "undo" else "why.sheet_full")

    def on_again(self) -> None:
        self.board.play_again(rematch(self.app.library, self.app.words, self.referee.save))

    def _recent(self) -> "list[View]":
        """A line for each of the latest boxes that were written, as they are now."""
        pad = self.game
        boxes: list[tuple[int, str]] = []
        for move in pad.moves[-_MOST_LINES:]:
            _, player, (box, _, _) = read_move(move, len(pad.sheets))
            boxes = [each for each in boxes if each != (player, box)] + [(player, box)]
        return [
            turn_line(self.state, self.app.words, player, box, pad.sheets[player].at(box) or 0)
            for player, box in boxes
            if not pad.sheets[player].is_open(box)
        ]
