"""A rules checker for Magic: The Gathering that works out every outcome the rules allow."""

__version__ = "0.1.0"
