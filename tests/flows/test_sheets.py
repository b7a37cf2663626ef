"""Choosing a sheet, making one's own, and giving a child a helping hand."""

import pytest

from tests.portable.houses import second
from tests.records import played
from yahtzee import loads
from yahtzee.rules import AMERICAN, KNIFFEL, YAMS, YATZY

SHEETS = '[data-action="rule"]:not(details *)'
CHEZ_NOUS = ["Sheet: yams", "House: Chez nous", "Extra: 50"]


def finish(me, *keys, names=("Ana", "Léo"), seed=1):
    """Play the last round of a game with those keys here."""
    rounds = 15 if "Sheet: yatzy" in keys else 13
    return me.give(played(*names, turns=(rounds - 1) * len(names), keys=keys, seed=seed)).finish()


def make(me, name, base="yams"):
    me.tap("house").act("base", base).find("sheet-name").fill(name)
    return me.wait()


@pytest.mark.parametrize(
    ("language", "home"), [("fr", YAMS), ("de", KNIFFEL), ("sv", YATZY), ("en", AMERICAN)]
)
def test_the_visitors_sheet_is_offered_first_and_where_the_lock_is_explained(
    person, language, home
):
    me, mark = person(language=language).tap("setup"), "american" if home.is_classic else home.sheet
    assert me.attributes(SHEETS, "data-arg")[:2] == ["booklet", mark]
    me.close().tap("start", "roll").keep(0)
    assert home.is_classic or home.sheet.title() in me.texts("unlock")[0]
    assert me.tap("unlock").score("chance").finish().act("again").game().rules == home


@pytest.mark.parametrize("rules", [YAMS, KNIFFEL, YATZY], ids=repr)
def test_a_sheet_is_one_tap_and_plays_to_its_review_against_the_expert(person, rules):
    me, name = (
        person().line_up("Ana", bots=["expert"]).act("rule", rules.sheet),
        rules.sheet.title(),
    )
    me.tap("begin").sees("stage", f"{name} · Round 1 of {rules.rounds}").sees(
        '[data-box="yahtzee"]', name
    )
    assert me.attributes("[data-box]", "data-box") == list(rules.ids)
    me.tap("roll", "hint").sees("advice", "expected total").score("chance").reload().finish()
    assert "Yahtzee" not in me.texts("result")[0]
    me.act("open", "review").sees("story", "chance").sees("accuracy", "%").lacks('[role="alert"]')


def test_the_rules_page_and_the_printed_sheet_are_those_of_the_sheet_in_play(person):
    me = person().give(second("Sheet: yatzy", "Player: Ana")).open("rules")
    me.sees(".guide", "the 15 boxes").sees(".guide", "you earn 50").sees(".guide", "1 2 3 4 5: 15")
    assert [w for w in ("Yahtzee", "joker when", "booklet") if w in me.texts(".guide")[0]] == []
    me.close().tap("share").unfold("more").act("open", "sheets").act("kind", "blank")
    me.sees(".grid", "Two pairs 2 + 2 alike: sum of those dice").sees(".grid", "50 for 63")


def test_the_pad_offers_what_dice_can_make_on_that_sheet(person):
    me = person().tap("setup").act("rule", "yatzy").close().tap("pad", '[data-box="two_pairs"]')
    assert me.attributes("pad-value", "data-points") == [str(n) for n in (0, *range(6, 23, 2))]
    assert me.close().write("yahtzee", 50).tap('[data-box="chance"]').lacks(
        "pad-yahtzee"
    ).totals() == [50]


def test_a_live_game_keeps_its_sheet_and_its_handicap_through_a_rematch(family):
    host = family.host("Ana", "Léo", turns=28, keys=["Sheet: yatzy", "Handicap: 2 +40 roll"])
    family.guest(1)
    family.play(2)
    host.act("again")
    family.play(2)
    game = loads(family.record())
    handicaps = {each.name: (each.in_hand, each.rolls) for each in game.setup.players}
    assert (game.rules, len(game.turns), handicaps) == (YATZY, 2, {"Ana": (0, 3), "Léo": (40, 4)})


def test_a_challenge_gives_a_friend_the_same_dice_on_the_same_sheet(person):
    dare = played("Zoë", keys=["Sheet: yatzy", "Seed: abc"])
    me = person().give(dare).sees("#base", "Rules in play: Yatzy")
    assert me.tap("roll").faces() == list(map(int, loads(dare).moves[0]))
    me.score("two_pairs").finish().act("open", "review").sees("comparison", "15")


def test_statistics_never_mix_the_totals_of_two_sheets(person):
    me = person()
    totals = [
        finish(me, *keys, names=["Ana"], seed=seed).totals()[0]
        for seed, keys in enumerate([[], ["Sheet: yams"], CHEZ_NOUS])
    ]
    me.open("progress")
    for at in range(3):
        me.tap(f'[data-action="rules"] >> nth={at}')
        games, _, best, _ = me.texts(".figures b")
        assert games == "1"
        totals.remove(int(best))
    head, *lines = me.download("export", "en").splitlines()
    assert head.endswith('"Sheet"')
    assert {line.rpartition(",")[2] for line in lines} == {'"Yahtzee"', '"Yams"', '"Chez nous"'}


def test_puzzles_stay_on_the_booklets_sheet_whatever_the_family_plays(person):
    me = finish(person(), "Sheet: yatzy").go_home().tap("setup").act("rule", "yatzy").close()
    assert len(me.tap("practice").attributes("[data-box]", "data-box")) == 13
    me.wait(5000).act("open", "progress").wait().lacks('[role="alert"]')


def test_our_own_sheet_is_made_box_by_box_and_shows_what_each_pays(person):
    me = make(person().tap("setup"), "Chez Mamie").act("unfold", "full_house").act("adds", "sum")
    me.sees('[data-row="full_house"]', "25 + sum of the dice 48").act("toggle", "two_pairs").act(
        "toggle", "superior"
    )
    me.act("bonus", 2).act("switch", "extra 50").act("switch", "order down").tap("save-sheet")
    me.sees(SHEETS + '[aria-pressed="true"]', "Chez Mamie").sees("#dialog", "from an estimate")
    rules = me.tap("begin").reload().game().rules
    assert (rules.house, rules.rounds, rules.bonus_for(62), rules.extra) == (
        "Chez Mamie",
        15,
        32,
        50,
    )
    assert list(me.tap("roll").offers()) == ["ones"]
    me.send("refused", "box", "twos").wait().sees("prompt", "Ones is next").tap("hint").sees(
        "advice", "This is an estimate."
    )
    me.finish().sees("result", "Replay").act("open", "review").sees(
        "unjudged", "no exact figures"
    ).lacks("story")


def test_a_sheet_that_cannot_be_played_is_not_saved_and_says_why(person):
    me = make(person().tap("setup"), "").sees("obstacle", "Give your sheet a name")
    me.find("sheet-name").fill("X")
    for typed, cause in (
        ("101", "from 0 to 100"),
        ("x", "from 0 to 100"),
        ("", "Full house pays nothing"),
    ):
        me.act("base", "yams").act("unfold", "full_house").find("number").fill(typed)
        assert not me.sees("obstacle", cause).find("save-sheet").is_enabled()
    me.act("base", "booklet").act("switch", "joker forced").act("switch", "order up").sees(
        "obstacle", "cannot be forced"
    )
    assert len(me.tap("close").texts(SHEETS)) == 5


def test_a_change_replaces_the_sheet_a_new_name_adds_one_and_either_can_be_removed(person):
    me = make(person().tap("setup"), "A").tap("save-sheet", "begin", "roll").go_home().tap("setup")
    me.tap("house").act("switch", "extra 100").tap("save-sheet")
    assert make(me, "B").tap("save-sheet").reload().tap("setup").texts(SHEETS)[5:] == ["A", "B"]
    assert me.tap("house").act("forget").act("yes").texts(SHEETS)[5:] == ["A"]
    me.sees(SHEETS + '[aria-pressed="true"]', "Yams")


def test_a_sheet_comes_with_any_game_on_it_or_with_a_backup(person):
    maker = make(person().tap("setup"), "Unplayed").tap("save-sheet").close()
    link = maker.give(played("Ana", "Léo", turns=1, keys=CHEZ_NOUS)).link()
    assert person(link).go_home().tap("setup").texts(SHEETS)[5:] == ["Chez nous"]
    backup = maker.go_home().open("games").download("back_up")
    assert person().give(backup).close().tap("setup").texts(SHEETS)[5:] == ["Chez nous", "Unplayed"]


def test_a_helping_hand_stays_with_its_person_and_shows_wherever_their_score_does(person):
    me = (
        person()
        .line_up("Ana", "Léo")
        .tap("handicaps", *['[data-testid="more-points"] >> nth=1'] * 6)
    )
    me.tap('[data-action="rolls"] >> nth=3').close().reload().tap("start")
    assert sorted(me.totals()) == [0, 30]
    me.sees("handicap", "+30 4×").sees(".sums", "Head start").finish().sees(
        "result", "+30 head start, 4 rolls"
    )
    players = me.act("again").game().setup.players
    assert {each.name: (each.in_hand, each.rolls) for each in players} == {
        "Ana": (0, 3),
        "Léo": (30, 4),
    }


def test_a_fourth_roll_is_rolled_and_its_hints_are_an_estimate(person):
    me = person().give(second("Player: Ana", "Handicap: 1 roll")).sees("prompt", "four rolls")
    me.tap("roll", "hint").sees("advice", "estimate").tap("roll", "roll", "roll")
    assert (len(me.game().rolls), me.find("roll").is_enabled()) == (4, False)


def test_points_in_hand_win_a_game_but_set_no_best_and_the_review_accounts_for_them(person):
    me = person()
    best = finish(me).totals()[0]
    finish(me, "Handicap: 1 +200", seed=2).wait_for("feat").sees("result", "Ana wins")
    assert "best" not in me.texts("result")[0].lower().split("léo")[0]
    me.act("open", "review").sees("story", "Ana starts 200 points ahead").sees(
        "review", "head start of 200 points comes on top"
    )
    assert me.close().open("progress").pick("Ana").texts(".figures b")[::2] == ["2", str(best)]


def test_the_amount_is_suggested_from_past_games_on_that_sheet(person):
    me = person().line_up("Ana", "Léo").tap("handicaps").sees("#dialog", "After two games").close()
    games = [me.tap("start").finish().game(), me.act("again").finish().game()]
    sums = {
        name: sum(g.totals[[p.name for p in g.setup.players].index(name)] for g in games)
        for name in ("Ana", "Léo")
    }
    gap = int(abs(sums["Ana"] - sums["Léo"]) / 2 / 5 + 0.5) * 5
    me.go_home().tap("setup", "handicaps").tap('[data-testid="suggestion"]:visible')
    assert me.texts("in-hand") == [
        f"+{gap}" if total == min(sums.values()) else "0" for total in sums.values()
    ]
    me.tap("close").act("rule", "yams").tap("handicaps").sees("#dialog", "After two games")
