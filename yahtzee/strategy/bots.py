"""The three levels of opponent. Each choice follows from the position alone."""

from yahtzee.strategy import habits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.strategy.advice import Choice


def needs_table(level: str) -> bool:
    """Whether that level reads the table of the game's rules."""
    return level == "expert"


def choose(game: "Game", level: str) -> "Choice | habits.Pick":
    """The box or the keep of a bot of that level. The turn must have had its first roll."""
    if not game.faces:
        raise ValueError("there is nothing to choose before the first roll")
    if needs_table(level):
        from yahtzee.strategy import coach, race

        if race.applies(game):
            return habits.Pick(*race.choose(game))
        return coach.hint(game).choices[0]
    return {"easy": habits.easy, "family": habits.family}[level](game)
