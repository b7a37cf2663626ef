"""A puzzle is a position after a roll, for one player, who plays for points on the booklet's sheet.

Its code is `CODE_LENGTH` digits of base 62: the rules, the boxes, the Yahtzee bonuses, the five
faces, the rolls made, and a bit for each locked die. It holds no name and nothing else of a game.
"""

from yahtzee.errors import Refusal
from yahtzee.link.packing import ALPHABET, BASE
from yahtzee.rules import ALL_RULES, BOOKLET, Rules, dice
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.player import Player
from yahtzee.rules.scoring import Box
from yahtzee.rules.sheet import Sheet

CODE_LENGTH = 1 + BOOKLET.rounds + 1 + dice.DICE + 2

_OPEN = BASE - 1
_HIGHEST_SUM = 30
_ALL_LOCKED = (1 << dice.DICE) - 1


def puzzle_rules(rules: Rules) -> Rules:
    """The rules of puzzles and lessons for someone who plays by `rules`."""
    return rules if rules.is_classic else Rules(rules.dice)


def code_of(position: Game) -> str:
    """The code of the position of the player in turn, who has rolled."""
    sheet = position.sheet
    digits = [ALL_RULES.index(position.rules)]
    digits += [_OPEN if points is None else points for points in sheet.points]
    digits += [sheet.yahtzee_bonus // BOOKLET.extra] + list(position.faces)
    digits += [len(position.rolls), sum([held << at for at, held in enumerate(position.locked)])]
    return "".join([ALPHABET[digit] for digit in digits])


def position_of(code: str, name: str = "") -> Game:
    """The position of `code`, for a player of that name. Raises `Refusal` if there is none."""
    digits = [ALPHABET.find(mark) for mark in code[: CODE_LENGTH + 1]]
    if len(digits) != CODE_LENGTH or min(digits) < 0 or digits[0] >= len(ALL_RULES):
        raise Refusal("damaged_link")
    rules, faces, (made, locked) = ALL_RULES[digits[0]], digits[-2 - dice.DICE : -2], digits[-2:]
    lockable = _ALL_LOCKED - 1 if rules.locked and made > 1 else 0
    if not 0 < made <= dice.ROLLS or locked > lockable or not 0 < min(faces) <= max(faces) <= 6:
        raise Refusal("damaged_link")
    game = Game(Setup((Player(name),), rules), (_sheet(rules, digits[1 : 2 + rules.rounds]),))
    aside = [bool(locked >> place & 1) for place in range(dice.DICE)]
    for roll in range(made):
        game = game.play(dice.write_roll(aside if roll else dice.NONE_ASIDE, lambda at: faces[at]))
    return game


def moment(game: Game, player: int, round_: int, roll: int) -> "tuple[Game, str]":
    """The position of `player` after that roll of that round, and the move that followed.

    The player comes first in it. The rivals are there, since the last round is played to win.
    """
    players = game.setup.players
    done = (round_ - 1) * len(players) + player
    sheets = list(game.setup.blank_sheets())
    for turn in game.turns[:done]:
        sheets[turn.player] = sheets[turn.player].fill(turn.box, turn.faces)
    setup = Setup(players[player:] + players[:player], game.rules)
    position, turn = Game(setup, tuple(sheets[player:] + sheets[:player])), game.turns[done]
    for move in turn.rolls[:roll]:
        position = position.play(move)
    return position, turn.rolls[roll] if roll < len(turn.rolls) else turn.box


def _sheet(rules: Rules, digits: "list[int]") -> Sheet:
    written = tuple([None if digit == _OPEN else digit for digit in digits[:-1]])
    sheet = Sheet(rules, written, digits[-1] * rules.extra)
    most_bonuses = sheet.filled - 1 if sheet.at("yahtzee") else 0
    possible = all(_can_hold(box, points) for box, points in zip(rules.boxes, written) if points)
    if not possible or not sheet.left or digits[-1] > most_bonuses:
        raise Refusal("damaged_link")
    return sheet


def _can_hold(box: Box, points: int) -> bool:
    if box.face:
        return points <= dice.DICE * box.face and not points % box.face
    return points == box.number if box.number else dice.DICE <= points <= _HIGHEST_SUM
