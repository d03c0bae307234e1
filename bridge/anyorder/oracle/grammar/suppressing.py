"""Builders for effects that keep abilities from triggering."""

from __future__ import annotations

from typing import Any

from anyorder.model.terms import Term
from anyorder.oracle.logic import both, simple


def suppress(causes: Term, events: str, holders: Term | None) -> Any:
    names = ("enters", "dies") if events == "entering_or_dying" else ("enters",)
    return both(*(("suppress", (name, simple(causes)), simple(holders or "everything")) for name in names))
