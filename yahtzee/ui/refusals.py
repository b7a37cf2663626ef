"""Why something was refused, in words."""

from yahtzee.errors import RecordError, Refusal
from yahtzee.rules.scoring import ANY_LOWER, UPPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words


def cause(refusal: Refusal, words: "Words") -> str:
    """The cause, with its line if it was in a record."""
    details = dict(refusal.details)
    box = details.get("box")
    if isinstance(box, str) and box in UPPER + ANY_LOWER:
        details["box"] = words("box." + box)
    text = words("refusal." + refusal.code, **details)
    if isinstance(refusal, RecordError) and refusal.code not in ("too_big", "not_a_record"):
        return words("refusal.line", line=refusal.line, cause=text)
    return text
