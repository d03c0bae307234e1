"""What a line that the grammar did not take might do: its channels, their reach, and where it works.

Every guess errs toward doubt. The words of a line can only add channels, and a static line that is neither
explained by a channel nor of a harmless shape writes `all`.
"""

import re
from collections.abc import Callable, Iterator

from anyorder.model.terms import Term, subterms
from anyorder.oracle import channels
from anyorder.oracle.clauses import QUOTE, Clause, clauses
from anyorder.oracle.keywords import read_keywords

Reach = Callable[[str], "Term | None"]
Write = tuple[Term, Term]

_EVERYTHING = "everything"
_TRIGGER = re.compile(r"(?:[^—.:\"]{1,45} — )?(?:when|whenever|at)\b")
_COST = re.compile(r'^[^:".]*: ')
_DURATION = re.compile(
    r"\buntil (?:end of|your next|the end of|the next)|\bthis (?:turn|combat)\b|\bfor as long as\b|\brest of the game"
)
_LASTING_VERB = re.compile(r"(?:ha(?:s|ve)|gains?|loses?|is|are|isn't|aren't|becomes?|gets? [+-])\b")
_COPY = re.compile(
    r"(?:you may have ~ enter|~ enters|as ~ enters, you may have it become)(?: the battlefield)?(?: tapped)?(?: as)?"
    r" a copy of [^.]*?(?:\.|,? except (.*))",
    re.IGNORECASE,
)
_ZONES = {
    "graveyard": r"(?:your|a|its owner's) graveyard",
    "hand": r"your hand",
    "exile": r"exile",
    "command": r"the command zone",
}
_RECIPIENT = {
    "counter_event": re.compile(
        r"^if [^,]*? would (?:be put|put [^,]*?) on ([^,]*), (?!.*\bon (?!it\b|that ))"
    ),
    "mana_event": re.compile(r"^if ([^,]*) is tapped for mana, "),
}


def unread_abilities(text: str, kind: str, reach: Reach) -> list[Term]:
    """The terms that stand for an unread line."""
    if copy := _COPY.fullmatch(text.replace("\n", " ")):
        # 707.9: without `copy_of` it copies nothing. With it, only the exceptions are left to apply.
        exceptions = (
            classify(
                re.sub(r"^(?:it|he|she)('s)?\b", lambda it: "~ is" if it[1] else "~", copy[1]),
                "static",
                reach,
            )
            if copy[1]
            else []
        )
        return [("as_copy", ("unread", *write)) for write in exceptions] or [("inert", kind)]
    found: list[Term] = []
    for channel, scope in classify(text, kind, reach):
        unread = ("unread", channel, scope)
        if kind == "static" or (channel, scope) == ("entering", "self"):
            found.append(("static", "always", unread))
        else:
            found.append(("spell", unread) if kind == "spell" else (kind, "other", unread))
    if not found:
        return [("inert", kind)]
    return in_zones(found, text) if kind == "static" else found


def in_zones(abilities: list[Term], text: str) -> list[Term]:
    """The abilities of a static line, once for each zone in which it works."""
    return [one if zone == "battlefield" else ("in", zone, one) for zone in zones(text) for one in abilities]


def zones(text: str) -> list[str]:
    """Where a static ability works (113.6b)."""
    if "~ isn't on the battlefield" in text:
        return list(_ZONES)
    found = re.search(r"(?:~|this card) is (?:in|on|exiled)\b[^,.\"]*", re.sub(r'"[^"]*"', "", text.lower()))
    place = found[0].replace("is exiled", "in exile") if found else ""
    elsewhere = [zone for zone, words in _ZONES.items() if re.search(rf"\bin {words}", place)]
    return elsewhere + ["battlefield"] * (not elsewhere or "battlefield" in place)


def classify(text: str, kind: str, reach: Reach) -> list[Write]:
    """The (channel, reach) pairs of a line. There are none if it is inert.

    `kind` is static, activated, triggered or spell. `reach` gives the filter for a noun phrase, or None.
    """
    if kind == "static" and text.lower().startswith("to solve"):
        return []  # 719.3a: only a condition follows
    lower = text.lower().replace("−", "-")

    def scope(phrase: str) -> Term:
        """The phrase goes to the grammar in the letter case that it had."""
        phrase = re.sub(
            r"'s? (?:base )?(?:power|toughness).*| (?:power|toughness)\b(?: and toughness)?$", "", phrase
        )
        if phrase == "~":
            return "self"
        start = lower.find(phrase)
        parsed = reach(text[start : start + len(phrase)]) if phrase and start >= 0 else None
        # A phrase parsed by itself can't know which target it is, nor what "it" or X stand for.
        inside = set() if parsed is None else {term for term in subterms(parsed) if isinstance(term, str)}
        if parsed is None or inside & {"it", "x", "that_player", "paid", "defending"}:
            return _EVERYTHING
        return _EVERYTHING if "target" in phrase else parsed

    writes = list(dict.fromkeys(_writes(lower, kind, scope)))
    return [("all", _EVERYTHING)] if ("all", _EVERYTHING) in writes and kind == "static" else writes


def _writes(text: str, kind: str, scope: Callable[[str], Term]) -> Iterator[Write]:
    bare = re.sub(r'"[^"]*"', QUOTE, text)
    if channels.ADDS_MANA.search(bare) and not (
        kind == "static" and re.search(r"\bwould\b|\binstead\b", bare)
    ):
        yield "mana_ability", "self"
    if channels.MANA_TRIGGER.search(bare):
        yield "mana_trigger", "host" if re.match(r"whenever enchanted \w+ is tapped", bare) else _EVERYTHING
    if kind != "static" and channels.PUTS_COUNTERS.search(_COST.sub("", bare)):
        yield "puts_counters", _EVERYTHING
    lasting = kind != "static"
    for clause in clauses(_COST.sub("", text) if kind == "activated" else text):
        # A static ability may go on to a trigger, and all that follows belongs to the trigger.
        if not lasting and _TRIGGER.match(clause.sentence):
            return
        yield from _clause_writes(clause, lasting, scope)


def _clause_writes(clause: Clause, lasting: bool, scope: Callable[[str], Term]) -> Iterator[Write]:
    sentence = clause.sentence
    events = [channel for channel, words in channels.EVENTS.items() if words.search(sentence)]
    if lasting and not _DURATION.search(sentence):
        events = []
    for channel in events:
        named = _RECIPIENT[channel].match(sentence) if channel in _RECIPIENT else None
        yield channel, scope(named[1]) if named else _EVERYTHING
    written = channels.written_by(clause)
    if written is None:
        excused = events or channels.is_harmless(sentence)
        changes = _LASTING_VERB.match(clause.predicate) and clause.subject
        if lasting and changes and not events:
            yield "all", _EVERYTHING
        elif not excused and (not lasting or _DURATION.search(sentence)):
            yield "all", _EVERYTHING
    for channel in sorted(written or (), key=str):
        yield channel, _reach_of(channel, clause, scope)
    if not lasting and not events and "entering" not in (written or ()):
        yield from _counters_on_entering(clause)
    if not re.match(r"(?:\w+ )?creates?\b", clause.predicate) or not lasting:
        for quote in clause.quotes:
            yield from _granted(quote, lasting, scope(clause.subject), scope)


def _reach_of(channel: Term, clause: Clause, scope: Callable[[str], Term]) -> Term:
    if channel == "attack" and re.search(
        r"\bbe attacked|\bonly\b|\bmore than\b", clause.subject + " " + clause.predicate
    ):
        return _EVERYTHING if clause.subject != "~" or "attacked" in clause.predicate else "self"
    if inner := re.match(r"may have (~) ", clause.predicate):
        return scope(inner[1])
    return scope(clause.subject)


def _counters_on_entering(clause: Clause) -> Iterator[Write]:
    """614.1c: "as this enters" may put counters in any words."""
    if re.search(r"\b(?:as|would)\b[^,]* enters?\b", clause.sentence) and channels.MENTIONS_COUNTERS.search(
        clause.predicate
    ):
        yield "entering", "self" if clause.sentence.startswith("as ~ enters") else _EVERYTHING


def _granted(quote: str, lasting: bool, holder: Term, scope: Callable[[str], Term]) -> Iterator[Write]:
    """What a quoted ability could do once `holder` has it. Its words mean that object, and its controller."""
    if read_keywords(quote.rstrip(",")):
        yield "keywords", holder
        return
    kind = "triggered" if _TRIGGER.match(quote) else "activated" if _COST.match(quote) else "static"
    for channel, reach in _writes(re.sub(r"(?<!\w)'|'(?!\w)(?<!s')", '"', quote), kind, scope):
        if kind != "static" and channel not in ("mana_ability", "mana_trigger"):
            continue
        # Inside a `Do`, `mana_ability` would mean that the instruction itself adds mana.
        yield (
            "abilities" if lasting and channel == "mana_ability" else channel,
            holder if reach == "self" else _EVERYTHING,
        )
