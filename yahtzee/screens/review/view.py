"""A review in figures and pictures."""

from yahtzee.rules.dice import NONE_ASIDE
from yahtzee.screens.coach.advice import describe
from yahtzee.strategy.coach import places
from yahtzee.ui.colours import colour
from yahtzee.ui.figures import chart
from yahtzee.ui.parts import choices, name_of, small_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.strategy.review import Mistake, Review
    from yahtzee.ui import View

_MISTAKES_SHOWN = 5
_LINES_SHOWN = 4
_BEST_GRADE = 5


def review_view(review: "Review", player: int, words: "Words") -> "View":
    """One player's account, and the chart of theirs beside their neighbours'."""
    game, account = review.game, review.players[player]
    expected, luck, loss = account.rounded
    everyone = range(len(game.sheets))
    terms = (
        ("expected", str(expected)),
        ("luck", words.number(luck, signed=True)),
        ("loss", words.number(-loss)),
        ("total", f"= {account.total}"),
    )
    return {
        "several": len(everyone) > 1,
        "players": choices([(str(index), name_of(game, index)) for index in everyone], str(player)),
        "stars": "★" * account.grade + "☆" * (_BEST_GRADE - account.grade),
        "stars_label": words("review.stars", count=account.grade),
        "grade": words(f"grade.{account.grade}"),
        "per_choice": words(
            "review.per_choice",
            loss=words("worth.cost", cost=words.number(account.loss_per_choice, 2)),
        ),
        "terms": [{"label": words("review." + term), "value": value} for term, value in terms],
        "about": words("review.about"),
        "gamble": words("review.gamble", points=words.number(account.gambled, 1))
        if account.gambled
        else "",
        "chart": _curves(review, player, words),
        "mistakes_title": words("review.mistakes" if account.mistakes else "review.flawless"),
        "mistakes": [
            _mistake(rank, mistake, words)
            for rank, mistake in enumerate(account.mistakes[:_MISTAKES_SHOWN])
        ],
    }


def mistake_text(mistake: "Mistake", words: "Words") -> str:
    """What was played, and what was better."""
    played, best = [
        describe(mistake.position, choice, words) for choice in (mistake.played, mistake.best)
    ]
    return words("review.better", played=played, best=best)


def _curves(review: "Review", player: int, words: "Words") -> "View":
    game = review.game
    first = player - player % _LINES_SHOWN
    shown = range(first, min(first + _LINES_SHOWN, len(game.sheets)))
    return chart(
        words("review.chart"),
        [(name_of(game, index), review.players[index].curve) for index in shown],
        (words("review.start"), words("review.end")),
        words,
        colours=[colour(game, index) for index in shown],
    )


def _mistake(rank: int, mistake: "Mistake", words: "Words") -> "View":
    """The dice are pictured with the better keep set aside."""
    keep = mistake.best.keep
    aside = places(mistake.position, keep) if keep else NONE_ASIDE
    return {
        "rank": rank,
        "round": words("review.round", round=mistake.round),
        "dice": small_dice(mistake.faces, aside),
        "cost": words("worth.cost", cost=words.number(-mistake.cost, 1)),
        "text": mistake_text(mistake, words),
    }
