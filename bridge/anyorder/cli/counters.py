"""`anyorder counters CARD (--enter | --put COUNTERS)`"""

import argparse
import re

from anyorder.cli.board import (
    FILE,
    Document,
    about_card,
    add_board_arguments,
    answer,
    as_mapping,
    board_document,
)
from anyorder.model.errors import InputError

_COUNTERS = re.compile(r"(?:(\d+)x?\s+)?([^\d\s].*?)(?:\s+counters?)?")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("card", metavar="CARD", help="the permanent of yours that gets the counters")
    parser.add_argument("--enter", action="store_true", help="it enters the battlefield")
    parser.add_argument(
        "--put",
        action="append",
        default=[],
        metavar="COUNTERS",
        help='counters put on it, such as "2 +1/+1" or "1 flying, 2 stun"; repeat it for one instruction '
        "after another. With --enter, counters that the effect moving it adds",
    )
    parser.add_argument("--x", type=int, metavar="N", help="with --enter: the X it was cast with")
    parser.add_argument("--by", choices=("you", "opponent"), help="who puts the counters (you)")
    parser.add_argument(
        "--cause", choices=("effect", "cost", "combat_damage", "turn_based"), help="what puts them (effect)"
    )
    add_board_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    return answer(arguments, lambda: _entering(arguments) if arguments.enter else _putting(arguments))


def _entering(arguments: argparse.Namespace) -> Document:
    if arguments.by or arguments.cause:
        raise InputError(f"{FILE}: --by and --cause are for a permanent already there, not for --enter")
    arrival = as_mapping(arguments.card)
    if arguments.x is not None:
        arrival["x"] = arguments.x
    if arguments.put:
        arrival["with_counters"] = read_counters(",".join(arguments.put))
    return {**board_document(arguments)[0], "name": arguments.card, "checks": [{"enter": [arrival]}]}


def _putting(arguments: argparse.Namespace) -> Document:
    if not arguments.put:
        raise InputError(f'{FILE}: say what happens, with --enter or with --put "2 +1/+1"')
    if arguments.x is not None:
        raise InputError(f"{FILE}: --x needs --enter")
    given = {key: value for key in ("by", "cause") if (value := getattr(arguments, key))}
    instructions = [{"counters": read_counters(text), **given} for text in arguments.put]
    return about_card(
        arguments, lambda label: {"put_counters": [{"to": label, **each} for each in instructions]}
    )


def read_counters(text: str) -> dict[str, int]:
    counters: dict[str, int] = {}
    for part in text.split(","):
        if not (found := _COUNTERS.fullmatch(part.strip())):
            raise InputError(f'{FILE}: cannot read --put "{text}"; write a number and a kind: "2 +1/+1"')
        counters[found[2]] = counters.get(found[2], 0) + int(found[1] or 1)
    return counters
