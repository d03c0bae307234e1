"""Forge's puzzles and game states, as scenarios."""
