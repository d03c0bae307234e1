"""Bounded search for the sets of cards that make a check hold or fail."""
