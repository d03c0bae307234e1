"""Settles what a parsed line left open: its pronouns, "other", "where X is" and its targets."""

from collections.abc import Sequence
from typing import Any

from anyorder.model.terms import Term, subterms
from anyorder.oracle.besides import READS, puts_in
from anyorder.oracle.chart import Note, Reject
from anyorder.oracle.counter_references import CounterResolver
from anyorder.oracle.logic import head, holds, substitute
from anyorder.oracle.pronouns import THOSE_COUNTERS, UNNAMED, Resolver

__all__ = ["UNNAMED", "resolve"]

_BINDS_THAT_PLAYER = ("some", "every", "triggered", "replace", "forbid", "combat")


def resolve(term: Any, notes: Sequence[Note], targets: int) -> Term:
    """The term with nothing left open. Raises Reject where a reference can't be settled."""
    meanings = {note.term for note in notes if note.sort == "x"}
    if len(meanings) > 1:
        raise Reject
    # A keyword action with a target of its own would throw off the numbering of any others.
    hidden = sum(note.sort == "hidden_target" for note in notes)
    if hidden and hidden + targets > 1:
        raise Reject
    # Mana is worked out on the board as given, so a line that adds some is read strictly.
    of_counters = head(term) in ("spell", "activated", "triggered") and bool(puts_in(term))
    of_counters = (
        of_counters and not _adds_mana(term) and not holds(term, "skipped_sentence", "side_sentence")
    )
    if not of_counters:
        if any(note.sort == "loose" for note in notes):
            raise Reject
        _check_order(notes)
    for meaning in meanings:
        term = substitute(term, "x", meaning)
    resolver = CounterResolver(notes, targets + hidden) if of_counters else Resolver(notes, targets)
    settled: Term = resolver.whole(term)
    if _has_loose_player(settled) or holds(settled, THOSE_COUNTERS):
        raise Reject
    return settled


def _adds_mana(term: Any) -> bool:
    return any(head(part) == "add" and len(part) == 3 for part in subterms(term))  # type: ignore[arg-type]


def _has_loose_player(term: Any) -> bool:
    if isinstance(term, tuple):
        return term[0] not in _BINDS_THAT_PLAYER and any(map(_has_loose_player, term[1:]))
    return type(term) is str and term == "that_player"


def _check_order(notes: Sequence[Note]) -> None:
    """Terms see the board as given, so none may follow an instruction that changes what it reads."""
    for change in (note for note in notes if note.sort == "changes" and note.term != "tapped"):
        for later in (note.term for note in notes if note.sort in READS and note.end > change.end):
            if change.term == "permanents":
                stale = holds(later, "put", "count", "greatest", "total", "distinct", "devotion")
            else:
                stale = holds(later, change.term)
            if stale:
                raise Reject
    done = [note for note in notes if note.sort in READS]
    for put in (note for note in done if holds(note.term, "put")):
        later = [note.term for note in done if note.end > put.end]
        if any(holds(term, "same", "mixed") for term in later) and any(
            holds(term, "of", "has_stat", "counter") for term in later
        ):
            raise Reject
