"""The local page of `anyorder serve`."""
