"""The counters that permanents enter with, and their X (107.3m, 122.6, 614.12)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from anyorder.counters import sight
from anyorder.counters.answer import counters_answer
from anyorder.counters.events import Events, lot
from anyorder.model.answer import Answer
from anyorder.model.question import Arrival, Enter
from anyorder.model.state import State
from anyorder.model.terms import Term, Text, fact
from anyorder.solver import engine
from anyorder.solver.board import solve_board
from anyorder.solver.orderings import export_orderings, solve_orderings

_ENTRY = "questions/enter.lp"
_NUMBERS = ("cast", "x", "spell_copy", "kicked", "devoured", "life_paid", "escaped", "convoked", "impending")


def facts_for(state: State, arrivals: Sequence[Arrival]) -> str:
    board = solve_board(state, [arrival.permanent for arrival in arrivals])
    return "\n".join([board.facts, *(line for arrival in arrivals for line in _arrival_facts(arrival))])


def _arrival_facts(arrival: Arrival) -> Iterator[str]:
    label = Text(arrival.permanent.label)
    given: dict[Term, Any] = {key: getattr(arrival, key) for key in _NUMBERS}
    given["cards_revealed"] = arrival.revealed
    if arrival.kicked_with is not None:
        given |= {("kicked_with", Text(cost)): 1 for cost in arrival.kicked_with}
        given[("complete", "kicked_with")] = 1
        given["kicked"] = len(arrival.kicked_with) if arrival.kicked is None else arrival.kicked
    if arrival.cast_from is not None:
        given |= {("cast_from", arrival.cast_from): 1, ("complete", "cast_from"): 1}
    if arrival.mana_spent is not None:
        spent = {letter.lower(): number for letter, number in arrival.mana_spent.items() if number}
        given["mana_spent"] = sum(spent.values())
        yield from (fact("mana_spent_on", label, *pair) for pair in spent.items())
    yield from (fact("casting_given", label, key, int(n)) for key, n in given.items() if n is not None)
    yield fact("moved_with", label, lot(arrival.with_counters))


def program(state: State, question: Enter) -> str:
    return export_orderings(_ENTRY, facts_for(state, question.arrivals))


def answer(state: State, question: Enter, keys: Sequence[str]) -> Answer:
    keys = keys or question.keys
    events = Events(solve_orderings(_ENTRY, facts_for(state, question.arrivals)), is_last=True)
    labels = [arrival.permanent.label for arrival in question.arrivals]
    numbers = {
        key: {str(label): number for label, number in events.atoms[key]}
        for key in ("trigger_x", "permanent_x", "mana_value")
    }
    return counters_answer(
        state,
        [events],
        [events.ways["each"]],
        {},
        labels,
        keys,
        more_values=numbers,
        more_caveats=_changed_by_counters(state, question.arrivals, events),
        more_text=[line for arrival in question.arrivals for line in _x_text(arrival, numbers, keys)],
    )


def _changed_by_counters(
    state: State, arrivals: Sequence[Arrival], events: Events
) -> Iterator[tuple[Any, ...]]:
    """614.12: counters can change what it is, and so which effects apply next. That is only detected."""
    if not sight.of_board(state, *(arrival.permanent for arrival in arrivals)):
        return
    heaps = {
        label: sorted(gains, key=lambda heap: sum(n for _, n in heap))
        for label, gains in events.ways["each"].items()
    }
    for end in (0, -1):
        laden = [
            replace(one, permanent=replace(one.permanent, counters=dict(heaps[one.permanent.label][end])))
            for one in arrivals
        ]
        after = engine.solve(_ENTRY, facts_for(state, laden), show="bearing_on/2")["bearing_on"]
        for _, source in set(after) ^ set(events.atoms["bearing_on"]):
            why = ("why", source, ("unstated", "whether_it_applies_once_counters_have_changed_the_permanent"))
            yield from ((key, why) for key in ("counters", "order_matters"))


def _x_text(arrival: Arrival, numbers: dict[str, dict[str, int]], keys: Sequence[str]) -> Iterator[str]:
    label = arrival.permanent.label
    if label in numbers["trigger_x"]:
        yield f"X is {numbers['trigger_x'][label]} in the enters trigger of {label} (107.3m)."
    if arrival.x is not None or label in numbers["trigger_x"] or "counters" not in keys:
        own_x, value = numbers["permanent_x"][label], numbers["mana_value"][label]
        yield f"On the battlefield {label} has an X of {own_x} and mana value {value} (107.3m, 202.3e)."
