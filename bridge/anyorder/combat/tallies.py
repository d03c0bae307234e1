"""What a part-made declaration must remember of the creatures already placed: a few saturating counts.

This and `counting` know no Magic. They read the tables as `asp/combat/declaration.lp` does.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple, TypeAlias

from anyorder.combat.tables import Attack, Tables
from anyorder.model.terms import Term

Attacks: TypeAlias = frozenset[Attack]
Counts: TypeAlias = tuple[int, ...]


class Move(NamedTuple):
    """What one choice of one creature does."""

    step: Counts
    score: int
    costs: frozenset[Term]


class _Bound(NamedTuple):
    switch: int | None  # it holds only once the count at this position is above zero
    position: int
    number: int


class Tallies:
    """The counts for declarations that meet the given conditions, each condition as its set of attacks."""

    def __init__(self, tables: Tables, met: Collection[Attacks] = ()) -> None:
        self._tables = tables
        self._index: dict[Attacks, int] = {}
        self._ceilings: list[int] = []
        self._better_low: set[int] = set()
        self._better_high: set[int] = set()
        self._most = self._bounds(tables.at_most, upper=True)
        self._least = self._bounds(tables.at_least, upper=False)
        self._least += [_Bound(None, self._count(attacks, 1, self._better_high), 1) for attacks in met]
        self._scores: dict[Attack, int] = defaultdict(int)
        self._shared: list[int] = []  # requirements that any of several creatures can obey
        for requirement, condition in tables.requirements.items():
            if condition is None or tables.counts[condition] in met:
                self._require(tables.counts[requirement])
        self.start: Counts = (0,) * len(self._ceilings)
        self.scored = bool(self._scores or self._shared)

    def _count(self, attacks: Attacks, ceiling: int, direction: set[int]) -> int:
        index = self._index.setdefault(attacks, len(self._index))
        if index == len(self._ceilings):
            self._ceilings.append(0)
        self._ceilings[index] = max(self._ceilings[index], ceiling)
        direction.add(index)
        return index

    def _bounds(self, rows: Iterable[tuple[Term, Term, int]], upper: bool) -> list[_Bound]:
        bound: dict[tuple[Attacks, int], set[str]] = defaultdict(set)
        for restriction, tally, number in rows:
            bound[self._tables.counts[tally], number] |= self._tables.binds[restriction]
        bounds = []
        for (attacks, number), creatures in bound.items():
            counted = {creature for creature, _ in attacks}
            if not creatures or (upper and len(counted) <= number):
                continue
            switch = None
            if not (upper and counted <= creatures):
                options = self._tables.options
                switched = frozenset((creature, to) for creature in creatures for to in options[creature])
                switch = self._count(switched, 1, self._better_low)
            ceiling, direction = (number + 1, self._better_low) if upper else (number, self._better_high)
            bounds.append(_Bound(switch, self._count(attacks, ceiling, direction), number))
        return bounds

    def _require(self, attacks: Attacks) -> None:
        if len({creature for creature, _ in attacks}) > 1:
            self._shared.append(self._count(attacks, 1, self._better_high))
            return
        for attack in attacks:
            self._scores[attack] += 1

    def move(self, creature: str, defender: str | None) -> Move:
        if defender is None:
            return Move(self.start, 0, frozenset())
        attack = creature, defender
        step = tuple(int(attack in attacks) for attacks in self._index)
        return Move(step, self._scores.get(attack, 0), self._tables.incurs.get(attack, frozenset()))

    def advance(self, counts: Counts, step: Counts) -> Counts | None:
        """The counts after a move, or None if it passes an upper bound."""
        after = tuple(map(min, map(int.__add__, counts, step), self._ceilings))
        for switch, count, most in self._most:
            if after[count] > most and (switch is None or after[switch]):
                return None
        return after

    def closing_score(self, counts: Counts) -> int | None:
        """What the final counts add to the score, or None if they fall short of a lower bound."""
        for switch, count, least in self._least:
            if counts[count] < least and (switch is None or counts[switch]):
                return None
        return sum(counts[count] > 0 for count in self._shared)

    def covers(self, one: Counts, other: Counts) -> bool:
        """Whether every way to go on from `other` is open to `one`, and scores as much."""
        return all(one[count] <= other[count] for count in self._better_low) and all(
            one[count] >= other[count] for count in self._better_high
        )
