"""What a challenge adds to the table. Of a rival's game, it shows the total and nothing else."""

from yahtzee.rules.player import Player
from yahtzee.rules.seed import is_daily
from yahtzee.saves.save import is_own
from yahtzee.screens.table.controls import dice_table_view
from yahtzee.screens.table.result import result_view
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.screens.challenge.screen import ChallengeTable
    from yahtzee.ui import View


def challenge_view(table: "ChallengeTable") -> "View":
    """The table, with the totals to beat and the invitation."""
    view = dice_table_view(table)
    rivals = [
        save.game if is_own(save.seats[0]) else told_apart(save.game, table.game, table.app.words)
        for save in table.rivals
    ]
    finished = [rival for rival in rivals if rival.over]
    view["rivals"] = [
        {"name": table.app.words("challenge.rival", name=name_of(game, 0)), "total": game.totals[0]}
        for game in finished
    ]
    if table.game.over and finished:
        result = view["result"] = result_view(table, finished)
        result["subtitle"] = _duel(table, max(finished, key=lambda game: game.totals[0]))
    if (
        not table.panel_closed
        and not table.game.turns
        and not table.game.rolls
        and table.save.playable
    ):
        view["invitation"] = _invitation(table, rivals[-1] if rivals else None)
        view["covered"] = True
    return view


def told_apart(rival: "Game", own: "Game", words: "Words") -> "Game":
    """The `rival` game, for showing beside our `own`: two people may both be Player 1."""
    player = rival.setup.players[0]
    if player.name != own.setup.players[0].name:
        return rival
    renamed = Player(words("challenge.namesake", name=player.name), helped=player.helped)
    return rival.with_player(0, name=renamed.name)


def _duel(table: "ChallengeTable", rival: "Game") -> str:
    lead = table.game.totals[0] - rival.totals[0]
    key = "challenge.ahead" if lead > 0 else "challenge.behind" if lead else "challenge.level"
    return table.app.words(key, count=abs(lead), name=name_of(rival, 0))


def _invitation(table: "ChallengeTable", rival: "Game | None") -> "View":
    app, setup = table.app, table.game.setup
    words = app.words
    daily = is_daily(setup.seed)
    if rival:
        title = words("challenge.from", name=name_of(rival, 0))
    elif daily:
        title = words("challenge.daily", date=app.host.spell_date(setup.seed, words.language))
    else:
        title = words("way.friend")
    about = "retry" if setup.retry else "received" if rival else "daily" if daily else "new"
    return {
        "title": title,
        "close": words("close"),
        "target": words("challenge.target", count=rival.totals[0]) if rival and rival.over else "",
        "about": words("challenge.about_" + about),
        "friendly": words("challenge.friendly") if rival else "",
        "go": words("challenge.go"),
        "name_label": words("challenge.name"),
        "typed": table.typed,
        "name": setup.players[0].name,
    }
