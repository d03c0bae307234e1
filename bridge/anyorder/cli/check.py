"""`anyorder check FILE...`"""

import argparse
import sys
from functools import partial

from anyorder.api.scenarios import CheckResult
from anyorder.cli.answering import Runner, add_json_argument, exit_code, print_json
from anyorder.cli.files import file_label, read_scenarios
from anyorder.report.terminal import echo
from anyorder.report.text import print_check, print_heading, summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="YAML or JSON; - reads standard input")
    add_json_argument(parser)
    parser.add_argument("-q", "--quiet", action="store_true", help="leave out the checks that pass")


def run(arguments: argparse.Namespace) -> int:
    runner = Runner(arguments.timeout, text=not arguments.json)
    results: list[CheckResult] = []
    for file in arguments.files:
        for scenario in runner.load(file_label(file), partial(read_scenarios, file)):
            headed = False
            for result in runner.run(scenario):
                results.append(result)
                if arguments.json or (arguments.quiet and result.status == "pass"):
                    continue
                if not headed and result.check:
                    print_heading(result.file, result.scenario)
                    headed = True
                print_check(result)
                sys.stdout.flush()
            if headed:
                echo()
    if arguments.json:
        print_json(results)
    else:
        echo(summary(results))
    return exit_code(results)
