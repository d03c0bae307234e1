"""How many cards of each family the compiler reads, worked out from the library's terms alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from anyorder.model import terms
from anyorder.model.card import Card
from anyorder.oracle.logic import head, parts

CHARACTERISTICS = "type, color and ability statics"
ATTACK_STATICS = "attack statics"
LASTING_ATTACK_RULES = "attack rules that resolve"
SIZES = "power and toughness statics"
LASTING_CHANGES = "type, ability and size effects"
# The family that an unread line falls in, by its channel. A line on any other channel is in none.
FAMILY_OF_CHANNEL = {
    "mana_ability": "mana abilities",
    "mana_event": "mana replacements",
    "mana_trigger": "tapped-for-mana triggers",
    **dict.fromkeys(
        ("type", "supertype", "subtype", "color", "name", "keywords", "abilities"), CHARACTERISTICS
    ),
    "pt": SIZES,
    "counter_event": "counter replacements",
    "entering": "enters with counters",
    "puts_counters": "puts counters",
    "attack": ATTACK_STATICS,
    "goad": ATTACK_STATICS,
    "tap_symbol": "tap symbol rules",
    "all": "unclassified lines",
}
# Where the line is a spell or an ability that resolves.
_ONCE_RESOLVED = {
    ATTACK_STATICS: LASTING_ATTACK_RULES,
    CHARACTERISTICS: LASTING_CHANGES,
    SIZES: LASTING_CHANGES,
}
FAMILIES = tuple(
    dict.fromkeys(
        family
        for static in FAMILY_OF_CHANNEL.values()
        for family in (static, _ONCE_RESOLVED.get(static, static))
    )
)
_MANA_EVENTS = ("tapped_for_mana", "adds_mana", "when")


@dataclass
class Tally:
    read: int = 0  # cards with every line of this family read
    unread: dict[str, list[int]] = field(default_factory=dict)  # face name to its unread lines
    cards: int = 0


def measure(cards: Iterable[Card]) -> dict[str, Tally]:
    tallies = {family: Tally() for family in FAMILIES}
    for card in cards:
        is_read: dict[str, bool] = {}
        for face in card.faces:
            for line, term in face.abilities:
                for family, read in families(terms.read(term)):
                    is_read[family] = is_read.get(family, True) and read
                    if not read and line not in (lines := tallies[family].unread.setdefault(face.name, [])):
                        lines.append(line)
        for family, read in is_read.items():
            tallies[family].cards += 1
            tallies[family].read += read
    return tallies


def families(term: Any, is_static: bool = False) -> Iterator[tuple[str, bool]]:
    """Each family that the term falls in, and whether it is read there."""
    if not isinstance(term, tuple):
        return
    if term[0] in ("static", "activated", "triggered", "spell"):
        is_static = term[0] == "static"
    for channel in [head(term[1])] if term[0] == "unread" else _writes(term):
        if family := FAMILY_OF_CHANNEL.get(channel):
            yield family if is_static else _ONCE_RESOLVED.get(family, family), term[0] != "unread"
    if term[0] == "triggered" and head(term[1]) in _MANA_EVENTS:
        return
    for inner in term[2:] if term[0] == "activated" else term[1:]:
        yield from families(inner, is_static)


def _writes(term: tuple[Any, ...]) -> list[str]:
    """The channels that this one constructor writes, leaving aside the terms inside it."""
    match term:
        case ("add", _, _):
            return ["mana_ability"]
        case ("triggered", event, _) if head(event) in _MANA_EVENTS:
            return ["mana_trigger"]
        case ("replace" | "forbid", event, *_):
            if head(event) == "when":
                event = event[1]
            if head(event) in _MANA_EVENTS:
                return ["mana_event"]
            return ["entering" if head(event) == "enters" else "counter_event"]
        case ("modify" | "define", *_, edit) | ("until", ("as_copy", edit)):
            sized = {"boost": "pt", "base_pt": "pt", "switch_pt": "pt", "goad": "goad"}
            return [sized.get(head(part), "type") for part in parts("both", edit)]
    return {"put": ["puts_counters"], "combat": ["attack"], "as_though": ["tap_symbol"]}.get(term[0], [])
