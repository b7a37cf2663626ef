"""What our dice add to the table: themselves, the prompt, the cue and the buttons."""

from yahtzee.rules import dice
from yahtzee.saves.save import AWAY, UNKNOWN, is_own
from yahtzee.screens.table.panel import panel_view
from yahtzee.screens.table.view import table_view
from yahtzee.ui import speech
from yahtzee.ui.colours import colour
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.screens.table.screen import DiceTable
    from yahtzee.ui import View

# The dialog that a cue offers, and the words on its button.
_CUE_BUTTONS = {"unknown": ("share", "link.send"), "away": ("games", "link.paste")}


def dice_table_view(table: "DiceTable") -> dict[str, object]:
    """The table, with its controls."""
    game, words, coach = table.game, table.app.words, table.coach
    prompt, tone = _prompt(table)
    advice = coach.view() if coach else None
    controls: dict[str, object] = {
        "in_play": not game.over,
        "advice": advice,
        "prompt": prompt,
        "tone": tone,
        "tumbling": table.tumbling,
        "dice": _dice(table),
        "dice_label": words("table.dice"),
        "tray": words("tray.empty") if game.rolls_left and not any(table.save.keep) else "",
        "cue": _cue(table),
        "keys": words("table.keys"),
    }
    controls.update(_buttons(table))
    view = table_view(table, coach.advised_box if coach else None)
    panel = panel_view(table)
    view.update(
        {"advising": bool(advice), "controls": controls, "panel": panel, "covered": bool(panel)}
    )
    return view


def _dice(table: "DiceTable") -> "list[View]":
    game, keep = table.game, table.save.keep
    advised = table.coach.advised_dice if table.coach else dice.NONE_ASIDE
    locked = game.locked
    return [
        {
            "place": place,
            "face": game.faces[place] if game.faces else None,
            "kept": keep[place],
            "locked": "true" if locked[place] else None,
            "disabled": not game.faces or not table.save.playable,
            "advised": advised[place],
            "label": speech.die(table.save, place, table.app.words),
        }
        for place in range(dice.DICE)
    ]


def _buttons(table: "DiceTable") -> "View":
    game, save, words = table.game, table.save, table.app.words
    choosing = save.playable and bool(save.box)
    away = not game.over and not game.bot and not table.save.playable
    points = game.options()[save.box] if choosing else 0
    # Giving up a box with a roll in hand is never the button that stands out.
    gives_up = choosing and save.can_roll and not points
    fast = table.app.settings["Bots"] == "fast"
    return {
        "undo_off": not table.save.can_undo,
        "hint_shown": not game.bot and not away,
        "hint_off": not (table.save.playable and game.rolls),
        "roll_shown": not game.bot and not away and not (choosing and not table.save.can_roll),
        "roll_off": not table.save.can_roll,
        "roll": words(
            "roll.first" if not game.rolls else "roll.again" if save.can_roll else "roll.none"
        ),
        "rolls_left": words("roll.left", count=game.rolls_left),
        "roll_second": choosing and not gives_up,
        "confirm_second": gives_up,
        "confirm_shown": choosing,
        "confirm_off": not choosing,
        "confirm": words("confirm", points=points) if choosing else "",
        "confirm_box": words("box." + save.box) if choosing else "",
        "bot": bool(game.bot),
        "fast": fast,
        "other_speed": "Bots=calm" if fast else "Bots=fast",
        "away": away,
        # Someone else's challenge is not ours to finish.
        "here_shown": away and not game.setup.seed,
        "undo": words("undo"),
        "hint": words("hint"),
        "faster": words("bot.faster"),
        "skip": words("bot.skip"),
        "send": words("link.send"),
        "here": words("link.here"),
    }


def _prompt(table: "DiceTable") -> tuple[str, str]:
    """The line above the dice, and its tone."""
    game, words = table.game, table.app.words
    if table.remark:
        return table.remark, "notice"
    if table.reading not in (None, game.player):
        names = {"name": name_of(game, table.shown), "player": name_of(game, game.player)}
        return words("prompt.reading", **names), "notice"
    if not game.rolls:
        if game.turns:
            turn = game.turns[-1]
            feat = turn.upper_bonus or turn.yahtzee_bonus
            return speech.scored(game, turn, words), "feat" if feat else "plain"
        return words("prompt.first") if table.save.playable else "", "plain"
    feat_text = speech.five_of_a_kind(game, words)
    if feat_text:
        return feat_text, "feat"
    if not table.save.playable:
        return words("say.rolls_left", count=game.rolls_left), "plain"
    return _instruction(table)


def _instruction(table: "DiceTable") -> tuple[str, str]:
    game, save, words = table.game, table.save, table.app.words
    if save.box:
        key = "prompt.confirm" if game.options()[save.box] else "prompt.zero"
        return words(key, box=words("box." + save.box), needs=words("needs." + save.box)), "plain"
    if table.lock_is_new:
        return words("prompt.lock"), "notice"
    return words("prompt.keep" if table.save.can_roll else "prompt.box"), "plain"


def _cue(table: "DiceTable") -> "View | None":
    """Between turns, in place of the dice: who is to take the phone, or be sent the link."""
    game, save, words = table.game, table.save, table.app.words
    if game.rolls or game.over:
        return None
    seat = save.seat(game.player)
    people = [
        turn.player
        for turn in game.turns[-len(game.sheets) :]
        if not game.setup.players[turn.player].level_in(turn.round)
        and is_own(save.seat(turn.player))
    ]
    if game.bot:
        kind = "bot"
    elif seat == AWAY:
        kind = "away"
    elif seat == UNKNOWN:
        kind = "unknown" if people else "roll"
    elif people:
        kind = "roll" if people[-1] == game.player else "pass"
    else:
        kind = "pass" if len([seat for seat in save.seats if is_own(seat)]) > 1 else "roll"
    shared_screen = kind == "pass" and table.app.host.has("wide")
    dialog, label = _CUE_BUTTONS.get(kind, ("", ""))
    return {
        "kind": kind,
        "colour": colour(game, game.player),
        "text": words(
            "cue." + ("turn" if shared_screen else kind), name=name_of(game, game.player)
        ),
        # Whoever hands the phone over may tap this, and a roll cannot be undone.
        "action": "roll" if kind == "roll" or shared_screen else None,
        "dialog": dialog,
        "label": words(label) if label else "",
    }
