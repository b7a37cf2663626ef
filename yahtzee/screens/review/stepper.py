"""One step of the review: its rolls, the chart at that point, and the sheets."""

from yahtzee.rules import dice
from yahtzee.screens.review import names
from yahtzee.stats.study import CHANCES
from yahtzee.stats.timeline import MOST_LINES
from yahtzee.ui import speech
from yahtzee.ui.figures import SHEETS_ABREAST, chart, grid, row, sheets_grid
from yahtzee.ui.pad_entries import entry_text
from yahtzee.ui.parts import small_dice, spell_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Turn
    from yahtzee.stats.study import Study
    from yahtzee.ui import View

#: A smaller mistake is counted, but not pointed out.
WORTH_A_LOOK = 0.5


def heading(study: "Study", index: int, words: "Words") -> str:
    """Which step this is."""
    steps = study.timeline.steps
    turn = steps[index].turn
    if not turn:
        return words("replay.entry", number=index + 1, count=len(steps))
    name = names.name(study, steps[index].column, words)
    return f"{words('stage.round', round=turn.round)} · {name}"


def outcome(study: "Study", index: int, words: "Words") -> str:
    """What the step wrote."""
    step = study.timeline.steps[index]
    if not step.turn:
        return entry_text(study.game, step.move, words)
    return speech.scored(names.named_game(study, step.column, words), step.turn, words)


def rolls(study: "Study", index: int, words: "Words") -> "list[View]":
    """Each roll of the step. One that was followed by a mistake leads to it."""
    step = study.timeline.steps[index]
    if not step.turn:
        return []
    report = study.report(step.column)
    ranks = {
        slip.roll: rank
        for rank, slip in enumerate(report.slips if report else [])
        if slip.round == step.turn.round and slip.cost >= WORTH_A_LOOK
    }
    return [
        dict(view, slip={"which": f"{step.column} {ranks[number]}"} if number in ranks else None)
        for number, view in enumerate(roll_views(step.turn, words), 1)
    ]


def roll_views(turn: "Turn", words: "Words") -> "list[dict[str, object]]":
    """Each roll's faces, with the dice that were then set aside marked."""
    views: list[dict[str, object]] = []
    for number, faces in enumerate(dice.faces_by_roll(turn.rolls), 1):
        aside = dice.set_aside(turn.rolls[number]) if number < len(turn.rolls) else dice.NONE_ASIDE
        kept = dice.kept_faces(faces, aside)
        views.append(
            {
                "label": words("replay.roll", number=number),
                "dice": small_dice(faces, aside),
                "kept": words("replay.kept", faces=spell_faces(kept)) if kept else "",
            }
        )
    return views


def chart_view(study: "Study", chosen: int, colours: "list[int]", words: "Words") -> "View":
    """The lines of the chosen column, of the expert if it played, and of the highest totals."""
    everyone = range(len(study.timeline.columns))
    wanted = [chosen] + list(everyone[study.people :]) + study.ranking() + list(everyone)
    shown: list[int] = []
    for column in wanted:
        if column not in shown and len(shown) < MOST_LINES:
            shown.append(column)
    shown.sort()
    return chart(
        words("review.chart_" + study.kind),
        [(names.marked(study, at, words), [point[at] for point in study.points]) for at in shown],
        (words("review.start"), words("review.end" if study.game.over else "review.now")),
        words,
        colours=[colours[column] for column in shown],
        percent=study.kind == CHANCES,
    )


def sheets_view(study: "Study", index: int, words: "Words") -> "View":
    """The sheets once that step is made: its own, and its neighbours'."""
    column = study.timeline.steps[index].column
    first = column - column % SHEETS_ABREAST
    sheets = study.timeline.sheets_after(index)[first : first + SHEETS_ABREAST]
    shown = [names.marked(study, first + at, words) for at in range(len(sheets))]
    return sheets_grid(words("replay.sheets"), shown, sheets, words)


def rounds_view(study: "Study", words: "Words") -> "View":
    """What each game on the same dice wrote in each round."""
    columns = study.timeline.columns
    rows = [
        row(str(index + 1), [_cell(column.game.turns[index], words) for column in columns])
        for index in range(study.game.rules.rounds)
    ]
    rows.append(row(words("review.total"), [column.total for column in columns], strong=True))
    shown = [names.marked(study, at, words) for at in range(len(columns))]
    return grid(words("review.same_dice"), [words("review.round_column")] + shown, rows)


def _cell(turn: "Turn", words: "Words") -> str:
    bonus = turn.upper_bonus + turn.yahtzee_bonus
    return f"{words('box.' + turn.box)}\n{turn.points}" + (f" +{bonus}" if bonus else "")
