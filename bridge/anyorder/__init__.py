"""A rules checker for Magic: The Gathering that works out every outcome the rules allow."""
