"""What activating a permanent's mana ability can add (106.12, 605, 616.1)."""

from collections.abc import Sequence
from typing import Any

from anyorder.model.answer import Answer
from anyorder.model.mana import letters
from anyorder.model.question import ManaFrom
from anyorder.model.state import State
from anyorder.model.terms import Text, fact
from anyorder.questions.caveats import card_of, caveats
from anyorder.questions.mana_witnesses import Derivations, Pool, Run, by_amount
from anyorder.report.mana import mana_from_graphs, mana_from_text
from anyorder.solver.board import solve_board
from anyorder.solver.orderings import export_orderings, solve_orderings

_ENTRY = "questions/mana_from.lp"


def facts_for(state: State, question: ManaFrom) -> str:
    facts = [solve_board(state).facts, fact("activates", Text(question.permanent))]
    if question.tap is not None:
        facts.append(fact("wants_tap", "true" if question.tap else "false"))
    if question.line is not None:
        facts.append(fact("wants_line", question.line))
    if question.x is not None:
        facts.append(fact("wants_x", question.x))
    return "\n".join(facts)


def program(state: State, question: ManaFrom) -> str:
    return export_orderings(_ENTRY, facts_for(state, question))


def answer(state: State, question: ManaFrom, keys: Sequence[str]) -> Answer:
    board = solve_board(state)
    orderings = solve_orderings(_ENTRY, facts_for(state, question))
    atoms = orderings.atoms
    unread, notes = caveats(state, atoms, keys)
    notes += tuple(
        f"{card} says how its mana may be spent, or what spending it does (106.6)."
        for card in dict.fromkeys(card_of(source) for (source,) in atoms["restricted"])
    )
    derivations = Derivations(orderings)
    counted = [orderings.of(use, pool) for use, pool in atoms["activation"]]
    witnesses = _witnesses(derivations)
    found: dict[str, Any] = {
        "pools": [letters(pool[1:]) for pool in witnesses],
        "triggers": sorted({_card_with(state, trigger[2]) for _, _, trigger in atoms["fires"]}),
        "order_matters": any(ordering.order_matters for ordering in counted),
        "ways": sum(ordering.ways for ordering in counted),
    }
    values = {key: found[key] for key in keys or question.keys}
    values["witnesses"] = {
        letters(pool[1:]): {**run.data(), "triggers": [extra.data() for extra in extras]}
        for pool, (run, *extras) in witnesses.items()
    }
    if orderings.walked:
        values["method"] = "walker"
    return Answer(
        values,
        unread,
        notes,
        lambda: mana_from_text(question.permanent, found, witnesses, derivations, board),
        lambda: mana_from_graphs(derivations),
    )


def _card_with(state: State, source: Any) -> str:
    """A granted ability goes by the permanent that has it, not the card that gave it."""
    _, holder, (kind, *_) = source
    if kind != "granted":
        return card_of(source)
    return next(((p.copy_of or p.shown).name for p in state.permanents if p.label == holder), card_of(source))


def _witnesses(derivations: Derivations) -> dict[Pool, list[Run]]:
    """For each total, the activation's run and then those of its triggered mana abilities."""
    atoms = derivations.orderings.atoms
    starts: dict[tuple[Any, Any], Pool] = {}
    for use, start in atoms["activation"]:
        for final in derivations.orderings.of(use, start).witnesses:
            starts.setdefault((use, final), start)
    additions = {}
    places: dict[tuple[Any, Pool], int] = {}
    for use, final, place, trigger, start, added, before, after in atoms["adds_to"]:
        additions[use, final, place, after] = (trigger, start, added, before)
        places[use, final] = max(place, places.get((use, final), 0))
    witnesses = {}
    for use, final, total in sorted(atoms["total"], key=lambda row: by_amount(row[2])):
        if total not in witnesses:
            extras, pool = [], total
            for place in range(places.get((use, final), 0), 0, -1):
                trigger, start, added, pool = additions[use, final, place, pool]
                extras.append(derivations.run(trigger, start, added))
            start = starts[use, final]
            witnesses[total] = [
                derivations.run(use, start, final, derivations.lender_for(use, start)),
                *extras[::-1],
            ]
    return witnesses
