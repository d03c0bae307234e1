"""Collects `*.anyorder.yaml` files, one test for each check.

Pytest imports this at the start of every run, so the rest of the package is imported only once such a
file turns up.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from anyorder.api.scenarios import Scenario

_SUFFIXES = (".anyorder.yaml", ".anyorder.yml", ".anyorder.json")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "ScenarioFile | None":
    return ScenarioFile.from_parent(parent, path=file_path) if file_path.name.endswith(_SUFFIXES) else None


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator["CheckItem"]:
        from anyorder.api.scenarios import load
        from anyorder.report.terminal import safe

        seen: Counter[str] = Counter()
        for scenario in load(self.path, strict=False):
            title = safe(scenario.name or "scenario").replace("::", ":")
            seen[title] += 1
            if seen[title] > 1:
                title += f" ({seen[title]})"
            if scenario.error is not None:
                yield CheckItem.from_parent(self, name=title, scenario=scenario, number=None)
            for number, question in enumerate(scenario.questions, 1):
                name = f"{title}[{number}-{question}]"
                yield CheckItem.from_parent(self, name=name, scenario=scenario, number=number)


class CheckItem(pytest.Item):
    """A check, or a scenario that can't be read. An incomplete answer fails: it confirms nothing."""

    def __init__(self, *, scenario: "Scenario", number: int | None, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._scenario = scenario
        self._number = number

    def runtest(self) -> None:
        from anyorder.report.text import failure_text

        result = self._scenario.check()[0] if self._number is None else self._scenario.run(self._number)
        if not result.ok:
            pytest.fail(failure_text(result), pytrace=False)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return super().repr_failure(excinfo, style or "short")

    def reportinfo(self) -> tuple[Path, int, str]:
        where = self._scenario._model.checks[self._number - 1].where if self._number else ""
        line = where.rpartition(":")[2]
        return self.path, int(line) - 1 if line.isdecimal() else 0, self.name
