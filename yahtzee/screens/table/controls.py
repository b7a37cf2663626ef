"""The prompt above the dice, and the buttons under them."""

from yahtzee.i18n import phrase
from yahtzee.rules import NO_JOKER, dice
from yahtzee.rules.scoring import JOKER_BOXES, UPPER
from yahtzee.screens.table.guide import guide
from yahtzee.ui import speech
from yahtzee.ui.parts import name_of, needs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.play.referee import Referee
    from yahtzee.rules.game import Game
    from yahtzee.screens.table.state import TableState
    from yahtzee.ui import View
    from yahtzee.ui.app import App

LOCKED = phrase("die.stays")

_NEXT_PACE = {"calm": "fast", "fast": "instant", "instant": "calm"}


def controls_view(state: "TableState", app: "App", advice: "View | None") -> "View":
    """Everything below the sheet, but for the felt."""
    referee = state.referee
    game, save = referee.game, referee.save
    prompt, tone = _prompt(state, app)
    about_lock = state.remark is LOCKED or (
        tone == "notice" and not state.remark and state.reading is None
    )
    offers_unlock = about_lock and not state.unlocks_next and referee.way.may_change_rules(save)
    return {
        "in_play": not game.over,
        "advice": advice,
        "prompt": prompt,
        "tone": tone,
        "about_lock": about_lock,
        "unlock": _unlock(app) if offers_unlock and app.downloads.has_more else "",
        "tumbling": state.tumbling,
        "buttons": _buttons(state, app, guide(state)),
    }


def lock_is_new(referee: "Referee", app: "App") -> bool:
    """Whether the next roll will lock dice, for the first time on this device."""
    game = referee.game
    about_to_lock = game.rules.locked and len(game.rolls) == 1 and any(referee.save.keep)
    return about_to_lock and app.settings["Lock"] == "new"


def _unlock(app: "App") -> str:
    """Other sheets are not in the first download."""
    from yahtzee.ui.sheet_choice import unlock_label

    return unlock_label(app)


def _buttons(state: "TableState", app: "App", pointed: str) -> "View":
    """Roll and Confirm each have a place of their own, which the other never takes."""
    referee, words = state.referee, app.words
    game, box = referee.game, state.box
    playable, can_roll = referee.playable, referee.can_roll
    choosing = playable and bool(box)
    away = not game.over and not game.bot and not playable
    asks_who = away and referee.asks_who
    points = game.options()[box] if choosing else 0
    bonus = game.rules.extra if choosing and game.sheet.earns_bonus(game.faces) else 0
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
        "asks_who": asks_who and not state.is_covered,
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
        first = "prompt.first" if game.rolls_left == dice.ROLLS else "prompt.first_of_four"
        return words(first) if referee.playable else "", "plain"
    box = referee.save.box if referee.playable else ""
    if box and not game.options()[box]:
        return _why_nothing(game, box, words), "plain"
    feat_text = speech.five_of_a_kind(game, words)
    if feat_text:
        return feat_text, "feat"
    if not referee.playable:
        level = words("kind." + game.bot) + " · " if game.bot else ""
        level += words("mark.estimate") + " · " if game.bot == "expert" and game.rules.house else ""
        return level + words("say.rolls_left", count=game.rolls_left), "plain"
    return _instruction(referee, app)


def _why_nothing(game: "Game", box: str, words: "Words") -> str:
    """Why the dice give no points in that box."""
    has_joker = game.rules.joker != NO_JOKER
    if box in JOKER_BOXES and has_joker and game.sheet.is_extra_yahtzee(game.faces):
        own = UPPER[game.faces[0] - 1]
        return words("prompt.no_joker", own=words("box." + own), box=words("box." + box))
    return words("prompt.zero", box=words("box." + box), needs=needs(game.rules.box(box), words))


def _instruction(referee: "Referee", app: "App") -> tuple[str, str]:
    box, words = referee.save.box, app.words
    if box:
        rule = needs(referee.game.rules.box(box), words)
        return words("prompt.confirm", box=words("box." + box), needs=rule), "plain"
    if lock_is_new(referee, app):
        return words("prompt.lock"), "notice"
    return words("prompt.keep" if referee.can_roll else "prompt.box"), "plain"
