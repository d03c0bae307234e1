"""Sentences that stand beside a lasting effect and are passed over: which may be, and what they bring up."""

import re
from typing import Any

from anyorder.model.terms import Term
from anyorder.oracle import shapes
from anyorder.oracle.chart import Noted, Reject
from anyorder.oracle.unread import classify

_SETTING = re.compile(
    r"(?:then )?(?:(?:if|when|whenever|at the beginning of|for each|during) [^,]*, )*(?:then )?"
)
_ONE_SHOT = re.compile(
    r"""(?:you\ (?:may\ )?)?(?:investigate|populate|venture|learn|manifest|clash|proliferate|amass|conjure
        |seek|draft|forage|blight|behold|discover|incubate|unattach|counter\ target|counter\ it|cast|play
        |get\ (?:\{e\})+|take\ the\ initiative|take\ an\ extra\ turn|collect\ evidence|open\ an\ attraction
        |separate|it\ becomes\ (?:day|night)$)
    |[^,]*\b(?:fights?|deals?\ [^,]*damage|explores?|connives?|(?:gains?|loses?)\ \w+\ life
        |draws?\ \w+\ cards?|can't\ (?:cast|be\ regenerated|be\ countered|sacrifice)|(?:doesn't|don't)\ untap
        |votes?\ for|puts?\ [^,]*\bcounters?\ on|rolls?\ a)\b""",
    re.VERBOSE,
)
# Words of an effect that lasts, of a change of status, or of a sentence that rewrites another.
_LASTS = re.compile(
    r"""\"|\b(?:instead|becomes?(?!\ day|\ night|\ blocked|\ tapped)|gets?\ [+-]
        |(?:gain|lose)s?(?!(?:\ \w+)?\ life)|except|perpetually|phases?|face[ -](?:down|up)|text|emblem|boon
        |exchange|goad\w*|suspect|repeat|skips?|switch|double|this\ effect|same\ is\ true
        |attacks?\ (?:\w+\ )*if\ able|can't\ attack|add|earthbend)(?!\w)""",
    re.VERBOSE,
)
# Wordings that look like those and change no characteristic, each with plain words to stand for it.
_LOOKALIKES = (
    (re.compile(r"^if [^,]* would (?:die|leave the battlefield)[^,]*, exile \w+ instead\b.*"), "exile it"),
    (re.compile(r"\b(?:didn't attack|attacked) this turn|\bgoaded this way"), "did so"),
    (re.compile(r" to end this effect$"), ""),
)
_BRINGS_UP = re.compile(
    r"\b(?:cards?|tokens?|player|opponent|spell|copy|another|each|all|any|an? (?!\S+ counter)"
    r"|populate|manifest|amass|conjure|incubate|investigate)"
)
_RETURNED = re.compile(
    r"\btarget (?!opponent|player)[^.]*?\bcards?\b[^.]*? graveyard(?= (?:on)?to the battlefield)"
)
_KEEPS_SUBJECT = re.compile(
    r"flip a coin|(?:(?:un)?tap it and )?put \w+ \S+ counters? on it(?: and (?:un)?tap it)?"
    r"|return it to the battlefield(?: tapped)? under (?:its owner's|your) control"
    r"(?: with \w+ \S+ counters? on it)?"
)


def unread_steps(text: str) -> list[Term]:
    """What is left unread of a sentence that leaves no effect. Raises Reject for any other sentence."""
    for lookalike, plain in _LOOKALIKES:
        text = lookalike.sub(plain, text)
    action = _SETTING.sub("", text, count=1)
    if _LASTS.search(action) or not (shapes.INSTRUCTION.match(action) or _ONE_SHOT.match(action)):
        raise Reject
    writes = classify(text, "spell", lambda _: None)
    if any(channel != "puts_counters" for channel, _ in writes):
        raise Reject
    return [("unread", *write) for write in writes]


def mentions_unknown(value: Any) -> Noted:
    """Neither "it", "they" nor "other" can look back past this."""
    return Noted(Noted(value, "object", None), "group", None)


def with_mentions(value: Any, text: str) -> Noted:
    """A later pronoun means the sentence's target, or what it meant before, if nothing else is brought up."""
    step = Noted(value, "player", None)
    text = re.sub(r"^if (?:it|~)(?:'s)? [^,]*, ", "", text)
    if not _BRINGS_UP.search(_RETURNED.sub("target", text.partition(", where")[0])):
        if re.search(r"\btarget\b", text):
            return Noted(step, "object", ("target", "all"))
        if _KEEPS_SUBJECT.fullmatch(text):
            return step
    return mentions_unknown(step)
