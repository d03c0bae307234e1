import pytest

from anyorder.cli.main import main
from tests.input.invented import scenario


@pytest.fixture
def imported(tmp_path, capsys):
    def run(text):
        (tmp_path / "a.pzl").write_text(text, "utf-8")
        code = main(["import", str(tmp_path / "a.pzl")])
        printed = capsys.readouterr()
        return code, scenario(printed.out) if printed.out else None, printed.err

    return run


def test_a_puzzle(imported):
    code, loaded, warnings = imported(
        "[metadata]\nName:No: really\n[state]\nActivePlayer=AI\nHumanLife=-2\nhumancounters=ENERGY=3\n"
        "humanmanapool=G U\nhumanlandsplayed=1\nhumanhand=Zap+|Set:ABC; Zap;\n"
        "HumanPlay=Grove;Grove;Cub|Id:1|Tapped:False|SummonSick|Counters:P1P1=2,M1M0=1|Imprinting:7|Owner:AI\n"
        "aibattlefield=Halo|Attaching:1|ChosenColor:red|ChosenType:Elf;Day Owl|Transformed;Zap|FaceDown;"
        "Hall // Attic|UnlockedRoom:RightSplit;Halo|EnchantingPlayer:P0\n"
        "aiexile=Bog|Id:7\naicommand=Mira, Reed Cutter|IsCommander\n# a comment\n"
    )
    human, ai = loaded.state.players
    _, _, cub, halo, owl, zap, room, curse = loaded.state.permanents
    assert (code, warnings, loaded.name, loaded.state.active) == (0, "", "No: really", "ai")
    assert (human.life, human.counters, human.mana_pool) == (-2, {"energy": 3}, {"U": 1, "G": 1})
    assert (human.history, len(human.hand), ai.commanders[0].name) == (
        {"lands_played": 1},
        2,
        "Mira, Reed Cutter",
    )
    assert (cub.tapped, cub.summoning_sick, cub.counters) == (True, True, {"+1/+1": 2, "-1/-0": 1})
    assert (cub.owner, cub.exiled[0].name, curse.attached_to) == ("ai", "Bog", "human")
    assert ai.exile == ()
    assert (halo.attached_to, halo.chosen) == (cub.label, {"color": ("R",), "creature_type": ("Elf",)})
    assert (owl.label, zap.face_down, room.label) == ("Night Owl", True, "Attic")


def test_a_dump_has_as_many_players_as_its_highest_seat(imported):
    _, loaded, _ = imported("p2battlefield=Cub|SummonSick\nremovesummoningsickness=true")
    assert [player.name for player in loaded.state.players] == ["p0", "p1", "p2"]
    assert not loaded.state.permanents[0].summoning_sick


def test_tokens(imported):
    cub = "t:Cub,P:{},T:1,Cost:no cost,Types:Artifact-Creature-Bear,Keywords:Flying,Image:g_1_1_bear"
    code, loaded, _ = imported(
        f"p0battlefield={cub.format(1)};{cub.format(3)};T:wb_2_1_spirit_haste;T:c_a_treasure_sac;T:role_monster"
    )
    permanents = loaded.state.permanents
    assert code == 0 and all(permanent.token for permanent in permanents)
    assert [(each.label, each.shown.face.colors, each.shown.face.power) for each in permanents] == [
        *(("Cub Token", "G", "1"), ("Cub Token 2", "G", "3"), ("Spirit", "WB", "2")),
        *(("Treasure", "", None), ("Monster", "", None)),
    ]
    assert permanents[2].shown.face.abilities[0].term == "keyword(haste)"


@pytest.mark.parametrize(
    ("line", "named", "code"),
    [
        ("aiprecast=Zap", "aiprecast", 3),
        ("aiputonstack=Zap", "aiputonstack", 3),
        ("aiplay=Groev", 'mean "Grove"', 3),
        ("aiplay=Zap", "Zap", 3),
        ("aiplay=Cub|Monstrous", "Monstrous", 3),
        ("aiplay=Cub|Counters:P1P1=x", "Counters", 3),
        ("aiplay=Halo|AttachedTo:9", "AttachedTo:9", 3),
        ("aiplay=Hall // Attic", "doors", 3),
        ("aiplay=T:g_1_1_elf_mana", "mana", 3),
        ("aiplay=T:someone", "someone", 3),
        ("aiexile=Cub|ExiledWith:1\nhumanplay=Halo|Id:1", "ai owns Cub", 3),
        ("aicommand=Halo", "command zone", 3),
        ("ailibrary=Cub", "ailibrary", 0),
        ("aiplay=Cub|Damage:1", "Damage", 0),
        ("aiplay=Cub|PhasedOut:P1", "phased out", 0),
    ],
)
def test_what_is_left_out_is_said(imported, line, named, code):
    status, loaded, warnings = imported(f"humanlife=3\n{line}")
    assert (status, "a.pzl:2: " in warnings, named in warnings) == (code, True, True)
    assert ("note" in loaded.document) == bool(code)


def test_another_kind_of_file_is_refused(imported):
    code, loaded, message = imported("4 Grove\n")
    assert (code, loaded, "not a Forge puzzle" in message) == (2, None, True)


def test_a_state_copied_from_a_terminal(imported):
    code, loaded, _ = imported("humanlife=20\nailife=20\nactiveplayer=human\n\x1b[32mhumanplay=Cub\x1b[0m\n")
    assert (code, [each.label for each in loaded.state.permanents]) == (0, ["Cub"])
