"""A long sheet on a small phone, and the tables of other sheets offline."""

import pytest

from tests.browser.person import Person
from tests.records import played
from tests.tour_sheets import LONGEST
from yahtzee.tools.site.builder import is_optional

PIECES = '[data-box], [data-testid="die"], [data-testid="roll"], [data-testid="hint"]'
# Each piece that does not take a tap at its middle, once it is scrolled to if `scrolls`.
MISSED = """(pieces, scrolls) => pieces.filter((piece) => {
    if (scrolls) piece.scrollIntoView({ block: "nearest" });
    const { x, y, width, height, bottom } = piece.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    return !piece.contains(hit) || y < 0 || bottom > innerHeight + 0.5 || height < 24;
}).map((piece) => piece.outerHTML.slice(0, 120))"""
CACHED = """async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const all = await Promise.all(opened.map((cache) => cache.keys()));
    return all.flat().map((request) => request.url);
}"""


def tables_kept(page, count):
    """The names of the other sheets' files in the offline copy, once there are that many."""
    for _ in range(300):
        names = [
            url.split("/")[-1].split(".")[0] for url in page.evaluate(CACHED) if is_optional(url)
        ]
        if len(names) >= count:
            break
        page.wait_for_timeout(100)
    return sorted(names)


@pytest.mark.parametrize("names", [["Ana"], ["Ana", "Léo"], ["Ana", "Léo", "Zoé", "Papi"]], ids=len)
@pytest.mark.parametrize(
    ("size", "keys", "scrolls"),
    [
        ((360, 640), ["Sheet: yatzy"], False),
        ((320, 568), ["Sheet: yatzy"], True),
        ((320, 568), LONGEST, True),
    ],
)
def test_every_box_the_dice_and_the_buttons_can_be_tapped(person, names, size, keys, scrolls):
    me = person(*size, locale="fr-FR").give(played(*names, turns=len(names), keys=keys)).tap("roll")
    assert me.find("[data-box]").count() >= 15
    assert me.find(PIECES).evaluate_all(MISSED, scrolls) == []


@pytest.mark.parametrize("is_at_once", [False, True], ids=["once cached", "on the first visit"])
def test_a_table_is_fetched_when_its_sheet_is_chosen_and_then_works_offline(
    device, host, is_at_once
):
    page, asked = device(service_workers="allow"), []
    page.context.on("request", lambda request: asked.append(request.url))
    me = Person(page, host.url, hurried=not is_at_once).visit()
    if not is_at_once:
        page.wait_for_selector("body[data-offline-ready]")
        assert [url for url in asked + page.evaluate(CACHED) if is_optional(url)] == []

    me.tap("setup").act("rule", "yatzy")
    assert tables_kept(page, 2) == ["chances-yatzy", "yatzy"]

    page.context.set_offline(True)
    me.reload().tap("start", "roll", "hint").sees("advice", "expected total")
