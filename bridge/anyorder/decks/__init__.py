"""Decklists: reading them, and auditing them."""
