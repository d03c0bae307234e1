"""Where card data is kept."""

import os
import sys
from pathlib import Path

from anyorder.model.vocabulary import RULES

PACKAGE = Path(__file__).parent.parent
SHIPPED = RULES / "cards"
SHIPPED_LIBRARY = SHIPPED / "library.tsv"


def data_directory() -> Path:
    """The user's own card data. Every command asks this, so it doesn't pay for importing platformdirs."""
    if chosen := os.environ.get("ANYORDER_DATA"):
        return Path(chosen)
    if shared := os.environ.get("XDG_DATA_HOME"):
        return Path(shared, "anyorder")
    usual = {"win32": os.environ.get("LOCALAPPDATA", "~"), "darwin": "~/Library/Application Support"}
    # Unlike Path.expanduser, this doesn't raise for a user with no home.
    return Path(os.path.expanduser(usual.get(sys.platform, "~/.local/share")), "anyorder")  # noqa: PTH111


def user_store() -> Path:
    return data_directory() / "oracle-text.jsonl"
