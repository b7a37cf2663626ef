"""The options of each choice in format 1.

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
PAD_POINTS = 51
