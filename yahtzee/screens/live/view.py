"""What a live game changes in the view of a table. None of it takes any height of its own."""

from yahtzee.i18n import isolate
from yahtzee.library.save import TO_SEND
from yahtzee.live.note import REACTIONS
from yahtzee.ui.parts import name_of, stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yahtzee.live.chairs import Chair
    from yahtzee.live.seating import Seating
    from yahtzee.live.session import Session
    from yahtzee.live.snapshot import Snapshot
    from yahtzee.play.referee import Referee
    from yahtzee.ui import View
    from yahtzee.ui.app import App

FACES = {"bravo": "😍", "smile": "😀", "wow": "😮", "sad": "😢"}
# The dialog that the cue offers while it waits for a chair in that state, and its button's words.
_CUE_BUTTONS = {
    "free": ("live_room", "live.invite"),
    "absent": ("link", "link.send"),
    "link": ("scan", "link.paste"),
}


def presence(chair: "Chair", session: "Session") -> str:
    """Whether a person's chair is "free", or played "here", by "link", "connected" or "absent"."""
    if chair.holder == session.device:
        return "here"
    if chair.is_by_link or not chair.device:
        return "link" if chair.device else "free"
    return "connected" if session.is_present(chair.device) else "absent"


def take_chair(app: "App", seating: "Seating", index: int) -> None:
    """Seat the person of this device, or one more who plays on it. It asks first if it is taken."""
    me, save = app.library.lineup.me, app.referee.save if app.referee else None
    is_seated = bool(save and any(seat.is_here for seat in save.seats))

    def sit() -> None:
        seating.sit(index, None if is_seated else me)

    if seating.is_taken(index):
        app.ask("move", sit, stands=True, name=isolate(seating.snapshot.chairs[index].name))
    else:
        sit()


def with_live(
    table: "dict[str, Any]",
    referee: "Referee",
    session: "Session",
    seating: "Snapshot",
    app: "App",
) -> "View":
    """A copy of `table`, with who is connected, the relays' state, the cue and the reactions."""
    game, words, view = referee.game, app.words, dict(table)
    places = range(len(game.sheets))
    states = [presence(seating.chairs[seating.chair_of(at)], session) for at in places]
    # In place of a match's target, as the line has no room for both.
    status = words("live.status_" + session.status)
    view["bar"] = dict(table["bar"], stage=f"{stage(game, words)} · {status}")
    view["players"] = [
        chip
        if player.bot or each == "here"
        else dict(chip, presence={"state": each, "label": words("live.is_" + each)})
        for chip, player, each in zip(table["players"], game.setup.players, states)
    ]
    if app.dialogs and referee.asks_who:
        # The dialog asks too.
        view["panel"], view["covered"] = None, False
    by_link = session.is_cut_off or seating.needs_link(session.device)
    if table["result"] and by_link:
        is_owed = referee.save.owed == TO_SEND
        send = {"action": "open", "arg": "share", "label": words("link.send"), "main": is_owed}
        steps = [
            dict(each, main=each["main"] and not is_owed) for each in table["result"]["buttons"]
        ]
        steps.insert(0 if is_owed else 1, send)
        view["result"] = dict(table["result"], buttons=steps)
    cue = table["controls"]["cue"]
    if cue and not (cue["kind"] == "away" and session.is_cut_off):
        cue = dict(cue, **_cue(cue["kind"], states[game.player], name_of(game, game.player), app))
    buttons = _buttons(table["controls"]["buttons"], referee, by_link, app)
    # A rematch keeps the rules, so nobody is offered other ones.
    view["controls"] = dict(table["controls"], cue=cue, buttons=buttons, unlock="")
    return view


def _buttons(buttons: "View", referee: "Referee", by_link: bool, app: "App") -> "View":
    """While another device plays, the reactions take the place of the buttons."""
    is_their_bot = buttons["bot"] and not referee.drives_bot
    if not (is_their_bot or (buttons["away"] and not by_link)):
        return buttons
    reactions = [
        {"name": name, "face": FACES[name], "label": app.words("reaction." + name)}
        for name in REACTIONS
    ]
    return dict(buttons, away=False, bot=False, reactions={"buttons": reactions})


def _cue(kind: str, state: str, name: str, app: "App") -> "View":
    words = app.words
    if kind == "roll":
        return {"text": words("live.your_turn", name=name)}
    if kind != "away":
        return {}
    dialog, label = _CUE_BUTTONS.get(state, ("", ""))
    text = words("live.cue_" + state, name=name)
    return {
        "kind": "waiting",
        "text": text,
        "dialog": dialog,
        "label": words(label) if label else "",
    }
