"""A rough cut of a line into subjects and predicates, for text that the grammar does not take.

Only conditions and counts are thrown away, since they read the game and never change it.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

QUOTE = "§"  # stands for a quoted ability


class Clause(NamedTuple):
    subject: str  # "" if there is no verb that we know
    predicate: str
    sentence: str  # the whole sentence, with quotations replaced by QUOTE
    quotes: tuple[str, ...]  # the abilities that the predicate quotes


_QUOTATION = re.compile(r'"([^"]*)"')
_LABEL = re.compile(r"^(?:• ?)?(?:(?!choose)[^—.:\"§]{1,45} — |[\d+—–-]+ \| )*")
_VERB = (
    r"(?:gets?|ha(?:s|ve)|gains?|loses?|is|are|isn't|aren't|becomes?|can't|can|must|attacks?|blocks?|enters?"
    r"|escapes|doesn't|don't|costs?|assigns?|deals?|may)"
)
_ADVERB = r"(?:(?:also|each|both|all|still|then|instead|perpetually) )*"
# A verb after one of these words belongs to a relative clause of the subject.
_MAIN_VERB = re.compile(
    rf"(?<!\bthat)(?<!\bwho)(?<!\bbut)(?<!\byou)(?<!\bto) {_ADVERB}(?={_VERB}\b(?! \+\d))|(?<=\byou) (?="
    rf"(?:may|don't lose|can't|can|have|get|gain|lose)\b)|(?<!\bthat) {_ADVERB}(?=gets? )"
)
_NEXT_CLAUSE = re.compile(
    rf"(?:,? (?:and|but(?! don't own)|then)|[,;]) (?={_ADVERB}{_VERB}\b)"
    rf"|, (?=(?:it|they) {_VERB}\b)"
    rf"|(?:, (?:and|but|then)|;) (?=(?:[^ ,]+ ){{1,8}}?{_VERB}\b)"
    r"|,? and (?=(?:it|they|its|their|he|she|you|~|other|all|each|enchanted|equipped|equip|creatures"
    r"|lands)\b "
    rf"(?:[^ ,]+ ){{0,6}}?{_VERB}\b)"
)
_OPENING = re.compile(
    r"^(?:then |otherwise, |also, |(?:as long as|for as long as|during|until|if|unless|while|for each"
    r"|when|whenever|at the|this turn|as(?! though)|once|any time)\b"
    r"(?:[^,]|, (?=(?:[\w-]+, )*(?:and|or|and/or) ))*?, (?!(?:[\w-]+, )*(?:and|or|and/or) ))"
)
_CLOSING = re.compile(
    r",? (?:(?:for )?as long as|unless|if(?! able)|where x is|for each|for every|equal to|during|until"
    r"|while)\b.*"
)
_COSTS = re.compile(r" (?=costs? \{|can't be cast|draws cards)")
_NOUN_PHRASE = re.compile(r"(?!(?:goad|switch|double|triple|exchange|detain|suspect|put|remove)\b)")
_PRONOUN = re.compile(r"(?:it|he|she|its|his|her|that (?:creature|permanent|land|artifact))\b")
_ANTECEDENT = re.compile(r"^(?:(?:as long as|as|if|during your turn,) )?(~|(?:enchanted|equipped) [a-z]+\b)")
_OTHER_ANTECEDENT = re.compile(
    r"\b(?:target|paired|attached to|choose an? (?:creature|permanent|land|artifact))\b"
)


def clauses(text: str) -> Iterator[Clause]:
    """The clauses of a lower-case line, with "it" replaced where the line is plainly about one object."""
    quotes = iter(_QUOTATION.findall(text))
    bare = _LABEL.sub("", _QUOTATION.sub(lambda found: QUOTE + "." * found[1].endswith("."), text))
    about = None if _OTHER_ANTECEDENT.search(bare) else _ANTECEDENT.match(bare)
    subject = ""
    for sentence in re.split(r"\.(?: |$)", bare):
        rest = _spell_out(sentence)
        while opening := _OPENING.match(rest):
            rest = rest[opening.end() :]
        for _ in range(sentence.count(QUOTE) - rest.count(QUOTE)):
            yield Clause("", QUOTE, sentence, (next(quotes),))
        if rest.startswith("the same is true for ") and "spells" not in rest:
            yield Clause(subject, rest.removeprefix("the same "), sentence, ())
            continue
        subject = ""
        for part in _parts(rest):
            if verb := re.match(rf"{_ADVERB}(?={_VERB}\b)", part):
                predicate = part[verb.end() :]
            elif verb := _MAIN_VERB.search(_CLOSING.sub("", part)) or _COSTS.search(part):
                subject, predicate = part[: verb.start()], part[verb.end() :]
                if about:
                    subject = _PRONOUN.sub(about[1], subject, count=1) if _PRONOUN.match(subject) else subject
            else:
                subject, predicate = "", part
            quoted = tuple(next(quotes) for _ in range(part.count(QUOTE)))
            yield Clause(subject, _CLOSING.sub("", predicate), sentence, quoted)
            if predicate.startswith("may have "):
                subject = ""  # what follows is said of whatever the player has do it


def _parts(sentence: str) -> Iterator[str]:
    """The sentence cut at each "and" that follows a whole clause, and so joins no list of subjects."""
    start = 0
    for joint in _NEXT_CLAUSE.finditer(sentence):
        before = sentence[start : joint.start()]
        if re.search(rf"\b{_VERB}\b|\btarget\b|\b(?:it|them)\b", before) or not _NOUN_PHRASE.match(before):
            yield before
            start = joint.end()
    if sentence:
        yield sentence[start:]


def _spell_out(sentence: str) -> str:
    sentence = re.sub(r"\b(it|he|she)'s\b", r"\1 is", sentence)
    return re.sub(r"\b(they|you)'re\b", r"\1 are", sentence)
