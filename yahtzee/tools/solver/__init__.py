"""Solves the game for one player with NumPy, and writes what the strategy ships."""
