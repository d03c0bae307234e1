"""`anyorder import FILE`"""

import argparse
import sys

from anyorder import limits
from anyorder.cli.files import file_label
from anyorder.forge.convert import convert
from anyorder.report.terminal import complain
from anyorder.scenario.dump import dump
from anyorder.textfiles import plain_text, read_text

INCOMPLETE = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a .pzl puzzle or a game-state dump; - reads standard input"
    )


def run(arguments: argparse.Namespace) -> int:
    file = file_label(arguments.file)
    text = (
        plain_text(sys.stdin.buffer.read(limits.FILE_BYTES + 1), file)
        if arguments.file == "-"
        else read_text(file)
    )
    document, omissions = convert(text, file)
    unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    print(dump(document, allow_unicode=unicode), end="")
    for line, what, matters in omissions:
        complain(f"{file}:{line}: {'warning, as it could matter' if matters else 'note'}: left out {what}")
    return INCOMPLETE if any(omission.matters for omission in omissions) else 0
