"""`anyorder produce CARD`"""

import argparse

from anyorder.cli.board import about_card, add_board_arguments, answer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("card", metavar="CARD", help="the permanent, which is put on your battlefield")
    add_board_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    return answer(arguments, lambda: about_card(arguments, lambda label: {"could_produce": label}))
