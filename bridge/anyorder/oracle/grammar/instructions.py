"""Builders that put instructions together."""

from __future__ import annotations

from typing import Any

from anyorder.model.terms import Term
from anyorder.oracle.chart import Noted, Reject
from anyorder.oracle.logic import head, negate, parts, substitute, then

__all__ = ["then"]

_IDLE = ("other", "nothing")


def in_order(first: Term, _joiner: str, second: Term) -> Any:
    return then(first, second)


def conditional(condition: Term, steps: Term, otherwise: Term = "nothing") -> Term:
    return "other" if steps in _IDLE and otherwise in _IDLE else ("if", condition, steps, otherwise)


def only_if(steps: Term, condition: Term) -> Term:
    return conditional(condition, steps)


def unless(steps: Term, condition: Term) -> Term:
    return conditional(negate(condition), steps)


def does(instruction: Term) -> Term | Noted:
    return instruction if instruction in _IDLE else Noted(instruction, "does", instruction)


def optional(instruction: Term) -> Term | Noted:
    return does(may(instruction))


def may(instruction: Term) -> Term:
    return instruction if instruction in _IDLE else ("either", instruction, "nothing")


def swapped(steps: Term, condition: Term) -> tuple[Term, Term]:
    return condition, steps


def self_replacement(before: Term, replacement: tuple[Term, Any]) -> Any:
    condition, steps = replacement
    if steps in _IDLE and before in _IDLE:
        return "other"
    found = parts("then", before)
    alike = [place for place, step in enumerate(found) if head(step) == head(steps) != "other"]
    if len(alike) != 1:
        raise Reject
    replaced = found[alike[0]]
    if head(replaced) == "add" and head(replaced[2]) == "same":
        steps = substitute(steps, "that_type", replaced[2][2])
    found[alike[0]] = ("if", condition, steps, replaced)
    return then(*found)


def if_done(before: Term, steps: Term) -> Any:
    """What follows "if you do" goes with the choice before it. A choice that bears on nothing left no term."""
    *earlier, last = parts("then", before)
    if steps in _IDLE:
        return before
    if head(last) == "either" and last[2] == "nothing":
        return then(*earlier, may(then(last[1], steps)))
    if before in _IDLE:
        return may(steps)
    raise Reject


def otherwise(before: Term, steps: Term) -> Any:
    *earlier, last = parts("then", before)
    if steps in _IDLE:
        return before
    if head(last) != "if" or last[3] != "nothing":
        raise Reject
    return then(*earlier, conditional(last[1], last[2], steps))


def where_x(step: Term, amount: Term) -> Noted:
    return Noted(step, "x", amount)


def other_instruction(_harmless: object) -> Term:
    return "other"


def until(effect: Term, _duration: object) -> Term:
    return "other" if effect == "other" else ("until", effect)


def until_first(duration: object, effect: Term) -> Term:
    return until(effect, duration)


def limit(_words: object) -> Term:
    return "nothing"
