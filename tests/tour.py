"""A walk through every screen, for the checks that each one must pass."""

from tests.records import SIX, ana, played
from tests.tour_circles import tour_circles
from tests.tour_live import tour_live
from tests.tour_party import tour_party
from tests.tour_sheets import tour_sheets
from tests.tour_teaching import tour_teaching
from yahtzee.screens.table.screen import TableScreen
from yahtzee.tools.site.sources import find_sources
from yahtzee.ui.app import screen_class


def screen_classes():
    """Every screen, taken from the folders so that a new one cannot be forgotten."""
    return [
        screen_class(path.split("/")[2]) for path in find_sources("yahtzee/screens/*/screen.py")
    ]


def dialog_names():
    others = [each for each in screen_classes() if not issubclass(each, TableScreen)]
    return [each.name for each in others if each.name not in ("frame", "home", "pad")]


def tour(me):
    """Goes to every screen, and yields its name there."""
    yield "first visit"
    me.line_up("Ana", "Léo").find("name").fill("ana")
    me.wait().act("length", "match").unfold("variants")
    yield "setup"
    me.act("add_namesake").pick("ana").act("length", "game").act("open", "people")
    yield "people"
    me.pick("ana").find("name").fill("LÉO")
    me.wait().act("done")
    yield "namesakes"
    me.act("same")
    yield "merge"
    me.pick("Léo").pick("Léo").tap("#dialog summary")
    yield "person"
    me.act("separate").act("merge").act("done").pick("LÉO").tap("#dialog summary")
    me.act("remove").close()
    for dialog in ("rules", "settings", "friends"):
        me.open(dialog)
        yield dialog
        me.close()
    me.tap("friends", "by-link")
    yield "setup by link"
    me.close().open("settings").act("open", "people")
    yield "removed people"
    me.tap("close").act("open", "install")
    yield "install"
    me.close().tap("start")
    yield "start"
    me.tap("roll").keep(0).tap("roll", '[data-box="chance"]', "hint")
    yield "table"
    me.give("junk").tap("share").act("code")
    yield "share and alert"
    me.tap(".alert .icon").close().open("seats").act("edit", 0)
    yield "seats"
    me.tap("close")
    yield "menu"
    me.give(played(*SIX, turns=8, keys=["Mode: link"]))
    yield "news"
    me.say_who(2).take_turn()
    yield "away"
    me.tap("play-here")
    yield "question"
    me.close()
    me.give(played("Ana", "Léo", turns=24)).finish()
    me.give(played("Ana", "Léo", turns=24, keys=["Match: 1"])).finish()
    yield "result"
    for dialog in ("standing", "review", "progress", "games"):
        me.close().open(dialog)
        yield dialog
    me.close().tap("share").unfold("more").act("open", "sheets")
    yield "sheets"
    me.go_home().tap("daily")
    yield "whose challenge"
    me.finish().wait_for("grid")
    yield "daily result"
    me.tap("streak")
    yield "calendar"
    me.go_home().wait_for("calendar")
    yield "lobby"
    me.open("games")
    me.give(me.download("back_up"))
    yield "restore"
    me.give(played("Zoë", keys=["Seed: abc"]))
    yield "invitation"
    me.go_home().give(played("Ana", turns=12, keys=["Seed: xyz"])).finish()
    yield from tour_teaching(me)
    yield from tour_sheets(me)
    yield from tour_party(me)
    yield from tour_circles(me)
    yield from tour_live(me)
    me.give(ana("Mode: pad", "1 yahtzee 50"))
    yield "pad"
    me.tap("menu")
    yield "pad's menu"
    me.act("open", "seats")
    yield "pad's players"
    me.close()
    me.tap('[data-box="chance"]')
    yield "pad entry"
    me.close().tap("real-dice")
    yield "real dice"
    for face in (2, 3, 4, 5, 5):
        me.act("face", face)
    me.act("rolls", 1).act("hint")
    yield "real dice's points"
