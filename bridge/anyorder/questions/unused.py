"""Notes for the keys of a scenario that no card reads, so that none is ignored in silence."""

from collections.abc import Iterable, Iterator

from anyorder.model import vocabulary
from anyorder.model.card import Shown
from anyorder.model.state import Choices, Effect, Permanent, State

# How a term spells a key of `chosen`, where that is not `chosen(key)`.
_SPELLINGS = {
    "colors": ("chosen(color)",),
    "players": ("chosen(player)",),
    "mode": ("mode(",),
    "direction": ("off_side",),
}


def notes(state: State) -> Iterator[str]:
    for permanent in state.permanents:
        yield from _worded(permanent.label, _of_permanent(state, permanent))
    for effect in state.effects:
        yield from _worded(f"the effect of {effect.shown.name}", _of_effect(effect))


def _worded(holder: str, keys: Iterable[str]) -> Iterator[str]:
    return (f"`{key}` on {holder} has no bearing: no ability that a question reads uses it." for key in keys)


def _terms(cards: Iterable[Shown | None]) -> list[str]:
    return [term for card in cards if card for face in card.card.faces for _, term in face.abilities]


def _reads(terms: Iterable[str], *keys: str) -> bool:
    return any(not vocabulary.use_of(term).reads.isdisjoint(keys) for term in terms)


def _in_doubt(terms: Iterable[str]) -> bool:
    """A line that is not understood may use any key, and causes doubt where it matters."""
    return any(vocabulary.unread_in(term) for term in terms)


def _of_permanent(state: State, permanent: Permanent) -> Iterator[str]:
    own = {"level": permanent.level_given, "solved": permanent.solved}
    # Other cards may look at these.
    shared = {
        "damage": permanent.damage,
        "activated_this_turn": permanent.activated_this_turn,
        "exiled": permanent.exiled,
    }
    if not (permanent.chosen or any(own.values()) or any(shared.values())):
        return
    terms = _terms((permanent.shown, permanent.copy_of, *permanent.copied_through))
    yield from (key for key, given in own.items() if given and not _reads(terms, key))
    if _in_doubt(terms):
        return
    holders: list[Permanent | Effect] = [*state.permanents, *state.effects]
    board = _terms([*(each.shown for each in holders), *(each.copy_of for each in state.permanents)])
    for key, given in shared.items():
        if given and not _reads(board, key, *["exile"] * (key == "exiled")):
            yield key
    if not permanent.commander:  # 903.4b: its color identity may hold a choice
        yield from _unchosen(permanent.chosen, terms)


def _of_effect(effect: Effect) -> Iterator[str]:
    terms = _terms([effect.shown])
    leaves_effect = any("until(" in term for term in terms)  # if not, the rules say so of the whole entry
    if _in_doubt(terms) or not leaves_effect:
        return
    given = {"x": effect.x is not None, "targets": effect.targets, "remaining": effect.remaining is not None}
    yield from (key for key in given if given[key] and not _reads(terms, key))
    yield from _unchosen(effect.chosen, terms)


def _unchosen(chosen: Choices, terms: list[str]) -> Iterator[str]:
    for key in chosen:
        if not any(word in term for word in _SPELLINGS.get(key, (f"chosen({key})",)) for term in terms):
            yield f"chosen: {key}"
