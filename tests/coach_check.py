"""Reads the coach's English sentences, and checks each against the position.

    python -m tests.coach_check [POSITIONS [DAYS]]

It trusts the rules and the table of values, and works out each turn again by itself.
"""

# ruff: noqa: T201

import re
import sys
from collections import Counter
from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement, count, product

import numpy as np

from tests.portable.memory import all_words
from tests.portable.positions import bot_move
from tests.portable.support import Chance, new_game
from yahtzee.practice import bank
from yahtzee.practice.puzzle import moment, position_of
from yahtzee.practice.verdict import Verdict, of_move
from yahtzee.rules import ALL_RULES, AMERICAN, BOOKLET, PRINTED
from yahtzee.rules.scoring import LOWER, PAIRS, UPPER
from yahtzee.rules.sheet import Sheet
from yahtzee.screens.coach.advice import Advice
from yahtzee.screens.coach.verdict import Telling
from yahtzee.stats.report import report_of
from yahtzee.strategy import bots, coach, table
from yahtzee.strategy.outlook import expected_total
from yahtzee.strategy.par import par
from yahtzee.strategy.review import Review

# On any sheet, these call the bonus 35 and five alike a Yahtzee.
WORDS = all_words("en")
NAMES = {WORDS("box." + box): box for box in UPPER + PAIRS + LOWER}
AIMS = {WORDS("aim." + box): box for box in PAIRS + LOWER}
KEEPS = [k for size in range(6) for k in combinations_with_replacement(range(1, 7), size)]
ROLLS = KEEPS[-252:]
AT = {keep: at for at, keep in enumerate(KEEPS)}
ALIKE = np.array([len(set(roll)) == 1 for roll in ROLLS])
LEADS = np.zeros((len(KEEPS), len(ROLLS)))
for keep in KEEPS:
    for more in product(range(1, 7), repeat=5 - len(keep)):
        LEADS[AT[keep], AT[tuple(sorted(keep + more))] - 210] += 6.0 ** -len(more)


@cache
def points(rules, box):
    return np.array([rules.box(box).points(roll) for roll in ROLLS])


@cache
def allowed(locked):
    """For each roll, the keeps that it allows, padded to one width."""
    rows = []
    for roll in ROLLS:
        keeps = {k for size in range(6) for k in combinations(roll, size)}
        row = [AT[k] for k in keeps if not Counter(locked) - Counter(k)] or [0]
        rows.append((row * 32)[:32])
    return np.array(rows)


def endings(game, keep, payoffs):
    """How often the turn ends on each roll, when it is played for `payoffs` after `keep`."""
    if game.rolls_left == 1:
        return LEADS[AT[keep]]
    rows = allowed(keep if game.rules.locked else ())
    second = rows[np.arange(252), (LEADS @ payoffs)[rows].argmax(axis=1)]
    return LEADS[AT[keep]] @ LEADS[second]


def mean(game, keep, payoffs):
    return endings(game, keep, payoffs) @ payoffs


class Position:
    """The facts that sentences are held to."""

    def __init__(self, game):
        self.game, self.sheet, self.now = game, game.sheet, game.options()
        self.locked = Counter(face for face, held in zip(game.faces, game.locked) if held)

    def scores(self, box):
        scores = points(self.game.rules, box).copy()
        for at in np.flatnonzero(ALIKE):
            scores[at] = self.sheet.options(ROLLS[at]).get(box, 0)
        return scores

    def odds(self, keep, box, least):
        goal = ALIKE if box == "five" else self.scores(box) >= least
        return mean(self.game, keep, goal * 1.0)

    def after(self, box, faces):
        """Points written, the worth of the boxes left, and that of the upper bonus."""
        after = self.sheet.fill(box, faces)
        settled = Sheet(after.rules, after.points)
        settled.upper = 63
        later = expected_total(settled) - settled.total
        written = after.total - after.upper_bonus
        return written, later, expected_total(after) - written - later

    @cached_property
    def ends(self):
        known, ends = {}, []
        for at, roll in enumerate(ROLLS):
            offers = {box: points(self.game.rules, box)[at] for box in self.sheet.due()}
            offers = self.sheet.options(roll) if ALIKE[at] else offers
            keys = [(box, score, ALIKE[at]) for box, score in offers.items()]
            known.update({key: self.after(key[0], roll) for key in keys if key not in known})
            ends.append(max((known[key] for key in keys), key=sum))
        return np.array(ends)

    def parts(self, choice):
        if choice.box:
            return np.array(self.after(choice.box, self.game.faces))
        return endings(self.game, choice.keep, self.ends.sum(axis=1)) @ self.ends


def serves(rules, box, face, keep):
    """Whether a kept die of that face is of use in `box`."""
    if box in UPPER:
        return box == UPPER[face - 1]
    is_commonest = keep.count(face) == max(map(keep.count, keep))
    if box in ("yahtzee", "five") or ("kind" in box and rules.box(box).adds != "sum"):
        return is_commonest
    if "straight" in box:
        return str(face) in (rules.box(box).run or "123456")
    if box in ("full_house", *PAIRS):
        return True
    return face >= 4 or (is_commonest and box != "chance")


def used(rules, box, keep):
    """Each largest set of kept dice that can all be of use in `box` at once."""
    useful = [face for face in keep if serves(rules, box, face, keep)]
    for size in range(len(useful), 0, -1):
        found = {some for some in combinations(useful, size) if go_together(rules, box, some)}
        if found:
            return [Counter(some) for some in found]
    return []


def go_together(rules, box, faces):
    if "straight" in box:
        width = 4 + ("large" in box or bool(rules.box(box).run))
        return len(set(faces)) == len(faces) and faces[-1] - faces[0] < width
    if box in PAIRS:
        return len(set(faces)) <= 1 + PAIRS.index(box) and max(map(faces.count, faces)) < 3
    if box in ("yahtzee", "five"):
        return len(set(faces)) == 1
    return box != "full_house" or (len(set(faces)) < 3 and max(map(faces.count, faces)) < 4)


def sentences(text):
    return re.findall(r"\S.*?[.!](?= |$)", text.replace("\xa0", " "))


def faces_in(text):
    return Counter(map(int, text.split()))


def aim_of(rules, sentence):
    """The box and the least points that a sentence goes for, if it does."""
    if sentence in AIMS:
        return AIMS[sentence], rules.box(AIMS[sentence]).number or 1
    if found := re.fullmatch(r"It goes for (\d+) or more in (.+)\.", sentence):
        return NAMES[found[2]], int(found[1])
    if found := re.fullmatch(r"The box (.+) can go up to (\d+) on average\.", sentence):
        return NAMES[found[1]], int(found[2])
    return ("five", 1) if re.match("It goes for (another Yahtzee|five alike)", sentence) else None


def aim_faults(at, keep, said):
    box, least = aim_of(at.game.rules, said[0])
    real = at.odds(keep, box, least)
    if box != "five" and not at.sheet.is_open(box):
        yield "names a box that is filled"
    if least <= at.now.get(box, 0):
        yield "goes for no more than the dice give now"
    if not used(at.game.rules, box, keep) or not real:
        yield "names a box that the kept dice do not serve"
    if box == "five" and ("100" in said[0]) != at.sheet.earns_bonus((1,) * 5):
        yield "is wrong about a bonus"
    if "average" in said[0] and abs(mean(at.game, keep, at.scores(box) * 1.0) - least) > 1:
        yield "gives a wrong average"
    odds = " ".join(said[1:2]).replace("It is sure to work", "It works 1 time in 1")
    if found := re.fullmatch(r"It works (about )?([\d,]+) times? in ([\d,]+)\.", odds):
        claim = int(found[2].replace(",", "")) / int(found[3].replace(",", ""))
        if abs(claim - real) > (0.1 * min(real, 1 - real) if found[1] else 0) + 1e-9:
            yield "gives wrong odds"


def keep_faults(at, keep, text):
    """What is wrong with `text` as the reason for the best keep."""
    said, sheet = sentences(text), at.sheet
    aim, told = aim_of(at.game.rules, said[0]), Counter()
    box, least = aim or ("", 0)
    if aim:
        yield from aim_faults(at, keep, said)
    if ("bonus of 35" in text) != (box in UPPER and sheet.upper < 63 <= sheet.upper + least):
        yield "is wrong about a bonus"
    if len(keep) == 4 and sheet.earns_bonus(keep + keep[:1]) and "bonus of 100" not in text:
        yield "is wrong about a bonus"
    for sentence in said[bool(aim) :]:
        if found := re.fullmatch(r"Already locked: (.+)\.", sentence):
            told += faces_in(found[1])
            if faces_in(found[1]) - at.locked:
                yield "calls a free die locked"
        elif found := re.fullmatch(r"Keeping (.+) also helps with (.+)\.", sentence):
            told += faces_in(found[1])
            other = NAMES[found[2]]
            helps = any(not faces_in(found[1]) - some for some in used(at.game.rules, other, keep))
            if not helps or not at.odds(keep, "five" if other == "yahtzee" else other, 1):
                yield "names a box that the kept dice do not serve"
            if other != "yahtzee" and not sheet.is_open(other):
                yield "names a box that is filled"
        elif not re.search(
            "^It works|sure to work|get a new try|would earn the bonus|best chance to win", sentence
        ):
            yield "says something unknown"
    if all(
        Counter(keep) - told - some
        for some in (aim and used(at.game.rules, box, keep)) or [Counter()]
    ):
        yield "leaves a kept die unexplained"


def box_faults(at, box, text):
    """What is wrong with `text` as the reason for the best box."""
    sheet, now, score = at.sheet, at.now, at.now[box]
    after = sheet.fill(box, at.game.faces)
    future = {each: sum(at.after(each, at.game.faces)[1:]) for each in now}
    richer = [each for each in now if now[each] > score]
    usual = {"three_of_a_kind": 20, "four_of_a_kind": 13, "chance": 22}.get(box, 1)
    usual = (
        usual if at.game.rules.is_classic else par(at.game.rules).boxes[at.game.rules.index[box]]
    )
    truths = {
        "That is good for this box.": score
        >= (3 * UPPER.index(box) + 3 if box in UPPER else usual),
        "It is the only box allowed.": len(now) == 1,
        "No other box gives more.": score and not richer,
        "It is the box that you will miss least.": future[box] > max(future.values()) - 0.05,
        "It saves more useful boxes for later.": richer
        and all(future[box] > future[e] for e in richer),
    }
    if ("bonus of 35" in text) != (after.upper_bonus > sheet.upper_bonus):
        yield "is wrong about a bonus"
    if ("bonus of 100" in text) != (after.yahtzee_bonus > sheet.yahtzee_bonus):
        yield "is wrong about a bonus"
    for sentence in sentences(text):
        if not truths.get(sentence, re.search("bonus of|best chance to win", sentence)):
            yield "is untrue of the box"


def reason_faults(at, best, text):
    if "best chance to win" in text and best.chance in (None, 0):
        yield "speaks of a win that is not at stake"
    yield from box_faults(at, best.box, text) if best.box else keep_faults(at, best.keep, text)


def loss_is_true(at, mine, best, text, aim):
    """Whether `text` names something in which `mine` is truly behind `best`."""
    if text == "It gives up the last chance to win.":
        return mine.chance == 0 < best.chance
    if text == "It wins less often.":
        return 0 < mine.chance < best.chance
    if found := re.fullmatch(r"It is less good for (.+)\.", text):
        is_aim = NAMES[found[1]] == aim[0].replace("five", "yahtzee") or NAMES[found[1]] == aim[0]
        return is_aim and at.odds(mine.keep, *aim) < at.odds(best.keep, *aim) - 1e-9
    if text == "These points are safe even if you roll again.":
        return at.scores(mine.box)[LEADS[AT[best.keep]] > 0].min() >= at.now[mine.box] > 0
    if found := re.fullmatch(r"It scores (\d+) points? less\.", text):
        return at.now[best.box] - at.now[mine.box] == int(found[1]) > 0
    now, later, bonus = at.parts(best) - at.parts(mine)
    left = mine.box and at.sheet.fill(mine.box, at.game.faces)
    spends = mine.box and f"It uses up {WORDS('box.' + mine.box)}, which is worth saving for later."
    return {
        "On average, it scores less in this turn.": now > 0,
        "It often uses up a box that is worth saving.": later > 0,
        spends: later > 0,
        "It makes the bonus of 35 harder to get.": bonus > 0,
        "It puts the bonus of 35 out of reach.": bonus > 0
        and left
        and not left.upper_bonus_in_reach,
    }.get(text)


def tip_leads(at, mine, best, tip):
    """Whether someone who follows `tip` goes from `mine` toward `best`."""
    if found := re.fullmatch(r"Look for the dice that help with (.+)\.", tip):
        return best.keep and used(at.game.rules, NAMES[found[1]], best.keep)
    boxes = mine.box and best.box

    def is_three(choice):
        faces = at.game.faces if choice.box else choice.keep
        boxes = [choice.box] if choice.box else [UPPER[face - 1] for face in set(faces)]
        needed = 3 if choice.box else len(faces)
        fits = [box for box in boxes if box in UPPER and at.sheet.is_open(box)]
        return any(faces.count(UPPER.index(box) + 1) >= needed for box in fits)

    def is_draw(keep):
        return keep and len(keep) > 2 and go_together(at.game.rules, "large_straight", keep)

    return {
        "": True,
        "In the last round": (mine.chance or 0) < (best.chance or 0),
        "Chance is a lifebelt": mine.box == "chance",
        "While you have a roll left": mine.box and not best.box,
        "When the dice are already good": best.box and not mine.box and at.now[best.box],
        "Look for a box that gives more points": boxes and at.now[best.box] > at.now[mine.box],
        "Fewer points now can bring more later": boxes and at.now[best.box] < at.now[mine.box],
        "When nothing fits": boxes and not any(at.now.get(box) for box in PAIRS + LOWER[:-1]),
        "Think of the bonus of 35": is_three(best) and at.sheet.upper < 63,
        "A straight is worth a try when several faces can finish it": is_draw(best.keep),
        "A Yahtzee is rare": len(set(mine.keep or ())) == 1,
    }.get(re.split("[,:.]", tip)[0])


def verdict_faults(at, verdict):
    view, mine, best = Telling(verdict).view(WORDS), verdict.answer, verdict.best
    why = view["sides"][-1]["why"]
    yield from reason_faults(at, best, why)
    if verdict.is_right:
        return
    aim = best.keep and aim_of(at.game.rules, sentences(why)[0])
    if held := re.fullmatch(r"Keeping .+ also helps with (.+)\.", sentences(why)[0]):
        aim = NAMES[held[1]], at.now[NAMES[held[1]]]
    if not loss_is_true(at, mine, best, view["sides"][0]["why"], aim):
        yield "does not say why the best move beats mine"
    has_odds = aim and mine.keep is not None and "average" not in why
    if has_odds and at.odds(mine.keep, *aim) > at.odds(best.keep, *aim) + 1e-9:
        yield "argues for the other choice"
    if aim and aim[0] == mine.box and "worth saving" in view["sides"][0]["why"]:
        yield "argues for the other choice"
    if not tip_leads(at, mine, best, view["lesson"]):
        yield "has a tip that leads elsewhere"


def verdict_on(game, choice):
    return Verdict(
        game,
        choice.box or "",
        coach.places(game, choice.keep or ()) if choice.keep else game.locked,
    )


def hint_faults(game):
    advice = Advice(game)
    reason = " ".join(sentences(advice.explain(WORDS))[1:])
    return set(reason_faults(Position(game), advice.best, reason))


def judge_faults(game, finished, slips):
    """Where hint, training, review and verdict disagree on the move that was made."""
    advice, place = Advice(game), (game.round, len(game.rolls))
    opened = of_move(*moment(finished, game.player, *place))
    played = advice.hint.find(opened.answer.box, opened.answer.keep)
    pick = advice.view(
        WORDS, coach.places(game, game.faces if played.box else played.keep), played.box or ""
    )
    levels = ("best", "same", "close", "worse", "poor")
    standing = {WORDS("selection." + level): level for level in levels}.get(pick["selection"])
    if (opened.best.box, opened.best.keep) != (advice.best.box, advice.best.keep):
        yield "the review's best move is not the hint's"
    if standing and opened.is_right != (standing in ("best", "same", "close")):
        yield "the verdict and the hint disagree"
    if standing and (place in slips) != (standing not in ("best", "same")):
        yield "the review and the hint disagree"
    if coach.is_costly(advice.hint, played) and (opened.is_right or place not in slips):
        yield "the training mode and the review disagree"


def real_play(positions, sheets=ALL_RULES):
    """Each fault in so many positions of seeded games, with its position."""
    for seed in count():
        chance, game = Chance(seed), new_game(1 + seed % 3, sheets[seed % len(sheets)])
        levels, seen = ("easy", "family", "expert", "family", "easy"), []
        while not game.over:
            move = bot_move(game, levels[(seed + game.player) % 5], chance)
            seen += [(game, move)] if game.rolls else []
            game = game.play(move)
        review = Review(game)
        list(review.steps())
        reports = [report_of(review, player) for player in range(len(game.sheets))]
        for position, move in seen:
            slips = {(slip.round, slip.roll) for slip in reports[position.player].slips}
            verdict = of_move(position, move)
            other = verdict_on(position, chance.pick(coach.hint(position).choices[:4]))
            verdict = other if verdict.is_right else verdict
            yield from (("hint " + fault, position, None) for fault in hint_faults(position))
            for fault in set(verdict_faults(Position(position), verdict)):
                yield "verdict " + fault, position, verdict
            for fault in judge_faults(position, game, slips):
                yield fault, position, None
            positions -= 1
            if not positions:
                return


def daily_puzzles(days):
    """Each fault in the verdicts on what the bots would answer, and on the two next best."""
    for rules in (BOOKLET, AMERICAN):
        puzzles = bank.Bank(rules, table.InflatedFile(table.FOLDER + bank.file_name(rules)))
        for day, level in product(days, range(5)):
            game = position_of(puzzles.daily(day, level))
            hint, at = coach.hint(game), Position(game)
            picks = [bots.choose(game, bot) for bot in ("easy", "family")]
            for choice in {hint.find(p.box, p.keep) for p in picks + hint.choices[1:3]}:
                verdict = verdict_on(game, choice)
                for fault in set(verdict_faults(at, verdict)):
                    yield "puzzle " + fault, game, verdict


def main(positions=20_000, days=bank.DAYS):
    counts = Counter()
    for faults in (real_play(positions, PRINTED), daily_puzzles(range(days))):
        for fault, game, verdict in faults:
            counts[fault] += 1
            if counts[fault] <= 5:
                view = verdict and Telling(verdict).view(WORDS)
                said = view and [f"{side['order']} {side['why']}" for side in view["sides"]]
                print(fault, game.rules, game.sheet.points, game.rolls, game.faces, sep=" | ")
                print("   ", said + [view["lesson"]] if view else Advice(game).explain(WORDS))
    print(f"{positions} positions and {days} days of puzzles: {counts.total()} faults")
    for fault, number in counts.most_common():
        print(f"{number:7} {fault}")
    return bool(counts)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
