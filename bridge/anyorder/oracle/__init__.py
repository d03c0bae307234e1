"""The compiler from Oracle text to terms. It never sees a board."""
