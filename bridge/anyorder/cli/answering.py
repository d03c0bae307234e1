"""What the commands that answer checks share: running them against the clock, and `--json`."""

import argparse
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from anyorder.checking import error_result, exit_code, run_check
from anyorder.limits import Deadline
from anyorder.model.answer import Graph, Result
from anyorder.model.errors import AnyorderError
from anyorder.model.question import Scenario
from anyorder.report.data import report_data
from anyorder.report.text import print_answer
from anyorder.scenario.load import Unreadable

T = TypeVar("T")


class Explained(NamedTuple):
    """A result with its text and diagrams worked out, since that takes time too."""

    result: Result
    lines: Sequence[str] = ()
    graphs: Sequence[Graph] = ()


class Runner:
    """Once time is up, every check that is left gives an error that says so."""

    def __init__(self, timeout: float | None, *, text: bool, graphs: bool = False) -> None:
        self._deadline = None if timeout is None else Deadline(timeout)
        self._text = text
        self._graphs = graphs

    def load(
        self, file: str, read: Callable[[], Sequence[Scenario | Unreadable]]
    ) -> Sequence[Scenario | Unreadable]:
        try:
            return self._timed(read)
        except AnyorderError as error:
            message = str(error)
            return [Unreadable(file, None, message if message.startswith(file) else f"{file}: {message}")]

    def run(self, scenario: Scenario | Unreadable) -> Iterator[Explained]:
        if isinstance(scenario, Unreadable):
            yield Explained(Result(scenario.file, scenario.name, None, None, "error", None, scenario.message))
            return
        for number in range(1, len(scenario.checks) + 1):
            try:
                yield self._timed(partial(self._explain, scenario, number))
            except AnyorderError as error:
                yield Explained(error_result(scenario, number, str(error)))

    def _explain(self, scenario: Scenario, number: int) -> Explained:
        result = run_check(scenario, number)
        if not (answer := result.answer):
            return Explained(result)
        return Explained(result, answer.text() if self._text else (), answer.graphs() if self._graphs else ())

    def _timed(self, work: Callable[[], T]) -> T:
        return self._deadline.run(work) if self._deadline else work()


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the results as one JSON object")


def print_json(results: Iterable[Result]) -> None:
    print(json.dumps(report_data(results), indent=2))


def answer_one(
    arguments: argparse.Namespace, file: str, read: Callable[[], Sequence[Scenario | Unreadable]]
) -> int:
    """Prints the answer of a one-line command, and gives its exit code."""
    runner = Runner(arguments.timeout, text=not arguments.json)
    explained = [each for scenario in runner.load(file, read) for each in runner.run(scenario)]
    results = [each.result for each in explained]
    if arguments.json:
        print_json(results)
    else:
        for each in explained:
            print_answer(each.result, each.lines)
    return exit_code(results)
