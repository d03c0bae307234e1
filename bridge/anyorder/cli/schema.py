"""`anyorder schema`"""

import argparse
import json

from anyorder.scenario.schema import schema


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(arguments: argparse.Namespace) -> int:
    print(json.dumps(schema(), indent=2))
    return 0
