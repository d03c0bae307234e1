"""Shapes of text that are known to change no characteristic. `topics.py` says what they are about."""

import re

# Lines that work in a draft, in deck building or before the game begins (103.6), or are only a condition.
OUTSIDE_THE_GAME = re.compile(
    r"To solve|You may reveal ~ from your opening hand|As you create your deck|[^.]*\b(?:the|you) draft\b"
    r"(?! with)"
)
# What may follow "is" or "becomes" without changing a characteristic.
STATE = re.compile(
    r"""(?:dealt|reduced|increased|prevented|put|exiled|returned|turned|attached|unattached|tapped|untapped
    |blocked|created|revealed|shuffled|removed|destroyed|chosen|equal|determined|the\ monarch|day|night
        |monstrous
    |renowned|saddled|plotted|foretold|prepared|unprepared|solved|harnessed|an\ additional\ \w+\ (?:phase
        |step)
    |[\w/ ]*sources\ of\ damage|\d+$)\b""",
    re.VERBOSE,
)
PREDICATE = re.compile(
    r"""
    (?:can't|can|must)\ (?:only\ )?(?:
        be\ (?:blocked|countered|copied|the\ targets?|prevented|regenerated|cast|played|sacrificed|equipped
            |enchanted|attached|activated|turned|your\ commander|spent|destroyed|exiled|dealt|chosen|paid|done
            |targeted|changed|caused|returned|removed|put\ into|more\ than)
        |block|cast|play|draw|gain\ (?:life|control)|lose\ (?:life|the\ game)|win|search|activate|pay
        |sacrifice|spend|transform|phase|crew|cause|untap\ (?:more|during|only)|enter|change|boast|cycle
        |venture|target|become\ (?:the\ monarch|suspected)|have\ (?:up\ to|any\ number|only|more\ than)
        |saddle|look|discard|shuffle|scry|mill|station|deal|assign|divide|choose)\b
    |(?:blocks?|draws|costs?|assigns?|deals?|gains?\ control|loses?\ the\ game|ha(?:s
        |ve)\ no\ maximum\ hand)\b
    |(?:doesn't|don't)\ (?:untap|apply|cause|lose|destroy|trigger|empty|remove|get\ removed)\b
    |enters?(?:\ the\ battlefield)?(?:\ (?:un)?tapped|\ prepared|\ transformed|\ (?:under
        |attached\ to)\ [^,]*)?$
    |escapes\ with\ §$
    |(?:gains?|loses?)\ (?:[^,]*\ )?life\b
    |may\ (?:cast|play|look|pay|spend|activate|choose|reveal|begin|exert|exile|discard|sacrifice|assign|put
        |draw|search|attach|tap(?!.*\ for\ )|untap|return|shuffle|mill|skip|vote|plot|foretell|collect
        |behold|waterbend|forage|remove|reroll|repeat|have\ \S+(?:\ creatures?)?\ (?:assign|block)
        |have\ ~\ enter\ tapped$)\b
    """,
    re.VERBOSE,
)
# A sentence of one of these shapes may hold a clause that we can't take apart.
SENTENCE = re.compile(
    r"""
    ^(?:prevent|no\ more\ than\ one\ mana|cast\ (?:this\ spell|~)\ only|as\ an\ additional\ cost
        |spend\ only|x\ can't|untap|skip|reveal|(?:you|the\ monarch)\ controls?\ (?:enchanted
        |your\ opponents)|remove\ (?:this\ card|~)\ from|play\ with|do\ this\ only|activate\ (?:only
        |no\ more)|this\ (?:effect\ (?:can't|reduces|doesn't)|ability|cost|mana)|(?:double
        |triple)\ all\ damage|a\ deck\ can|choose|note|players\ skip|each\ player\ skips|lethal\ damage
        |rather\ than\ (?:pay|the\ attacking\ player)|the\ same\ is\ true\ for\ (?:\w+\ )*spells)\b
    |\bwould\ (?:(?:be\ )?(?:dealt|destroyed|put\ into|created|reduced|exiled|discarded|milled)|deal|die
        |draw|lose|gain\ (?:\w+\ )?life|mill|create|leave|search|roll|flip|scry|surveil|begin|reduce
        |discard|untap|pay|copy|cause\ you|learn|investigate|planeswalk|explore|connive
        |assign|assemble|face)\b
    |\b(?:plays?\ with\ (?:the\ top|their\ hands?)|triggers?\ an\ additional\ time|able\ to\ block\b.*\bdo\ so
        |this\ effect\ continues|maximum\ hand\ size|legend\ rule|(?:crews?|saddles?
        |stations?)\b.*\b(?:as\ though|using)|drafts?(?:ing)?|counters\ remain\ on|booster\ pack|mulligan
        |los(?:e|ing)\ unspent|lose\ this\ mana|may\ be\ cast|reveals?\ (?:each|their)|while\ voting
        |cost\ is\ equal|your\ opening\ hand|neither\ day\ nor\ night|as\ you\ cast|starting\ deck
        |effects\ from\ spells\ named|roll\ a\ die|flip\ one\ or\ more\ coins
        |sacrifices\ it\ at\ the\ beginning|must\ choose\ at\ least\ one)\b
    """,
    re.VERBOSE,
)
# One-shot instructions, such as follow "as this enters" or "if you do".
INSTRUCTION = re.compile(
    r"""(?:instead\ )?(?:(?:you(?:\ and\ an\ opponent)?|(?:each|that|an|target|its)\ (?:player|opponent
    |controller)
        |they)\ (?:each\ )?)?(?:secretly\ |may\ (?!tap.*\ for\ ))?
    (?:choose|reveal|sacrifice|exile|discard|draw|mill|pay|look|flip|roll|shuffle|return|note|create|scry
        |tap|untap|destroy|put|prevent|search|attach|skip|remove|pick|vote|surveil|copy|get\ an\ emblem
        |increase\ or\ decrease\ the\ result|the\ ring\ tempt|(?:it|~|he|she
        |that\ creature)\ fight)(?:e?s)?\b""",
    re.VERBOSE,
)
# No question asks about a spell, an ability or a card, except for what a permanent counts.
NO_PERMANENT = re.compile(
    r"(?:(?!permanents? (?:and|you)|creatures (?:and|you)|lands you).)*"
    r"\b(?:spells?|cards? (?:in|you own|exiled|of)|abilit(?:y|ies))\b"
    r"(?:(?!\b(?:and|or) (?:\w+ )?(?:permanents|creatures|lands)).)*"
)
NO_OBJECT = re.compile(
    r"[xy]|there|.*\b(?:cost|damage|size|total|number|amount|result|mana|controller|the game)\b.*"
)
PLAYER = re.compile(r"you|players|each player|each opponent|your opponents|enchanted player|that player")

# The other words that may follow "and". A strange one may begin something more that the sentence does.
AFTER_AND = frozenset(
    re.findall(
        r"\S+",
        """
        a abilities activate activated add adds all an another any are as assign assigns at attack attacking
        attacks base become becomes block blocking blocks can can't cards cast cost costs create crews deal
        dealt deals discard discarding doesn't don't draw each enchanted enter enters equip equipped exile
        exiling for from gain gains get gets has have he his her if ignore in is isn't aren't permanent it
        it's its libraries lose loses loyalty mana may mill must no not note one only other pay permanents
        phases players prevent put remove return reveal sacrifice sacrificing she shuffle spells take tap
        that the their them then they they're those to tokens toughness triggered two types untap up with x
        y you you're your
        """,
    )
)
