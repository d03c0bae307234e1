"""`anyorder import FILE`"""

import argparse
import sys
from typing import Any

import yaml

from anyorder import limits
from anyorder.cli.files import file_label
from anyorder.forge.convert import convert
from anyorder.report.terminal import complain
from anyorder.textfiles import plain_text, read_text

INCOMPLETE = 3


class _Dumper(yaml.SafeDumper):
    """Writes each permanent on a line of its own."""

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        return super().represent_mapping(tag, mapping, "card" in mapping or "type_line" in mapping)

    def ignore_aliases(self, data: Any) -> bool:
        return True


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
    print(yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=unicode, width=1000), end="")
    for line, what, matters in omissions:
        complain(f"{file}:{line}: {'warning, as it could matter' if matters else 'note'}: left out {what}")
    return INCOMPLETE if any(omission.matters for omission in omissions) else 0
