"""The end of a game: the podium, what the game changed, and what to do next."""

from yahtzee.library.people import COLOURS
from yahtzee.library.store import CIRCLES, DEVICES
from yahtzee.play.ways import lost_to_a_bot
from yahtzee.rules import match
from yahtzee.rules.sheet import parts_of
from yahtzee.ui import speech
from yahtzee.ui.parts import avatar, marks, name_of, score_line, stars
from yahtzee.ui.picks import rival_look

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library.save import Save
    from yahtzee.library.seating import Look
    from yahtzee.rules.game import Game
    from yahtzee.screens.table.state import TableState
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_CONFETTI, _STEPS = 28, 3
# A win by so many points or fewer is called close.
_CLOSE = 10
# What a game alone must reach to be praised. The family bot averages about 225, and 190 at Yams.
_GOOD_TOTAL, _GOOD_AT_YAMS = 200, 170


def result_view(state: "TableState", app: "App", rivals: "list[Game]") -> dict[str, object]:
    """The ranking, with the four parts of each total. `rivals` played the same dice apart."""
    referee, game, words = state.referee, state.referee.game, app.words
    looks = state.looks + [rival_look(app, rival) for rival in rivals]
    bests = state.feats.bests if state.feats else []
    steps = referee.way.next_steps(referee.save, bool(rivals)) + [("home", None, "result.home")]
    relabelled = {} if game.setup.is_standard else {"result.review": "replay.title"}
    entries = [(game, player) for player in range(len(game.sheets))]
    entries += [(rival, 0) for rival in rivals]
    # A second attempt is listed, and wins nothing.
    totals = [-1 if each.setup.retry else each.sheets[player].total for each, player in entries]
    order = sorted(range(len(totals)), key=lambda entry: (-totals[entry], entry))
    triumph = is_triumph(referee.save, max(totals[len(game.sheets) :] + [0]))
    ranking = [_rank(entries[at], looks[at], totals, at in bests, words) for at in order]
    ranking = [dict(each, trophy=triumph and each["place"] == 1) for each in ranking]
    return {
        "title": speech.verdict(referee.save, words, triumph),
        "subtitle": _subtitle(game, words),
        "triumph": triumph,
        "lesson": state.remark(words) if state.remark and state.is_lesson else "",
        "crowned": match.champion(game) is not None,
        "standing": _standing(game, words) if game.setup.match else [],
        "confetti": [
            {"index": index, "colour": index % COLOURS} for index in range(_CONFETTI * triumph)
        ],
        "podium": ranking[:_STEPS],
        "others": ranking[_STEPS:],
        "breakdown": ranking,
        "feats": _feats(state, words),
        "daily": None,
        "keep_safe": {"due": True} if _is_unsafe(state, app) else None,
        "buttons": [
            {
                "action": action,
                "arg": arg,
                "label": words(relabelled.get(label, label)),
                "main": not index,
            }
            for index, (action, arg, label) in enumerate(steps)
        ],
        "undo": referee.can_undo,
    }


def is_triumph(save: "Save", to_beat: int) -> bool:
    """Whether someone who may be at this device has won, with a total that counts.

    `to_beat` is the best of the rivals on the same dice. With no rival, it takes a good total.
    """
    game = save.game
    seats = [save.seat(player) for player in game.winners]
    is_ours = seats[0].is_here if len(game.sheets) == 1 else not all(s.is_away for s in seats)
    good = _GOOD_AT_YAMS if game.rules.sheet == "yams" else _GOOD_TOTAL
    needed = to_beat or (good if len(game.sheets) == 1 else 0)
    counts = max(game.totals) >= needed and not game.setup.retry
    return is_ours and counts and not lost_to_a_bot(game)


def _is_unsafe(state: "TableState", app: "App") -> bool:
    """Whether to offer the copy online. Whoever has had one knows where it is."""
    is_ours = state.referee.way.is_kept and any(seat.is_here for seat in state.referee.save.seats)
    return is_ours and app.library.store.get(CIRCLES + DEVICES) is None


def _subtitle(game: "Game", words: "Words") -> str:
    """How close it was or, in a match, which game this was and why a shared lead goes on."""
    place = game.setup.match
    if not place:
        totals = sorted(game.totals)[-2:]
        lead = totals[-1] - totals[0]
        return words("result.close", count=lead) if 0 < lead <= _CLOSE else ""
    is_level = max(game.wins) >= place.target and match.champion(game) is None
    number = words("stage.match", number=len(place.earlier) + 1)
    return f"{number} · {words('match.level')}" if is_level else number


def _feats(state: "TableState", words: "Words") -> "list[View]":
    """Where the rivalry of two players stands, and any milestone that was reached."""
    feats, game = state.feats, state.referee.game
    if not feats:
        return []
    lines = [
        ("yahtzee", f"{name_of(game, player)} · {words('milestone.' + milestone)}")
        for player, milestone in feats.milestones
    ]
    if feats.score:
        score = score_line(name_of(game, 0), feats.score[0], feats.score[1], name_of(game, 1))
        lines.insert(0, ("match", words("result.rivalry", score=score)))
    return [{"icon": "#icon-" + icon, "text": text} for icon, text in lines]


def _standing(game: "Game", words: "Words") -> "list[View]":
    return [
        {
            "name": player.name,
            "stars": stars(game, won),
            "spoken": words("match.wins", count=won),
        }
        for player, won in zip(match.seated(game), game.wins)
    ]


def _rank(
    entry: "tuple[Game, int]", look: "Look", totals: list[int], best: bool, words: "Words"
) -> "View":
    game, index = entry
    player, sheet = game.setup.players[index], game.sheets[index]
    place = 1 + len([total for total in totals if total > sheet.total])
    return {
        "place": "" if game.setup.retry and len(totals) > 1 else place,
        "ranked": len(totals) > 1 and not game.setup.retry,
        "name": player.name,
        "avatar": avatar(look),
        "colour": look.colour,
        "total": sheet.total,
        "helped": marks(game, index, words),
        "best": words("result.best") if best else "",
        "parts": [
            {"label": words("sum." + part), "points": getattr(sheet, part)}
            for part in parts_of([sheet])
        ],
    }
