"""Card data: names to cards."""
