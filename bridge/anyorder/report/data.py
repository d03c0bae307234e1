"""Results as the plain values that `--json` prints."""

from typing import Any

from anyorder.cards import library
from anyorder.model.answer import Result

FORMAT_VERSION = 1
RULES_DATE = "2026-04-17"  # the edition of the Comprehensive Rules that asp/ encodes


def provenance() -> dict[str, Any]:
    """The keys that every JSON report opens with."""
    return {"version": FORMAT_VERSION, "rules": RULES_DATE, "cards": library.current().date}


def result_data(result: Result) -> dict[str, Any]:
    data: dict[str, Any] = {
        key: getattr(result, key) for key in ("file", "scenario", "check", "question", "status")
    }
    if answer := result.answer:
        data["answer"] = dict(answer.values)
        if answer.notes:
            data["answer"]["notes"] = list(answer.notes)
        if answer.unread:
            data["unread"] = [unread._asdict() for unread in answer.unread]
    if result.message:
        data["message"] = result.message
    return data
