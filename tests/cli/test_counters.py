"""`anyorder counters`"""

import json

import pytest

from anyorder.cli.main import main

SEASON = ("--with", "Doubling Season")


def counters_from(capsys, *arguments):
    assert main(["counters", *arguments, "--json"]) == 0
    (result,) = json.loads(capsys.readouterr().out)["results"]
    (outcomes,) = result["answer"]["counters"].values()
    return outcomes


@pytest.mark.parametrize(
    ("arguments", "outcomes"),
    [
        (("Walking Ballista", "--enter", "--x", "2", "--with", "Hardened Scales", *SEASON), [6, 5]),
        (("Kavu Titan {kicked: true}", "--enter", *SEASON), [6]),
        (("Grizzly Bears", "--enter", "--put", "+1/+1", *SEASON), [2]),
        (("Grizzly Bears", "--put", "2 +1/+1 counters", *SEASON), [4]),
        (("Grizzly Bears", "--put", "2 p1p1", "--cause", "cost", *SEASON), [2]),
        (("Grizzly Bears", "--put", "+1/+1", "--put", "+1/+1", "--with", "Hardened Scales"), [4]),
        (
            (
                "Grizzly Bears",
                "--put",
                "4 +1/+1",
                "--by",
                "opponent",
                "--with",
                "Vorinclex, Monstrous Raider",
            ),
            [2],
        ),
    ],
)
def test_the_options_describe_the_event(capsys, arguments, outcomes):
    assert counters_from(capsys, *arguments) == [{"+1/+1": number} for number in outcomes]


def test_several_kinds_are_one_event(capsys):
    outcomes = counters_from(capsys, "Sol Ring", "--put", "1 first strike, 2 oil", *SEASON)
    assert outcomes == [{"first strike": 2, "oil": 4}]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "--enter or with --put"),
        (("--put", "2"), 'cannot read --put "2"'),
        (("--put", "oil", "--x", "1"), "--x needs --enter"),
        (("--enter", "--cause", "cost"), "not for --enter"),
    ],
)
def test_options_that_make_no_sense_are_an_error(capsys, arguments, cause):
    assert main(["counters", "Grizzly Bears", *arguments]) == 2
    assert cause in capsys.readouterr().err
