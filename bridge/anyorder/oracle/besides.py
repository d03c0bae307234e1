"""What else a line that changes counters does. `resolve` doesn't carry that out, so the term must say it."""

from collections.abc import Iterator, Sequence
from typing import Any

from anyorder.model.terms import Term
from anyorder.oracle.chart import Note
from anyorder.oracle.logic import head, holds

READS = ("does", "tests", "x")  # notes whose term is evaluated as the ability resolves
OVER_GROUPS = ("count", "greatest", "least", "total", "distinct", "devotion", "party")
UNKNOWN = ("unknown", "nothing")


def puts_in(term: Term) -> list[Any]:
    """The instructions that put, move or remove counters. A granted ability's are its own."""
    if not isinstance(term, tuple) or term[0] == "grant":
        return []
    if term[0] == "put":
        return [term]
    inner = term[2:] if term[0] == "activated" else term[1:]
    return [put for part in inner for put in puts_in(part)]


def is_single(receiver: Any) -> bool:
    return head(receiver) in ("self", "host", "target", "pronoun", "unstated") and receiver[-1] != "all"


def besides(term: Term, notes: Sequence[Note]) -> Iterator[tuple[str, Term]]:
    """Each (what, reach) that could bear on the counters. The reach may still hold pronouns."""
    done = [note for note in notes if note.sort == "does" and puts_in(note.term)]
    last = max((note.end for note in done), default=0)
    described = {note.end for note in notes if note.sort == "besides"}
    for note in notes:
        later = [one.term for one in notes if one.sort in READS and note.end < one.end <= last]
        later += [one.term for one in notes if one.sort == "x" and note.end < last]
        if note.sort == "besides":
            what, reach = note.term
            if what == "later":
                is_split = reach != "nothing" and len(puts_in(reach)) < len(puts_in(term))
                yield UNKNOWN if is_split else (what, "nothing")
            elif what == "damage" or (later and what != "arrives"):
                yield what, reach
            elif later:
                yield from _after_arrivals(later)
        elif note.sort == "changes" and later:
            is_stale = holds(("", *later), note.term)
            if is_stale or (note.term == "permanents" and note.end not in described):
                yield UNKNOWN


def _after_arrivals(later: Sequence[Term]) -> Iterator[tuple[str, Term]]:
    """New tokens change what is counted or chosen among, and are otherwise only more recipients."""
    read = ("", *later)
    if holds(read, "one_of", *OVER_GROUPS):
        yield UNKNOWN
    elif any(not is_single(put[1]) and head(put[1]) != "player" for put in puts_in(read)):
        yield "arrives", "nothing"
