"""The options of each choice in formats 1 and 2.

They are spelt out here, and not imported from the rules: a link holds only positions in these
lists, so a change to one of them would change the meaning of links already sent.
"""

DICE_SWITCH = ("locked", "unlocked")
JOKER_SWITCH = ("free", "forced")
MODES = ("table", "link", "pad")
LEVELS = ("", "easy", "family", "expert")
VERBS = ("", "correct", "erase")

TOKEN_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789-_"
TOKEN_LENGTHS = 65
NAME_LENGTHS = 41
# A character of a name takes the room of the narrowest of these ranges that holds it.
CODE_RANGES = (0x80, 0x800, 0x110000)

PLAYER_COUNTS = 101
TARGETS = 100
START_MARKS = "-123456"
# By the version.
PAD_POINTS = {1: 51, 2: 131}

# Since format 2.
SHEETS = ("yahtzee", "yams", "kniffel", "yatzy")
JOKERS = JOKER_SWITCH + ("none",)
ORDERS = ("free", "down", "up")
LOWER_BOXES: tuple[str, ...] = ()
LOWER_BOXES += ("one_pair", "two_pairs", "three_of_a_kind", "four_of_a_kind", "full_house")
LOWER_BOXES += ("small_straight", "large_straight", "yahtzee", "chance", "superior", "inferior")
ADDS = ("", "sum", "matched")
NUMBERS = 106
IN_HAND = 201
