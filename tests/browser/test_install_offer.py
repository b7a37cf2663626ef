"""The offer to put the game on the home screen."""

from playwright.sync_api import expect

OFFER = """() => {
    window.prompts = 0;
    const prompt = async () => prompts++;
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
}"""


def test_the_browsers_offer_is_shown_and_used_once(person):
    me = person()
    expect(me.find("install")).to_be_hidden()
    me.page.evaluate(OFFER)
    assert me.tap("install").act("install").page.evaluate("prompts") == 1
    expect(me.find("install")).to_be_hidden()


def test_an_iphone_gets_the_steps(person):
    me = person()
    me.page.add_init_script("navigator.standalone = false")
    expect(
        me.reload().tap("install").page.get_by_text("Add to Home Screen”.").first
    ).to_be_visible()
