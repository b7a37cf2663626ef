"""Each screen's markup fits its view, its handlers and the words, down to the last element."""

import inspect
import re

import pytest

from tests.flows.markup import Misfit, document, start_tag
from tests.flows.person import Person
from tests.records import SIX, ana, played
from tests.tour import screen_classes, tour
from tests.tour_circles import show_what_needs_a_relay
from tests.tour_live import show_a_connected_table
from yahtzee.rules.scoring import BOXES
from yahtzee.screens.share.screen import ShareScreen as Share
from yahtzee.screens.table.part import Part
from yahtzee.tools.site.sources import find_sources, read_source


def bound_elements():
    """Every element that names a key, an action or a word, but those that `shell.js` sees to."""
    names = (
        "@data-bind or @data-each or @data-action or @*[starts-with(name(), 'data-t-')] or @data-t"
    )
    return document().xpath(f"//*[{names}][not(ancestor-or-self::*[@id='status' or @data-early])]")


@pytest.fixture(scope="module", params=["fr", "en"])
def toured(request):
    """Someone who has been shown everything."""
    me = Person(language=request.param)
    for _ in tour(me):
        assert len(me.page)
    me.close().give(played(*SIX, turns=0, keys=["Mode: link"])).find("panel")
    me.give(ana("Mode: pad", "1 yahtzee 50")).tap('[data-box="chance"]').close()
    me.send("offline", "update").go_home().find("resume")
    me.tap('[data-testid="resume"] >> nth=0').find("update")
    me.give(played("Ana", "Léo", turns=24, keys=["Help: 1"])).finish().wait_for("feat")
    me.give(played("Ana", "Léo", turns=24, keys=["Dice: unlocked"])).finish()
    me.give(ana("23456")).score("large_straight").find("cheer")
    me.phone.features = ["wide"]
    me.give(played("Ana", "Léo", turns=2)).find(".names")
    me.phone.features = []
    me.give(played("Ana", "Bip", turns=2, keys=["Bot: 2 easy"])).find("turn-line")
    me.open("progress").pick("Ana").close()
    me.give(played("Zoë", turns=0, keys=["Seed: a"])).tap("roll", "hint").find("advice")
    me.give(played("Ana", keys=["Seed: a"])).finish()
    me.give(played("Ana", "Léo", keys=["Match: 2"])).open("games").find("saved-game")
    me.phone.storage.items["yahtzee:game:junk"] = "junk"
    me.close().give(ana("Mode: pad", *[f"1 {box} {5 * (box == 'chance')}" for box in BOXES]))
    me.open("games").find("saved-game")
    show_a_connected_table(me)
    show_what_needs_a_relay(me, Person(seed=1))
    return me


def test_the_tour_draws_every_element_that_names_a_key_an_action_or_a_word(toured):
    assert [start_tag(node) for node in bound_elements() if node not in toured.drawn] == []


def test_every_handler_is_named_by_the_markup_or_by_a_script(toured):
    scripts = "".join(map(read_source, find_sources("static/js/*.js")))
    events = {"on_" + name for name in re.findall(r'send\("(\w+)"', scripts)} | {"on_refused"}
    unused = {
        handler.__qualname__
        for screen in screen_classes() + Part.__subclasses__()
        for name, handler in inspect.getmembers(screen)
        if name.startswith("on_") and name not in events and handler not in toured.handlers
    }
    assert unused == set()


def test_a_misspelt_view_key_is_caught(monkeypatch):
    view = Share.view
    monkeypatch.setattr(Share, "view", lambda self: {k + "x": v for k, v in view(self).items()})
    with pytest.raises(Misfit, match="the view has no key 'about'"):
        Person().give(ana()).link()


@pytest.mark.parametrize(
    ("handler", "misfit"), [(None, "no handler on_export"), (lambda _, __: None, "does not take 0")]
)
def test_a_handler_that_is_renamed_or_takes_other_arguments_is_caught(monkeypatch, handler, misfit):
    monkeypatch.delattr(Share, "on_export")
    if handler:
        monkeypatch.setattr(Share, "on_export", handler, raising=False)
    with pytest.raises(Misfit, match=misfit):
        Person().give(ana()).link()


def test_no_element_starts_with_an_attribute_that_it_binds():
    # A binding's first draw removes no attribute.
    for node in document().xpath("//*[@data-bind]"):
        assert not set(re.findall(r"(\S+):", node.get("data-bind"))) & set(node.attrib)
