"""Builders that put instructions together."""

from __future__ import annotations

from typing import Any

from anyorder.model.terms import Term
from anyorder.oracle.chart import Noted, Reject
from anyorder.oracle.logic import head, is_idle, negate, parts, substitute, then

__all__ = ["then"]


def in_order(first: Term, _joiner: str, second: Term) -> Any:
    return then(first, second)


def conditional(condition: Term, steps: Term) -> Term:
    return ("if", condition, steps, "nothing")


def only_if(earlier: Term | None, step: Term, condition: Term) -> Any:
    return then(earlier, conditional(condition, step))


def unless(earlier: Term | None, step: Term, condition: Term) -> Any:
    return only_if(earlier, step, negate(condition))


def does(instruction: Term) -> Term | Noted:
    return instruction if is_idle(instruction) else Noted(instruction, "does", instruction)


def optional(*instructions: Term) -> Term | Noted:
    return does(may(then(*instructions)))


def may(instruction: Term) -> Term:
    return ("either", instruction, "nothing")


def swapped(steps: Term, condition: Term) -> tuple[Term, Term]:
    return condition, steps


def self_replacement(before: Term, replacement: tuple[Term, Any]) -> Any:
    condition, steps = replacement
    if is_idle(steps) and is_idle(before):
        return "other"
    found = parts("then", before)
    alike = [place for place, step in enumerate(found) if head(step) == head(steps) and not is_idle(step)]
    if len(alike) != 1:
        raise Reject
    replaced = found[alike[0]]
    if head(replaced) == "add" and head(replaced[2]) == "same":
        steps = substitute(steps, "that_type", replaced[2][2])
    found[alike[0]] = ("if", condition, steps, replaced)
    return then(*found)


def if_done(before: Term, steps: Term) -> Any:
    """What follows "if you do" goes with the choice before it, under any condition on that choice."""
    *earlier, last = parts("then", before)
    if is_idle(steps):
        return before
    if head(last) == "if" and last[3] == "nothing":
        return then(*earlier, conditional(last[1], if_done(last[2], steps)))
    if head(last) == "either" and last[2] == "nothing":
        return then(*earlier, may(then(last[1], steps)))
    return then(before, conditional(("unstated", "condition"), steps))


def otherwise(before: Term, steps: Term) -> Any:
    *earlier, last = parts("then", before)
    if is_idle(steps):
        return before
    if head(last) != "if" or last[3] != "nothing":
        raise Reject
    return then(*earlier, ("if", last[1], last[2], steps))


def where_x(step: Term, amount: Term) -> Noted:
    return Noted(step, "x", amount)


def until(effect: Term, _duration: object) -> Term:
    return "other" if effect == "other" else ("until", effect)


def until_first(duration: object, effect: Term) -> Term:
    return until(effect, duration)


def limit(_words: object) -> Term:
    return "nothing"
