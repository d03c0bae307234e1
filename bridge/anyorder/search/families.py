"""The named families of cards that a search can draw from."""

import re
from functools import cache

from anyorder.cards.library import Library, current
from anyorder.model.card import Face, Shown

# family -> text that every member's terms hold, and the pattern that one of its terms fits
_FAMILIES = {
    "mana replacements": ("_mana(", r"replace\((tapped_for|adds)_mana\("),
    "counter replacements": ("(puts(", r"(replace|forbid)\(puts\("),
    "land changers": (
        "(land",
        r"modify\((?!self,).*\b(add|set|clear)\((subtype\(land[,)]|type\(land\))",
    ),
    "attack rules": ("combat(", r"combat\("),
}


def belongs(face: Face, family: str) -> bool:
    pattern = _FAMILIES[family][1]
    return any(re.search(pattern, ability.term) for ability in face.abilities)


def members(family: str) -> tuple[Shown, ...]:
    """The cards, legal in some format, with a line that is understood to be of that kind."""
    return _members(current(), family)


@cache
def _members(library: Library, family: str) -> tuple[Shown, ...]:
    cards = (card for card in library.cards(mentioning=_FAMILIES[family][0]) if card.legal_somewhere)
    faces = (Shown(card, face) for card in cards for face in card.faces if belongs(face, family))
    return tuple({shown.name: shown for shown in faces}.values())
