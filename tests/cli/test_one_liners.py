import json
import sys

import pytest

from anyorder.cli.main import main
from tests.support.command import run


@pytest.mark.parametrize(
    ("arguments", "key", "values"),
    [
        (
            ["produce", "Exotic Orchard", "--opponent", "Forest", "--opponent", "Contamination"],
            "types",
            {"B"},
        ),
        (["produce", "reflecting pool", "--with", "Reflecting Pool", "--with", "2 Island"], "types", {"U"}),
        (["produce", "Exotic Orchard", "--with", "Swamp", "--opponent", "Exotic Orchard"], "types", {"B"}),
        (["tap", "Forest", "--with", "Mana Reflection", "--opponent", "Contamination"], "pools", {"B", "BB"}),
        (["tap", "Forest", "--effect", "Deep Water"], "pools", {"U"}),
        (["tap", "Forest", "--opponent-effect", "Deep Water"], "pools", {"G"}),
        (
            ["tap", "Forest", "--with", "Forest", "--attach", "Utopia Sprawl {chosen: {color: R}}"],
            "pools",
            {"RG"},
        ),
        (
            ["tap", "Forest", "--with", "Forest", "--with", "Wild Growth {attached_to: 'Forest#2'}"],
            "pools",
            {"G"},
        ),
        (["tap", "Adarkar Wastes", "--ability", "1"], "pools", {"C"}),
    ],
)
def test_answer(capsys, arguments, key, values):
    assert main([*arguments, "--json"]) == 0
    [result] = json.loads(capsys.readouterr().out)["results"]
    assert (result["status"], set(result["answer"][key])) == ("answered", values)


def test_the_answer_comes_first_and_then_the_reasons(capsys):
    main(["produce", "Exotic Orchard", "--opponent", "Forest", "--opponent", "Contamination"])
    first, reasons = capsys.readouterr().out.split("\n", 1)
    assert "{B}" in first and "Contamination" in reasons and "106.7" in reasons


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["produce", "Reflecting Pol"], "Reflecting Pool"),
        (["produce", "Forest", "--with", "Island {tapped"], "Island {tapped"),
        (["produce", "Forest {taped: true}"], "tapped"),
        (["produce", ""], "<command line>"),
    ],
)
def test_bad_input_is_named_in_text_and_in_json(capsys, arguments, cause):
    assert main(arguments) == 2
    assert cause in capsys.readouterr().err
    assert main([*arguments, "--json"]) == 2
    assert cause in json.loads(capsys.readouterr().out)["results"][0]["message"]


def test_an_aura_on_nothing_gets_a_warning(capsys):
    main(["tap", "Forest", "--attach", "Wild Growth"])
    assert capsys.readouterr().err == ""
    main(["tap", "Forest", "--with", "Wild Growth"])
    assert "Wild Growth is attached to nothing" in capsys.readouterr().err


def test_plain_clingo_solves_the_exported_program():
    scenario = (
        "players: {you: {battlefield: [Reflecting Pool, Forest]}}\nchecks: [{could_produce: Reflecting Pool}]"
    )
    program = run("facts", "-", input=scenario).stdout
    solved = run(command=(sys.executable, "-m", "clingo"), input=program)
    assert 'could_produce("Reflecting Pool",g)' in solved.stdout


def test_facts_needs_a_check():
    done = run("facts", "-", input="players: {you: {}}")
    assert done.returncode == 2 and "no check" in done.stderr
