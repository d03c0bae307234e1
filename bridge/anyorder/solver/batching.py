"""Runs many tasks so that their solves are made together, since most of a small solve is reading the rules.

A task that needs a solve is stopped, and runs again from its start once that is made. So a task must do
nothing but work out its result.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from contextvars import ContextVar
from itertools import islice
from typing import Any, TypeVar

from anyorder.model.errors import LimitError

T = TypeVar("T")
R = TypeVar("R")

_TASKS = 200  # at a time
_ROUNDS = 4  # a task's later solves are its own
_FEWEST = 8  # solves of one kind, below which rewriting the rules costs more than it saves
_LONGEST = 40_000  # characters of facts, past which the rules are the lesser part of the work

# A function from many texts of facts to their results, and the arguments that it takes first.
_Solver = tuple[Callable[..., Sequence[Any]], tuple[Hashable, ...]]


class _PostponedError(Exception):
    pass


class _Batch:
    def __init__(self) -> None:
        self.results: dict[tuple[_Solver, str], Any] = {}
        self.wanted: dict[_Solver, dict[str, None]] = defaultdict(dict)
        self.rounds = 0

    def solve(self) -> None:
        for solver, texts in self.wanted.items():
            results: Sequence[Any] = [None] * len(texts)
            if len(texts) >= _FEWEST:
                function, arguments = solver
                # A limit is for one solve, so each is left to meet it alone.
                with suppress(LimitError, MemoryError):
                    results = function(*arguments, list(texts))
            self.results.update(((solver, text), it) for text, it in zip(texts, results, strict=True))
        self.wanted.clear()
        self.rounds += 1


_current: ContextVar[_Batch | None] = ContextVar("batch", default=None)


def shared(function: Callable[..., Sequence[R]], *arguments: Hashable, facts: str) -> R | None:
    """What `function(*arguments, [facts, ...])` gives for these facts, or None to solve them alone."""
    batch = _current.get()
    if batch is None or len(facts) > _LONGEST:
        return None
    solver = (function, arguments)
    if (solver, facts) not in batch.results and batch.rounds < _ROUNDS:
        batch.wanted[solver][facts] = None
        raise _PostponedError
    return batch.results.get((solver, facts))


def together(task: Callable[[T], R], inputs: Iterable[T]) -> Iterator[R]:
    """As `map`."""
    inputs = iter(inputs)
    while some := list(islice(inputs, _TASKS)):
        yield from _run(task, some)


def _run(task: Callable[[T], R], inputs: Sequence[T]) -> list[R]:
    batch = _Batch()
    done: dict[int, R] = {}
    token = _current.set(batch if len(inputs) >= _FEWEST else None)
    try:
        while len(done) < len(inputs):
            for place, each in enumerate(inputs):
                if place not in done:
                    try:
                        done[place] = task(each)
                    except _PostponedError:
                        continue
            batch.solve()
    finally:
        _current.reset(token)
    return [done[place] for place in range(len(inputs))]
