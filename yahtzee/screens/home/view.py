"""The first screen."""

from yahtzee.rules import AMERICAN, BOOKLET, DICE_SWITCH, JOKER_SWITCH, match
from yahtzee.rules.player import LEVELS, MOST_PLAYERS
from yahtzee.saves.lineup import HERE, KINDS
from yahtzee.ui.parts import choices, name_of, rules_name, stage, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules import Rules
    from yahtzee.saves.lineup import Seat
    from yahtzee.saves.save import Save
    from yahtzee.screens.home.screen import Home
    from yahtzee.ui import View

_NAMES_SHOWN = 4


def home_view(home: "Home") -> "View":
    """The line-up, the rules, the game to resume, and what the device offers."""
    app, lineup = home.app, home.lineup
    words = app.words
    done = app.host.local_day(app.host.now()) in app.store.read_form("seeds").all("Played")
    return {
        "daily_due": not done,
        "daily_done": done,
        "resume": _resume(home.save, words),
        "seats": _seats(lineup.seats, words),
        "full": len(lineup.seats) >= MOST_PLAYERS,
        "rules": rules_name(lineup.rules, words),
        "switches": _switches(lineup.rules, words),
        "update": {"label": words("update.now")} if "update" in app.offline else None,
        "offline": "ready" in app.offline,
        "installable": "installable" in app.offline or app.host.has("iphone"),
    }


def default_names(seats: "list[Seat]", words: "Words") -> list[str]:
    """The name of each seat if it is left blank: Player 1, Player 2, and the bots' own."""
    names = []
    count: dict[str, int] = {}
    for seat in seats:
        kind = seat.kind if seat.kind in LEVELS else HERE
        number = count[kind] = count.get(kind, 0) + 1
        name = words("name." + kind)
        names.append(f"{name} {number}" if kind == HERE or number > 1 else name)
    return names


def _resume(save: "Save | None", words: "Words") -> "View | None":
    if not save or match.is_finished(save.game):
        return None
    game = save.game
    names = [name_of(game, player) for player in range(len(game.sheets))]
    shown = ", ".join(names[:_NAMES_SHOWN]) + ("…" if len(names) > _NAMES_SHOWN else "")
    return {"label": words("home.resume"), "detail": f"{shown} · {stage(game, words)}"}


def _seats(seats: "list[Seat]", words: "Words") -> "list[View]":
    kinds = [(kind, words("kind." + kind)) for kind in KINDS]
    return [
        {
            "line": line,
            "id": f"name-{line}",
            "number": line + 1,
            "first": line == 0,
            "name": seat.name,
            "default": default,
            "kind": seat.kind,
            "kinds": choices(kinds, ""),
            "several": len(seats) > 1 or seat.kind != HERE,
            "name_label": words("home.name", number=line + 1),
            "kind_label": words("home.kind", number=line + 1),
            "raise_label": words("home.raise", name=seat.name or default),
            "remove_label": words("home.remove", name=seat.name or default),
        }
        for line, (seat, default) in enumerate(zip(seats, default_names(seats, words)))
    ]


def _switches(rules: "Rules", words: "Words") -> "list[View]":
    preset = "booklet" if rules == BOOKLET else "american" if rules == AMERICAN else "mixed"
    switches = (
        ("preset", ("booklet", "american"), preset),
        ("dice", DICE_SWITCH, rules.dice),
        ("joker", JOKER_SWITCH, rules.joker),
    )
    return [
        switch(
            words("rules." + name),
            words("about." + chosen),
            "rule",
            choices([(value, words("rules." + value)) for value in values], chosen),
        )
        for name, values, chosen in switches
    ]
