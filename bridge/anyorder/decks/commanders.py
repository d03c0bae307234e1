"""Which cards lead a deck."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from anyorder.cards.names import fold
from anyorder.decks.listing import Line
from anyorder.model.card import Face

# A list is taken to have a commander if it is this large, or has this many cards only once.
_COMMANDER_DECK, _BRAWL_SINGLES = 98, 30


def marked_commanders(lines: Sequence[Line]) -> list[Line]:
    """Those of the cards marked as commanders that can be."""
    marked = [line for line in lines if line.section == "commander"]
    able = [line for line in marked if _could_lead(line)]
    if len(marked) <= 2:
        return able if _lead_together(able) else []
    # The heading ran on into the deck, where any other legend is just a card.
    if not marked[0].shown:
        return []
    if _are_partners(marked[:2]) and _lead_together(marked[:2]):
        return marked[:2]
    return [line for line in able if _lead_together([line])][:1]


def likely_commanders(lines: Sequence[Line], title: str) -> list[Line]:
    """Most formats have no mark for a commander, and put it apart, or first, or in the deck's name."""
    known = [line for line in lines if line.shown]
    main = [line for line in known if line.section == "main"]
    size, singles = sum(line.copies for line in main), sum(line.copies == 1 for line in main)
    if size < _COMMANDER_DECK and singles < _BRAWL_SINGLES:
        return []
    blocks = [list(block) for _, block in groupby(known, lambda line: (line.block, line.section))]
    for block in reversed(blocks):
        if len(block) <= 2 and block[0].section in ("main", "sideboard") and _lead_together(block):
            return block
    for group in _unmarked_candidates(main, title):
        if _lead_together(group) and _identity(main) <= _identity(group):
            return group
    return []


def _unmarked_candidates(main: Sequence[Line], title: str) -> Iterator[list[Line]]:
    words = set(fold(title).replace(",", " ").split()) - {"the"}
    yield from ([line] for line in main if fold(_front(line).name).split()[0].rstrip(",") in words)
    yield from (list(main[:1]), list(main[:2]))


def _identity(lines: Sequence[Line]) -> set[str]:
    return {color for line in lines if line.shown for color in line.shown.card.color_identity}


def _front(line: Line) -> Face:
    return line.shown.card.faces[0] if line.shown else Face(line.name)


def _could_lead(line: Line) -> bool:
    """903.3, with any planeswalker as in Brawl (903.12c), and a Background (702.124k)."""
    front = _front(line)
    if not line.shown or line.copies != 1 or line.shown.card.melded_cost:
        return False
    return "legendary" in front.supertypes and (_leads_alone(front) or _has_subtype(front, "Background"))


def _leads_alone(front: Face) -> bool:
    return bool(front.power) or "creature" in front.types or "planeswalker" in front.types


def _lead_together(lines: Sequence[Line]) -> bool:
    return all(map(_could_lead, lines)) and any(_leads_alone(_front(line)) for line in lines)


def _are_partners(pair: Sequence[Line]) -> bool:
    """702.124"""
    one, other = map(_front, pair)
    return any(
        (_has_keyword(first, "partner") and _has_keyword(second, "partner"))
        or (_has_keyword(first, "choose_a_background") and _has_subtype(second, "Background"))
        or (_has_keyword(first, "doctors_companion") and _has_subtype(second, "Doctor"))
        for first, second in ((one, other), (other, one))
    )


def _has_keyword(face: Face, keyword: str) -> bool:
    return any(term == f"keyword({keyword})" for _, term in face.abilities)


def _has_subtype(face: Face, subtype: str) -> bool:
    return any(name == subtype for _, name in face.subtypes)
