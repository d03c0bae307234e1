"""Scenario files as named on the command line."""

import sys

from anyorder.model.question import Scenario
from anyorder.scenario.load import Unreadable, load_file, load_text


def file_label(file: str) -> str:
    return "<stdin>" if file == "-" else file


def read_scenarios(file: str) -> list[Scenario | Unreadable]:
    return load_text(sys.stdin.read(), file_label(file)) if file == "-" else load_file(file)
