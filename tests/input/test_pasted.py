"""Whole commands on input as people paste it, with the shipped cards."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from anyorder.cli.main import main
from anyorder.decks.read import parse_deck
from anyorder.textfiles import plain_text
from tests.input.invented import board, error, scenario

PASTED = Path(__file__).with_name("pasted")
pytestmark = pytest.mark.usefixtures("shipped_library")


@pytest.fixture
def audit(capsys):
    def run(path, *more):
        assert main(["deck", str(path), *more]) == 0
        text = capsys.readouterr().out
        assert main(["deck", str(path), *more, "--json"]) == 0
        return json.loads(capsys.readouterr().out), text

    return run


@pytest.mark.parametrize(
    ("file", "cards", "effects"),
    [
        ("tokens-heading.txt", 8, ["Doubling Season", "Winding Constrictor"]),
        ("after-maybeboard.txt", 8, ["Contamination", "Mana Reflection"]),
        ("double-brackets.txt", 6, ["Contamination", "Mana Reflection"]),
        ("count-in-parens.txt", 7, ["Contamination", "Mana Reflection"]),
        ("export.csv", 6, ["Contamination", "Mana Reflection"]),
        ("bullets.md", 6, ["Contamination", "Mana Reflection"]),
    ],
)
def test_the_combination_is_found(audit, file, cards, effects):
    result, _ = audit(PASTED / file)
    assert (result["cards"], [each["effects"] for each in result["combinations"]]) == (cards, [effects])


def test_a_commander_heading_does_not_run_on(audit):
    result, _ = audit(PASTED / "commander-runs-on.txt")
    assert result["commanders"] == ["Omnath, Locus of Mana"]
    assert {each["card"]: each["types"] for each in result["sources"]}["Command Tower"] == ["G"]


def test_headings_with_counts_are_not_cards(audit):
    result, _ = audit(PASTED / "count-headings.txt")
    assert (result["cards"], result["unknown"]) == (26, [])


def test_what_is_left_out_is_said(audit, tmp_path):
    (tmp_path / "a.txt").write_text(
        "Commander\n1 Sol Ring\n\n4 Forest (borrowed)\n0 Swamp\n// 1 Plains\n"
        "Sideboard\n2 Naturalize\nMaybeboard\n1 Island\nTokens\n3 Saproling"
    )
    result, text = audit(tmp_path / "a.txt")
    assert result["sections"] == {"main": 5, "sideboard": 2, "maybeboard": 1, "tokens": 3}
    assert [(each["line"], each["count"], each["name"], each["section"]) for each in result["left_out"]] == [
        (10, 1, "Island", "maybeboard"),
        (12, 3, "Saproling", "tokens"),
    ]
    assert [(each["line"], each["name"]) for each in result["not_commanders"]] == [(2, "Sol Ring")]
    assert [(each["line"], each["text"], each["reason"]) for each in result["ignored"]] == [
        (4, "(borrowed)", "remark"),
        (5, "Swamp", "no copies"),
        (6, "// 1 Plains", "comment"),
    ]
    said = (
        "sideboard",
        "1 Island (line 10)",
        "3 Saproling",
        "Sol Ring (line 2)",
        "borrowed",
        "Swamp",
        "Plains",
    )
    assert [words for words in said if words not in text] == []


def test_what_is_left_out_of_the_other_deck_is_said(audit):
    _, text = audit(PASTED / "double-brackets.txt", "--against", str(PASTED / "after-maybeboard.txt"))
    assert "after-maybeboard.txt:5" in text


def test_a_state_in_brackets_is_an_error_that_shows_the_key(capsys):
    assert main(["check", str(PASTED / "tapped-in-parens.yaml")]) == 2
    message = capsys.readouterr().err
    assert "tapped-in-parens.yaml:4:" in message and "{tapped: true}" in message


@pytest.mark.parametrize(
    ("tail", "advice"),
    [
        *((tail, "{tapped: true}") for tail in ("(TAPPED)", "[tapped]", "(M21) tapped", "*tapped*", "(TAP)")),
        *(
            (tail, "not part of the name")
            for tail in ("(red)", "(RED)", "(Elf)", "(WU)", "(P1P1)", "(copy) 2")
        ),
        *((tail, '"12 Forest"') for tail in ("(12)", "(x12)", "x12", "[12x]")),
        ("(M21) x12", "not part of the name"),
        ("(opponent)", "--opponent"),
        ("(summoning sick)", "{summoning_sick: true}"),
        ("(M21) 274 *CMDR*", "not part of the name"),
    ],
)
def test_only_a_printing_is_dropped_from_a_name(tail, advice):
    assert advice in error(board(f'"Forest {tail}"'))


@pytest.mark.parametrize(
    "name",
    [
        *(f"Forest {tail}" for tail in ("(M21)", "[NEO]", "(2xm)", "(PLST)", "(neo) 301", "(10E) 380★")),
        *("Forest (PLST) AB1-2", "Forest (ABC) 7a *F*", "[[Forest]]"),
    ],
)
def test_a_printing_is_dropped(name):
    assert [each.label for each in scenario(board(f'"{name}"')).state.permanents] == ["Forest"]


@pytest.fixture
def imported(tmp_path, capsys):
    def run(text):
        (tmp_path / "a.pzl").write_text(text)
        code = main(["import", str(tmp_path / "a.pzl")])
        printed = capsys.readouterr()
        return code, scenario(printed.out).state, printed.err

    return run


def test_forge_tokens_keep_their_abilities_or_are_named(imported):
    code, state, warnings = imported((PASTED / "forge-tokens.txt").read_text())
    elves = state.permanents[1]
    assert (code, "Eldrazi Spawn" in warnings, "Llanowar" in warnings) == (3, True, False)
    assert (elves.token, elves.shown.card.name, len(elves.shown.face.abilities)) == (
        True,
        "Llanowar Elves",
        1,
    )
    assert (state.players[1].life, "FaceDown on Forest" in warnings) == (None, True)


@pytest.mark.parametrize(
    ("token", "named"),
    [
        ("t:Eldrazi Scion,P:1,T:1,Color:C,Types:Creature-Eldrazi-Scion,Keywords:,Image:x", "abilities"),
        ("T:c_1_1_eldrazi_scion", "abilities"),
        ("t:Etherium Cell,P:0,T:0,Cost:no cost,Types:Artifact,Keywords:,Image:c_etherium_cell", "abilities"),
        ("t:Old Moss,P:1,T:1,Color:G,Types:Legendary-Creature-Plant", "abilities"),
        ("t:Rat Token,P:1,T:1,Color:B,Types:Creature-Rat,Image:b_1_1_rat_noblock%7CABC%7C1", "noblock"),
        ("t:Llanowar Elves,P:4,T:4,Cost:no cost,Color:B,Types:Creature-Zombie", "abilities of Llanowar"),
        ("t:Llanowar Elves,P:1,T:1,Cost:{G},Types:Creature-Elf-Druid,Keywords:Haste", "Haste"),
        ("t:Treasure Token,P:3,T:3,Color:C,Types:Artifact-Creature-Treasure", "abilities of Treasure"),
    ],
)
def test_a_token_that_may_have_lost_an_ability_is_named(imported, token, named):
    code, state, warnings = imported(f"p0battlefield={token}")
    assert (code, named in warnings, state.permanents[0].token) == (3, True, True)


@pytest.mark.parametrize(
    ("token", "name"),
    [
        (
            "t:Soldier,P:1,T:1,Cost:no cost,Types:Creature-Soldier,Keywords:,Image:w_1_1_soldier_m13",
            "Soldier",
        ),
        ("t:Elf Token,P:1,T:1,Color:G,Types:Creature-Elf,Keywords:Reach,Image:g_1_1_elf_reach", "Elf Token"),
        (
            "t:Treasure Token,P:0,T:0,Cost:no cost,Color:C,Types:Artifact-Treasure,Image:c_a_treasure_sac",
            "Treasure",
        ),
        ("t:Sol Ring,P:0,T:0,Cost:{1},Color:C,Types:Artifact,Keywords:,Image:x", "Sol Ring"),
        (
            "t:Serra Angel,P:4,T:4,Cost:3 W W,Color:W,Types:Creature-Angel,Keywords:Flying-Vigilance",
            "Serra Angel",
        ),
    ],
)
def test_a_token_that_is_whole_gives_no_warning(imported, token, name):
    code, state, warnings = imported(f"p0battlefield={token}")
    assert (code, warnings, state.permanents[0].label, state.permanents[0].token) == (0, "", name, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Lim-Dûl's Vault", "Lim-Dûl’s Vault", "Gaea’s Cradle", "Jötun Grunt"])
@pytest.mark.parametrize(
    "form", ["1 {}\n", "• 4× {}\n4 Forest", "4 Forest\n" * 400 + "1 {}\n" + "1 Island\n" * 77]
)
def test_short_and_long_files_in_each_encoding(form, name, encoding):
    data = form.format(name).encode(encoding)
    assert (plain_text(data, "f"), parse_deck(data).unknown) == (form.format(name), ())


def test_a_one_line_question_does_not_import_the_decoder():
    program = (
        "import sys; from anyorder.cli.main import main; main(['tap', 'Forest']);"
        "print('charset_normalizer' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert "{G}" in done.stdout and done.stdout.endswith("False\n")
