"""How far a term can see counters. It decides only how many boards an instruction is solved on.

Solving on every combination of earlier outcomes is always right. This finds the cases where fewer will do.
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import Any

from anyorder.model import terms
from anyorder.model.state import Effect, Permanent, State
from anyorder.model.terms import Term


class Sight(IntEnum):
    NONE = 0
    OWN = 1  # what happens to a recipient depends on its own counters
    ALL = 2  # or on those of others


# Terms that look at the counters of the thing they are applied to.
_OWN = frozenset(("counter", "gained", "modified", "counters", "as_many_again", "one_of_each_kind", "only"))
# Counters change these, and so do effects that read counters elsewhere.
_DERIVED = frozenset(("power", "toughness", "keyword"))
# Terms through which one thing is judged by itself alone.
_POINTWISE = frozenset(
    ("put", "any_of", "pile", "both", "either", "non", "has_stat", "plus", "minus", "times")
)
# Edits that change nothing but what is in _DERIVED, or abilities that are not static.
_QUIET_EDITS = frozenset(
    ("boost", "base_pt", "switch_pt", "keyword", "activated", "triggered", "inert", "goad")
)
_QUIET_EFFECTS = frozenset(("combat", "as_though", "other", "define"))
_RIDERS = frozenset(("add", "remove", "grant", "never"))


def _name(term: Any) -> str:
    name = term[0] if isinstance(term, tuple) else term
    return name if type(name) is str else ""


def of_term(term: Any) -> Sight:
    name = _name(term)
    if name in _DERIVED or name in ("moved", "counters_of"):
        return Sight.ALL
    if name == "removal":
        return max(Sight.OWN, *map(of_term, term[2:]))
    if name in _OWN:
        return Sight.OWN
    inner = max(map(of_term, term[1:]), default=Sight.NONE) if isinstance(term, tuple) else Sight.NONE
    is_pointwise = name in _POINTWISE or (name == "of" and term[1] == "it")
    return inner if is_pointwise or not inner else Sight.ALL


def of_board(state: State, *others: Permanent) -> Sight:
    """Whether counters could change which effects replace counters, or which things an instruction means."""
    holders: list[Permanent | Effect] = [*state.permanents, *others, *state.effects]
    shown = [(isinstance(one, Permanent) and one.copy_of) or one.shown for one in holders]
    shown += [card for player in state.players for card in (*player.graveyard, *player.exile)]
    written = {ability.term for card in shown for ability in card.face.abilities}
    return max(
        (sight for text in written for sight in _sights(terms.read(text), bool(state.effects))),
        default=Sight.NONE,
    )


def _sights(ability: Term, with_lasting: bool) -> Iterator[Sight]:
    for term in terms.subterms(ability):
        if not isinstance(term, tuple):
            continue
        if term[0] == "keyword" and term[1] == "impending":
            yield Sight.ALL
        elif (term[0] == "static" or (term[0] == "until" and with_lasting)) and not _is_quiet(term[-1]):
            yield of_term(_without_edits(term))


def _without_edits(term: Any) -> Any:
    """What an ability reads, without the keywords that it gives or takes, or the counters that it gives."""
    if not isinstance(term, tuple):
        return term
    if term[0] in _RIDERS or term[0] == "with":
        return "nothing"
    return (term[0], *map(_without_edits, term[1:]))


def _is_quiet(term: Any) -> bool:
    name = _name(term)
    if name == "both":
        return all(map(_is_quiet, term[1:]))
    if name == "modify" or name in _RIDERS:
        return _is_quiet(term[-1])
    if name == "unread":
        return term[1] in ("pt", "keywords", "attack", "goad", "mana_ability", "mana_event", "mana_trigger")
    return name in _QUIET_EDITS or name in _QUIET_EFFECTS
