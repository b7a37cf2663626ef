"""A throw that fits each box, for the screens that show what a sheet pays."""

from yahtzee.ui.parts import needs, small_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.scoring import Box

_THROWS = {
    "ones": "11146",
    "twos": "22135",
    "threes": "33146",
    "fours": "44426",
    "fives": "55123",
    "sixes": "66662",
    "one_pair": "55124",
    "two_pairs": "66331",
    "three_of_a_kind": "33346",
    "four_of_a_kind": "55551",
    "full_house": "55544",
    "small_straight": "23452",
    "large_straight": "12345",
    "yahtzee": "33333",
    "chance": "64651",
    "superior": "66543",
    "inferior": "54432",
}


def example(box: "Box", words: "Words") -> dict[str, object]:
    """The box, a throw, and the points that the game's own scoring gives it."""
    faces = [int(face) for face in box.run or _THROWS[box.id]]
    return {
        "name": words("box." + box.id),
        "needs": needs(box, words),
        "dice": small_dice(faces),
        "points": box.points(faces),
    }
