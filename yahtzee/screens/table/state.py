"""The state of a table on screen, apart from that of its game, which the referee owns."""

from yahtzee.rules.dice import five_alike
from yahtzee.rules.scoring import UPPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Phrase
    from yahtzee.library.seating import Look
    from yahtzee.play.referee import Referee
    from yahtzee.rules.game import Game
    from yahtzee.ui.pause import Pause


class TableState:
    """None of this is saved."""

    def __init__(self, referee: "Referee", pause: "Pause") -> None:
        self.referee = referee
        # How each player is drawn.
        self.looks: list[Look] = []
        # Whose sheet is being read, if not that of the player in turn.
        self.reading: int | None = None
        self.pause = pause
        # Whether any box of any sheet can be tapped.
        self.is_pad = False
        self.remark: Phrase | None = None
        # The index of the first turn that was played elsewhere since this device last saw the game.
        self.news: int | None = None
        # The games of a match that ended meanwhile.
        self.missed: tuple[Game, ...] = ()
        # Whether the remark is the training mode's, which the bots wait for the learner to read.
        self.is_lesson = False
        self.panel_closed = False
        # Whether a hand shows what to tap, as it does in a device's first turn.
        self.is_guided = False
        # Whether the line-up asks for unlocked dice, which the next game then has.
        self.unlocks_next = False

    @property
    def shown(self) -> int:
        """The player whose sheet is on screen."""
        game = self.referee.game
        if self.reading is not None:
            return self.reading
        if self.writing:
            return game.turns[-1].player
        save, count = self.referee.save, len(game.sheets)
        if game.over or not (game.bot or save.seat(game.player).is_away):
            return game.player
        # While a bot or a friend plays, we read the sheet of the last of us who did.
        before = [(game.player - back) % count for back in range(1, count)]
        ours = [at for at in before if save.seat(at).is_here and not game.setup.players[at].bot]
        return ours[0] if ours else game.player

    @property
    def is_covered(self) -> bool:
        """Whether a card lies on the sheet, to ask who you are, or tell the news or the start."""
        game = self.referee.game
        has_news = self.news is not None or bool(game.setup.start and not game.turns)
        is_due = self.referee.asks_who or (has_news and not game.rolls)
        return is_due and not (self.panel_closed or game.over)

    @property
    def tumbling(self) -> bool:
        """Whether dice that were just rolled have yet to land."""
        return self.pause.kind == "tumble"

    @property
    def writing(self) -> bool:
        """Whether the sheet on which a box was just filled has yet to give way to the next."""
        game = self.referee.game
        return self.pause.kind == "write" and bool(game.turns) and not game.rolls

    @property
    def box(self) -> str:
        """The box that Confirm would write: the one selected or, for five alike, their best."""
        referee, game = self.referee, self.referee.game
        if referee.save.box or not (game.faces and five_alike(game.faces) and referee.way.is_kept):
            return referee.save.box
        options = game.options()
        best = max([(options[box], box in UPPER, box) for box in options])[2]
        return best if options[best] or game.sheet.earns_bonus(game.faces) else ""

    def moved_on(self) -> None:
        """Drop what belonged to the position before."""
        self.remark = self.news = None
        self.panel_closed = not self.referee.asks_who
        self.is_lesson, self.missed = False, ()
        if not self.referee.game.bot:
            self.reading = None
