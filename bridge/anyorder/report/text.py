"""Results for a terminal: the answer first, then the reasons."""

from collections import Counter
from collections.abc import Sequence

from anyorder.model.answer import Result, Unread
from anyorder.report.terminal import complain, echo

WITHOUT_UNREAD = "This is only what holds without these lines, which could change it:"
_STATUS_WORDS = {
    **{"pass": "passed", "answered": "answered", "fail": "failed"},
    **{"incomplete": "incomplete", "error": "in error"},
}


def print_answer(result: Result, lines: Sequence[str]) -> None:
    """The result of a one-line command. `lines` is the answer's text."""
    if result.answer is None:
        complain(result.message or result.status)
    else:
        _print_body(result, lines, "", "" if result.status == "answered" else f"{result.status}: ")


def print_heading(file: str, scenario: str | None) -> None:
    echo(("bold", scenario or file), ("dim", f"  ({file})" if scenario and scenario != file else ""))


def print_check(result: Result, lines: Sequence[str]) -> None:
    """One check of a file, under its scenario's heading."""
    if result.status == "error":
        complain(result.message or result.status)
    else:
        _print_body(result, lines, "    ", f"  {result.check}. {result.status}: ")


def summary(results: Sequence[Result]) -> str:
    counts = Counter(result.status for result in results)
    parts = [f"{counts[status]} {word}" for status, word in _STATUS_WORDS.items() if counts[status]]
    return ", ".join(parts) or "no checks"


def unread_line(unread: Unread) -> str:
    return f"{unread.card}, line {unread.line}: {unread.reason}"


def _print_body(result: Result, lines: Sequence[str], indent: str, prefix: str) -> None:
    answer = result.answer
    headline, *reasons = lines or [result.message or result.question or ""]
    echo((result.status, prefix), ("bold", headline))
    if answer is None:
        return
    if result.message:
        echo(indent, (result.status, result.message))
    if answer.unread:
        echo(indent, ("incomplete", WITHOUT_UNREAD))
        for unread in answer.unread:
            echo(indent, "  ", unread_line(unread))
    for reason in reasons:
        echo(indent if reason else "", reason)
    for note in answer.notes:
        echo(indent, ("dim", f"Note: {note}"))
