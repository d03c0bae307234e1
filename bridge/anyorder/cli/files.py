"""Scenario files as named on the command line."""

import sys

from anyorder.api.scenarios import Scenario, load, loads
from anyorder.limits import FILE_BYTES


def file_label(file: str) -> str:
    return "<stdin>" if file == "-" else file


def read_scenarios(file: str) -> list[Scenario]:
    if file == "-":
        return loads(sys.stdin.buffer.read(FILE_BYTES + 1), file=file_label(file), strict=False)
    return load(file, strict=False)
