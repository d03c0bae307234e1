"""614.17b: a line that says an event can't happen also keeps a cost that includes it from being paid."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from anyorder.model.terms import Term, subterms
from anyorder.oracle.abilities import readings
from anyorder.oracle.logic import head
from anyorder.oracle.unread import blank
from anyorder.oracle.words import QUOTATION

_KEEPS_LIFE = re.compile(
    r"(?i)\b(?:(you)r? (?:life total can't change|can't lose life)|players can't lose life)"
)
_NO_SACRIFICE = re.compile(r"can't be sacrificed|can't sacrifice those (creatures)?")
_CONDITIONAL = re.compile(r"(?i)\b(?:if(?! able)|unless|as long as|during)\b")
_GRANTED_TO = re.compile(r'(?:^|, )([^,"]*) ha(?:ve|s) "')


def cost_bans(line: str, terms: Sequence[Term], kind: str) -> Iterator[Term]:
    """Bans on activating, in addition to the line's terms. They say only what it means for costs."""
    ban: Term
    if found := _KEEPS_LIFE.search(line):  # 119.8
        ban = ("forbid", ("activations", ("controller", "you") if found[1] else "any", "paying_life"))
        sentence = line[: found.start()].rpartition(". ")[2]
        yield _ability(kind, ban, is_sure=not _CONDITIONAL.search(sentence))
    if found := _NO_SACRIFICE.search(line):
        is_printed = kind == "static" and found[0] in QUOTATION.sub("", line)
        subject = _subject(line, terms) if is_printed else None
        spared = subject or ("where", _widest(line, found), ("unstated", "which_permanents_it_means"))
        ban = ("forbid", ("activations", "any", ("sacrifice", spared)))
        yield _ability(kind, ban, is_sure=not subject or not _CONDITIONAL.search(line))


def _ability(kind: str, ban: Term, is_sure: bool) -> Term:
    condition = "always" if is_sure else ("unstated", "condition")
    if kind == "static":
        return ("static", condition, ban)
    lasting = ("until", ban)
    return blank(kind, lasting if is_sure else ("if", condition, lasting, "nothing"))


def _subject(line: str, terms: Sequence[Term]) -> Any:
    """What a static line is about: itself, or what the rest of its sentence changes."""
    changed = {part[1] for term in terms for part in subterms(term) if head(part) == "modify"}  # type: ignore[index]
    if ". " in line:
        return None
    return "self" if line.startswith("~ ") else changed.pop() if len(changed) == 1 else None


def _widest(line: str, found: re.Match[str]) -> Any:
    """All that the line might keep from being sacrificed."""
    if found[1]:
        return ("type", "creature")
    if (granted := _GRANTED_TO.search(line)) and len(groups := readings(granted[1], "reach")) == 1:
        return groups[0]
    if re.search(r"\btarget (?!player|opponent)", line):
        return ("target", "all")
    return "self" if re.search(r"~, [^.]*\bit can't be sacrificed", line) else "any"
