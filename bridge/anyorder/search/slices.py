"""The few cards of an arrangement on which some lines depend, and all of them that those lines could read."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from anyorder.model.card import Shown
from anyorder.search.additions import Addition
from anyorder.search.bearing import Bearing, Candidate, Line, either


@dataclass(eq=False, slots=True)
class Piece:
    """An addition, with what could draw it into a slice."""

    addition: Addition
    card: Candidate
    lines: Sequence[Line]
    writes: int  # the channels that it may change on other objects
    may_fit: int
    speaks: bool  # these two as for a line
    sweeping: bool


Slice = tuple[Piece, ...]  # in timestamp order


class _Scope(NamedTuple):
    reads: int
    surveys: int
    mates: frozenset[Candidate]


class Slicer:
    """Slices for one purpose: lines that are evaluated, and what is read and surveyed besides."""

    def __init__(self, bearing: Bearing, lines: Sequence[Line], reads: int, surveys: int) -> None:
        self._bearing, self._lines = bearing, lines
        for line in lines:
            reads, surveys = reads | line.reads, surveys | line.surveys
        self._reads, self._surveys = reads, surveys
        self._scopes: dict[Slice, _Scope] = {}

    def around(self, members: Slice, pieces: Slice) -> Slice:
        """The `members`, and every other of the `pieces` that could change them or be counted."""
        while True:
            reads, surveys, mates = self._scopes.get(members) or self._scope(members)
            more = [
                each
                for each in pieces
                if each in members or each.writes & reads or each.may_fit & surveys or each.card in mates
            ]
            if len(more) == len(members):
                return members
            members = tuple(more)

    def likeness(self, members: Slice) -> tuple[Hashable, Slice]:
        """A key that is equal for slices which can stand for each other, and the members in its order."""
        reads = self._scope(members).reads
        all_timed = "granted_layers" in self._bearing.needed  # 613.7a
        looks: dict[Piece, Hashable] = {}
        timed = []
        for each in members:
            lines = [line for line in each.lines if line.writes & reads]
            traits = [trait for trait in each.card.traits if self._bearing.channels[trait] & reads]
            looks[each] = (each.addition.outline, *((line.term, line.lasting) for line in lines), *traits)
            if all_timed or any(line.layered for line in lines):
                timed.append(each)
        order = (*sorted((it for it in members if it not in timed), key=lambda it: repr(looks[it])), *timed)
        cards = [each.card for each in order]
        return tuple((looks[each], *map(cards.index, each.addition.mates)) for each in order), order

    def pared(self, members: Slice) -> list[Addition]:
        """The members without the lines that the slice doesn't read, which may spare it the layers."""
        reads = self._scope(members).reads
        cards = {
            each.card: _only(each.card, [it for it in each.lines if it.writes & reads or it in self._lines])
            for each in members
        }
        return [each.addition.with_cards(cards) for each in members]

    def _scope(self, members: Slice) -> _Scope:
        if members not in self._scopes:
            reads, surveys = self._reads, self._surveys
            waiting = [*self._bearing.lines, *(line for each in members for line in each.lines)]
            while heeded := [line for line in waiting if line.writes & reads]:
                waiting = [line for line in waiting if not line.writes & reads]
                for line in heeded:
                    reads, surveys = reads | line.reads, surveys | line.surveys
            mates = frozenset(mate for each in members for mate in each.addition.mates)
            self._scopes[members] = _Scope(reads, surveys, mates)
        return self._scopes[members]


def _only(card: Candidate, lines: Sequence[Line]) -> Candidate:
    if len(card.shown.card.faces) > 1:
        return card
    kept = {line.term for line in lines}
    face = replace(
        card.shown.face, abilities=tuple(it for it in card.shown.face.abilities if it.term in kept)
    )
    return replace(card, shown=Shown(replace(card.shown.card, faces=(face,)), face))


def piece(addition: Addition) -> Piece:
    lines = addition.lines
    writes = either(line.writes for line in lines if line.acts)
    speaks, sweeping = any(line.speaks for line in lines), any(line.sweeping for line in lines)
    may_fit = addition.card.may_fit if addition.permanent else 0
    return Piece(addition, addition.card, lines, writes, may_fit, speaks, sweeping)
