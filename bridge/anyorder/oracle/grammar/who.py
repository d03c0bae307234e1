"""Builders for players."""

from anyorder.model.terms import Term
from anyorder.oracle.chart import Noted


def _named(who: Term) -> Noted:
    return Noted(who, "player", who)


def target_player(number: int, among: Term = "anyone") -> Noted:
    target = ("target", number)
    return Noted(_named(target), "aims", ("aims", target, ("player", among)))


def target_opponent(number: int) -> Noted:
    return target_player(number, "opponent")


def that_player(position: int) -> Term:
    return ("pronoun", position, "player")


def enchanted_player() -> Noted:
    return _named("host")


def chosen_player() -> Noted:
    return _named(("chosen", "player"))


def controller_of(reference: Term) -> Noted:
    return _named(("controller_of", reference))


def owner_of(reference: Term) -> Noted:
    return _named(("owner_of", reference))
