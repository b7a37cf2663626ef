"""The table: the bar, the players, the dice, the prompt and the buttons."""

from yahtzee import dice, match
from yahtzee.i18n import isolate
from yahtzee.saves.save import AWAY, UNKNOWN, is_own
from yahtzee.view import speech
from yahtzee.view.panel import panel_view
from yahtzee.view.parts import colour, name_of, stage
from yahtzee.view.result import result_view
from yahtzee.view.sheet import sheet_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.controller.table import Table
    from yahtzee.view import View

_TITLE_NAME = 16


def table_view(table: "Table") -> dict[str, object]:
    """Everything on the table."""
    app, game = table.app, table.game
    words = app.words
    prompt, tone = _prompt(table)
    advice = table.coach.view() if table.coach else None
    view: dict[str, object] = {
        "phase": "over" if game.over else "rolled" if game.rolls else "waiting",
        "pause": table.pause or None,
        "colour": colour(game.setup.seat_of(game.player)),
        "title": _title(table),
        "stage": _stage(table),
        "unsaved": app.store.failing,
        "update": {"label": words("update.now")}
        if "update" in app.offline and not game.rolls
        else None,
        "players": _players(table),
        "rivals": [],
        "sheet": sheet_view(table),
        "panel": panel_view(table),
        "invitation": None,
        "advice": advice,
        "advising": advice is not None,
        "prompt": prompt,
        "tone": tone,
        "dice": _dice(table),
        "tray": words("tray.empty") if game.rolls_left and not any(table.save.keep) else "",
        "cue": _cue(table),
        "result": result_view(table) if game.over else None,
        "in_play": not game.over,
        "with_dice": True,
        "pad": False,
        "pad_off": True,
    }
    view.update(_buttons(table))
    return view


def _title(table: "Table") -> str:
    game, words = table.game, table.app.words
    if game.over:
        return words("title.over")
    name = game.setup.players[game.player].name
    # A second line would push the buttons off a small screen.
    short = isolate(name if len(name) <= _TITLE_NAME else name[: _TITLE_NAME - 1] + "…")
    return words("title.you" if table.save.playable else "title.other", name=short)


def _stage(table: "Table") -> str:
    game, words = table.game, table.app.words
    target = game.setup.match.target if game.setup.match else 0
    return stage(game, words) + (" · " + words("stage.target", count=target) if target else "")


def _players(table: "Table") -> "list[View]":
    game, words = table.game, table.app.words
    wins = match.wins(game) if game.setup.match else None
    return [
        {
            "index": index,
            "name": player.name,
            "colour": colour(game.setup.seat_of(index)),
            "total": game.sheets[index].total,
            "turn": "step" if index == game.player and not game.over else None,
            "shown": index == table.shown,
            "bot": bool(player.bot),
            "wins": f"★{wins[game.setup.seat_of(index)]}" if wins else "",
            "spoken": words("match.wins", count=wins[game.setup.seat_of(index)]) if wins else "",
        }
        for index, player in enumerate(game.setup.players)
    ]


def _dice(table: "Table") -> "list[View]":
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


def _buttons(table: "Table") -> "View":
    game, save, words = table.game, table.save, table.app.words
    choosing = table.save.playable and bool(save.box)
    away = not game.over and not game.bot and not table.save.playable
    fast = table.app.settings["Bots"] == "fast"
    return {
        "undo_off": not table.save.can_undo,
        "hint_shown": not game.bot and not away,
        "hint_off": not (table.save.playable and game.rolls),
        "roll_shown": not game.bot and not away and not (choosing and not table.save.can_roll),
        "roll_off": not table.save.can_roll,
        "roll": words("roll.again" if game.rolls else "roll.first"),
        "rolls_left": words("roll.left", count=game.rolls_left),
        "confirm_shown": choosing,
        "confirm_off": not choosing,
        "confirm": words("confirm", points=game.options()[save.box]) if choosing else "",
        "confirm_box": words("box." + save.box) if choosing else "",
        "bot": bool(game.bot),
        "fast": fast,
        "other_speed": "Bots=calm" if fast else "Bots=fast",
        "away": away,
    }


def _prompt(table: "Table") -> tuple[str, str]:
    """The line above the dice, and its tone."""
    game, words = table.game, table.app.words
    if table.remark:
        return table.remark, "notice"
    if table.shown != game.player:
        return words("sheet.of", name=name_of(game, table.shown)), "notice"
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


def _instruction(table: "Table") -> tuple[str, str]:
    game, save, words = table.game, table.save, table.app.words
    if save.box:
        key = "prompt.confirm" if game.options()[save.box] else "prompt.zero"
        return words(key, box=words("box." + save.box), needs=words("needs." + save.box)), "plain"
    if speech.lock_is_new(table):
        return words("prompt.lock"), "notice"
    return words("prompt.keep" if table.save.can_roll else "prompt.box"), "plain"


def _cue(table: "Table") -> "View | None":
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
    return {
        "kind": kind,
        "colour": colour(game.setup.seat_of(game.player)),
        "text": words("cue." + kind, name=name_of(game, game.player)),
        "send": words("link.send") if kind == "unknown" else "",
    }
