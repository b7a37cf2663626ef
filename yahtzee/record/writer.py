"""From a game to its record."""

from yahtzee.rules import dice, match, start
from yahtzee.rules.game import MODES, Game


def dumps(game: Game) -> str:
    """The record of `game`, with the earlier games of its match. `loads` gives it back."""
    games = match.games_of(game)
    setup = game.setup
    lines = [f"Yahtzee {setup.version}"] + _keys(("Id", setup.id)) + setup.rules.text.split("\t")
    lines += _keys(
        ("Mode", "" if setup.mode == MODES[0] else setup.mode),
        ("Seed", setup.seed),
        ("Retry", "yes" if setup.retry else ""),
        ("Match", str(setup.match.target) if setup.match else ""),
    )
    lines += ["Player: " + player.name for player in games[0].setup.players]
    for number, player in enumerate(games[0].setup.players, 1):
        if player.has_handicap:
            points = f" +{player.in_hand}" if player.in_hand else ""
            lines.append(f"Handicap: {number}{points}" + " roll" * (player.rolls > dice.ROLLS))
    for number, played in enumerate(games, 1):
        if number > 1:
            lines += ["", f"Game: {number}"]
        lines += _game_keys(played)
        turns = _turn_lines(played)
        if turns:
            lines += [""] + turns
    return "\n".join(lines) + "\n"


def _keys(*pairs: tuple[str, str]) -> list[str]:
    return [f"{key}: {value}" for key, value in pairs if value]


def _game_keys(game: Game) -> list[str]:
    lines = _keys(("Start", " ".join(start.rotate(game.setup.start, game.setup.index_of(0)))))
    helped = []
    for number, player in enumerate(match.seated(game), 1):
        if player.bot:
            since = f" from {player.bot_from}" if player.bot_from > 1 else ""
            lines.append(f"Bot: {number} {player.bot}{since}")
        if player.helped:
            helped.append(str(number))
    return lines + _keys(("Help", " ".join(helped)))


def _turn_lines(game: Game) -> list[str]:
    if game.setup.mode == "pad":
        return list(game.moves)
    return [turn.line for turn in game.turns] + ([" ".join(game.rolls)] if game.rolls else [])
