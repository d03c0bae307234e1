"""Counters by brute force: every effect is tried in every position, with nothing merged or shared."""

from collections import Counter
from itertools import product
from typing import NamedTuple

CHANGES = {
    "plus one": lambda number: number + 1,
    "plus two": lambda number: number + 2,
    "minus one": lambda number: number - 1,
    "twice": lambda number: number * 2,
    "three times": lambda number: number * 3,
    "half down": lambda number: number // 2,
    "half up": lambda number: (number + 1) // 2,
}


class Thing(NamedTuple):
    label: str
    sort: str  # creature, artifact or player
    side: str  # the player that it is, or that controls it


class Rule(NamedTuple):
    """A replacement effect, or a prohibition if it has no change."""

    side: str
    change: str | None
    kind: str | None  # None for every kind
    reach: str  # "your creatures", "permanents", "yourself" or "everything"
    putter: str  # "anyone", "you", "an opponent" or "an effect"

    def reaches(self, thing):
        return {
            "your creatures": thing.sort == "creature" and thing.side == self.side,
            "permanents": thing.sort != "player",
            "yourself": thing.sort == "player" and thing.side == self.side,
            "everything": True,
        }[self.reach]

    def results(self, thing, by, cause, counters):
        """The events that it can make of this one. There are none if it doesn't apply."""
        named = [kind for kind in counters if self.kind in (None, kind)]
        fits = {"you": by == self.side, "an opponent": by != self.side, "an effect": cause == "effect"}
        if not (self.change and named and self.reaches(thing) and fits.get(self.putter, True)):
            return []
        return [counters | {kind: CHANGES[self.change](counters[kind]) for kind in named}]


class EntersWith(NamedTuple):
    options: tuple  # of kind -> number

    def results(self, thing, by, cause, counters):
        return [dict(Counter(counters) + Counter(option)) for option in self.options]


def allowed(rules, thing, counters):
    bans = [rule.kind for rule in rules if rule.change is None and rule.reaches(thing)]
    return {kind: number for kind, number in counters.items() if None not in bans and kind not in bans}


def runs(effects, thing, by, cause, counters):
    """How many runs end in each set of counters, and whether the order matters anywhere on the way."""
    counters = {kind: number for kind, number in counters.items() if number > 0}
    ends, by_effect, matters = Counter(), set(), False
    for position, effect in enumerate(effects):
        these = Counter()
        for after in effect.results(thing, by, cause, counters):
            later, later_matters = runs(
                effects[:position] + effects[position + 1 :], thing, by, "effect", after
            )
            these += later
            matters |= later_matters
        if these:
            by_effect.add(frozenset(these))
            ends += these
    return ends or Counter([frozenset(counters.items())]), matters or len(by_effect) > 1


def play(rules, instructions):
    """Every whole game state that can result, with its number of runs, and whether the order matters.

    An instruction takes the counters on each thing and gives (thing, by, cause, counters) for each event.
    """
    states, matters = Counter([frozenset()]), False
    for instruction in instructions:
        following = Counter()
        for state, ways in states.items():
            tables = []
            for thing, by, cause, counters in instruction(dict(state)):
                ends, here = runs(rules, thing, by, cause, allowed(rules, thing, counters))
                tables.append([(thing.label, end, count) for end, count in ends.items()])
                matters |= here
            for picks in product(*tables):
                after, count = Counter(dict(state)), ways
                for label, end, times in picks:
                    after.update({(label, kind): number for kind, number in end})
                    count *= times
                following[frozenset(after.items())] += count
        states = following
    return states, matters
