"""`anyorder deck`"""

import json

import pytest

from anyorder.cli.main import main

DECK = """Commander
1 Vorel of the Hull Clade

Deck
1 Hardened Scales
1 Doubling Season
1 Mana Reflection
1 Command Tower
1 Reflecting Pool
1 Exotic Orchard
1 Sol Ring
4 Forest
"""


@pytest.fixture
def audit(tmp_path, capsys):
    def audit(deck, against=None, code=0):
        (tmp_path / "mine.txt").write_text(deck)
        (tmp_path / "theirs.txt").write_text(against or "")
        other = ["--against", str(tmp_path / "theirs.txt")] if against else []
        assert main(["deck", str(tmp_path / "mine.txt"), *other]) == code
        printed = capsys.readouterr()
        assert main(["deck", str(tmp_path / "mine.txt"), *other, "--json"]) == code
        return json.loads(capsys.readouterr().out), printed

    return audit


def outcomes(result, *effects):
    return {
        tuple(each["applies_to"]): [outcome["result"] for outcome in each["outcomes"]]
        for each in result["combinations"]
        if set(each["effects"]) == set(effects)
    }


def test_sources_see_the_commander_and_the_lands(audit):
    result, _ = audit(DECK)
    assert result["cards"] == 12
    types = {source["card"]: "".join(source["types"]) for source in result["sources"]}
    assert types == {
        "Command Tower": "UG",
        "Reflecting Pool": "UG",
        "Exotic Orchard": "",
        "Forest": "G",
        "Sol Ring": "C",
    }


def test_a_combination_has_each_outcome_with_its_order(audit):
    result, printed = audit(DECK)
    (found,) = result["combinations"]
    orders = {
        each["result"]["+1/+1"]: [step["effect"] for step in each["order"]] for each in found["outcomes"]
    }
    assert orders == {4: ["Hardened Scales", "Doubling Season"], 3: ["Doubling Season", "Hardened Scales"]}
    assert "Doubling Season + Hardened Scales" in printed.out


def test_the_other_decks_effects_count(audit):
    result, _ = audit(DECK, "1 Contamination\n1 Vorinclex, Monstrous Raider\n1 Swamp\n")
    mana = outcomes(result, "Contamination", "Mana Reflection")
    assert [pools for sources, pools in mana.items() if "Forest" in sources] == [["B", "BB"]]
    assert not any("Sol Ring" in sources for sources in mana)
    assert outcomes(result, "Vorinclex, Monstrous Raider", "Doubling Season")


def test_an_unknown_card_is_reported_by_line_and_the_audit_goes_on(audit):
    result, printed = audit(DECK + "2 Sol Rnig\n", code=3)
    assert (result["cards"], result["unknown"]) == (14, ["Sol Rnig"])
    assert result["combinations"]
    assert "mine.txt:13:" in printed.err
    assert "Sol Ring" in printed.err
