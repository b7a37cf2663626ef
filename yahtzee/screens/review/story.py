"""A finished game in a few sentences: who was ahead, the turning point, luck against skill."""

from yahtzee.screens.review import names
from yahtzee.stats.study import CHANCES
from yahtzee.ui import speech
from yahtzee.ui.figures import chance_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.stats.study import Study
    from yahtzee.ui import View


def story_view(study: "Study", words: "Words") -> "View":
    """The story of the first two of the ranking, or else of the one game that there is."""
    ranking, columns = study.ranking(), study.timeline.columns
    is_duel = len(ranking) > 1
    hero = ranking[0] if is_duel else 0
    step = _turning_point(study, hero)
    lead = [_lead(study, ranking, words)] if is_duel else []
    if study.on_same_dice:
        lead.append(words("story.expert", count=columns[-1].total))
    return {
        "title": _title(study, ranking, words),
        "lead": " ".join(lead),
        "turning": _turning(study, hero, step, words),
        "step": step,
        "cause": _duel(study, ranking, words) if is_duel else _alone(study, words),
    }


def _turning_point(study: "Study", hero: int) -> int:
    """The step that did most for the hero's chance to win, or that most moved their total."""
    timeline, points = study.timeline, study.points
    moves = [after[hero] - before[hero] for before, after in zip(points, points[1:])]
    if study.kind != CHANCES:
        moves = [abs(move) for move in moves]
    point = moves.index(max(moves))
    return point * timeline.stride + (hero if timeline.stride > 1 else 0)


def _title(study: "Study", ranking: "list[int]", words: "Words") -> str:
    columns = study.timeline.columns
    if study.people == 1 or not ranking:
        return words("story.alone", name=names.marked(study, 0, words), count=columns[0].total)
    best = columns[ranking[0]].total
    winners = [names.marked(study, at, words) for at in ranking if columns[at].total == best]
    if len(winners) == 1 and len(ranking) > 1:
        return words("story.wins", name=winners[0], count=best - columns[ranking[1]].total)
    return words("result.winners", count=len(winners), names=words.listing(winners))


def _lead(study: "Study", ranking: "list[int]", words: "Words") -> str:
    """Who alone had the most points after the most rounds."""
    steps, width = study.timeline.steps, len(study.timeline.columns)
    rounds = [0] * len(ranking)
    for start in range(0, len(steps), width):
        totals = [steps[start + column].sheet.total for column in ranking]
        if totals.count(max(totals)) == 1:
            rounds[totals.index(max(totals))] += 1
    most = max(rounds)
    if not most:
        return words("story.level")
    leader = names.name(study, ranking[rounds.index(most)], words)
    key = "story.always" if most == study.game.rules.rounds else "story.leads"
    return words(key, name=leader, count=most)


def _turning(study: "Study", hero: int, index: int, words: "Words") -> str:
    step, point = study.timeline.steps[index], study.timeline.point_of(index)
    assert step.turn
    before, after = study.points[point - 1][hero], study.points[point][hero]
    name = names.name(study, hero, words)
    if study.kind == CHANCES:
        figures = chance_text(before, words), chance_text(after, words)
    else:
        figures = words.number(before), words.number(after)
    key = "story.chance" if study.kind == CHANCES else "story.outlook"
    sentences = [
        words("story.turning", round=step.turn.round),
        speech.scored(names.named_game(study, step.column, words), step.turn, words),
        words(key, name=name, before=figures[0], after=figures[1]),
    ]
    return " ".join(sentences)


def _duel(study: "Study", ranking: "list[int]", words: "Words") -> str:
    """The gap between the first two is a gap in rolls, in choices, in gambles and in hand."""
    first, second = study.report(ranking[0]), study.report(ranking[1])
    assert first
    assert second
    gambles = round(second.gambled) - round(first.gambled)
    luck, loss = first.rounded[1] - second.rounded[1], second.rounded[2] - first.rounded[2]
    gaps = [("rolls" if study.on_same_dice else "luck", luck), ("skill", loss - gambles)]
    sentences = []
    columns = study.timeline.columns
    in_hand = columns[ranking[0]].total - first.total - columns[ranking[1]].total + second.total
    for kind, gap in gaps + [each for each in (("gamble", gambles), ("hand", in_hand)) if each[1]]:
        name = names.name(study, ranking[0 if gap > 0 else 1], words)
        key = "story.gap_" + kind if gap else "story.even_" + kind
        sentences.append(words(key, name=name, count=abs(gap)))
    return " ".join(sentences)


def _alone(study: "Study", words: "Words") -> str:
    report = study.report(0)
    assert report
    _, luck, loss = report.rounded
    dice = "story.kind" if luck > 0 else "story.unkind" if luck else "story.fair"
    choices = words("story.loss", count=loss) if loss else words("story.no_loss")
    return words(dice, count=abs(luck)) + " " + choices
