"""What our dice add to the table: themselves, the prompt, the cue and the buttons."""

from yahtzee.rules import dice
from yahtzee.ui import speech
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.referee import Referee
    from yahtzee.screens.coach.advice import Advice
    from yahtzee.screens.table.state import TableState
    from yahtzee.ui import View
    from yahtzee.ui.app import App

# The dialog that a cue offers, and the words on its button.
_CUE_BUTTONS = {"unknown": ("share", "link.send"), "away": ("games", "link.paste")}


def controls_view(state: "TableState", app: "App", advice: "Advice | None") -> "View":
    """Everything below the sheet."""
    referee, words = state.referee, app.words
    game, save = referee.game, referee.save
    prompt, tone = _prompt(state, app)
    advised = advice.dice if advice else dice.NONE_ASIDE
    locked, playable = game.locked, referee.playable
    return {
        "in_play": not game.over,
        "advice": advice.view(words, save.keep, save.box) if advice else None,
        "prompt": prompt,
        "tone": tone,
        "tumbling": state.tumbling,
        "dice": [
            {
                "place": place,
                "face": game.faces[place] if game.faces else None,
                "kept": save.keep[place],
                "locked": "true" if locked[place] else None,
                "disabled": not game.faces or not playable,
                "advised": advised[place],
                "label": speech.die(save, place, words),
            }
            for place in range(dice.DICE)
        ],
        "tray": words("tray.empty") if game.rolls_left and not any(save.keep) else "",
        "cue": _cue(state, app),
        "buttons": _buttons(state, app),
    }


def lock_is_new(referee: "Referee", app: "App") -> bool:
    """Whether the next roll will lock dice, for the first time on this device."""
    game = referee.game
    about_to_lock = game.rules.locked and len(game.rolls) == 1 and any(referee.save.keep)
    return about_to_lock and app.settings["Lock"] == "new"


def _buttons(state: "TableState", app: "App") -> "View":
    referee = state.referee
    game, box, words = referee.game, referee.save.box, app.words
    playable, can_roll = referee.playable, referee.can_roll
    choosing = playable and bool(box)
    away = not game.over and not game.bot and not playable
    asks_who = away and referee.asks_who
    points = game.options()[box] if choosing else 0
    # Giving up a box with a roll in hand is never the button that stands out.
    gives_up = choosing and can_roll and not points
    fast = app.settings["Bots"] == "fast"
    return {
        "undo_off": not referee.can_undo,
        "hint_shown": not game.bot and not away,
        "hint_marks": not game.setup.players[game.player].helped,
        "hint_off": not (playable and game.rolls),
        "roll_shown": not game.bot and not away and not (choosing and not can_roll),
        "roll_off": not can_roll,
        "roll": words(
            "roll.first" if not game.rolls else "roll.again" if can_roll else "roll.none"
        ),
        "rolls_left": words("roll.left", count=game.rolls_left),
        "roll_second": choosing and not gives_up,
        "confirm_second": gives_up,
        "confirm_shown": choosing,
        "confirm_off": not choosing,
        "confirm": words("confirm", points=points) if choosing else "",
        "confirm_box": words("box." + box) if choosing else "",
        "bot": bool(game.bot) and not state.is_lesson,
        "lesson": bool(game.bot) and state.is_lesson,
        "asks_who": asks_who,
        "fast": fast,
        "other_speed": "Bots=calm" if fast else "Bots=fast",
        "away": away and not asks_who,
        "here_shown": away and not asks_who and referee.way.lends_seats,
    }


def _prompt(state: "TableState", app: "App") -> tuple[str, str]:
    """The line above the dice, and its tone."""
    referee, game, words = state.referee, state.referee.game, app.words
    if state.remark:
        return state.remark(words), "notice"
    if state.reading not in (None, game.player):
        names = {"name": name_of(game, state.shown), "player": name_of(game, game.player)}
        return words("prompt.reading", **names), "notice"
    if not game.rolls:
        if game.turns:
            turn = game.turns[-1]
            feat = turn.upper_bonus or turn.yahtzee_bonus
            return speech.scored(game, turn, words), "feat" if feat else "plain"
        return words("prompt.first") if referee.playable else "", "plain"
    feat_text = speech.five_of_a_kind(game, words)
    if feat_text:
        return feat_text, "feat"
    if not referee.playable:
        return words("say.rolls_left", count=game.rolls_left), "plain"
    return _instruction(referee, app)


def _instruction(referee: "Referee", app: "App") -> tuple[str, str]:
    box, words = referee.save.box, app.words
    if box:
        key = "prompt.confirm" if referee.game.options()[box] else "prompt.zero"
        return words(key, box=words("box." + box), needs=words("needs." + box)), "plain"
    if lock_is_new(referee, app):
        return words("prompt.lock"), "notice"
    return words("prompt.keep" if referee.can_roll else "prompt.box"), "plain"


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
    return {
        "kind": kind,
        "colour": state.looks[game.player].colour,
        "text": words("cue." + ("turn" if shared_screen else kind), name=name),
        # Whoever hands the phone over may tap this, and a roll cannot be undone.
        "action": "roll" if kind == "roll" or shared_screen else None,
        "dialog": dialog,
        "label": words(label) if label else "",
    }
