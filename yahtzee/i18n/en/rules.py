"""English words: the rules page."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Catalogue

WORDS: "Catalogue" = {
    "guide.goal": "The goal",
    "guide.step_1": "1. Roll",
    "guide.step_2": "2. Keep, roll again",
    "guide.step_3": "3. Score",
    "guide.goal_1": (
        "Everyone fills the 13 boxes of their sheet with five dice, one box a round. At the "
        "end, the highest total wins."
    ),
    "guide.goal_2": (
        "To see who starts, everyone rolls one die: the highest goes first. You can also play "
        "alone, or a match of several games."
    ),
    "guide.turn": "On your turn",
    "guide.turn_1": "Roll all five dice. You may stop there, or roll again up to twice.",
    "guide.turn_2": (
        "Before you roll again, set aside the dice that you like. Until you roll, you can "
        "change your mind."
    ),
    "guide.turn_3": "A die set aside for the second roll is locked: it stays aside for the third.",
    "guide.turn_4": "To finish, fill any open box. If your dice do not fit it, it takes a 0.",
    "guide.boxes": "The boxes",
    "guide.boxes_1": (
        "In the upper section, from Ones to Sixes, add up only the dice that show that number."
    ),
    "guide.boxes_2": "In the lower section, you need a pattern. Chance takes any dice.",
    "guide.bonuses": "The bonuses",
    "guide.bonuses_1": (
        "With 63 points or more in the upper section, you earn 35. Three dice of each number "
        "make exactly 63: your sheet tells you whether you are ahead or behind."
    ),
    "guide.bonuses_2": (
        "If your Yahtzee box holds 50, every turn that ends on five alike earns 100 points, on "
        "top of the box that you fill. There is no bonus if it holds 0."
    ),
    "guide.joker": "The joker",
    "guide.joker_1": (
        "Five alike are a joker when your Yahtzee box is filled (with 50 or 0) and so is the "
        "box of their number."
    ),
    "guide.joker_2": (
        "A joker counts as a full house (25), a small straight (30) or a large straight (40). "
        "The other boxes score as usual."
    ),
    "guide.versions": "The American version",
    "guide.versions_1": "There, the dice are unlocked: one that was set aside may be rolled again.",
    "guide.versions_2": (
        "And the joker is forced: once the Yahtzee box is filled, five alike go in the box of "
        "their number; if that is taken, in a lower box; failing that, as a 0 above. Both "
        "switches are on the home screen."
    ),
    "guide.advice": "The booklet's advice",
    "guide.advice_1": "Think of the upper bonus from the first rounds.",
    "guide.advice_2": "A 0 in Ones costs almost nothing: a fourth 5 or 6 makes up for it.",
    "guide.advice_3": "Chance is your safety net: keep it for the end.",
    "guide.advice_4": (
        "In the last rounds, the first boxes to sacrifice are Yahtzee and the large straight."
    ),
    "guide.advice_5": "But if the others have made them and you are trailing, take the risk!",
    "guide.readings": "How we read the booklet",
    "guide.readings_1": (
        "Three and four of a kind mean “at least” that many alike. The booklet describes the "
        "other dice as different."
    ),
    "guide.readings_2": (
        "You take a 0 by choosing a box that the dice do not fit. A box that they fit always "
        "gives its points."
    ),
    "guide.readings_3": (
        "A free joker may be spent as a 0 in the upper section at any time. The booklet "
        "mentions that only once the lower section is full."
    ),
    "guide.readings_4": (
        "Those who tie for the start roll again. Those who tie at the end share the win."
    ),
    "guide.readings_5": (
        "In a match, a shared win counts for each, and play goes on until someone leads alone "
        "with enough wins."
    ),
}
