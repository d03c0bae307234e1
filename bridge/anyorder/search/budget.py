"""The limits on one search."""

from collections.abc import Sized

from anyorder.limits import enforce

MOST_BOARDS = 20_000
MOST_ARRANGEMENTS = 300_000
MOST_FOUND = 100_000
_ADVICE = "try fewer cards or a lower bound"


def afford_boards(boards: Sized) -> None:
    enforce(len(boards), MOST_BOARDS, f"different boards for sets of one size; {_ADVICE}")


def afford_arrangements(arrangements: Sized) -> None:
    enforce(len(arrangements), MOST_ARRANGEMENTS, f"ways to add cards, for sets of one size; {_ADVICE}")


def afford_finds(number: int) -> None:
    enforce(number, MOST_FOUND, f"sets found; {_ADVICE}")
