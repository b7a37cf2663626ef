"""The end of a game: the podium, what the game changed, and what to do next."""

from yahtzee.i18n import isolate
from yahtzee.library.people import COLOURS
from yahtzee.library.store import CIRCLES, DEVICES
from yahtzee.play.challenges import day_of
from yahtzee.play.ways import lost_to_a_bot
from yahtzee.rules import match
from yahtzee.rules.sheet import parts_of
from yahtzee.screens.table.part import Part
from yahtzee.screens.table.places import family_places
from yahtzee.stats.feats import Feats
from yahtzee.ui import speech
from yahtzee.ui.parts import avatar, name_of, rules_name, stars
from yahtzee.ui.picks import rival_look
from yahtzee.ui.scores import marked_name, marks, score_line
from yahtzee.ui.sharing import picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yahtzee.i18n import Words
    from yahtzee.library.save import Save
    from yahtzee.rules.game import Game
    from yahtzee.screens.table.state import TableState
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_CONFETTI, _STEPS = 28, 3
# A win by so many points or fewer is called close.
_CLOSE = 10
# What a game alone must reach to be praised. The family bot averages about 225, and 190 at Yams.
_GOOD_TOTAL, _GOOD_AT_YAMS = 200, 170


class Ending(Part):
    """The result of the finished game on a table."""

    _feats: "Feats | None" = None
    _families: tuple[tuple[str, str], ...] = ()
    _shown: "Any" = None

    async def work_out(self, is_fresh: bool) -> None:
        """Find what the game changed. Records are told only if it `is_fresh` from its last move."""
        app = self.app
        if is_fresh:
            await app.host.sleep(0)
            feats = Feats(self.referee.save, app.library)
            await self.screen.work(feats.steps())
            self._feats = feats
            for player in feats.bests:
                app.messages.say(app.words("say.best", name=name_of(self.game, player)))
        self._families = await family_places(self.screen, self.referee.save)

    def view(self, rivals: "list[Game]") -> dict[str, object]:
        """`rivals` played the same dice apart."""
        state, referee, game, words = self.state, self.referee, self.game, self.app.words
        triumph = is_triumph(referee.save, max([_counted(rival, 0) for rival in rivals] + [0]))
        ranking = self._ranking(rivals, triumph)
        steps = referee.way.next_steps(referee.save, bool(rivals))
        steps += [("picture", None, "family.picture")] if len(ranking) > 1 else []
        labels = {} if game.setup.is_standard else {"result.review": "replay.title"}
        view = self._shown = {
            "title": speech.verdict(referee.save, words, triumph),
            "subtitle": _subtitle(game, words),
            "triumph": triumph,
            "lesson": state.remark(words) if state.remark and state.is_lesson else "",
            "crowned": match.champion(game) is not None,
            "standing": _standing(game, words) if game.setup.match else [],
            "confetti": [
                {"index": at, "colour": at % COLOURS} for at in range(_CONFETTI * triumph)
            ],
            "podium": ranking[:_STEPS],
            "others": ranking[_STEPS:],
            "breakdown": ranking,
            "feats": [{"icon": "#icon-" + icon, "text": text} for icon, text in self._changes()],
            "daily": None,
            "keep_safe": {"due": True} if _is_unsafe(state, self.app) else None,
            "buttons": [
                {"action": action, "arg": arg, "label": words(labels.get(key, key)), "main": not at}
                for at, (action, arg, key) in enumerate(steps + [("home", None, "result.home")])
            ],
            "undo": referee.can_undo,
        }
        return view

    async def share(self) -> None:
        """Share the ranking that is shown, as a picture."""
        words, save, ranking = self.app.words, self.referee.save, self._shown["breakdown"]
        rows: list[View] = [
            dict(row["avatar"], name=row["marked"], place=row["place"], figure=row["total"])
            for row in ranking
        ]
        title = "" if self.state.is_pad else self.referee.way.label(self.game, words)
        about = [] if self.game.rules.is_classic else [rules_name(self.game.rules, words)]
        about += [] if day_of(self.game) else [words.date(save.played or save.date)]
        await picture(self.app, title or self._shown["title"], " · ".join(about), rows)

    def _ranking(self, rivals: "list[Game]", triumph: bool) -> "list[View]":
        words, bests = self.app.words, self._feats.bests if self._feats else []
        looks = list(self.state.looks)
        for rival in rivals:
            looks.append(rival_look(self.app, rival, looks))
        entries = [(self.game, player) for player in range(len(self.game.sheets))]
        entries += [(rival, 0) for rival in rivals]
        totals = [_counted(*entry) for entry in entries]
        ranking: list[View] = []
        for at in sorted(range(len(totals)), key=lambda at: (-totals[at], at)):
            game, player = entries[at]
            sheet = game.sheets[player]
            place = 1 + len([total for total in totals if total > sheet.total])
            rank = {
                "place": "" if game.setup.retry else place,
                "ranked": len(totals) > 1 and not game.setup.retry,
                "trophy": triumph and place == 1 and not game.setup.retry,
                "name": game.setup.players[player].name,
                "marked": marked_name(game, player, words),
                "avatar": avatar(looks[at]),
                "colour": looks[at].colour,
                "total": sheet.total,
                "helped": marks(game, player, words),
                "best": words("result.best") if at in bests else "",
                "parts": [
                    {"label": words("sum." + part), "points": getattr(sheet, part)}
                    for part in parts_of([sheet])
                ],
            }
            ranking.append(rank)
        return ranking

    def _changes(self) -> list[tuple[str, str]]:
        """An icon and a line for the rivalry of two players, each milestone and each family."""
        feats, game, words, lines = self._feats, self.game, self.app.words, []
        if feats and feats.score:
            score = score_line(name_of(game, 0), feats.score[0], feats.score[1], name_of(game, 1))
            lines.append(("match", words("result.rivalry", score=score)))
        for player, milestone in feats.milestones if feats else ():
            lines.append(
                ("yahtzee", f"{name_of(game, player)} · {words('milestone.' + milestone)}")
            )
        for name, places in self._families:
            family = isolate(name) or words("family.title")
            lines.append(("seats", words("result.family", family=family, places=places)))
        return lines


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


def _standing(game: "Game", words: "Words") -> "list[View]":
    return [
        {
            "name": player.name,
            "stars": stars(game, won),
            "spoken": words("match.wins", count=won),
        }
        for player, won in zip(match.seated(game), game.wins)
    ]


def _counted(game: "Game", player: int) -> int:
    """A second attempt is listed, and wins nothing."""
    return -1 if game.setup.retry else game.sheets[player].total
