"""What optimal play alone gives on average. It needs no table."""

from yahtzee.strategy import table
from yahtzee.strategy.par_figures import FIGURES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules import Rules


class Par:
    """Averages over all games. `boxes` follows the sheet; the rates are shares of games."""

    def __init__(self, figures: "tuple[float, ...]") -> None:
        self.total, self.upper_bonus_rate, self.yahtzee_rate, self.yahtzee_bonus = figures[:4]
        self.boxes = figures[4:]


def par(rules: "Rules") -> Par:
    """The averages of optimal play under `rules`, which are no house's."""
    return Par(FIGURES[table.title(rules)])
