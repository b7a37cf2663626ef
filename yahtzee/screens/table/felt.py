"""The felt: the dice and their tray or, between turns, the cue and the latest turns."""

from yahtzee.rules import dice
from yahtzee.screens.table.guide import guide
from yahtzee.ui import speech
from yahtzee.ui.parts import avatar, name_of, small_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Turn
    from yahtzee.screens.table.state import TableState
    from yahtzee.ui import View
    from yahtzee.ui.app import App

# The dialog that a cue offers, and the words on its button.
_CUE_BUTTONS = {"unknown": ("share", "link.send"), "away": ("scan", "link.paste")}
_MOST_LINES = 5


def felt_view(state: "TableState", app: "App", advised: tuple[bool, ...] | None) -> "View":
    """The dice and their tray, or the cue."""
    save, words = state.referee.save, app.words
    return {
        "dice": _dice(state, words, advised or dice.NONE_ASIDE, guide(state)),
        "has_tray": bool(save.game.rolls),
        "cue": _cue(state, app),
    }


def recent_turns(state: "TableState", app: "App", bots_only: bool = False) -> "list[View]":
    """A line for each of the latest turns, or for those of the bots since a person last played."""
    game = state.referee.game
    turns: list[Turn] = []
    for turn in game.turns[-_MOST_LINES:]:
        turns = [] if bots_only and not game.setup.players[turn.player].bot else turns + [turn]
    return [
        turn_line(
            state,
            app.words,
            turn.player,
            turn.box,
            turn.points + turn.upper_bonus + turn.yahtzee_bonus,
            turn.faces,
        )
        for turn in turns
    ]


def turn_line(
    state: "TableState",
    words: "Words",
    player: int,
    box: str,
    points: int,
    faces: tuple[int, ...] = (),
) -> "View":
    """Who wrote how many points where, and with which dice if those are known."""
    return {
        "avatar": avatar(state.looks[player]),
        "name": state.referee.game.setup.players[player].name,
        "box": words("box." + box),
        "dice": small_dice(sorted(faces)) if faces else None,
        "points": f"+{points}" if points else "0",
    }


def _dice(
    state: "TableState", words: "Words", advised: tuple[bool, ...], pointed: str
) -> "list[View]":
    """Dice that are set aside line up in the tray by their faces. The others keep their places."""
    referee = state.referee
    game, keep, locked = referee.game, referee.save.keep, referee.game.locked
    tray = sorted([(face, place) for place, face in enumerate(game.faces) if keep[place]])
    disabled = not game.faces or not referee.playable
    tumbling = _tumbling(state)
    return [
        {
            "place": place,
            "key": place + 1,
            "slot": tray.index((game.faces[place], place)) if keep[place] else place,
            "face": game.faces[place] if game.faces else None,
            "kept": keep[place],
            "locked": "true" if locked[place] else None,
            "disabled": disabled,
            "tumbles": tumbling[place],
            "advised": advised[place],
            "pointed": pointed == str(place),
            "label": speech.die(referee.save, place, words),
        }
        for place in range(dice.DICE)
    ]


def _tumbling(state: "TableState") -> list[bool]:
    rolls = state.referee.game.rolls
    rolled = rolls[-1] if state.tumbling and rolls else dice.ASIDE * dice.DICE
    return [face != dice.ASIDE for face in rolled]


def _cue(state: "TableState", app: "App") -> "View | None":
    """Between turns, in place of the dice: who is to take the phone, or be sent the link."""
    referee = state.referee
    game, save, words = referee.game, referee.save, app.words
    if game.rolls or game.over or referee.asks_who:
        return None
    seat = save.seat(game.player)
    people = [
        turn.player
        for turn in game.turns[-len(game.sheets) :]
        if not game.setup.players[turn.player].level_in(turn.round)
        and save.seat(turn.player).is_here
    ]
    if game.bot:
        kind = "bot"
    elif seat.is_away:
        kind = "away"
    elif seat.is_unknown:
        kind = "unknown" if people else "roll"
    elif people:
        kind = "roll" if people[-1] == game.player else "pass"
    else:
        kind = "pass" if len([seat for seat in save.seats if seat.is_here]) > 1 else "roll"
    shared_screen = kind == "pass" and app.host.has("wide")
    dialog, label = _CUE_BUTTONS.get(kind, ("", ""))
    name = name_of(game, game.player)
    lines = [] if app.host.has("wide") else recent_turns(state, app, bots_only=True)
    return {
        "kind": kind,
        "lines": lines,
        "has_lines": bool(lines),
        "avatar": avatar(state.looks[game.player]),
        "colour": state.looks[game.player].colour,
        "text": words("cue." + ("turn" if shared_screen else kind), name=name),
        # Whoever hands the phone over may tap this, and a roll cannot be undone.
        "action": "cue" if kind == "roll" or shared_screen else None,
        "dialog": dialog,
        "label": words(label) if label else "",
    }
