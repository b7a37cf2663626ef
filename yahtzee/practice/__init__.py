"""Puzzles: where they come from, how an answer is judged, and which one is next."""
