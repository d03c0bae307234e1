"""The frozen data types that every other package shares."""
