"""What a live game changes in the view of a table. None of it takes any height of its own."""

from yahtzee.live.note import REACTIONS
from yahtzee.ui.parts import name_of, stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yahtzee.live.chairs import Chair
    from yahtzee.live.session import Session
    from yahtzee.live.snapshot import Snapshot
    from yahtzee.screens.table.state import TableState
    from yahtzee.ui import View
    from yahtzee.ui.app import App

FACES = {"bravo": "😍", "smile": "😀", "wow": "😮", "sad": "😢"}


def presence(chair: "Chair", session: "Session") -> str:
    """Whether a person's chair is "free", or played "here", "connected" or "absent"."""
    if chair.device in ("", session.device):
        return "here" if chair.device else "free"
    return "connected" if session.is_present(chair.device) else "absent"


def with_live(
    view: "dict[str, Any]", state: "TableState", session: "Session", seating: "Snapshot", app: "App"
) -> "View":
    """`view`, with who is connected, the state of the relays, the cue and the reactions."""
    game, words, status = state.referee.game, app.words, session.status
    chairs = [seating.chairs[seating.chair_of(at)] for at in range(len(game.sheets))]
    states = [presence(chair, session) for chair in chairs]
    # In place of a match's target, as the line has no room for both.
    view["bar"]["stage"] = f"{stage(game, words)} · {words('live.status_' + status)}"
    for chip, player, each in zip(view["players"], game.setup.players, states):
        if not player.bot and each != "here":
            chip["presence"] = {"state": each, "label": words("live.is_" + each)}
    if app.dialogs and state.referee.asks_who:
        # The dialog asks too.
        view["panel"], view["covered"] = None, False
    is_cut_off = session.is_cut_off
    if view["result"] and is_cut_off:
        send = {"action": "open", "arg": "share", "label": words("link.send"), "main": True}
        others = [dict(button, main=False) for button in view["result"]["buttons"]]
        view["result"]["buttons"] = [send] + others
    buttons, cue = view["controls"]["buttons"], view["controls"]["cue"]
    if (buttons["away"] and not is_cut_off) or (buttons["bot"] and not state.referee.drives_bot):
        buttons["away"] = buttons["bot"] = False
        buttons["reactions"] = [
            {"name": name, "face": FACES[name], "label": words("reaction." + name)}
            for name in REACTIONS
        ]
    if cue and not (cue["kind"] == "away" and is_cut_off):
        cue.update(_cue(cue["kind"], states[game.player], name_of(game, game.player), app))
    return view


def _cue(kind: str, state: str, name: str, app: "App") -> "View":
    words = app.words
    if kind == "roll":
        return {"kind": "yours", "text": words("live.your_turn", name=name)}
    if kind != "away":
        return {}
    label = {"free": words("live.invite"), "absent": words("live_room.players")}.get(state, "")
    text = words("live.cue_" + state, name=name)
    return {"kind": "waiting", "text": text, "dialog": "live_room", "label": label}
