"""The review: a game's story, then its steps under a chart, then each player's mistakes."""

from yahtzee.screens.review import names, stepper
from yahtzee.screens.review.account import account_view
from yahtzee.screens.review.story import story_view
from yahtzee.stats.study import CHANCES, TOTALS, Study
from yahtzee.ui.figures import chart_at
from yahtzee.ui.screen import Screen
from yahtzee.ui.switch import choices
from yahtzee.ui.training import training_switch
from yahtzee.ui.values import fetch_chances, fetch_values, has_chances, has_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_STEPPER = '#dialog [data-action="seek"]'


class ReviewScreen(Screen):
    """Of `game`, or else of the one in play. It opens at `step` if one is given.

    A game that is unfinished or on a pad, or that has no table to judge it, has only its steps.
    """

    name = "review"
    is_tall = True

    def __init__(self, app: "App", game: "Game | None" = None, step: "int | None" = None) -> None:
        super().__init__(app)
        # A notice may lead here after its game has left the table.
        save = app.referee.save if app.referee else None
        game = game or (save.game if save else None)
        assert game
        if game.setup.match and game.setup.match.earlier and not game.turns:
            game, step = game.setup.match.earlier[-1], None
        self.game = game
        self._study = Study(app.library.games, save, game)
        self._step = min(step or 0, len(self._study.timeline.steps) - 1)
        self._column = self._study.own_column()
        self._every_slip = False
        self._shows_sheets = not self._study.is_judged
        self._is_ready = False
        # What takes the focus, and so comes into view, when the review is next in front.
        self._place = "" if step is None else _STEPPER
        # The parts of the view that stepping does not change, and their language.
        self._fixed: dict[str, object] = {}
        self._language = ""

    @property
    def words(self) -> "Words":
        return self.app.words.on(self.game.rules)

    def title(self) -> str:
        return self.words("review.title" if self._study.is_judged else "replay.title")

    def opened(self) -> None:
        self.on_work_out()

    def came_to_front(self) -> None:
        if self._is_ready and self._place:
            self.app.messages.focus, self._place = self._place, ""

    def view(self) -> "View":
        return {"working": not self._is_ready, "body": self._body() if self._is_ready else None}

    def on_work_out(self) -> None:
        self.tasks.start(self._work_out(), "work")

    def on_step(self, by: str) -> None:
        self.on_seek(str(self._step + int(by)))

    def on_seek(self, step: str) -> None:
        study, words = self._study, self.words
        at = self._step = max(0, min(int(step), len(study.timeline.steps) - 1))
        heading, outcome = stepper.heading(study, at, words), stepper.outcome(study, at, words)
        self.app.messages.say(f"{heading}. {outcome}")

    def on_turning_point(self, step: str) -> None:
        self.on_seek(step)
        self.app.messages.focus = _STEPPER

    def on_sheets(self) -> None:
        self._shows_sheets = not self._shows_sheets

    def on_player(self, column: str) -> None:
        self.tasks.start(self._choose(int(column)), "work")

    def on_every_slip(self) -> None:
        self._every_slip, self._language = True, ""
        self.app.messages.focus = "#dialog .mistake:nth-of-type(6)"

    def on_mistake(self, which: str) -> None:
        self._open_slip(which, "mistake")

    def on_slip(self, which: str) -> None:
        self._open_slip(which, "slip")

    def on_progress(self) -> None:

        self._place = '#dialog [data-action="progress"]'
        self.app.open("progress", names.own_person(self._study, self._column))

    def _open_slip(self, which: str, action: str) -> None:

        study, (column, rank) = self._study, [int(part) for part in which.split(" ")]
        report, timeline = study.report(column), study.timeline
        assert report
        slip = report.slips[rank]
        self._step = (slip.round - 1) * len(timeline.columns) + column
        self._place = f'#dialog [data-action="{action}"][data-arg="{which}"]'
        game = names.named_game(study, column, self.words)
        self.app.open("mistake", game, timeline.columns[column].player, slip)

    def _body(self) -> "View":
        study, words, step = self._study, self.words, self._step
        if self._language != words.language:
            self._language, self._fixed = words.language, self._fixed_view()
        last, heading = len(study.timeline.steps) - 1, stepper.heading(study, step, words)
        return dict(
            self._fixed,
            chart=chart_at(self._fixed["chart"], study.timeline.point_of(step), heading),
            step=step,
            last=last,
            at_start=step == 0,
            at_end=step == last,
            heading=heading,
            rolls=stepper.rolls(study, step, words),
            outcome=stepper.outcome(study, step, words),
            sheets_label=words("review.hide_sheets" if self._shows_sheets else "review.sheets"),
            sheets=stepper.sheets_view(study, step, words) if self._shows_sheets else None,
            learn={"training": training_switch(self.app)} if study.kind != TOTALS else None,
        )

    def _fixed_view(self) -> "dict[str, object]":
        study, words = self._study, self.words
        colours = names.colours(study, self.app.people)
        is_told = study.kind != TOTALS
        people = range(study.people if is_told and study.people > 1 else 0)
        labels = [(str(column), names.marked(study, column, words)) for column in people]
        account = account_view(study, self._column, self._every_slip, words) if is_told else None
        return {
            "story": story_view(study, words) if is_told else None,
            "unjudged": study.has_no_table,
            "lacking": study.is_judged
            and not (study.kind == CHANCES if study.is_a_race else is_told),
            "chart": stepper.chart_view(study, self._column, colours, words),
            "several": bool(labels),
            "players": choices(labels, str(self._column)),
            "account": account,
            "rounds": stepper.rounds_view(study, words) if study.on_same_dice else None,
        }

    async def _work_out(self) -> None:
        app, study, rules = self.app, self._study, self.game.rules
        self._is_ready = False
        if study.is_judged:
            await (fetch_chances if study.is_a_race else fetch_values)(app, rules, asked=True)
        # The expert's gambles cannot be told from mistakes without the chances.
        has_expert = any((p.bot, p.bot_from) == ("expert", 1) for p in self.game.setup.players)
        with_chances = study.is_a_race and has_chances(app, rules)
        blind = study.is_a_race and has_expert and not with_chances
        if study.is_judged and has_values(app, rules) and not blind:
            await self.work(study.steps([self._column], with_chances))
            app.messages.say(self.words("review.ready"))
        else:
            await self.work(study.plain_steps())
        self._is_ready, self._language = True, ""
        self.came_to_front()

    async def _choose(self, column: int) -> None:
        if not self._study.report(column):
            await self.work(self._study.judge([column]))
        self._column, self._every_slip, self._language = column, False, ""
