"""The channels that the words of a clause could write, and the shapes known to write none."""

import re
from collections.abc import Iterator

from anyorder.cards.types import CARD_TYPES, FAMILY_OF, SUPERTYPES
from anyorder.model.terms import Term
from anyorder.oracle.clauses import QUOTE, Clause
from anyorder.oracle.keywords import read_keywords

_COUNTER = r"(?:(?<!\bto )(?<!\bmay )\bcounters?\b(?! (?:target|that|it|all|up to|each|them|the|those)\b)|\{e\}|\{tk\})"
_MANA = r"(?:\bmana\b(?! (?:values?|costs?|symbols?))|\{[wubrgc]\})"
_SIZE = r"[+-]?[\dx*]+/[+-]?[\dx*]+"

ADDS_MANA = re.compile(
    rf"\badds?\b[^.]*?(?:{_MANA}|\{{)|\badds?\b(?! or subtract| (?:\d|x |an? \S+ counter|the|that number|it to))"
    r"|\b(?:double|triple)s?\b[^.]*\bunspent\b|\bactivates? (?:a|each|all) mana abilit"
)
MANA_TRIGGER = re.compile(
    r"\bwhen(?:ever)?\b(?:(?!\badds?\b)[^.:])*?"
    r"(?:\bfor (?:\w+ )?mana\b|\btap\w*\b[^.,]* for \{|\bmana is (?:added|produced)|\bmana abilit[^.,]*resolves"
    r"|\bactivates? a mana abilit)|\bwhen(?:ever)?\b[^.,]*\b(?:adds?|produces?)\b"
)
PUTS_COUNTERS = re.compile(
    rf"\b(?:puts?|removes?|moves?|doubles?|triples?|distributes?|gets?|loses?|gives?|pays?|returns?|creates?|enters?|exiles?)\b[^.]*{_COUNTER}"
    r"|\b(?:proliferate|explore|connive|amass|adapt|monstrosity|bolster|support|endure|earthbend|blight|incubate"
    r"|time travel)(?:e?s)?\b"
)
ENTERING = re.compile(rf"\b(?:enters?|escapes?)\b[^.]*?\bwith\b[^.]*{_COUNTER}")
MENTIONS_COUNTERS = re.compile(_COUNTER)

# These change an event, and are looked for in a whole sentence.
EVENTS: dict[str, re.Pattern[str]] = {
    "mana_event": re.compile(
        rf"\bproduces?\b|(?<!when )\bif\b[^.]*\bfor mana\b|\bwould\b[^.]*\badd(?:ed)?\b|\badd(?:s|ed)?\b[^.]*\binstead\b"
        rf"|\bcan't\b[^.]*\b(?:add|be added|for mana)\b|{_MANA}[^.,]* (?:is|are) (?:doubled|tripled|halved)"
    ),
    "counter_event": re.compile(
        rf"{_COUNTER}[^.,]*\b(?:would|can't)(?: be)? (?:put|placed|given|gotten)"
        rf"|\b(?:would|can't) (?:put|place|get|have|receive|gain)\b[^.,]*{_COUNTER}"
        rf"|\bwould (?:proliferate|explore|connive)|{_COUNTER}[^.,]* (?:is|are) (?:doubled|tripled|halved)"
    ),
    "tap_symbol": re.compile(
        r"\bactivated?\b[^.]*as though[^.]*\bhaste|summoning sick|\bcan't (?:become |be )?(?:un)?tap(?:ped)?\b(?! more)"
        r"|\bcan't\b[^.]*\{[tq]\}"
    ),
}

_ATTACK = re.compile(r"\battack(?:s|ed)?\b")
_HARMLESS_ATTACK = re.compile(r"may exert ~ as (?:it|he|she) attacks")
_FILLER = frozenset(
    """
    a an the and or with in addition to its their his her other all every each still also no longer not that
    are is it they of base chosen last card cards types type but as well
    """.split()
)
_COLORS = frozenset(("white", "blue", "black", "red", "green", "colorless", "color", "colors"))
_FAMILIES = ("artifact", "creature", "enchantment", "land", "planeswalker")
_SUBTYPES = {name.lower(): family for name, family in FAMILY_OF.items()}
_IRREGULAR = {"mice": "mouse", "fungi": "fungus", "oxen": "ox"}

# What may follow "is" or "becomes" without changing a characteristic.
_NO_CHARACTERISTIC = re.compile(
    r"(?:dealt|reduced|increased|prevented|put|exiled|returned|turned|attached|unattached|tapped|untapped|blocked"
    r"|created|revealed|shuffled|removed|destroyed|chosen|equal|the monarch|day|night|monstrous|renowned|saddled"
    r"|plotted|foretold|prepared|unprepared|solved|harnessed|\d+$)\b"
)
_HARMLESS_PREDICATE = re.compile(
    r"""
    (?:can't|can|must)\ (?:only\ )?(?:block|be\ (?:blocked|countered|copied|the\ targets?|prevented|regenerated|cast
        |played|sacrificed|equipped|enchanted|attached|activated|turned|your\ commander|spent|destroyed|exiled|dealt
        |chosen|paid|targeted|changed|caused|returned|put\ into)
      |cast|play|draw|gain\ life|lose\ (?:life|the\ game)|win|search|activate|pay|sacrifice|spend|transform|phase|crew
      |cause|untap\ (?:more|during)|enter|change|boast|cycle|venture|become\ (?:the\ monarch|suspected)|target|have\ up\ to
      |have\ any\ number|have\ only|have\ more\ than|saddle|look|discard|shuffle|scry|mill|station|deal|assign)\b
    |blocks?\b|costs?\b|assigns?\b|deals?\b|(?:doesn't|don't)\ (?:untap|apply|cause|lose|destroy|trigger|empty|get\ removed)\b
    |enters?(?:\ the\ battlefield)?(?:\ (?:un)?tapped|\ prepared|\ transformed|\ under\ [^,]*control[^,]*)?$
    |ha(?:s|ve)\ no\ maximum\ hand|(?:gains?|loses?)\ (?:[^,]*\ )?life\b|gains?\ control|loses?\ the\ game
    |may\ (?:cast|play|look|pay|spend|activate|choose|reveal|begin|exert|exile|discard|sacrifice|assign|put|draw|search
      |attach|tap|untap|return|shuffle|mill|skip|vote|plot|foretell|collect|behold|waterbend|forage|remove|reroll|repeat
      |have\ \S+(?:\ creatures?)?\ assign)\b
    """,
    re.VERBOSE,
)
_HARMLESS_SENTENCE = re.compile(
    r"""
    ^(?:prevent|cast\ (?:this\ spell|~)\ only|as\ an\ additional\ cost|spend\ only|x\ can't|you\ control\ enchanted|untap\ |skip\ 
      |draft\ |reveal\ |remove\ (?:this\ card|~)\ from|play\ with|do\ this\ only|activate\ (?:only|no\ more)|this\ (?:effect|ability|cost|mana)
      |(?:double|triple)\ all\ damage|a\ deck\ can|choose\b|note\ |players\ skip|each\ player\ skips|rather\ than\ pay)
    |\bplays?\ with\ (?:the\ top|their\ hands?)|\btriggers?\ an\ additional\ time|\bable\ to\ block\b.*\bdo\ so
    |\bwould\ (?:(?:be\ )?(?:dealt|destroyed|put\ into|created|reduced|exiled|discarded|milled)|deal|die|draw|gain\ (?:\w+\ )?life|lose|mill
      |create|leave|search|roll|flip|scry|surveil|begin|reduce|discard|untap|pay|copy|cause\ you|learn|investigate|planeswalk|assign)\b
    |\bmaximum\ hand\ size|\blegend\ rule|\b(?:crews?|saddles?|stations?)\b.*\b(?:as\ though|using)|\bcounters\ remain\ on
    |\bdraft|\bbooster\ pack|\bmulligan|\blose\ unspent|^lethal\ damage|\bmay\ be\ cast\b|\breveals?\ (?:each|their)\b
    |^the\ same\ is\ true\ for\ (?:\w+\ )*spells|\bwhile\ voting|\bcost\ is\ equal|\bin\ your\ opening\ hand|\bneither\ day\ nor\ night|\bas\ you\ (?:cast|draft)\b
    """,
    re.VERBOSE,
)
# One-shot instructions, such as follow "as this enters" or "if you do".
_HARMLESS_INSTRUCTION = re.compile(
    r"(?:instead )?(?:(?:you|each player|each opponent|that player|an opponent|they) (?:each )?)?(?:secretly )?"
    r"(?:choose|reveal|sacrifice|exile|discard|draw|mill|pay|look|flip|roll|shuffle|return|note|create|scry|tap|untap"
    r"|destroy|put|prevent|search|attach|skip|remove|pick|vote|surveil)(?:e?s)?\b"
)
# Spells and cards elsewhere are not permanents. No question asks about them.
_NO_PERMANENT = re.compile(
    r"(?:(?!permanents? (?:and|you)|creatures (?:and|you))[^,])*\b(?:spells?|cards? (?:in|you own)|abilit(?:y|ies))\b"
    r"(?:(?!\b(?:and|or) (?:\w+ )?(?:permanents|creatures|lands)).)*"
)
_PLAYER = re.compile(r"you|players|each player|each opponent|your opponents|enchanted player|that player")


def written_by(clause: Clause) -> set[Term] | None:
    """What the predicate could do to its subject, its quotations aside. None if its words are strange to us."""
    subject, predicate = clause.subject, clause.predicate
    verb, _, rest = predicate.partition(" ")
    found: set[Term] = set()
    if _ATTACK.search(predicate) and not _HARMLESS_ATTACK.match(predicate):
        found.add("attack")
    if ENTERING.search(predicate):
        found.add("entering")
    if (same := predicate.removeprefix("is true for ")) != predicate and "spells" not in same:
        return _has(same)
    if re.search(r"\bgoad", predicate):
        found.add("goad")
    if re.search(r"\b(?:suspect(?:ed|s)?)\b", predicate):
        found.add("keywords")
    if re.search(r"\bdetains?\b", predicate):
        found.add("attack")
    if re.search(r"\b(?:power|toughness)$", subject) or re.match(
        r"(?:(?:may )?(?:switch|double|triple|exchange|change)\b.*\b(?:power|toughness)|gets? .*[+-][\dxy]+/)",
        predicate,
    ):
        return found | {"pt"} | (_has(rest.partition(" and ")[2]) or set())
    if re.match(
        r"(?:may have .* )?(?:enters?|becomes?)(?: the battlefield)?(?: tapped)? as\b|may have .* become",
        predicate,
    ):
        return _with(found, _is(re.split(r"\b(?:as|become)\b", predicate, maxsplit=1)[1]))
    if _HARMLESS_PREDICATE.match(predicate) or (not subject and _HARMLESS_INSTRUCTION.match(predicate)):
        return found
    if verb in ("has", "have", "gains", "gain", "loses", "lose") or predicate.startswith(
        "can't have or gain"
    ):
        if _NO_PERMANENT.fullmatch(subject) or (_PLAYER.fullmatch(subject) and read_keywords(rest)):
            return found
        return _with(found, _has(re.sub("^have or gain ", "", rest)))
    if verb in ("is", "are", "isn't", "aren't", "becomes", "become"):
        if rest == "goaded" or rest == "suspected" or _NO_CHARACTERISTIC.match(rest):
            return found
        return _with(found, _is(rest))
    if found or _HARMLESS_INSTRUCTION.match(f"{subject} {predicate}"):
        return found
    return None


def is_harmless(sentence: str) -> bool:
    """Whether the sentence has a shape that excuses words we don't know."""
    return bool(_HARMLESS_SENTENCE.search(sentence))


def _with(found: set[Term], more: set[Term] | None) -> set[Term] | None:
    return None if more is None else found | more


def _has(what: str) -> set[Term] | None:
    """The channels of what something has, gains or loses."""
    found: set[Term] = set()
    if re.search(r"^(?:power|toughness)|\bbase (?:power|toughness)", what):
        found.add("pt")
        what = re.sub(
            rf"(?:base )?(?:power|toughness)(?: and (?:base )?toughness)?(?: each)?(?: {_SIZE}| \d+| x)?",
            "",
            what,
        )
    if re.search(r"\babilit(?:y|ies)\b", what):
        borrowed = re.search(r"\b(?:activated|loyalty) abilities of", what)
        found |= {"mana_ability"} if borrowed else {"abilities", "keywords"}
    if re.search(r"\btypes?\b", what):
        named = [family for family in _FAMILIES if re.search(rf"\b{family} type", what)]
        found |= {("subtype", family) for family in named or _FAMILIES}
        if not named or "card type" in what:
            found.add("type")
    if found and re.search("abilit|type", what):
        return found
    what = re.sub(rf"(?:,? (?:and|or) |, )?{QUOTE}|^(?:your choice of|,? ?and) ", "", what).strip(" ,")
    what = re.sub(r"^and | and$", "", re.sub(r",? or ", ", ", what))
    if not what:
        return found
    keywords = read_keywords(what) or read_keywords(what + " {1}")
    if keywords is None:
        return None
    found.add("keywords")
    if "firebending" in what:
        found.add("mana_ability")
    return found


def _is(what: str) -> set[Term] | None:
    """The channels of what something is or becomes."""
    what, _, besides = re.sub(
        r" in addition to .*?(?:types|colors)\b| that(?:'s| is| are) still .*", " also", what
    ).partition(" with ")
    keeps = "also" in what + besides or "still" in what
    found = _has(besides.replace(" also", "")) if besides else set()
    what, named, _ = what.partition(" named ")
    if found is None:
        return None
    if named or " named " in besides:
        found.add("name")
    if family := re.search(r"\b(?:(basic land|land|creature) type|chosen type)", what):
        families = [family[1].split()[-1]] if family[1] else ["creature", "land"]
        found |= {("subtype", name) for name in families}
        what = re.sub(r"\b(?:non)?(?:basic land|land|creature) types?", "", what)
    for word in re.findall(r"[^ ,]+", what.replace("of your choice", "").replace("your choice of", "")):
        channels = list(_word(word, keeps))
        if not channels and word not in _FILLER:
            return None
        found.update(channels)
    return found


def _word(word: str, keeps_types: bool) -> Iterator[Term]:
    forms = (
        (word, word[:-1], word[:-2], word[:-3] + "f", word[:-3] + "y")
        if word.endswith("s")
        else (_IRREGULAR.get(word, word),)
    )
    if re.fullmatch(_SIZE, word):
        yield "pt"
    elif word in _COLORS:
        yield "color"
    elif word.removeprefix("non") in SUPERTYPES:
        yield "supertype"
    elif any(form in CARD_TYPES for form in forms):
        yield "type"
        if not keeps_types:  # 205.1a: subtypes go with their card type
            yield from (("subtype", family) for family in _FAMILIES)
    else:
        yield from {("subtype", _SUBTYPES[form]) for form in forms if form in _SUBTYPES}
