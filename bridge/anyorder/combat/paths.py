"""Chooses between clingo and the counting path, which answer alike."""

from collections.abc import Iterator
from typing import Protocol

from anyorder.combat.definition import Solved
from anyorder.combat.tables import Declaration, Distance, Tables

# Clingo lists what it counts, so it takes boards with up to this many declarations to try.
MOST_FOR_CLINGO = 5_000


class Legal(Protocol):
    """The legal declarations of one board."""

    method: str

    def count(self) -> int: ...

    def choices(self) -> set[tuple[str, str | None]]:
        """Each creature with each thing that it attacks in some of them; None is staying home."""

    def declarations(self) -> Iterator[Declaration]: ...

    def nearest(self, distance: Distance) -> Declaration:
        """One whose choices add up to the least distance."""

    def better(self, declared: Declaration) -> Declaration | None:
        """The best rival of a declaration that breaks no restriction, if one obeys more requirements."""


def legal_declarations(tables: Tables) -> Legal:
    if tables.candidates <= MOST_FOR_CLINGO:
        return Solved(tables)
    from anyorder.combat.counting import Counted

    return Counted(tables)
