"""Joins rule files into one program, without the statements that could not matter.

It looks only at names. A statement is kept if every name in its positive body is in the facts or
comes from another kept statement, and if its head leads to something shown.
"""

from collections.abc import Iterable
from functools import lru_cache

from anyorder.model.vocabulary import RULES
from anyorder.solver.statements import Statement, names_in_facts, statements

Program = tuple[Statement, ...]


def link(entry: str, facts: str, *, show: str = "", given: Iterable[str] = ()) -> Program:
    """The statements of an entry file that matter for these facts.

    `show` replaces what the file shows by one predicate. The rules for `given` predicates are left out.
    """
    return link_names(entry, names_in_facts(facts), show=show, given=given)


def link_names(entry: str, names: frozenset[str], *, show: str = "", given: Iterable[str] = ()) -> Program:
    """As `link`, for facts with these names in them."""
    return _link(entry, names, show, frozenset(given))


def render(program: Program) -> str:
    return "\n".join(statement.text for statement in program)


@lru_cache(maxsize=512)
def _link(entry: str, present: frozenset[str], show: str, given: frozenset[str]) -> Program:
    chosen = [statement for statement in statements(entry) if statement.text.partition("(")[0] not in given]
    if show:
        chosen = [statement for statement in chosen if not statement.text.startswith("#show")]
        chosen.append(Statement(RULES / entry, f"#show {show}."))
    # Dropping what is of no use takes its names away too, which may stop more from firing.
    while len(fewer := _useful(_able_to_fire(chosen, {"(now", *present}))) < len(chosen):
        chosen = fewer
    return tuple(chosen)


def _able_to_fire(candidates: list[Statement], available: set[str]) -> list[Statement]:
    waiting = candidates
    while True:
        blocked = []
        for statement in waiting:
            if (
                statement.needs_first <= available
                and statement.names.needs <= available
                and not any(map(available.isdisjoint, statement.names.needs_one))
            ):
                available |= statement.names.gives
            else:
                blocked.append(statement)
        if len(blocked) == len(waiting):
            dead = set(map(id, blocked))
            return [statement for statement in candidates if id(statement) not in dead]
        waiting = blocked


def _useful(candidates: list[Statement]) -> list[Statement]:
    uses: dict[str | None, set[str]] = {}
    for statement in candidates:
        uses.setdefault(statement.names.defines, set()).update(statement.names.uses)
    wanted: set[str | None] = {None}
    frontier = uses.get(None, set())
    while frontier:
        wanted |= frontier
        frontier = {name for user in frontier for name in uses.get(user, ())} - wanted
    return [statement for statement in candidates if statement.names.defines in wanted]
