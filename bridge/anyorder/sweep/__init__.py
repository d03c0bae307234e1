"""The atlas: every source against every set of replacement effects."""
