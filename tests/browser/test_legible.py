"""Colours, names and print that can be read."""

from tests.browser.overflow import OVERFLOWS
from tests.records import SIX, ana, played

TWINS = ("Marie-Christine", "Marie-Christelle")
LONG = "Maximiliane-Charlotte"
# Names that are shortened, or broken inside a word.
SPOILT = r"""all => all.filter(node => {
    const isBroken = text => [...text.data.matchAll(/\p{L}{2,}/gu)].some(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index + 1);
        range.setEnd(text, index + word.length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    });
    return [...node.childNodes].some(isBroken) || node.textContent.includes('…')
        || node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 4;
}).map(node => `${node.parentNode.className}: ${node.textContent}`)"""
GREEN_IN_THE_MIDDLE = """async bytes => {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return canvas.getImageData(image.width / 2, image.height / 2, 1, 1).data[1];
}"""


def spoilt_names(me, what):
    assert me.find(what + ":visible").count()
    return me.find(what + ":visible").evaluate_all(SPOILT)


def test_a_browser_that_forces_dark_pages_leaves_our_colours(person):
    me = person(color_scheme="dark").give(ana("66123"))
    browser = me.page.context.new_cdp_session(me.page)
    for theme in ("light", "dark"):
        me.open("settings").act("set", "Theme=" + theme).close()
        pictures = []
        for enabled in (False, True):
            browser.send("Emulation.setAutoDarkModeOverride", {"enabled": enabled})
            pictures.append([me.find(part).first.screenshot() for part in (".die", ".box")])
        assert pictures[0] == pictures[1], theme


def test_dice_keep_their_pips_where_a_page_cannot_refuse_to_be_darkened(person):
    """Chromium heeds no refusal while it also says that light is preferred, as old WebViews do."""
    me = person(color_scheme="light").give(ana("66123")).keep(0)
    browser = me.page.context.new_cdp_session(me.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    # A six has no pip in its middle.
    kept, rolled = [me.find(".die .pips").nth(at).screenshot() for at in (0, 1)]
    for picture in (kept, rolled):
        assert me.page.evaluate(GREEN_IN_THE_MIDDLE, list(picture)) > 180


def test_long_names_are_whole_where_they_fit(person):
    me = person(locale="fr-FR")

    def check(what):
        for width, height in ((320, 568), (568, 320), (1280, 800), (390, 664)):
            me.page.set_viewport_size({"width": width, "height": height})
            # A wide table has other columns, which are drawn in the next frame.
            me.page.evaluate("new Promise(requestAnimationFrame)")
            assert spoilt_names(me, what) + me.page.evaluate(OVERFLOWS) == [], (width, height)

    me.give(played(*TWINS, turns=4)).sees("turn", TWINS[0])
    check("main :is(bdi, h1)")
    me.give(played("Al", LONG, turns=24)).finish()
    check("main bdi")
    me.open("progress").wait_for(".pick")
    check(".pick bdi")
    me.close().open("games")
    check("#dialog bdi")
    me.close().give(played(LONG, *TWINS, turns=3, keys=["Id: live"])).tap("share", "live")
    me.wait_for("qr")
    check("#dialog bdi")
    me.close().go_home().line_up(LONG, *TWINS)
    check("#dialog bdi")


def test_a_name_of_one_endless_word_stays_inside_the_screen(person):
    me = person(320, 568).give(played("W" * 40, "M" * 40))
    assert me.page.evaluate(OVERFLOWS) == []
    for dialog in ("review", "progress", "games"):
        assert me.close().open(dialog).page.evaluate(OVERFLOWS) == [], dialog


def test_printed_names_are_ten_points_or_more_and_whole(person):
    names = (LONG, *TWINS, *SIX[3:])
    me = person().give(played(*names)).tap("share").unfold("more").act("open", "sheets")
    me.page.emulate_media(media="print")
    # A4 between its margins.
    me.page.set_viewport_size({"width": 688, "height": 1000})
    script = "all => all.map(node => parseFloat(getComputedStyle(node).fontSize) * 72 / 96)"
    assert round(min(me.find(".sheets thead bdi").evaluate_all(script))) >= 10
    assert spoilt_names(me, ".sheets thead bdi") == []
