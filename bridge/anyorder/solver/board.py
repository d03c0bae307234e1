"""Applies the layers once for a state, and hands the result on as facts."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from anyorder import limits
from anyorder.model import terms
from anyorder.model.state import Effect, Permanent, State
from anyorder.solver import linker
from anyorder.solver.engine import Session, parse
from anyorder.solver.facts import state_facts

_ENTRY = "board/layers.lp"
_READS_SIZE = re.compile(r"^text\(.*[(,](?:power|toughness)[,)]", re.MULTILINE)
_BOOSTING = re.compile(r"^text\(.*,boost\(.*\)(?=\.$)", re.MULTILINE)
_REACHES_OTHERS = re.compile(r"static\((?!.*(\(self[,)]|,self\)\)$|,other\)$))")


class Board:
    """`facts` is all that a question needs: the state as given, and what the layers changed."""

    def __init__(self, given: str, *, sizes: bool = False) -> None:
        self._session: Session | None = None
        self.facts = given
        # Layer 7 is the busiest layer and the least often read, so it is applied only on demand.
        if sizes or _READS_SIZE.search(given):
            given += "\nsizes_matter."
            weighed = given
        else:
            weighed = _BOOSTING.sub(lambda found: _without_boosts(found[0]), given)
        kept = linker.link(_ENTRY, weighed)
        if any(statement.names.defines == "continuous" for statement in kept):
            if weighed != given:
                kept = linker.link(_ENTRY, given)
            self._session = Session(linker.render(kept), given)
            self.facts += "".join(f"\n{atom}." for atom in _apply_layers(self._session))

    @cached_property
    def applied(self) -> list[tuple[Any, ...]]:
        """(object, step, time, layer, source, edit) for each edit that was made, in the order made."""
        if self._session is None:
            return []
        rows = parse(self._session.derived("applied", 6))["applied"]
        return sorted(rows, key=lambda row: row[1:3])


@lru_cache(maxsize=1024)
def _without_boosts(line: str) -> str:
    """A line of text as the linker should see it while layer 7 is left out."""
    found = (term for term in terms.subterms(terms.read(line)) if isinstance(term, tuple))
    edits: list[Any] = [term[2] for term in found if term[0] == "modify"]
    return line.replace("modify(", "other(") if all(edit[0] == "boost" for edit in edits) else line


_latest: list[tuple[State, bool, str, Board]] = []


def forget() -> None:
    """Drops the board that is kept between checks, for those who measure."""
    _latest.clear()


def solve_board(
    state: State,
    entering: Sequence[Permanent] = (),
    *,
    resolving: Effect | None = None,
    sizes: bool = False,
    more: str = "",
) -> Board:
    """The board of a state. `sizes` asks for power and toughness even if no card on it reads them.

    `more` are facts of the question that the layers must see too.
    """
    if entering or resolving:
        _afford([*state.permanents, *entering])
        return Board(f"{state_facts(state, entering, resolving)}\n{more}", sizes=sizes)
    # The checks of one scenario come one after another and share their state.
    for known, with_sizes, with_more, board in _latest:
        if known is state and with_sizes >= sizes and with_more == more:
            return board
    _afford(state.permanents)
    board = Board(f"{state_facts(state)}\n{more}", sizes=sizes)
    _latest[:] = [(state, sizes, more, board)]
    return board


def _afford(permanents: Sequence[Permanent]) -> None:
    abilities = (term for each in permanents for _, term in (each.copy_of or each.shown).face.abilities)
    reaching = sum(bool(_REACHES_OTHERS.match(term)) for term in abilities)
    limits.enforce(reaching * len(permanents), limits.REACH, "pairs of a permanent and a static ability")


def _apply_layers(session: Session) -> list[str]:
    step = 0
    session.ground(("base", ()), ("survey", [step]))
    board_size = session.size()
    while len(session.derived("unfinished", 1)) > step:
        trials = [terms.read(atom)[1] for atom in session.derived("trial", 1)]
        trials = [trial for trial in trials if trial[1] == step]
        # Each trial derives a board of its own, as the step does.
        expected = session.size() + board_size * (len(trials) + 1)
        limits.enforce(expected, limits.LAYER_FACTS, "facts in applying the layers")
        if trials:
            session.ground(*(("change", [trial]) for trial in trials))
            session.ground(*(("survey", [trial]) for trial in trials))
        step += 1
        session.ground(("choose", [step]), ("change", [step]))
        session.ground(("survey", [step]))
    session.ground(("finish", [step]))
    results = (("has_gained", 2), ("has_lost", 2), ("left_unsure", 3))
    return [atom for predicate, arity in results for atom in session.derived(predicate, arity)]
