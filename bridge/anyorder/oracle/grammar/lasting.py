"""Builders for what a spell or ability says around a lasting effect."""

from __future__ import annotations

import re
from typing import Any

from anyorder.model.terms import Term, subterms
from anyorder.oracle import harmless
from anyorder.oracle.chart import Noted, Reject
from anyorder.oracle.finish import ASIDE, CHOSE, SOME_PLAYER, SOME_TARGET, UNREAD_X
from anyorder.oracle.grammar import continuous, edits
from anyorder.oracle.grammar.continuous import exceptions
from anyorder.oracle.grammar.edits import base_power
from anyorder.oracle.logic import both, head, holds, then
from anyorder.oracle.references import UNNAMED
from anyorder.oracle.unread import classify

__all__ = ["base_power", "both", "exceptions"]

_DETAIL_BEGINS = re.compile(
    r"that|that's|with|without|blocking|blocked|attacking|banded|dealt|of|chosen|tapped"
)
# A detail that took in one of these words could hide more of the sentence.
_ENDS_DETAIL = re.compile(
    r"gets?|gains?|loses?|becomes?|can|can't|must|attacks|and|then|until|unless|if|instead|for|where|when|whenever"
    r"|at|as|equal|twice|again|before|after|onto|into|to|from|perpetually|each|may|face|able"
)
# Words that only say how much: they go on to no other effect, and define no second variable.
_MORE_THAN_AN_AMOUNT = re.compile(
    r'"|\b(?:y|instead|unless|until|if|then)\b'
    r"|\band (?:it |they |you )?(?:gains?|gets?|has|have|loses?|can|is|put)"
)
_SETTING = re.compile(
    r"(?:then )?(?:(?:if|when|whenever|at the beginning of|for each|during) [^,]*, )*(?:then )?"
)
_ONE_SHOT = re.compile(
    r"""(?:you\ (?:may\ )?)?(?:investigate|populate|venture|learn|manifest|clash|proliferate|amass
        |conjure|seek|draft
        |forage|blight|behold|discover|incubate|unattach|counter\ target|counter\ it|cast|play|get\ (?:\{e\})+
        |take\ the\ initiative|collect\ evidence|open\ an\ attraction|separate|it\ becomes\ (?:day|night)$)
    |[^,]*\b(?:fights?|deals?\ [^,]*damage|explores?|connives?|(?:gains?|loses?)\ \w+\ life
        |draws?\ \w+\ cards?
        |can't\ (?:cast|be\ regenerated|be\ countered|sacrifice)|(?:doesn't|don't)\ untap|votes?\ for
        |puts?\ [^,]*\bcounters?\ on|rolls?\ a)\b""",
    re.VERBOSE,
)
# Words of an effect that lasts, of a change of status, or of a sentence that rewrites another.
_NOT_ASIDE = re.compile(
    r'"|\b(?:instead|becomes?(?! day| night| blocked| tapped)|gets? [+-]'
    r"|(?:gain|lose)s?(?! \w+ life| life)"
    r"|except|perpetually|phases?|face[ -](?:down|up)|text|emblem|boon|exchange|goad\w*"
    r"|suspect|repeat|skips?|switch"
    r"|double|this effect|same is true|attacks? (?:\w+ )*if able|can't attack|add|earthbend)(?!\w)"
)
_BRINGS_UP = re.compile(
    r"\b(?:cards?|tokens?|player|opponent|spell|copy|another|each|all|an? (?!\S+ counter))"
)
_RETURNED = re.compile(r"\btarget [^.]*?\bcards?\b[^.]*? graveyard(?= (?:on)?to the battlefield)")
_KEEPS_SUBJECT = re.compile(
    r"flip a coin|(?:(?:un)?tap it and )?put \w+ \S+ counters? on it(?: and (?:un)?tap it)?"
)
# Words about the past, which make no attack rule.
_HAS_ATTACKED = re.compile(r"\b(?:didn't attack|attacked) this turn|\bgoaded this way")


def _is_one(subject: Any) -> bool:
    """Whether the subject is a single object."""
    if head(subject) == "pronoun":
        return bool(subject[2] != "they")
    return head(subject) in ("self", "host", "target", SOME_TARGET) and subject != ("target", "all")


def _changes_one(step: Term) -> bool:
    found: list[Any] = [part for part in subterms(step) if head(part) == "modify"]
    return all(_is_one(change[1]) for change in found)


def double(subject: Any, stats: str, _duration: object = None) -> Term:
    """701.10b"""
    whose = subject if _is_one(subject) else "it"
    by = (edits.signed(("of", whose, stat)) if stat in stats else 0 for stat in ("power", "toughness"))
    return ("until", ("modify", subject, ("boost", *by)))


def double_of(stats: str, subject: Term, _duration: object) -> Term:
    return double(subject, stats)


def double_for_now(_duration: object, subject: Term, stats: str) -> Term:
    return double(subject, stats)


def resize(subject: Term, edit: Term, _duration: object) -> Term:
    return ("until", ("modify", subject, edit))


def have_indefinitely(subject: Term, said: Term) -> Term:
    return continuous.indefinite(continuous.said_of(subject, said))


def have_for_now(duration: object, subject: Term, said: Term) -> Term:
    return continuous.have(subject, said, duration)


def perpetually(subject: Term, said: Term) -> Term:
    """A card keeps such a change as it moves, so only `affected` can say which permanents have it."""
    if holds(subject, "card", "pronoun"):
        subject = _unnamed("any")
    return have_indefinitely(subject, said)


def shaped(
    duration: object, subject: Term, size: tuple[Term, Term], subtype: Term, keywords: tuple[Term, ...]
) -> Term:
    edit = both(edits.size(size), ("set", subtype), edits.abilities(keywords))
    return continuous.have(subject, continuous.modifies(edit), duration)


def suspect(subject: Term) -> Term:
    """701.60c"""
    return ("until", ("modify", subject, ("add", ("keyword", "menace"))))


def beside_damage(subject: Term, said: Term, duration: object, _damage: object) -> Term:
    return continuous.have(subject, said, duration)


def controlled(duration: object, subject: Term, _joiner: str, said: Term) -> Noted:
    if not _is_one(subject):
        raise Reject
    return Noted(continuous.have(subject, said, duration), "changes", "put")


def true_of_keywords(step: Term, keywords: tuple[Term, ...]) -> Any:
    if not holds(step, "until") or holds(step, "put"):
        raise Reject
    return then(*continuous.for_each_keyword(step, keywords))


def _only_an_amount(words: str, step: Term) -> None:
    differs_by_object = re.search(
        r"\b(it|its|their|them|that (?!card|spell)\w+ 's)\b", words
    ) and not _changes_one(step)
    if differs_by_object or _MORE_THAN_AN_AMOUNT.search(words):
        raise Reject


def unread_x(step: Term, words: str) -> Noted:
    if not holds(step, "until"):
        raise Reject
    _only_an_amount(words, step)
    return Noted(Noted(step, "x", UNREAD_X), "card", None)


def boosted_for_unread(subject: Term, by: tuple[Term, Term], duration: object, words: str) -> Term:
    step = continuous.boosted_for_each(subject, by, duration, UNREAD_X)
    _only_an_amount(words, step)
    return step


def boosted_for_unread_now(duration: object, subject: Term, by: tuple[Term, Term], words: str) -> Term:
    return boosted_for_unread(subject, by, duration, words)


def _unnamed(among: Term) -> Term:
    return ("where", among, ("unstated", UNNAMED))


def _mentions_unknown(value: object) -> Noted:
    """Neither "it", "they" nor "other" can look back past this."""
    return Noted(Noted(value, "object", None), "group", None)


def unnamed(*_: object) -> Noted:
    return _mentions_unknown(_unnamed("any"))


def some_of(filter_: Term, _detail: str) -> Noted:
    if holds(filter_, "card", "a_card"):
        raise Reject
    return unnamed()


def some_unnamed(_noun: Term) -> Noted:
    return unnamed()


def some_target(number: int, *_described: object) -> Noted:
    return Noted((SOME_TARGET, number), "object", ("target", number))


def detail_begins(word: str) -> str:
    if not _DETAIL_BEGINS.fullmatch(word):
        raise Reject
    return word


def detail_goes_on(first: str, word: str) -> str:
    """A detail is known by its first word. Only a relative clause can have a verb of its own."""
    is_verb = re.fullmatch(r"has|have|is|are|attack|counters?", word)
    if _ENDS_DETAIL.fullmatch(word) or (is_verb and first != "that"):
        raise Reject
    return first


def of_some_player() -> Term:
    return ("controller", SOME_PLAYER)


def some_player() -> Term:
    return SOME_PLAYER


def chooses_creature_type(_excepted: object = None) -> Term:
    return (CHOSE, edits.chosen_creature_type())


def chooses_land_type() -> Term:
    return (CHOSE, edits.chosen_land_type())


def chooses_keyword(names: tuple[str, ...]) -> Term:
    return (CHOSE, edits.gains_one_of(names))


def reflexive(before: Term, sentence: Term) -> Any:
    if not holds(sentence, "until") or holds(sentence, "put", "same", "mixed") or holds(before, "until"):
        raise Reject
    return then(before, sentence)


def side_sentence(words: str) -> Noted:
    """A sentence that leaves no effect. `finish` allows it only beside one that does."""
    text = continuous.as_printed(words)
    text = re.sub(
        r"^if [^,]* would (die|leave the battlefield)[^,]*, exile \w+ instead\b.*", "exile it", text
    )
    text = _HAS_ATTACKED.sub("did so", text)
    action = _SETTING.sub("", text, count=1)
    if _NOT_ASIDE.search(action) or not (harmless.INSTRUCTION.match(action) or _ONE_SHOT.match(action)):
        raise Reject
    unread: list[Any] = [("unread", *write) for write in classify(text, "spell", lambda _: None)]
    if any(head(step[1]) in continuous.LASTING_CHANNELS for step in unread):
        raise Reject
    step = Noted(Noted(then(ASIDE, *unread), "player", None), "changes", "put")
    # A later pronoun means this sentence's target, or what it meant before, if no other object is brought up.
    if not _BRINGS_UP.search(_RETURNED.sub("target", text.partition(", where")[0])):
        if re.search(r"\btarget\b", text):
            return Noted(step, "object", ("target", "all"))
        if _KEEPS_SUBJECT.fullmatch(action):
            return step
    return _mentions_unknown(step)


def beside(steps: Term, sentence: Term) -> Any:
    return then(steps, sentence)


def token_copy(_creator: object, _copies: object, copied: str, edit: Term) -> Noted:
    if re.search(r"\b(and|counters?)\b", copied):
        raise Reject
    return Noted(Noted(("until", ("as_copy", edit)), "object", None), "changes", "permanents")


def exerted(_position: int) -> Noted:
    return Noted("self", "object", "self")


def exert(_self: Term, instructions: Term) -> Term:
    return ("triggered", "other", instructions)


def hands_over(player: Term, subject: Term, _duration: object = None) -> Noted:
    return continuous.changes_control(player, subject)
