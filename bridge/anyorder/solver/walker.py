"""The runs of a graph too large for clingo to ground, over the steps that the rules derive. It knows no Magic.

It works level by level, one level for each effect applied, and holds each event's sets of effects left as an array.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from anyorder.limits import ORDERING_STATES
from anyorder.model.errors import LimitError
from anyorder.model.terms import Term
from anyorder.solver.runs import Steps, Summary

Array = NDArray[Any]
# event -> the sets of effects left with which it is reached, sorted
Level = dict[Term, Array]

_TOO_MANY = f"the orders of these effects pass the limit of {ORDERING_STATES:,} ordering states"


class Walker:
    def __init__(
        self,
        start: Term,
        copies: Mapping[Term, int],
        derive: Callable[[Sequence[Term]], Steps],
        room: int = ORDERING_STATES,
    ):
        """`derive` gives a table with the steps of the events it is asked about, and of all asked before.

        `room` is the most states that it may visit.
        """
        if prod(number + 1 for number in copies.values()) > 2**62:
            raise LimitError(_TOO_MANY)
        self._slots: dict[Term, tuple[int, int]] = {}
        stride = 1
        for kind, number in copies.items():
            self._slots[kind] = (stride, number + 1)
            stride *= number + 1
        self._levels: list[Level] = []
        level: Level = {start: np.array([stride - 1], dtype=np.int64)}
        self.states = 0
        while level:
            self._steps = derive(list(level))
            self._levels.append(level)
            level = self._next(level, room - self.states)
            self.states += sum(map(len, level.values()))

    def _moves(self, event: Term, left: Array) -> Iterator[tuple[Term, Array, Array, Array]]:
        """For each class that can apply: at which positions, with how many copies, leaving which effects."""
        for kind in self._steps.get(event, {}):
            if kind in self._slots:
                stride, base = self._slots[kind]
                copies = left // stride % base
                (positions,) = copies.nonzero()
                if len(positions):
                    yield kind, positions, copies[positions], left[positions] - stride

    def _next(self, level: Level, room: int) -> Level:
        arriving: dict[Term, list[Array]] = {}
        for event, left in level.items():
            for kind, _, _, remaining in self._moves(event, left):
                for after in self._steps[event][kind]:
                    arriving.setdefault(after, []).append(remaining)
        following = {}
        for event, parts in arriving.items():
            merged = np.sort(np.concatenate(parts))
            following[event] = merged[np.concatenate(([True], merged[1:] != merged[:-1]))]
            room -= len(following[event])
            if room < 0:
                raise LimitError(_TOO_MANY)
        return following

    def summary(self) -> Summary:
        ends: dict[Term, tuple[int, int]] = {}
        bits: dict[Term, int] = {}
        order_matters = False
        below: Level = {}
        ways_below: dict[Term, Array] = {}
        finals_below: dict[Term, Array] = {}
        growth = sum(base - 1 for _, base in self._slots.values()) * max(
            (len(afters) for row in self._steps.values() for afters in row.values()), default=1
        )
        for depth in reversed(range(len(self._levels))):
            # Machine words while they are sure to be enough, and Python's integers after that.
            most = max((int(counts.max()) for counts in ways_below.values()), default=1)
            count_type = np.int64 if most * growth < 2**63 else object
            set_type = np.int64 if len(bits) + len(self._levels[depth]) < 63 else object
            ways_below = {event: counts.astype(count_type) for event, counts in ways_below.items()}
            finals_below = {event: sets.astype(set_type) for event, sets in finals_below.items()}
            ways, finals = {}, {}
            for event, left in self._levels[depth].items():
                counts = np.zeros(len(left), dtype=count_type)
                reachable = np.zeros(len(left), dtype=set_type)
                for kind, positions, copies, remaining in self._moves(event, left):
                    by_this_class = np.zeros(len(positions), dtype=set_type)
                    for after in self._steps[event][kind]:
                        found = np.searchsorted(below[after], remaining)
                        counts[positions] += ways_below[after][found] * copies.astype(count_type)
                        if not order_matters:
                            by_this_class |= finals_below[after][found]
                    if not order_matters:
                        earlier = reachable[positions]
                        order_matters = bool(((earlier != 0) & (earlier != by_this_class)).any())
                        reachable[positions] |= by_this_class
                (stopped,) = (counts == 0).nonzero()
                if len(stopped):
                    ends[event] = (depth, int(left[stopped[0]]))
                    counts[stopped] = 1
                    if not order_matters:
                        reachable[stopped] = 1 << bits.setdefault(event, len(bits))
                ways[event], finals[event] = counts, reachable
            below, ways_below = self._levels[depth], ways
            finals_below = {} if order_matters else finals
        (total,) = ways_below.values()
        sources = self._sources()
        paths = {event: self._path(sources, event, *place) for event, place in ends.items()}
        return Summary(int(total[0]), order_matters, paths)

    def _sources(self) -> dict[Term, list[tuple[Term, Term]]]:
        sources: dict[Term, list[tuple[Term, Term]]] = {}
        for before, row in self._steps.items():
            for kind in self._slots.keys() & row.keys():
                for after in row[kind]:
                    sources.setdefault(after, []).append((before, kind))
        return {after: sorted(pairs, key=repr) for after, pairs in sources.items()}

    def _path(
        self, sources: Mapping[Term, list[tuple[Term, Term]]], event: Term, depth: int, left: int
    ) -> list[tuple[Term, Term]]:
        path = []
        for level in reversed(self._levels[:depth]):
            for before, kind in sources[event]:
                stride, base = self._slots[kind]
                if (
                    before in level
                    and left // stride % base < base - 1
                    and _holds(level[before], left + stride)
                ):
                    path.append((kind, event))
                    event, left = before, left + stride
                    break
        return path[::-1]


def _holds(ordered: Array, number: int) -> bool:
    position = int(np.searchsorted(ordered, number))
    return position < len(ordered) and bool(ordered[position] == number)
