"""Effects and mana abilities in forms that the vocabulary allows and few printed cards have."""

from dataclasses import replace

import clingo
import pytest

from anyorder.model.errors import InputError
from anyorder.model.question import Attacks, CouldProduce, DeclareAttack, Inspect, ManaFrom, Resolve
from anyorder.model.state import Player
from anyorder.questions import declare_attack, mana_from
from anyorder.questions.ask import ask
from tests.support.terms_cards import adds, card, creature, entering, listed, on, source, static, table

BEAR = creature("It", colors="G")
HASTY = creature("It", "Creature — Bear", "keyword(haste)")
ROCK = card("It", "Artifact")
WOOD, ISLE = card("Wood", "Land — Forest"), card("Isle", "Land — Island")
IT, ELF, LEGEND = 'name("It")', 'subtype(creature,"Elf")', "add(supertype(legendary))"
HASTE = "static(always,modify(self,add(keyword(haste))))"
COUNTER = 'with(pile("+1/+1",1))'


def value(state, question, key):
    answer = ask(state, question, (key,))
    assert not answer.unread
    return answer.values[key]


def effects(*pairs):
    """One card for each filter and edit, in timestamp order."""
    return [static(f"Effect {n}", f"modify({what},{edit})") for n, (what, edit) in enumerate(pairs)]


LAYERS = {
    "205.3d: no subtype without its type": (ROCK, [(IT, f"add({ELF})")], "subtypes", []),
    "308.2: a kindred has creature types": (
        card("It", "Kindred Artifact"),
        [(IT, f"add({ELF})")],
        "subtypes",
        ["Elf"],
    ),
    "every creature type is lost": (BEAR, [(IT, "remove(subtype(creature,all))")], "subtypes", []),
    "a creature with no size is 0/0": (ROCK, [(IT, "both(add(type(creature)),boost(1,1))")], "power", 1),
    "613.4d: a switch": (creature("It", size=(1, 4)), [(IT, "switch_pt"), (IT, "boost(0,1)")], "power", 5),
    "a new name": (BEAR, [('name("Cub")', "set(color(r))"), (IT, 'set(name("Cub"))')], "colors", ["R"]),
    "the old name is gone": (BEAR, [(IT, "set(color(r))"), (IT, 'set(name("Cub"))')], "colors", ["G"]),
    "a supertype": (BEAR, [(IT, LEGEND)], "supertypes", ["Legendary"]),
    "113.11: what it can't have is lost": (HASTY, [(IT, "never(keyword(haste))")], "has_haste", False),
    "a keyword that is granted": (BEAR, [(IT, "grant(keyword(haste))")], "has_haste", True),
    "a keyword with a number": (
        creature("It", "Creature", "keyword(toxic,1)"),
        [("keyword(toxic)", "boost(1,1)")],
        "power",
        3,
    ),
    "702.114a: devoid": (creature("It", "Creature", "keyword(devoid)", colors="G"), [], "colors", []),
    "310.4b: a battle has its defense": (
        card("It", "Battle", defense="4"),
        [('counter("defense")', "set(color(r))")],
        "colors",
        ["R"],
    ),
    "no counters of a kind is zero": (BEAR, [('has_stat(counters("oil"),lt,1)', "boost(1,1)")], "power", 3),
    "613.6: it goes on in later layers": (
        ROCK,
        [("non(type(creature))", "both(add(type(creature)),base_pt(3,3))")],
        "power",
        3,
    ),
    "613.6: even without its ability": (
        static("It", "modify(self,both(add(type(creature)),base_pt(3,3)))"),
        [(IT, "lose_abilities")],
        "power",
        3,
    ),
    "613.7a: a granted ability is as late as the grant": (
        BEAR,
        [(IT, "base_pt(1,1)"), (IT, "grant(static(always,modify(self,base_pt(5,5))))")],
        "power",
        5,
    ),
    "613.7a: and no later": (
        BEAR,
        [(IT, f"grant({HASTE})"), (IT, "remove(keyword(haste))")],
        "has_haste",
        False,
    ),
    "613.7a: with two effects in it": (
        BEAR,
        [
            (IT, "grant(static(always,both(modify(self,add(keyword(haste))),other)))"),
            (IT, "remove(keyword(haste))"),
        ],
        "has_haste",
        False,
    ),
    "205.1a: subtypes don't come back": (
        BEAR,
        [(IT, "set(type(land))"), (IT, "add(type(creature))")],
        "subtypes",
        [],
    ),
    "613.8a: on a type that is added": (
        ROCK,
        [("type(creature)", LEGEND), (IT, "add(type(creature))")],
        "supertypes",
        ["Legendary"],
    ),
    "613.8a: on a subtype that goes with its type": (
        BEAR,
        [('subtype(creature,"Bear")', LEGEND), (IT, "set(type(land))")],
        "supertypes",
        [],
    ),
    "613.8a: on every creature type": (
        BEAR,
        [(ELF, LEGEND), (IT, "add(subtype(creature,all))")],
        "supertypes",
        ["Legendary"],
    ),
    "613.8a: on what an amount reads": (
        BEAR,
        [(IT, 'boost(greatest(name("It"),toughness),0)'), (IT, "boost(0,3)")],
        "power",
        7,
    ),
}


@pytest.mark.parametrize(("subject", "pairs", "key", "expected"), LAYERS.values(), ids=LAYERS)
def test_layers(subject, pairs, key, expected):
    assert value(table(subject, *effects(*pairs)), Inspect("It"), key) == expected


def colors_after(*pairs, of):
    things = [card(color, "Artifact", colors=color) for color in of]
    state = table(*things, *effects(*pairs))
    return ["".join(value(state, Inspect(color), "colors")) for color in of]


def test_a_loop_of_three_dependencies_goes_by_timestamp():
    loop = [("color(r)", "add(color(u))"), ("color(g)", "add(color(r))"), ("color(u)", "add(color(g))")]
    assert colors_after(*loop, of="RUG") == ["URG", "URG", "RG"]


def test_a_loop_waits_for_what_its_earliest_member_waits_for():
    loop = [("color(r)", "both(add(color(u)),add(color(b)))"), ("color(u)", "add(color(r))")]
    assert colors_after(*loop, ("color(w)", "add(color(r))"), of="RUW") == ["UBR", "UR", "WUBR"]


def test_a_chosen_subtype_depends_on_the_loss_of_its_type():
    chooser, lander = effects(("subtype(creature,chosen(creature_type))", LEGEND), (IT, "set(type(land))"))
    state = table(BEAR, on(chooser, chosen={"creature_type": ("Bear",)}), lander)
    assert value(state, Inspect("It"), "supertypes") == []


RED, BLUE = (f"until(modify({IT},set(color({color}))))" for color in "ru")
NEVER = "compare(count(type(land)),ge,1)"


@pytest.mark.parametrize(
    ("lines", "line", "colors"),
    [
        ([f"either({RED},nothing)"], None, ["R"]),
        ([f"if({NEVER},{RED},{BLUE})"], None, ["U"]),
        ([f"if(always,{RED},{BLUE})"], None, ["R"]),
        ([f"if(mode(1),{RED},nothing)", f"if(mode(2),{BLUE},nothing)"], 2, ["U"]),
    ],
)
def test_what_a_listed_spell_leaves(lines, line, colors):
    spell = card("Spell", "Instant", *(f"spell({do})" for do in lines))
    assert value(table(BEAR, listed(spell, line=line)), Inspect("It"), "colors") == colors


RIOTER = creature("It", "Creature", "keyword(riot)")
METAL = static("Forge", f"replace(enters(type(artifact)),{COUNTER})")


@pytest.mark.parametrize(
    ("arrival", "board", "most"),
    [
        (BEAR, [static("Gift", f"replace(enters(whose(any,power,ge,2)),{COUNTER})")], 1),
        (BEAR, [METAL, *effects(("any", "add(type(artifact))"))], 1),
        (BEAR, [METAL, listed(card("Spell", "Instant", "spell(until(modify(any,add(type(artifact)))))"))], 0),
        (BEAR, effects(("type(creature)", "add(keyword(riot))")), 1),
        (RIOTER, [], 1),
        (RIOTER, effects(("type(creature)", "remove(keyword(riot))")), 0),
    ],
)
def test_entering(arrival, board, most):
    outcomes = value(table(*board), entering(arrival), "counters")["It"]
    assert max(outcome.get("+1/+1", 0) for outcome in outcomes) == most


def test_a_copy_that_adds_counters():
    mimic = card("Mimic", "Creature", f"as_copy({COUNTER})")
    assert value(table(), entering(mimic, copy_of=BEAR), "counters") == {"Mimic": [{"+1/+1": 1}]}


def watching(test, change):
    return static("Watcher", f"replace(tapped_for_mana(anyone,any,{test}),{change})")


def echo(mana):
    return card("Echo", "Enchantment", f"triggered(tapped_for_mana(anyone,any,any_mana),{mana})")


BORROWED = "could_produce(type(land))"


@pytest.mark.parametrize(
    ("do", "board", "pools"),
    [
        (f"either({adds('r')},{adds('g')})", [], {"R", "G"}),
        (f"if({NEVER},{adds('r', 2)},{adds('r')})", [], {"R"}),
        (f"if({NEVER},{adds('r', 2)},{adds('r')})", [WOOD], {"RR"}),
        (f"if(always,add(you,same(1,{BORROWED})),nothing)", [WOOD], {"G"}),
        (f"add(you,different({BORROWED}))", [WOOD, ISLE], {"UG"}),
        ("add(you,same(1,colors))", [watching("including(just(g))", "times(2)")], {*"WUBR", "GG"}),
        (adds("c"), [echo("add(you,same(1,both(colors,produced)))")], {"C"}),
    ],
)
def test_pools(do, board, pools):
    assert set(value(table(source("It", do), *board), ManaFrom("It"), "pools")) == pools


def test_a_combination_can_meet_an_effect_that_no_one_type_does():
    spring = source("It", "add(you,mixed(2,either(just(r),just(g))))")
    state = table(spring, watching("including(just(r))", "swap(just(g),just(u))"))
    assert value(state, CouldProduce("It"), "types") == ["U", "R", "G"]


def test_a_line_of_text_is_not_the_land_type():
    grove = source("It", adds("c"), "Land — Forest")
    assert value(table(grove), ManaFrom("It", line=1), "pools") == ["C"]


@pytest.mark.parametrize(
    "board",
    [
        [source("It", f"then({adds('c')},restricted)")],
        [source("It", adds("c")), echo(f"then({adds('g')},restricted)")],
    ],
)
def test_mana_with_a_rider_is_pointed_out(board):
    answer = ask(table(*board), ManaFrom("It"), ())
    assert "106.6" in " ".join([*answer.text(), *answer.notes])


PAIR = table(BEAR, replace(on(BEAR), label="Other"))
PUT = 'pile("+1/+1",3)'


@pytest.mark.parametrize(
    ("receiver", "outcomes", "ways"),
    [
        ("one_of(any)", {0, 3}, 2),
        ("any_of(any)", {0, 3}, 4),
        ("divided(target(all))", {1, 2}, 2),
        ("any", {3}, 1),
    ],
)
def test_who_receives(receiver, outcomes, ways):
    spell = listed(card("Spell", "Instant", f"spell(put({receiver},{PUT}))"), targets=("It", "Other"))
    values = ask(PAIR, Resolve(spell), ()).values
    assert {each.get("+1/+1", 0) for each in values["counters"]["It"]} == outcomes
    assert values["ways"] == ways


def test_a_spell_with_nothing_to_receive_still_goes_on():
    do = f"then(put(type(land),{PUT}),put(any,{PUT}))"
    spell = listed(card("Spell", "Instant", f"spell({do})"))
    assert value(table(BEAR), Resolve(spell), "counters") == {"It": [{"+1/+1": 3}]}


def test_a_spell_may_put_no_counters_but_a_permanent_must():
    assert value(PAIR, Resolve(listed(card("Spell", "Instant", "spell(other)"))), "counters") == {}
    with pytest.raises(InputError, match="no spell or ability"):
        ask(PAIR, Resolve(listed(source("Rock", adds("c")))), ())


def test_awaken_is_part_of_its_spell():
    spell = card("Spell", "Instant", "spell(other)", "keyword(awaken,2)")
    assert ask(PAIR, Resolve(listed(spell, targets=("It",))), ("counters",)).unread


def test_a_spell_resolves_without_its_triggered_abilities():
    spell = card("Spell", "Instant", "spell(other)", f"triggered(other,put(any,{PUT}))")
    assert value(PAIR, Resolve(listed(spell)), "counters") == {}


def test_inspect_names_the_effects():
    (applied,) = ask(table(BEAR, *effects((IT, "boost(1,1)"))), Inspect("It"), ()).values["effects"]
    assert (applied["layer"], applied["card"]) == ("7c", "Effect 0")


def test_a_chosen_color():
    (painter,) = effects((IT, "set(color(chosen(color)))"))
    state = table(BEAR, on(painter, chosen={"color": ("R",)}), *effects(("monocolored", "boost(1,1)")))
    assert (value(state, Inspect("It"), "colors"), value(state, Inspect("It"), "power")) == (["R"], 3)


@pytest.mark.parametrize(("sizes", "key"), [("{},same", "power"), ("same,{}", "toughness")])
def test_two_base_sizes_go_by_timestamp(sizes, key):
    state = table(BEAR, *effects(*((IT, f"base_pt({sizes.format(n)})") for n in (7, 1))))
    answer = ask(state, Inspect("It"), (key,))
    assert answer.values[key] == 1 and any("timestamp" in note for note in answer.notes)


def test_a_vehicle_has_power_outside_the_battlefield():
    you = Player("you", graveyard=(creature("Cart", "Artifact — Vehicle", size=(3, 3)),))
    state = table(source("It", adds("b", "total(card(graveyard,any),power)")), players=(you, "foe"))
    assert value(state, ManaFrom("It"), "pools") == ["BBB"]


def test_read_ahead_with_no_chapters():
    saga = card("It", "Enchantment — Saga", "keyword(read_ahead)")
    assert value(table(), entering(saga), "counters") == {"It": [{"lore": 1}]}


def test_a_copy_that_adds_an_unknown_number_of_counters():
    mimic = card("Mimic", "Creature", 'as_copy(with(pile("+1/+1",unstated(party))))')
    assert ask(table(), entering(mimic, copy_of=BEAR), ("counters",)).unread


def test_nothing_is_attacking_before_attackers_are_declared():
    state = table(BEAR, static("Truce", "combat(non(status(attacking)),cannot(anything))"))
    assert value(state, Attacks("you"), "count") == 1


def test_the_player_across_the_table_is_on_neither_side():
    state = table(BEAR, static("Gate", "combat(any,cannot(off_side))"), players=("you", "a", "b", "c"))
    assert value(state, DeclareAttack({"It": "b"}), "legal") is False


def shown_by_plain_clingo(program):
    control = clingo.Control()
    control.add(program)
    control.ground()
    with control.solve(yield_=True) as models:
        return [set(map(str, model.symbols(shown=True))) for model in models][-1]


def test_exported_programs_show_their_answers():
    tapping = mana_from.program(table(source("It", adds("g"))), ManaFrom("It"))
    assert 'mana_from("It",mana(0,0,0,0,1,0))' in shown_by_plain_clingo(tapping)
    state = table(BEAR, static("Rage", "combat(any,must(anything))"))
    for declaration in ({"It": "foe"}, {}):
        shown = shown_by_plain_clingo(declare_attack.program(state, DeclareAttack(declaration)))
        assert ("legal" in shown) == bool(declaration)
