"""Challenges: a game for one on seeded dice. Rivals are the other saved games on that seed."""

from yahtzee.play.draws import draw_id
from yahtzee.play.new_game import begin, marks, named
from yahtzee.rules import BOOKLET
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.player import Player
from yahtzee.saves.lineup import HERE, Lineup, Seat, tidy
from yahtzee.saves.save import AWAY, is_own
from yahtzee.screens.challenge.view import challenge_view
from yahtzee.screens.table.screen import DiceTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules import Rules
    from yahtzee.saves.save import Save
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_SEEDS_REMEMBERED = 200


def start_daily(app: "App") -> None:
    """Today's challenge: the attempt that was begun, else a new one."""
    app.play(_attempt(app, app.host.local_day(app.host.now()), BOOKLET))


def start_challenge(app: "App") -> None:
    """A game on fresh dice, to send to a friend."""
    app.play(_attempt(app, draw_id(app.host), Lineup(app.store).rules))


def table_for(app: "App", save: "Save") -> "ChallengeTable":
    """The table of a seeded game. Someone else's stays hidden behind our own until that is over."""
    if save.seats[0] == AWAY:
        own = _attempt(app, save.game.setup.seed, save.game.rules)
        if not own.game.over:
            save = own
    return ChallengeTable(app, save)


def games_on(app: "App", seed: str, rules: "Rules") -> "list[Save]":
    """The saves on those dice and rules, oldest first."""
    return [save for save in app.shelf.on_seed(seed) if save.game.rules == rules]


class ChallengeTable(DiceTable):
    """A table with totals to beat, and an invitation until the first roll."""

    def __init__(self, app: "App", save: "Save") -> None:
        super().__init__(app, save)
        self.typed = ""
        self.rivals: list[Save] = []
        self.storage_changed()

    def view(self) -> "View":
        return challenge_view(self)

    def storage_changed(self) -> None:
        self.catch_up()
        others = games_on(self.app, self.game.setup.seed, self.game.rules)
        self.rivals = [other for other in others if other.key != self.save.key]

    def play(self, move: str) -> None:
        setup, played = self.game.setup, _seeds_played(self.app)
        if setup.seed not in played:
            seeds = played[1 - _SEEDS_REMEMBERED :] + [setup.seed]
            self.app.store.write_form("seeds", [("Played", seed) for seed in seeds])
        elif not is_own(self.save.seats[0]):
            # A game from a file is being taken up, on dice that this device has seen.
            self.save.amend(self.game.with_setup(setup.replace(retry=True)))
        super().play(move)

    def on_name(self, typed: str) -> None:
        self.typed = typed
        if tidy(typed) and not self.catch_up() and not self.game.moves:
            self.amend(0, Player(tidy(typed)))
            lineup = Lineup(self.app.store)
            if len(lineup.seats) == 1 and lineup.seats[0].kind == HERE:
                lineup.seats[0].name = typed
                lineup.remember()


def _attempt(app: "App", seed: str, rules: "Rules") -> "Save":
    """This device's game on those dice, begun now if there is none."""
    for save in games_on(app, seed, rules):
        if is_own(save.seats[0]):
            return save
    here = [seat for seat in Lineup(app.store).seats if seat.kind == HERE]
    seats = named(here[:1] or [Seat()], app.words)
    retry = seed in _seeds_played(app)
    setup = Setup((Player(seats[0].name),), rules, id=draw_id(app.host), seed=seed, retry=retry)
    return begin(app, Game(setup), marks(seats))


def _seeds_played(app: "App") -> list[str]:
    return app.store.read_form("seeds").all("Played")
