"""Settles a line that changes counters, in which what a check can't name is kept as something unstated."""

import re
from typing import Any

from anyorder.model.terms import Term, Text, subterms
from anyorder.oracle.besides import OVER_GROUPS, besides, is_single, puts_in
from anyorder.oracle.chart import Note, Reject
from anyorder.oracle.logic import head, holds, rewrite, substitute, then, tidy
from anyorder.oracle.pronouns import (
    CAUSE,
    CAUSES,
    CAUSING_PLAYER,
    GONE,
    NAMELESS,
    NEW,
    PASSED,
    THOSE_COUNTERS,
    UNNAMED,
    UNTOLD,
    Resolver,
)

_THAT_MANY = ("some_amount", Text("that many"))
_FOR_EACH_RECIPIENT = re.compile(r"\b(?:it|its|they|their|them|that (?!many))\b")


class CounterResolver(Resolver):
    def whole(self, term: Any) -> Any:
        steps = [("besides", what, self.reach(reach)) for what, reach in besides(term, self.notes)]
        term = tidy(substitute(self.settle(term, False, False), PASSED, "other"))
        return self.with_amounts(self.with_causes((*term[:-1], then(*dict.fromkeys(steps), term[-1]))))

    def reach(self, filter_: Any) -> Any:
        settled = self.settle(filter_, False, False) if self.can_settle(filter_, False) else "everything"
        return "everything" if holds(settled, "unstated", "a_card", "x", "that_player") else settled

    def settle(self, term: Any, it_is_bound: bool, in_amount: bool) -> Any:
        name = head(term)
        if name == "put" and term[1] == THOSE_COUNTERS:
            term = self.those_counters()
        is_pronoun = name == "modify" and head(term[1]) == "pronoun" and self.can_settle(term[1], it_is_bound)
        if is_pronoun and self.settle(term[1], it_is_bound, False) in NAMELESS:
            term = (name, ("where", "any", ("unstated", UNNAMED)), term[2])
        if name == "of" and it_is_bound and self.is_either_ones(term):
            return ("some_amount", term[2])
        settled = super().settle(term, it_is_bound, in_amount)
        if name == "put" and settled[1] == ("target", 0):
            return (name, NEW, settled[2])
        if name == "of" and settled[1] == GONE:
            return ("some_amount", settled[2])
        if name in ("of", "controller_of", "owner_of", *OVER_GROUPS):
            return next((part for part in subterms(settled) if part in NAMELESS), settled)
        return settled

    def is_either_ones(self, amount: Any) -> bool:
        """In "whenever an Ox dies, put X counters on ~, where X is its power", "its" may be the Ox's."""
        if head(amount[1]) != "pronoun" or amount[1][2] != "it" or head(amount[2]) == "counters":
            return False
        said = [note.term for note in self.before(amount[1][1], "object", "card")]
        return said[-1:] == ["self"] and said.count("self") == 1 and said[0] in (None, CAUSE, GONE)

    def nameless(self, mention: Note) -> Any:
        # A trigger has another reading, which says more about its object.
        if Note(mention.end, "player", None) in self.notes:
            raise Reject
        return NEW if Note(mention.end, "besides", ("arrives", "nothing")) in self.notes else UNTOLD

    def those_counters(self) -> Term:
        """All of the kind that the line's one condition counted."""
        tested = ("", *(note.term for note in self.notes if note.sort == "tests"))
        counted: list[Any] = [part for part in subterms(tested) if head(part) in ("of", "has_stat")]
        if len(counted) != 1:
            raise Reject
        if counted[0][0] == "of":
            _, holder, stat = counted[0]
        else:
            holders = [part for part in subterms(tested) if head(part) in ("self", "host", "pronoun")]
            holder, stat = holders[0] if len(holders) == 1 else None, counted[0][1]
        if not holder or head(stat) != "counters":
            raise Reject
        return ("put", holder, ("removal", stat[1], "all", "all"))

    def with_causes(self, term: Any) -> Any:
        said = [part for part in (CAUSE, CAUSES, CAUSING_PLAYER) if holds(term, part)]
        has_room = ("target", "all") not in subterms(term)
        for place, cause in enumerate(said):
            named: Term = ("target", "all") if cause == CAUSES else ("target", self.targets + 1)
            if place or not has_room or (cause == CAUSES and self.targets):
                named = UNTOLD
            term = substitute(term, cause, named)
        return term

    def with_amounts(self, term: Any) -> Any:
        """One number that the board doesn't show can be given as `x`, unless that could mean another."""
        found: set[Any] = {part for part in subterms(term) if head(part) == "some_amount"}
        puts = puts_in(term)
        if found == {_THAT_MANY} and (counted := _counted_by_its_condition(term, puts)):
            return substitute(term, _THAT_MANY, counted)
        is_one_number = len(found) == 1 and not holds(term, "x", "pay_x", "spend_x", "removal", "until")
        if not any(note.sort == "x" and note.term in found for note in self.notes):
            is_one_number &= not any(note.sort == "says_x" for note in self.notes)
        if any(isinstance(part[1], str) and _FOR_EACH_RECIPIENT.search(part[1]) for part in found):
            is_one_number &= all(is_single(put[1]) or put[1] == ("player", "you") for put in puts)
        amount = "any_number" if is_one_number else ("unstated", "amount")
        return rewrite(term, lambda part: amount if head(part) == "some_amount" else part)


def _counted_by_its_condition(term: Any, puts: list[Any]) -> Any:
    """In "if you gained life this turn, distribute that many", the number is the one that was tested."""
    tests: list[Any] = [part[1] for part in subterms(term) if head(part) == "if"]  # type: ignore[index]
    if len(tests) != 1 or len(puts) != 1 or head(puts[0][1]) != "divided":
        return None
    is_count = head(tests[0]) == "compare" and head(tests[0][1]) == "history" and tests[0][2:] == ("ge", 1)
    return tests[0][1] if is_count else None
