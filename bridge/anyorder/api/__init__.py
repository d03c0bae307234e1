"""The public API. Users import these names from `anyorder` itself."""
