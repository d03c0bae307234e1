"""What the questions about counters must know of a line, and its term doesn't say."""

import re
from collections.abc import Sequence

from anyorder.model.terms import Term
from anyorder.oracle.abilities import compile_line, kind_of, without_label
from anyorder.oracle.logic import head, holds
from anyorder.oracle.words import QUOTATION

_ENTERS = re.compile(
    r"When(?:ever)? ~(?: (?:or|and) (?:another|one or more|at least)[^,]*?| \w+(?: up)? or)? enters?\b"
)
_X = re.compile(r"(?<!\{)\bX\b")
# 107.3c, 107.3f: text that defines X, or lets a player choose it as the ability resolves.
_OWN_X = re.compile(
    r"\b(?:where|and) X is\b|\bX is (?:the|equal|that|its)\b|\bpays? (?:(?:\{\w+\})*\{X\}|X\b)"
    r"|\bmay reveal X\b"
)
_COST_OR_TRIGGER = re.compile(r"^(?:[^.:]*: |(?:When|Whenever|At)\b[^,]*, )")
_TAKES_COUNTERS = re.compile(r"(?i)\b(?:removes?|loses?)\b[^.,]*\bcounters?\b|\bpays? [^.,]*\{E\}")
_UNREAD = ("unread", "puts_counters", "everything")


def marks(line: str, terms: Sequence[Term], earlier: Sequence[str], on_spell: bool) -> list[Term]:
    """The terms to add to those of a line. `earlier` is the lines above it, modes aside."""
    bare = QUOTATION.sub("", without_label(line))
    found: list[Term] = ["x_trigger"] if _uses_spell_x(bare) else []
    resolving = [term for term in terms if head(term) in ("spell", "activated", "triggered")]
    if resolving and isinstance(first := resolving[0], tuple) and not holds(first, "unread"):
        takes_counters = _TAKES_COUNTERS.search(_COST_OR_TRIGGER.sub("", bare))
        if takes_counters or (on_spell and holds(first, "put") and not _stands_alone(line, earlier)):
            found.append((*first[:-1], _UNREAD))
    return found


def _uses_spell_x(line: str) -> bool:
    """107.3m: whether it is an enters trigger that uses the spell's X. The rest of it need not be read."""
    return bool(_ENTERS.match(line) and _X.search(line) and not _OWN_X.search(line))


def _stands_alone(line: str, earlier: Sequence[str]) -> bool:
    """Whether a spell's line means the same after the lines above it, which may move or target things."""
    for above in map(without_label, earlier):
        terms = compile_line(above, True)
        if kind_of(above, True) != "spell" or all(head(term) == "keyword" for term in terms):
            continue
        if re.match(r"~ (?:costs|can't be)|Cast ~ only|As an additional cost|Choose [^.]*—$", above):
            continue
        both_target = all(re.search(r"(?i)\btarget\b", text) for text in (above, line))
        together = compile_line(f"{above} {without_label(line)}", True)
        if both_target or not any(holds(term, "put") for term in together):
            return False
    return True
