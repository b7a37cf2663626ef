"""Playing at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import Person
from tests.records import SIX, ana, ana_and_leo, played
from yahtzee.rules.scoring import BOXES


def test_a_whole_game_from_one_tap(person):
    me = person().tap("start")
    for _ in BOXES:
        me.tap("roll")
        assert (me.faces(), me.offers()) == (list(me.game().faces), me.game().options())
        me.keep(0, 3).tap("roll")
        me.score(next(iter(me.offers())))
        assert me.totals() == me.game().totals
    assert me.game().over
    me.sees("result", str(me.totals()[0]))
    me.act("again")
    assert (me.totals(), len(me.saves())) == ([0], 2)


def test_a_whole_game_on_pyodide(device, pyodide_site):
    me = Person(device(), pyodide_site).visit().line_up("Zoë 🎲", bots=["expert"])
    me.tap("begin", "roll", "hint").sees("advice", "expected")
    me.reload().score("chance").finish()
    assert me.totals() == me.game().totals
    me.act("open", "review").sees("review", "Luck").close()
    assert Person(device(), pyodide_site).visit(me.link()).totals() == me.totals()


def test_a_family_sets_up_rolls_for_the_start_and_is_remembered(person):
    me = person(locale="fr-FR").line_up("Ana", "Bob", "Léo", "Zoé")
    me.pick("Bob").pick("Léo").pick("Léo").act("rule", "american")
    me.unfold("variants").act("rule", "free").tap("begin")
    game = me.game()
    names = [player.name for player in game.setup.players]
    assert " ".join(names) in "Ana Zoé Léo Ana Zoé"
    assert (game.rules.dice, game.rules.joker) == ("unlocked", "free")
    shown = me.find('[data-testid="panel"] .pips').evaluate_all(
        "all => all.map(d => d.dataset.pips)"
    )
    assert shown == [roll[at] for at in range(3) for roll in game.setup.start if roll[at] != "-"]
    me.sees("panel", f"{names[0]} fait le plus gros chiffre").take_turn()
    me.sees("cue", f"Passe le téléphone à {names[1]}").go_home().reload()
    me.sees("setup", "Ana, Zoé, Léo").sees("setup", "Dés libres, joker libre")
    me.tap("resume").sees("turn", names[1])


def test_a_tie_for_the_start_shows_its_rerolls(person):
    me = person().give(ana_and_leo("Start: 44 62")).sees("panel", "It was a tie")
    expect(me.find("panel").get_by_role("img").first).to_have_accessible_name("4, 6")


def test_a_person_keeps_their_colour_whoever_starts(person):
    me = person()
    script = "all => all.map(chip => [chip.querySelector('bdi').textContent, chip.dataset.colour])"
    games = (played("Ana", "Léo", "Zoé", turns=0), played("Zoé", "Ana", "Léo", turns=0))
    first, second = (dict(me.give(text).find(".player").evaluate_all(script)) for text in games)
    assert (first, len(set(first.values()))) == (second, 3)


def test_a_reload_comes_back_to_the_same_dice_locks_selection_and_player(person):
    me = person().give(ana_and_leo("12345 chance", "66123")).keep(0).tap("roll")
    me.keep(4).tap('[data-box="sixes"]')

    def state():
        marks = me.dice_state("aria-pressed"), me.dice_state("aria-disabled")
        return me.faces(), marks, me.find(".bar, .actions").all_inner_texts()

    before = state()
    me.reload()
    assert state() == before
    tab = Person(me.page.context.new_page(), me.address).visit()
    assert tab.sees("turn", "Léo").faces() == me.faces()


def test_double_taps_and_held_keys_make_one_move(person):
    # The page's clock stands still, so that a slow machine cannot stretch the double tap.
    me = person(hurried=False).give(ana_and_leo())
    me.page.clock.install()
    me.page.clock.pause_at("2099-01-01")
    me.find("roll").dblclick()
    me.find("die").first.dblclick()
    expect(me.find("body[aria-busy]")).to_be_visible()
    assert (len(me.game().moves), me.dice_state("aria-pressed")) == (1, [True] + [False] * 4)
    for _ in range(4):
        me.page.clock.run_for(1000)
        me.page.keyboard.down("r")
    assert len(me.game().moves) == 2
    me.page.keyboard.up("r")
    me.tap('[data-box="chance"]')
    spot = me.find("confirm").bounding_box()
    for _ in range(2):
        me.page.mouse.click(spot["x"] + 20, spot["y"] + 20)
    assert (len(me.game().turns), me.game().rolls) == (1, ())


def test_with_eight_players_the_one_in_turn_is_on_screen_and_any_sheet_can_be_read(person):
    me = person(width=360).give(played(*SIX, "Gus", "Hugo", turns=15)).tap("roll")
    expect(me.find(".player[aria-current]")).to_be_in_viewport(ratio=0.95)
    offers = me.offers()
    me.act("read", 0).sees("prompt", "Ana’s sheet")
    written = [str(points) for points in me.game().sheets[0].points if points is not None]
    assert (me.find('.cell[data-state="written"]').all_inner_texts(), me.offers()) == (written, {})
    assert me.act("read", 7).offers() == offers


def test_a_hundred_players(person):
    me = person(width=1280, height=800).give(played(*[f"P{n}" for n in range(100)], turns=99))
    assert len(me.sees(".names", "P99").take_turn().sees("stage", "Round 2").totals()) == 100


@pytest.mark.parametrize("dialog", ["progress", "rules", "settings"])
def test_the_game_is_still_there_behind_a_dialog_and_back_closes_only_that(person, dialog):
    me = person().give(ana("66123")).keep(0).open(dialog)
    for front in ("menu", None):
        me.page.go_back()
        expect(
            me.find(f'#dialog[data-name="{front}"]' if front else "#dialog[hidden]")
        ).to_be_attached()
    me.page.go_back()
    me.sees("notice", "Back again")
    assert (me.faces(), me.dice_state("aria-pressed")[0]) == ([6, 6, 1, 2, 3], True)


def test_language_theme_and_sound_are_switched_and_remembered(person):
    me = person(locale="fr-CA").sees("start", "Jouer").open("settings")
    me.act("set", "Language=en").close().sees("start", "Play")
    me.open("settings").act("set", "Theme=dark").act("set", "Sound=off").reload()
    expect(me.find('html[lang="en"][data-theme="dark"]')).to_be_attached()
    me.page.evaluate("() => { window.sounds = []; window.playSound = (s) => sounds.push(s); }")
    me.tap("start", "roll").open("settings").act("set", "Sound=on").act("set", "Language=fr")
    me.sees("#dialog-title", "Réglages").close().sees("hint", "Conseil").tap("roll")
    assert me.page.evaluate("sounds") == ["roll"]


def test_the_screen_stays_awake_only_during_a_game(person):
    me = person()
    me.page.evaluate("""() => {
        window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
    }""")
    assert me.tap("start").page.evaluate("locks") == 1
    assert me.go_home().page.evaluate("locks") == 0


@pytest.mark.parametrize(("door", "behind"), [("start", "roll"), ("setup", "begin")])
def test_a_tap_from_before_python_is_ready_is_kept(device, site, door, behind):
    me = Person(device(), site)
    me.page.route("**/*.wasm", lambda _: None)
    me.page.goto(site, wait_until="domcontentloaded")
    me.find(door).click()
    expect(me.find("body[data-ready]")).to_have_count(0)
    me.page.unroute("**/*.wasm")
    expect(me.wait().find(behind)).to_be_visible()


def test_an_unexpected_error_offers_the_way_back_to_the_game(person, problems):
    problems.allow("broken on purpose")
    me = person().give(ana("66123"))
    me.page.evaluate("() => { bridge.randomByte = () => { throw Error('broken on purpose'); }; }")
    me.find("roll").click()
    me.is_alerted("something went wrong")
    with me.page.expect_navigation():
        me.find("recover").click()
    assert me.wait().faces() == [6, 6, 1, 2, 3]


def test_the_second_touch_of_a_double_tap_does_not_pick_the_player_again(person):
    me = person().line_up("Ana", "Léo", "Zoé")
    # As an iPhone sends them: each is a first click.
    me.page.evaluate("""() => {
        const { arg } = document.querySelector('.pick[aria-pressed="true"]').dataset;
        for (let touch = 0; touch < 2; touch++) {
            const button = document.querySelector(`.pick[data-arg="${arg}"]`);
            const finger = { pointerType: 'touch', bubbles: true };
            button.dispatchEvent(new PointerEvent('pointerdown', finger));
            button.dispatchEvent(new MouseEvent('click', { detail: 1, bubbles: true }));
        }
    }""")
    expect(me.find('.pick[aria-pressed="true"] bdi')).to_have_text(["Léo", "Zoé"])


def test_a_phone_shows_the_box_being_written_before_the_next_sheet(person):
    me = person(reduced_motion="no-preference").give(ana_and_leo("Player: Zoé", "66123"))
    me.tap('[data-box="sixes"]')
    seen = me.find("confirm").evaluate(
        """async button => {
            button.click();
            // The sheet is drawn a frame after the dice.
            await new Promise((resolve) => {
                const look = () => document.querySelector('[data-state="latest"]') && resolve();
                const changes = { subtree: true, attributes: true };
                new MutationObserver(look).observe(document.body, changes);
                look();
                setTimeout(resolve, 5000);
            });
            const text = (selector) => document.querySelector(selector).textContent;
            const sheet = document.querySelector('.sheet').ariaLabel;
            const boxes = document.querySelectorAll('[data-box]:not([data-points])').length;
            return [sheet, text('[data-state="latest"]'), text('.prompt p'), boxes];
        }"""
    )
    assert seen == ["Ana’s sheet", "12", "Ana scores 12 points in Sixes.", len(BOXES)]
    expect(me.wait().find(".sheet")).to_have_accessible_name("Léo’s sheet")


def test_a_zero_is_the_main_button_only_when_no_roll_is_left(person):
    me = person().give(ana("66123"))
    second = me.find(".actions [data-second]:enabled")
    expect(me.tap('[data-box="sixes"]').find("roll").and_(second)).to_have_count(1)
    expect(me.tap('[data-box="yahtzee"]').find("confirm").and_(second)).to_have_count(1)
    me.give(ana("66123 --124 ----5")).tap('[data-box="yahtzee"]')
    expect(second.filter(visible=True)).to_have_count(0)


def test_the_start_card_has_a_button_and_another_sheet_says_the_way_back(person):
    me = person().give(ana_and_leo("Start: 62"))
    me.find("panel").get_by_role("button", name="Continue").click()
    expect(me.find("panel")).to_have_count(0)
    me.act("read", 1).sees("prompt", "Léo’s sheet. Tap Ana to go back.")


def test_a_list_drops_a_choice_that_was_declined(person):
    me = person().give(played("Ana", "Léo", turns=2)).open("seats")
    first = me.find('select[data-action="kind"]').first
    before = first.input_value()
    first.select_option("easy")
    me.wait().tap("close")
    assert first.input_value() == before
    first.select_option("easy")
    me.wait().tap("#dialog .main")
    assert first.input_value() == "easy"


def test_enter_in_a_challenges_name_rolls_once_even_without_shortcuts(person):
    me = person().open("settings").act("set", "Keys=off").close().tap("daily")
    me.find('[data-action="name"]').fill("Ana")
    assert len(me.press("Enter").game().moves) == 1


def test_enter_confirms_what_the_page_offers_even_from_the_roll_button(person):
    me = person(width=1280, height=800).give(ana("44444"))
    me.find("roll").focus()
    me.page.keyboard.press("Enter")
    assert me.game().totals == [50]


def test_enter_twice_is_one_move(person):
    me = person(width=1280, height=800, hurried=False).give(ana_and_leo("66123"))
    me.page.clock.install()
    me.page.clock.pause_at("2099-01-01")
    for key in ("ArrowDown", "Enter"):
        me.page.keyboard.press(key)
    me.page.clock.run_for(150)
    me.page.keyboard.press("Enter")
    assert (len(me.game().turns), me.game().rolls) == (1, ())
    me.page.clock.run_for(1000)
    me.page.keyboard.press("Enter")
    assert len(me.game().rolls) == 1
