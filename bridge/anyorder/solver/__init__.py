"""The only door to clingo."""
