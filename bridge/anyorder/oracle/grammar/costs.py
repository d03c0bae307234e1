"""Builders for activation costs."""

from __future__ import annotations

import re
from typing import Any

from anyorder.model.terms import Term, Text
from anyorder.oracle.chart import Noted, Reject
from anyorder.oracle.grammar import amounts, filters
from anyorder.oracle.logic import both, group, holds, parts, simple

_SYMBOLS = {"t": "tap", "q": "untap", "x": "pay_x"}
_VERBS = re.compile(
    r"(pay|sacrifice|discard|exile|tap|untap|remove|put|return|reveal|mill|exert|collect|forage|blight"
    r"|unattach|waterbend|behold|choose|shuffle|roll|say|and|or|an?)\b|\{"
)


def joined(*costs: Term) -> Any:
    found = [part for cost in costs for part in parts("both", cost)]
    return both(*[cost for cost in found if cost != "other"] or found)


def loyalty(change: Term) -> Any:
    if holds(change, "x"):
        return both("loyalty", ("spend_x", ("of", "self", ("counters", Text("loyalty")))))
    return "loyalty"


def symbols(found: tuple[str, ...]) -> Any:
    return joined(*(_SYMBOLS.get(symbol, "other") for symbol in found))


def sacrifice_self() -> Noted:
    return Noted(("sacrifice", "self"), "object", "self")


def _paid(cost: Term) -> Noted:
    return Noted(cost, "object", "paid")


def sacrifice(filter_: Term) -> Noted:
    return _paid(("sacrifice", simple(both(filter_, ("controller", "you")))))


def choose(filter_: Term) -> Noted:
    return _paid(("choose", simple(filter_)))


def choose_card(filter_: Term, zone: Term | None) -> Noted:
    return _paid(("choose", group(filters.qualified(filter_, zone or filters.zone_of("you", "hand")))))


def remove(number: Term, kind: Term) -> Noted:
    return Noted(("remove", kind, number), "object", "self")


def put(number: Term, kind: Term) -> Noted:
    if not isinstance(number, int):
        raise Reject
    return Noted(("put", kind, number), "object", "self")


def spend_permanents(filter_: Term) -> Term:
    return ("spend_x", amounts.count(both(filter_, ("controller", "you"))))


def spend_life() -> Term:
    return ("spend_x", amounts.life("you"))


def other_cost(words: str) -> Noted | str:
    if not _VERBS.match(words) or re.search(r"\{[tq]\}", words):
        raise Reject
    return "other" if words.startswith(("pay", "{")) else Noted("other", "card", None)
