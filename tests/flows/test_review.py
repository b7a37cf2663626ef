"""The review: its story, its steps, and finding the better move."""

import re

from tests.learning import as_save, beginners_game, own_game, seated
from tests.records import SIX, ana, played
from yahtzee import link, loads
from yahtzee.practice.puzzle import moment
from yahtzee.rules.game import Game
from yahtzee.strategy import advise, chances, coach
from yahtzee.strategy.review import Review

GAME = beginners_game(1, "Ana", "Léo")


def review(person, text=None, **options):
    return person(**options).give(text or as_save(GAME)).act("open", "review")


def numbers(me, what):
    return [int(number) for number in re.findall(r"\d+", " ".join(me.texts(what)))]


def chances_by_turn(game):
    position = Game(game.setup)
    for move in game.moves:
        position = position.play(move)
        if not position.rolls:
            yield chances(position)


def test_the_story_tells_the_lead_the_turning_point_and_luck_against_skill(person):
    me = review(person).sees("story", "Léo wins by 19 points. Ana is ahead for 8 rounds out of 13.")
    assert GAME.totals[1] - GAME.totals[0] == sum(numbers(me, ".story p:last-child")) == 19
    leo = [shares[1] for shares in chances_by_turn(GAME)]
    step = max(range(1, 26), key=lambda at: leo[at] - leo[at - 1])
    me.sees("story", f"from a chance to win of {leo[step - 1]:.0%} to one of {leo[step]:.0%}")
    me.act("turning_point").sees(".turn", f"Round {step // 2 + 1} of 13")


def test_the_chart_follows_the_steps(person):
    me = review(person)
    for shares in list(chances_by_turn(GAME))[:3]:
        assert me.texts(".legend b") == [f"{share:.0%}" for share in shares]
        me.act("step", 1)
    me.find('[data-action="seek"]').fill("25")
    assert me.texts(".legend b") == ["0%", "100%"]
    assert numbers(me.act("sheets"), ".grid tr:last-child td") == GAME.totals


def test_a_mistake_opens_at_its_roll_asks_first_and_leads_back_to_its_place(person):
    me = review(person).act("player", 1)
    round_, roll = numbers(me, '[data-arg="1 1"].mistake > b')
    position = moment(GAME, 1, round_, roll)[0]
    me.act("mistake", "1 1").sees(".picker", f"Roll {roll}").lacks("verdict")
    assert me.attributes(".picker .pips", "data-pips") == [str(face) for face in position.faces]
    best = advise(position)[0]
    wanted = coach.places(position, best.keep) if best.keep else position.locked
    for place in range(5):
        if wanted[place] and not position.locked[place]:
            me.act("pick_die", place)
    (me.act("pick_box", best.box) if best.box else me).act("check").sees("verdict", "Well done")
    assert me.attributes(".verdict li", "data-whose") == ["game", "best"]
    me.tap("close").sees(".turn", f"Round {round_} of 13 · Léo")
    assert me.find('[data-action="player"][aria-pressed="true"]').inner_text() == "Léo"
    me.act("slip", "1 1").sees(".picker", f"Roll {roll}")


def test_giving_up_shows_what_the_move_of_the_game_cost(person):
    me = review(person)
    (cost,) = numbers(me, '[data-arg="0 0"].mistake > small')
    me.act("mistake", "0 0").act("check").sees("notice", "Pick a box").act("give_up")
    assert round(float(me.find("verdict").get_attribute("data-loss"))) == cost
    me.sees('[data-whose="game"]', "Score 0 in Ones. It puts the bonus of 35 out of reach.")
    me.act("try_again").lacks("verdict")


def test_the_review_progress_and_practice_analyse_a_game_once(person, monkeypatch):
    me = seated(person(), "Ana").give(as_save(GAME)).act("open", "review")
    accuracy = me.texts("accuracy")
    monkeypatch.delattr(Review, "steps")
    assert me.act("progress").wait(5_000).texts("accuracy") == accuracy
    me.sees("due", "3 mistakes").reload().act("open", "review").sees("story", "Léo wins")


def test_an_unfinished_game_and_a_pad_have_their_steps_and_no_advice(person):
    me = (
        person().give(played("Ana", "Léo", turns=3)).open("review").lacks("story").lacks("accuracy")
    )
    me.act("step", 1).sees(".turn", "Round 1 of 13 · Léo").lacks(".slip")
    me.give(ana("Mode: pad", "1 yahtzee 50", "1 chance 20")).open("review").act("step", 1)
    assert me.sees(".turn", "Entry 2 of 2").texts(".legend b") == ["70"]


def test_each_game_of_a_match_has_its_own_review(person):
    me = person().give(played("Ana", "Léo", turns=24, keys=["Match: 2"])).finish()
    first = me.act("open", "review").texts("story")
    me.close().act("next_game").take_turn().open("standing").act("review", 0)
    assert me.texts("story") == first
    me.tap("close").act("review", 1).lacks("story").sees(".turn", "Round 1 of 13")


def test_a_challenge_stands_beside_its_rivals_and_the_expert(person):
    own = loads(played("Ana", keys=["Id: a", "Seed: abc"]))
    rival = own.with_setup(own.setup.replace(id="b", retry=True)).with_player(0, name="Ben")
    me = person().give(as_save(own.with_player(0, helped=True))).visit("#" + link.encode(rival))
    names = ["Ana (with help)", "Ben (second attempt)", "Expert"]
    assert me.texts(".compare thead bdi")[1:] == me.texts(".legend bdi") == names
    me.sees("story", "Ana (with help) wins!").sees("story", "the expert scores")
    me.act("step", 1).act("step", 1).sees(".turn", "Round 1 of 13 · Expert")
    assert not re.search(r"\b[Yy]our?\b", me.act("player", 1).act("mistake").texts("mistake")[0])


def test_an_unfinished_challenge_shows_nothing_of_a_rival(person):
    me = person().give(played("Ben", keys=["Seed: abc"])).take_turn().open("review")
    assert "Ben" not in me.texts("review")[0]


def test_a_person_is_not_graded_on_the_rounds_of_a_bot(person):
    whole = review(person).act("every_slip").texts(".mistake > b")
    me = review(person, as_save(GAME.with_player(0, bot="expert", bot_from=5)))
    own = [place for place in whole if int(re.search(r"\d+", place)[0]) < 5]
    assert me.sees("review", "A bot played from round 5 on").texts(".mistake > b") == own[:5]


def test_with_many_players_each_is_judged_when_asked_for(person):
    me = review(person, own_game(2, *SIX)).sees("story", "turning point")
    for player, total in enumerate(beginners_game(2, *SIX).totals):
        me.act("player", player).sees(".figures", f"= {total}").sees(".legend", SIX[player])


def test_without_the_tables_it_steps_and_offers_another_try(person):
    me = person().give(as_save(GAME))
    me.phone.has_tables = False
    me.act("open", "review").sees("review", "not complete").lacks("story").act("step", 1)
    me.phone.has_tables = True
    me.act("work_out").sees("story", "Léo wins").sees(".turn", "Round 1 of 13 · Léo")
    assert "not complete" not in me.texts("review")[0]


def test_news_leads_to_the_first_new_turn_even_from_the_first_screen(person):
    seen, further = (played("Ana", "Léo", turns=count, keys=["Id: a"]) for count in (2, 26))
    me = person().give(seen).give(further).go_home().tap('.notice [data-action="answer"]')
    me.sees(".turn", "Round 2 of 13 · Ana").sees("story", "turning point")
