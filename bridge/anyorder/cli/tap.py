"""`anyorder tap CARD`"""

import argparse

from anyorder.cli import produce
from anyorder.cli.board import about_card, answer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    produce.add_arguments(parser)
    parser.add_argument(
        "--ability", type=int, metavar="LINE", help="only the ability on this line of its text"
    )
    parser.add_argument("--x", type=int, metavar="N", help="the X paid in mana, if its cost has one")
    parser.add_argument(
        "--unrestricted", action="store_true", default=None, help="keep abilities that can't be activated now"
    )


def run(arguments: argparse.Namespace) -> int:
    keys = ("ability", "x", "unrestricted")
    given = {key: value for key in keys if (value := getattr(arguments, key)) is not None}
    return answer(arguments, lambda: about_card(arguments, lambda label: {"mana_from": label, **given}))
