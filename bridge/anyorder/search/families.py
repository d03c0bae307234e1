"""The named families of cards that a search can draw from."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from anyorder.cards.library import Library, current
from anyorder.model import vocabulary
from anyorder.model.card import Face, Shown
from anyorder.model.vocabulary import Part


class _Family(NamedTuple):
    channels: tuple[str, ...]  # a member has an effect that is read as writing one of these
    mentioning: str  # text that every such effect holds, which spares reading the whole library
    fits: Callable[[Part], bool] = lambda _: True


def _is_about_putting(effect: Part) -> bool:
    return effect.arguments[0].name == "puts"


def _changes_other_lands(effect: Part) -> bool:
    edits = (each for each in effect.walk() if each.name in ("add", "set", "clear"))
    changed = {each.term[1][:2] for each in edits if each.sort == "edit"}
    reaches_others = any(each.place == "filter" and each.term != "self" for each in effect.arguments)
    return reaches_others and not changed.isdisjoint([("subtype", "land"), ("type", "land")])


_FAMILIES = {
    "mana replacements": _Family(("mana_event",), "_mana("),
    "counter replacements": _Family(("counter_event",), "(puts(", _is_about_putting),
    "land changers": _Family(("type", "subtype"), "(land", _changes_other_lands),
    "attack rules": _Family(("attack",), "combat("),
}


def effects(face: Face, family: str) -> list[Part]:
    """Its effects of that kind."""
    channels, _, fits = _FAMILIES[family]
    lines = (term for _, term in face.abilities if vocabulary.use_of(term).writes.intersection(channels))
    parts = (each for term in lines for each in vocabulary.part_of(term).walk() if each.sort == "effect")
    return [each for each in parts if _writes(each).intersection(channels) and fits(each)]


def _writes(effect: Part) -> frozenset[str]:
    """Itself, or by its edit."""
    edits = (each for argument in effect.arguments if argument.place == "edit" for each in _edits(argument))
    return effect.own.writes.union(*(each.own.writes for each in edits))


def _edits(edit: Part) -> list[Part]:
    """Those that it is made of, apart from any in an ability that it gives."""
    return [edit, *(each for inner in edit.arguments if inner.place == "edit" for each in _edits(inner))]


def belongs(face: Face, family: str) -> bool:
    return bool(effects(face, family))


def members(family: str) -> tuple[Shown, ...]:
    """The cards, legal in some format, with a line that is understood to be of that kind."""
    return _members(current(), family)


@cache
def _members(library: Library, family: str) -> tuple[Shown, ...]:
    cards = (card for card in library.cards(mentioning=_FAMILIES[family].mentioning) if card.legal_somewhere)
    faces = (Shown(card, face) for card in cards for face in card.faces if belongs(face, family))
    return tuple({shown.name: shown for shown in faces}.values())
