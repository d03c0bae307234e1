"""Builders for amounts."""

from anyorder.model.terms import Term
from anyorder.oracle.logic import group

Bound = tuple[str, Term]


def one() -> int:
    return 1


def times(first: Term, second: Term) -> Term:
    """The product, without a factor of one."""
    if isinstance(first, int) and isinstance(second, int):
        return first * second
    return second if first == 1 else first if second == 1 else 0 if first == 0 else ("times", first, second)


def twice(amount: Term) -> Term:
    return times(2, amount)


def stat_of(stat: Term, reference: Term) -> Term:
    return ("of", reference, stat)


def life(who: Term) -> Term:
    return ("of", ("player", who), "life")


def greatest(stat: Term, filter_: Term) -> Term:
    return ("greatest", group(filter_), stat)


def least(stat: Term, filter_: Term) -> Term:
    return ("least", group(filter_), stat)


def total(stat: Term, filter_: Term) -> Term:
    return ("total", group(filter_), stat)


def life_gained(who: Term) -> Term:
    return ("history", who, "life_gained")


def life_lost(who: Term) -> Term:
    return ("history", who, "life_lost")


def cards_drawn(who: Term = "you") -> Term:
    return ("history", who, "cards_drawn")


def spells_cast() -> Term:
    return ("history", "you", "spells_cast")


def creatures_died() -> Term:
    return ("history", "anyone", "creatures_died")


def chosen_number() -> Term:
    return ("chosen", "number")


def chosen_color() -> Term:
    return ("chosen", "color")


def two_colors(first: str, second: str) -> Term:
    return ("either", ("just", first), ("just", second))


def count(filter_: Term) -> Term:
    return ("count", group(filter_))


def counters_on(kind: Term, reference: Term) -> Term:
    return ("of", reference, ("counters", kind))


def all_counters_on(reference: Term) -> Term:
    return counters_on("any", reference)


def counters_among(kind: Term, filter_: Term) -> Term:
    return total(("counters", kind), filter_)


def counters_of_player(kind: Term, who: Term) -> Term:
    return counters_on(kind, ("player", who))


def distinct(aspect: Term, filter_: Term) -> Term:
    return ("distinct", group(filter_), aspect)


def colors_of(reference: Term) -> Term:
    return ("of", reference, "colors")


def opponents() -> Term:
    return ("players", "opponent")


def creature_types() -> Term:
    return ("subtype", "creature")


def exactly(amount: Term) -> Bound:
    return ("eq", amount)


def at_least(amount: Term) -> Bound:
    return ("ge", amount)


def at_most(amount: Term) -> Bound:
    return ("le", amount)


def fewer_than(amount: Term) -> Bound:
    return ("lt", amount)


def more_than(amount: Term) -> Bound:
    return ("gt", amount)


def none() -> Bound:
    return ("eq", 0)
