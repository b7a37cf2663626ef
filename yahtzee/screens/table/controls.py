"""What our dice add to the table: themselves, the prompt, the cue and the buttons."""

from yahtzee.rules import dice
from yahtzee.rules.scoring import YAHTZEE_BONUS
from yahtzee.screens.table.guide import guide
from yahtzee.screens.table.why_not import LOCKED
from yahtzee.ui import speech
from yahtzee.ui.parts import avatar, name_of, small_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.play.referee import Referee
    from yahtzee.screens.coach.advice import Advice
    from yahtzee.screens.table.state import TableState
    from yahtzee.ui import View
    from yahtzee.ui.app import App

# The dialog that a cue offers, and the words on its button.
_CUE_BUTTONS = {"unknown": ("share", "link.send"), "away": ("games", "link.paste")}
_NEXT_PACE = {"calm": "fast", "fast": "instant", "instant": "calm"}
_MOST_LINES = 5


def controls_view(state: "TableState", app: "App", advice: "Advice | None") -> "View":
    """Everything below the sheet, but for the felt."""
    referee, words = state.referee, app.words
    game, save = referee.game, referee.save
    prompt, tone = _prompt(state, app)
    about_lock = state.remark is LOCKED or (
        tone == "notice" and not state.remark and state.reading is None
    )
    return {
        "in_play": not game.over,
        "advice": advice.view(words, save.keep, save.box) if advice else None,
        "prompt": prompt,
        "tone": tone,
        "offers_unlock": about_lock and not state.unlocks_next,
        "tumbling": state.tumbling,
        "buttons": _buttons(state, app, guide(state)),
    }


def felt_view(state: "TableState", app: "App", advice: "Advice | None") -> "View":
    """The dice and their tray, or the cue: all that a move's first frame shows."""
    save, words = state.referee.save, app.words
    return {
        "dice": _dice(state, words, advice.dice if advice else dice.NONE_ASIDE, guide(state)),
        "has_tray": bool(save.game.rolls),
        "tray": words("tray.empty") if save.game.rolls_left and not any(save.keep) else "",
        "cue": _cue(state, app),
    }


def recent_turns(state: "TableState", app: "App", bots_only: bool = False) -> "list[View]":
    """A line for each of the latest turns, or for those of the bots since a person last played."""
    game, words = state.referee.game, app.words
    lines: list[View] = []
    for turn in game.turns[-_MOST_LINES:]:
        player = game.setup.players[turn.player]
        points = turn.points + turn.upper_bonus + turn.yahtzee_bonus
        line = {
            "avatar": avatar(state.looks[turn.player]),
            "name": player.name,
            "box": words("box." + turn.box),
            "dice": small_dice(sorted(turn.faces)),
            "points": f"+{points}" if points else "0",
        }
        lines = [] if bots_only and not player.bot else lines + [line]
    return lines


def _dice(
    state: "TableState", words: "Words", advised: tuple[bool, ...], pointed: str
) -> "list[View]":
    """Dice that are set aside line up in the tray by their faces. The others keep their places."""
    referee = state.referee
    game, keep, locked = referee.game, referee.save.keep, referee.game.locked
    tray = sorted([(face, place) for place, face in enumerate(game.faces) if keep[place]])
    disabled = not game.faces or not referee.playable
    rolled = game.rolls[-1] if state.tumbling and game.rolls else dice.ASIDE * dice.DICE
    return [
        {
            "place": place,
            "key": place + 1,
            "slot": tray.index((game.faces[place], place)) if keep[place] else place,
            "face": game.faces[place] if game.faces else None,
            "kept": keep[place],
            "locked": "true" if locked[place] else None,
            "disabled": disabled,
            "tumbles": rolled[place] != dice.ASIDE,
            "advised": advised[place],
            "pointed": pointed == str(place),
            "label": speech.die(referee.save, place, words),
        }
        for place in range(dice.DICE)
    ]


def lock_is_new(referee: "Referee", app: "App") -> bool:
    """Whether the next roll will lock dice, for the first time on this device."""
    game = referee.game
    about_to_lock = game.rules.locked and len(game.rolls) == 1 and any(referee.save.keep)
    return about_to_lock and app.settings["Lock"] == "new"


def _buttons(state: "TableState", app: "App", pointed: str) -> "View":
    """Roll and Confirm each have a place of their own, which the other never takes."""
    referee, words = state.referee, app.words
    game, box = referee.game, state.box
    playable, can_roll = referee.playable, referee.can_roll
    choosing = playable and bool(box)
    away = not game.over and not game.bot and not playable
    asks_who = away and referee.asks_who
    points = game.options()[box] if choosing else 0
    bonus = YAHTZEE_BONUS if choosing and game.sheet.earns_bonus(game.faces) else 0
    # Giving up a box with a roll in hand is never the button that stands out.
    gives_up = choosing and can_roll and not points and not bonus
    pace = app.settings["Bots"]
    return {
        "undo_off": not referee.can_undo,
        "ours": playable,
        "hint_marks": not game.setup.players[game.player].helped,
        "hint_off": not game.rolls,
        "roll_off": not can_roll,
        "roll": words("roll.again" if game.rolls else "roll.first"),
        "rolls_left": words("roll.left", count=game.rolls_left),
        "roll_second": choosing and not gives_up,
        "roll_pointed": pointed == "roll",
        "unchosen": playable and not choosing,
        "due": bool(game.rolls) and not can_roll,
        "confirm_second": gives_up,
        "confirm_shown": choosing,
        "confirm_off": not choosing,
        "confirm": words("confirm", points=points + bonus) if choosing else "",
        "confirm_box": words("box." + box) if choosing else "",
        "confirm_pointed": pointed == "confirm",
        "bot": bool(game.bot) and not state.is_lesson,
        "lesson": bool(game.bot) and state.is_lesson,
        "asks_who": asks_who,
        "pace": words("pace." + pace),
        "next_pace": "Bots=" + _NEXT_PACE[pace],
        "reactions": None,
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
        level = words("kind." + game.bot) + " · " if game.bot else ""
        return level + words("say.rolls_left", count=game.rolls_left), "plain"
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
