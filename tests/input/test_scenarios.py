"""What a well-formed scenario means."""

import json

import pytest

from anyorder.model import question
from anyorder.scenario.load import Unreadable, load_document, load_text
from tests.input.invented import board, check, scenario


def labels(battlefield):
    return [permanent.label for permanent in scenario(board(battlefield)).state.permanents]


def test_players_and_their_defaults():
    state = scenario("""
        players:
          ann: {life: -3, mana_pool: GU2G, counters: {Poison: 2}, hand: [2 Zap], team: 1, monarch: yes}
          no: {history: {lands_played: 010, attacked: true}, commanders: Cub, battlefield: [Bog]}
        turn_order: [no, ann]
    """).state
    no, ann = state.players
    assert (state.active, no.life, no.history) == ("no", None, {"lands_played": 10, "attacked": 1})
    assert (ann.life, ann.mana_pool, ann.counters) == (-3, {"U": 1, "G": 3}, {"poison": 2})
    assert ([card.name for card in ann.hand], ann.team, ann.monarch) == (["Zap", "Zap"], "1", True)


@pytest.mark.parametrize(("lone", "other"), [("ann", "opponent"), ("opponent", "you")])
def test_a_lone_player_gets_an_opponent(lone, other):
    assert [player.name for player in scenario(f"players: {{{lone}: }}").state.players] == [lone, other]


def test_the_keys_of_a_permanent():
    entry = """{card: Halo, attached_to: cub, owner: opponent, entered_this_turn: true, level: 2,
        copy_of: Grove, exiled: [2 Zap], goaded_by: opponent, protector: you,
        counters: {loyalty: 0, First_Strike: 1},
        chosen: {colors: [green, "{W}"], land_type: swamp, card_name: zap, direction: Left, number: 3}}"""
    halo, _, treasure = scenario(board(f"{entry}, Cub, Treasure")).state.permanents
    assert (halo.attached_to, halo.controller, halo.owner, halo.level) == ("Cub", "you", "opponent", 2)
    assert (halo.copy_of.name, len(halo.exiled), halo.goaded_by) == ("Grove", 2, ("opponent",))
    assert halo.summoning_sick and treasure.token and not halo.token
    assert halo.counters == {"loyalty": 0, "first strike": 1}
    assert halo.chosen == {
        **{"colors": ("W", "G"), "land_type": ("Swamp",), "card_name": ("Zap",)},
        **{"direction": ("left",), "number": (3,)},
    }


@pytest.mark.parametrize(
    ("battlefield", "expected"),
    [
        ("Grove, Day Owl // Night Owl, Night Owl", ["Grove", "Day Owl", "Night Owl"]),
        ("2 Grove, Bog, grove", ["Grove#1", "Grove#2", "Bog", "Grove#3"]),
        ("{card: Grove, id: g, count: 2}, {card: Bog, id: bog}", ["g#1", "g#2", "bog"]),
        ("{card: Grove, id: g}, Grove", ["g", "Grove#2"]),
        (
            "{card: Grove, id: Grove}, 1001 Lanterns, {card: Zap, face_down: true}",
            ["Grove", "1001 Lanterns", "Zap"],
        ),
    ],
)
def test_labels_are_as_answers_write_them_and_are_references(battlefield, expected):
    assert labels(battlefield) == expected
    assert [
        check(battlefield, f"{{inspect: '{label}'}}").question.permanent for label in expected
    ] == expected


@pytest.mark.parametrize(
    ("battlefield", "reference", "label"),
    [
        ("3 Grove", "grove", "Grove#1"),
        ("Grove", "Grove#1", "Grove"),
        ("{card: Grove, id: g}", "Grove", "g"),
        ("{card: Grove, id: g, count: 2}", "G#2", "g#2"),
        ("{card: Bog, id: grove}, Grove", "Grove", "Grove"),
        ("{card: Bog, id: grove}, Grove", "grove", "grove"),
        ("Day Owl", "Day Owl / Night Owl", "Day Owl"),
    ],
)
def test_references(battlefield, reference, label):
    assert check(battlefield, f"{{inspect: {reference}}}").question.permanent == label


def test_timestamps_follow_the_file_unless_given():
    loaded = scenario("""
        players:
          bob: {battlefield: [{card: Halo, timestamp: 99999999999999}, {card: Cub, timestamp: 2}]}
          ann: {battlefield: [2 Grove]}
        turn_order: [ann, bob]
        effects: [Zap, {card: Zap, timestamp: 0}]
        checks: [{enter: [Bog]}, {resolve: Zap}]
    """)
    things = (*loaded.state.permanents, *loaded.state.effects)
    assert [thing.timestamp for thing in things] == [2, 3, 6, 4, 5, 1]
    # The Cub ties with the second Grove, so the file's order decided.
    assert [thing.timestamp_given for thing in things] == [False, False, True, False, False, True]
    enter, resolve = (each.question for each in loaded.checks)
    assert enter.arrivals[0].permanent.timestamp == resolve.effect.timestamp == 7


def test_effects():
    rest = """effects:
      - {card: Halo, ability: ii, from: Cub, targets: [you, Cub], affected: [], x: 3, controller: opponent}
      - {card: Zap, ability: 2}"""
    chapter, line = scenario(board("Cub", rest)).state.effects
    assert (chapter.chapter, chapter.line, chapter.source, chapter.x) == (2, None, "Cub", 3)
    assert (chapter.targets, chapter.affected, chapter.controller) == (("you", "Cub"), (), "opponent")
    assert (line.line, line.affected, line.controller, line.where) == (2, None, "you", "a.yaml:4")


def test_a_custom_card_is_compiled_and_beats_a_printed_one():
    rest = """cards:
      - {name: Bog, type_line: Token Land Creature - Gizmo, mana_cost: 2w, power: 1+*, toughness: 1,
         oracle_text: "{T}: Add {G}{G}{U}."}"""
    bog, grove = scenario(board("bog, Grove", rest)).state.permanents
    face = bog.shown.face
    assert (face.mana_cost, face.colors, face.power, face.toughness, bog.token) == (
        "{2}{W}",
        "W",
        "1+*",
        "1",
        True,
    )
    assert (face.abilities, bog.shown.card.color_identity) == (grove.shown.face.abilities, "WUG")


@pytest.mark.parametrize(("typed", "mode"), [("tides", "Tides"), ("Embers", "Embers")])
def test_a_mode_is_spelled_as_on_the_card(typed, mode):
    text = (
        "As Fork enters, choose Tides or Embers.\n• Tides — Elves you control get +3/+0.\n• Embers — Ward {9}"
    )
    cards = json.dumps({"name": "Fork", "type_line": "Enchantment", "oracle_text": text})
    (fork,) = scenario(
        board(f"{{card: Fork, chosen: {{mode: {typed}}}}}", f"cards: [{cards}]")
    ).state.permanents
    assert fork.chosen == {"mode": (mode,)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{could_produce: Cub}", question.CouldProduce("Cub")),
        ("{mana_from: Cub, tap: false, ability: 2, x: 0}", question.ManaFrom("Cub", False, 2, 0)),
        ("{can_pay: Cub, symbol: {q}}", question.CanPay("Cub", "Q")),
        ("{attacks: Opponent}", question.Attacks("opponent")),
        ("{declare_attack: {cub: Bog, Bog: none}}", question.DeclareAttack({"Cub": "Bog"})),
        ("{declare_attack: {}}", question.DeclareAttack({})),
        (
            "{put_counters: {to: [Cub, you], counters: {p1p1: 2}, cause: cost}}",
            question.PutCounters((question.Instruction(("Cub", "you"), {"+1/+1": 2}, "you", "cost"),)),
        ),
    ],
)
def test_questions(text, expected):
    assert check("Bog, Cub", text).question == expected


def test_numbers_are_exact_at_any_size():
    read = check("Cub", f"{{mana_from: Cub, expect: {{ways: 1{'0' * 5000}}}}}")
    assert read.expect["ways"] == 10**5000


def test_arrivals():
    keys = "x: 2, kicked: true, mana_spent: GG, kicked_with: 1B, cast_from: exile, with_counters: {m1m1: 1}"
    text = f"{{enter: [{{card: Cub, {keys}}}, 2 Bog], expect: {{mana_value: {{Cub: 2, Cub#1: 2}}}}}}"
    read = check("Cub", text)
    cub, *bogs = read.question.arrivals
    assert (cub.x, cub.kicked, cub.mana_spent, cub.kicked_with) == (2, 1, {"G": 2}, ("{1}{B}",))
    assert (cub.cast, cub.cast_from, cub.with_counters) == (None, "exile", {"-1/-1": 1})
    assert [each.permanent.label for each in (cub, *bogs)] == ["Cub#2", "Bog#1", "Bog#2"]
    assert read.expect == {"mana_value": {"Cub#2": 2, "Cub": 2}}
    assert check("", "{enter: {card: Cub, token: true, spell_copy: true, x: 1}}").question.arrivals[0].x == 1


def test_find():
    inner = "unless: {inspect: Cub, expect: {power: 2}}"
    read = check(
        "Cub", f"{{find: {{from: [zap, Zap, Halo], up_to: 2}}, {inner}, expect: {{sets: [[zap], []]}}}}"
    )
    find = read.question
    assert ([shown.name for shown in find.pool], find.up_to, find.holds) == (["Zap", "Halo"], 2, False)
    assert (find.check.expect, read.expect) == ({"power": 2}, {"sets": [["Zap"], []]})
    assert (
        check("Cub", f"{{find: {{from: Attack Rules, up_to: 1}}, {inner}}}").question.pool == "attack rules"
    )


@pytest.mark.parametrize(
    ("asked", "written", "expected"),
    [
        ("could_produce: Cub", "types: [green, {U}, c]", ["U", "G", "C"]),
        ("could_produce: Cub", "types: G", ["G"]),
        ("mana_from: Cub", 'pools: [GU, 2G, "{G}{G}", "", 13G, GGGGGGGGGGGG1G]', ["UG", "GG", "", "13G"]),
        ("mana_from: Cub", "triggers: [halo, mira, reed cutter]", ["Halo", "Mira, Reed Cutter"]),
        ("inspect: Cub", "card_types: [creature]", ["Creature"]),
        ("inspect: Cub", "subtypes: [bear, urza’s]", ["Bear", "Urza's"]),
        ("inspect: Cub", "colors: colorless", []),
        ("inspect: Cub", "power: null", None),
        (
            "resolve: Zap",
            "counters: {cub: {p1p1: 1, stun: 0}, you: [{}]}",
            {"Cub": [{"+1/+1": 1}], "you": [{}]},
        ),
        ("attacks: you", "options: {cub: [None, OPPONENT]}", {"Cub": ["none", "opponent"]}),
        ("attacks: you", "declarations: [{}, {cub: opponent}]", [{}, {"Cub": "opponent"}]),
    ],
)
def test_expect_is_respelled_as_answers_are(asked, written, expected):
    read = check("Cub", f"{{{asked}, expect: {{{written}}}}}")
    key = written.partition(":")[0]
    assert (read.expect, read.ask) == ({key: expected}, (key,))


def test_a_bad_scenario_or_check_spoils_no_other():
    good = board("Cub", "checks: [{inspect: Nope, expect_status: error}, {what: 1}, {inspect: Cub}]")
    first, second, third = load_text(f"players: [\n---\n{board('Nope', 'name: n')}\n---\n{good}", "a.yaml")
    assert isinstance(first, Unreadable) and (second.name, second.message[:9]) == ("n", "a.yaml:3:")
    assert [(each.question.name, bool(each.error), each.expect_status) for each in third.checks] == [
        ("inspect", True, "error"),
        (None, True, None),
        ("inspect", False, None),
    ]


def test_anchors_and_merge_keys():
    one, two = scenario(board("&one {card: Cub, tapped: true, id: a}, {<<: *one, id: b}")).state.permanents
    assert (one.label, two.label, two.tapped) == ("a", "b", True)


def test_json_and_python_values_read_alike():
    document = {"name": "\U0001f332", "players": {"you": {"battlefield": ["Cub"], "life": 3, "hand": None}}}
    from_json = load_text(json.dumps([document, document], indent="\t"), "a.json")
    (from_python,) = load_document(document, "a.json")
    assert [(each.name, each.state) for each in from_json] == [(document["name"], from_python.state)] * 2
    assert from_python.document == document
