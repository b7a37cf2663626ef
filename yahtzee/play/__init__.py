"""A game in play: its referee, the ways to play, and the bots. Nothing here knows a screen."""
