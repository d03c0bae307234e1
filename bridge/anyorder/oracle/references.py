"""Settles what a parsed line left open: its pronouns, "other", "where X is" and its targets."""

from collections.abc import Sequence
from typing import Any

from anyorder.model.terms import Term
from anyorder.oracle.chart import Note, Reject
from anyorder.oracle.logic import both, head, holds, non, simple, substitute

# Notes that a pronoun may refer back to. An `object` that has no term is noted as None, as is
# a `card` or spell, which unlike an object can't be what "other creatures" are other than.
_MENTIONS = ("object", "group", "owner", "card")
# Inside these, `it` is bound from this argument on.
_BINDS_IT = {
    "modify": 2,
    "combat": 2,
    "where": 2,
    "whose": 2,
    "replace": 1,
    "forbid": 1,
    "put": 2,
    "triggered": 2,
}
_BINDS_THAT_PLAYER = ("some", "every", "triggered", "replace", "forbid", "combat")
UNNAMED = "affected_objects"
_READS = ("does", "tests", "x")  # notes whose term is evaluated as the ability resolves
_UNFINISHED = ("a_card", "that_color", "that_type", "revealed")


def resolve(term: Any, notes: Sequence[Note], targets: int) -> Term:
    """The term with nothing left open. Raises Reject where a reference can't be settled."""
    meanings = {note.term for note in notes if note.sort == "x"}
    if len(meanings) > 1:
        raise Reject
    # A keyword action with a target of its own would throw off the numbering of any others.
    hidden = sum(note.sort == "hidden_target" for note in notes)
    if hidden and hidden + targets > 1:
        raise Reject
    _check_order(notes)
    for meaning in meanings:
        term = substitute(term, "x", meaning)
    settled: Term = _Resolver(notes, targets).settle(term, False, False)
    if _has_loose_player(settled):
        raise Reject
    return settled


def _has_loose_player(term: Any) -> bool:
    if isinstance(term, tuple):
        return term[0] not in _BINDS_THAT_PLAYER and any(map(_has_loose_player, term[1:]))
    return type(term) is str and term == "that_player"


def _check_order(notes: Sequence[Note]) -> None:
    """Terms see the board as given, so none may follow an instruction that changes what it reads."""
    for change in (note for note in notes if note.sort == "changes"):
        for later in (note.term for note in notes if note.sort in _READS and note.end > change.end):
            if change.term == "permanents":
                stale = holds(later, "put", "count", "greatest", "total", "distinct", "devotion")
            else:
                stale = holds(later, change.term)
            if stale:
                raise Reject
    done = [note for note in notes if note.sort in _READS]
    for put in (note for note in done if holds(note.term, "put")):
        later = [note.term for note in done if note.end > put.end]
        if any(holds(term, "same", "mixed") for term in later) and any(
            holds(term, "of", "has_stat", "counter") for term in later
        ):
            raise Reject


class _Resolver:
    def __init__(self, notes: Sequence[Note], targets: int) -> None:
        self.notes = sorted(notes, key=lambda note: note.end)
        self.targets = targets

    def settle(self, term: Any, it_is_bound: bool, in_amount: bool) -> Any:
        if not isinstance(term, tuple):
            if type(term) is str and term in _UNFINISHED:
                raise Reject
            return term
        name = term[0]
        if name == "grant":
            return term
        if name == "modify" and head(term[1]) == "pronoun" and not self.can_settle(term[1], it_is_bound):
            # 611.2c: only the scenario's `affected` can say which objects these are.
            term = (name, ("where", "any", ("unstated", UNNAMED)), term[2])
        if name == "pronoun":
            return self.pronoun(term[1], term[2], it_is_bound)
        if name == "other_than":
            return self.other(term[1], in_amount)
        if name == "target" and term[1] == "all" and self.targets > 1:
            raise Reject  # which of the listed targets are whose can't be told
        first = _BINDS_IT.get(name, len(term))
        arguments = [
            self.settle(argument, it_is_bound or place >= first, in_amount or name in ("count", "greatest"))
            for place, argument in enumerate(term[1:], 1)
        ]
        if name in ("of", "controller_of", "owner_of") and not _is_reference(arguments[0]):
            raise Reject
        return both(*arguments) if name == "both" and arguments != list(term[1:]) else (name, *arguments)

    def can_settle(self, term: Any, it_is_bound: bool) -> bool:
        try:
            self.settle(term, it_is_bound, False)
        except Reject:
            return False
        return True

    def before(self, position: int, *sorts: str) -> list[Note]:
        return [note for note in self.notes if note.end <= position and note.sort in sorts]

    def pronoun(self, position: int, word: str, it_is_bound: bool) -> Any:
        if word == "player":
            players = self.before(position, "player")
            if players and players[-1].term is None:
                raise Reject
            return self.settle(players[-1].term, it_is_bound, False) if players else "that_player"
        mentions = self.before(position, *_MENTIONS)
        if word == "that":
            mentions = [note for note in mentions if note.term != "self"]
        if word == "they":
            mentions = [
                note for note in mentions if note.sort == "group" or note.term in (None, ("target", "all"))
            ]
        if word == "he":
            return "self"
        # "~'s power" is passed over where something else was named outright.
        mentions = [note for note in mentions if note.sort != "owner"] or mentions
        if not mentions or mentions[-1].term is None:
            raise Reject
        last = mentions[-1]
        if last.sort == "group" and word != "they":
            if not it_is_bound:
                raise Reject
            return "it"
        return self.settle(last.term, it_is_bound, False)

    def other(self, position: int, in_amount: bool) -> Any:
        mentions = [note for note in self.before(position, "object", "group") if note.term != "paid"]
        if not mentions or (mentions[-1].sort == "group" and not in_amount):
            return ("non", "self")
        if mentions[-1].term is None:
            raise Reject
        if mentions[-1].sort == "group":
            return ("non", "it")
        return non(simple(self.settle(mentions[-1].term, True, False)))


def _is_reference(term: Any) -> bool:
    return head(term) in ("self", "host", "target", "it", "paid", "player")
