"""What each filter, amount and condition comes to on one table, and when it is in doubt."""

from dataclasses import replace
from pathlib import Path

import pytest

from anyorder.model import terms
from anyorder.model.state import Player
from anyorder.solver import engine
from anyorder.solver.board import solve_board
from tests.support.terms_cards import card, creature, listed, on, static, table

ENTRY = str(Path(__file__).with_name("evaluate.lp"))
SPELL = card("Spell", "Instant", "spell(other)", colors="U", mana_cost="{1}{U}")
RAT = creature("Rat", "Creature — Rat", size=(1, 1), colors="B", mana_cost="{B}")
GENERAL = creature("General", "Legendary Creature — Elf", colors="G", identity="UG")
PLAYERS = (
    Player(
        "you",
        hand=(SPELL, RAT),
        graveyard=(SPELL, RAT, RAT),
        exile=(SPELL,),
        commanders=(GENERAL,),
        life=13,
        counters={"energy": 4},
        mana_pool={"G": 2, "U": 1},
        team="north",
        history={"spells_cast": 2},
    ),
    Player("ally", team="north", history={"spells_cast": 3}, life=7),
    Player("foe", monarch=True, graveyard=(RAT,), life=30),
    Player("rival"),
)
THINGS = (
    on(
        card("Aura", "Enchantment — Aura", "keyword(flash)", mana_cost="{G/W}{2/G}{X}", colors="WG"),
        attached_to="Bear",
        counters={"charge": 3, "oil": 2},
        exiled=(RAT,),
        chosen={
            "color": ("G",),
            "creature_type": ("Elf",),
            "player": ("foe",),
            "number": (5,),
            "mode": ("Khans",),
        },
        level=2,
    ),
    on(
        creature("Bear", colors="G", mana_cost="{1}{G}"),
        owner="foe",
        tapped=True,
        chosen={"card_name": ("Elf",)},
    ),
    on(creature("Elf", "Legendary Creature — Elf", "keyword(flying)", size=(1, 4), colors="G"), token=True),
    on(creature("Ogre", "Artifact Creature — Ogre", size=(5, 3), mana_cost="{4}"), "foe", goaded_by=("you",)),
    on(card("Sword", "Artifact — Equipment"), "foe", attached_to="Ogre"),
    on(creature("Shifter", "Creature — Shapeshifter", "keyword(changeling)"), "ally", counters={"stun": 1}),
    on(card("Dual", "Land — Forest Island"), entered_this_turn=True),
)
STATE = table(*THINGS, players=PLAYERS)
SOURCE = 'from("Aura",line("Aura",1))'
CREATURES = {"Bear", "Elf", "Ogre", "Shifter"}
OBJECTS = {thing.label for thing in THINGS}


def evaluate(term, state=STATE, view=SOURCE):
    return engine.solve(ENTRY, f"{solve_board(state, sizes=True).facts}\nprobe({view},{term}).")


def reasons(atoms):
    return {terms.write(reason) for (reason,) in atoms["doubted"]}


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("you", {"you"}),
        ("opponent", {"foe", "rival"}),
        ("team", {"you", "ally"}),
        ("others", {"ally", "foe", "rival"}),
        ("anyone", {"you", "ally", "foe", "rival"}),
        ("active", {"you"}),
        ("inactive", {"ally", "foe", "rival"}),
        ("monarch", {"foe"}),
        ("chosen(player)", {"foe"}),
        ("controller_of(host)", {"you"}),
        ("owner_of(host)", {"foe"}),
        ("player(opponent)", {"foe", "rival"}),
        ("any", OBJECTS),
        ("self", {"Aura"}),
        ("host", {"Bear"}),
        ("type(creature)", CREATURES),
        ("supertype(legendary)", {"Elf"}),
        ('subtype(creature,"Ogre")', {"Ogre", "Shifter"}),
        ("subtype(creature,chosen(creature_type))", {"Elf", "Shifter"}),
        ("color(chosen(color))", {"Aura", "Bear", "Elf"}),
        ("color(w)", {"Aura"}),
        ('name("Sword")', {"Sword"}),
        ("keyword(flying)", {"Elf"}),
        ("status(tapped)", {"Bear"}),
        ("status(token)", {"Elf"}),
        ("status(goaded)", {"Ogre"}),
        ("status(summoning_sick)", {"Dual"}),
        ('counter("stun")', {"Shifter"}),
        ("counter(any)", {"Aura", "Shifter"}),
        ("controller(opponent)", {"Ogre", "Sword"}),
        ("owner(opponent)", {"Bear", "Ogre", "Sword"}),
        ("colorless", {"Ogre", "Sword", "Shifter", "Dual"}),
        ("monocolored", {"Bear", "Elf"}),
        ("multicolored", {"Aura"}),
        ("enchanted", {"Bear"}),
        ("equipped", {"Ogre"}),
        ("both(type(creature),modified)", {"Bear", "Ogre", "Shifter"}),
        ("has_stat(power,lt,2)", {"Elf"}),
        ("has_stat(toughness,ge,3)", {"Elf", "Ogre"}),
        ("has_stat(mana_value,eq,3)", {"Aura"}),
        ("non(type(creature))", OBJECTS - CREATURES),
        ("either(type(land),player(you))", {"Dual", "you"}),
        ("attached_to(type(artifact))", {"Sword"}),
        ("bearing(self)", {"Bear"}),
        ("whose(type(creature),power,lt,of(host,power))", {"Elf"}),
        ("whose(whose(type(creature),power,ge,2),toughness,le,2)", {"Bear", "Shifter"}),
        ("where(type(creature),compare(of(it,toughness),gt,of(it,power)))", {"Elf"}),
    ],
)
def test_who_and_filters(term, expected):
    atoms = evaluate(term)
    assert {thing for (thing,) in atoms["is"]} == expected
    assert not atoms["blurred"] and not atoms["doubted"]


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("7", 7),
        (terms.write(10**20), 10**20),
        ("chosen(number)", 5),
        ("plus(2,times(3,minus(5,1)))", 14),
        ("half(5,down)", 2),
        ("half(5,up)", 3),
        ("count(both(type(creature),controller(you)))", 2),
        ("count(card(hand,owner(you)))", 2),
        ("count(card(graveyard,type(creature)))", 3),
        ("count(card(graveyard,both(non(type(creature)),owner(you))))", 1),
        ("count(card(exiled_with,any))", 1),
        ("count(card(exile,any))", 2),
        ("count(card(command,status(commander)))", 1),
        ('of(self,counters("charge"))', 3),
        ('of(self,counters("lore"))', 0),
        ("of(self,counters(any))", 5),
        ("of(self,level)", 2),
        ("of(host,level)", 1),
        ("of(self,colors)", 2),
        ("of(self,power)", 0),
        ("of(player(you),life)", 13),
        ('of(player(you),counters("energy"))', 4),
        ("of(player(you),unspent(g))", 2),
        ("of(player(you),unspent(any))", 3),
        ("greatest(type(creature),power)", 5),
        ("greatest(card(graveyard,any),toughness)", 1),
        ("greatest(type(battle),power)", 0),
        ("least(type(creature),toughness)", 2),
        ("total(type(creature),power)", 10),
        ("total(player(team),life)", 20),
        ("distinct(any,color)", 2),
        ("distinct(any,type)", 4),
        ("distinct(card(graveyard,any),name)", 2),
        ("distinct(type(creature),power)", 3),
        ("distinct(any,basic_land_type)", 2),
        ("distinct(any,subtype(artifact))", 1),
        ("devotion(just(g))", 3),
        ("devotion(either(just(w),just(g)))", 3),
        ("devotion(colors_of(host))", 3),
        ("devotion(both(identity,chosen(color)))", 3),
        ("players(opponent)", 2),
        ("history(team,spells_cast)", 5),
    ],
)
def test_amounts(term, expected):
    atoms = evaluate(term)
    assert atoms["number"] == [(expected,)]
    assert not atoms["doubted"]


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("always", True),
        *(
            (f"compare(1,{word},2)", word in ("lt", "le", "ne"))
            for word in ("lt", "le", "eq", "ne", "ge", "gt")
        ),
        *(
            (f"compare(2,{word},2)", word in ("le", "eq", "ge"))
            for word in ("lt", "le", "eq", "ne", "ge", "gt")
        ),
        *(
            (f"compare(3,{word},2)", word in ("gt", "ge", "ne"))
            for word in ("lt", "le", "eq", "ne", "ge", "gt")
        ),
        ("odd(3)", True),
        ("odd(4)", False),
        ("even(4)", True),
        ("is(active,you)", True),
        ("is(monarch,you)", False),
        ("is_not(monarch,you)", True),
        ("is_not(active,team)", False),
        ('mode("Khans")', True),
        ('mode("Dragons")', False),
        ("both(always,odd(2))", False),
        ("both(always,odd(1))", True),
        ("either(odd(2),always)", True),
        ("some(opponent,compare(count(controller(that_player)),ge,2))", True),
        ("every(opponent,compare(count(controller(that_player)),ge,2))", False),
        ("every(team,compare(of(player(that_player),life),lt,14))", True),
    ],
)
def test_conditions(term, expected):
    atoms = evaluate(term)
    assert bool(atoms["holds"]) == expected
    assert not atoms["doubted"]


def test_everything_takes_in_players_and_cards():
    assert {("Bear",), ("rival",), (("in_zone", "you", "hand", 1),)} <= set(evaluate("everything")["is"])


def test_a_chosen_name_is_a_trait():
    assert evaluate("name(chosen(card_name))", view='from("Bear",line("Bear",1))')["is"] == [("Elf",)]


def test_a_listed_effect_has_targets_an_x_and_the_choices_of_its_source():
    state = table(
        *THINGS, listed(SPELL, "foe", targets=("Elf", "rival"), x=6, source="Aura"), players=PLAYERS
    )
    view = 'from(effect(1),line("Spell",1))'
    assert evaluate("target(1)", state, view)["is"] == [("Elf",)]
    assert evaluate("controller(target(2))", state, view)["is"] == []
    assert evaluate("player(target(2))", state, view)["is"] == [("rival",)]
    assert evaluate("target(all)", state, view)["is"] == [("Elf",), ("rival",)]
    assert evaluate("plus(x,chosen(number))", state, view)["number"] == [(11,)]
    assert evaluate("host", state, view)["is"] == [("Bear",)]
    assert ("rival", ("missing", "targets")) in evaluate("target(3)", state, view)["blurred"]


def test_an_effect_without_from_is_that_of_the_only_permanent_it_can_be():
    pump = creature("Pump", "Creature — Bear", "activated(other,until(modify(self,boost(1,1))))")
    view = 'from(effect(1),line("Pump",1))'
    assert evaluate("of(self,power)", table(pump, listed(pump)), view)["number"] == [(3,)]
    twins = table(pump, replace(on(pump), label="Twin"), listed(pump))
    assert ("Twin", ("missing", "from")) in evaluate("self", twins, view)["blurred"]


@pytest.mark.parametrize(
    ("term", "reason"),
    [
        ("x", "missing(x)"),
        ("any_number", "unstated(amount)"),
        ("plus(1,unstated(party))", "unstated(party)"),
        ("history(you,lands_played)", 'assumed(history("you",lands_played))'),
        ("history(you,naps_taken)", "unstated(naps_taken)"),
        ("of(player(opponent),life)", "unstated(which_one)"),
        ("of(player(opponent),life)", 'assumed(life("rival"))'),
        ("total(player(opponent),life)", 'assumed(life("rival"))'),
        ("count(card(library,any))", "unstated(library)"),
        ("count(status(attacking))", "unstated(attacking)"),
        ("count(subtype(land,chosen(land_type)))", "missing(chosen(land_type))"),
        ("count(controller(defending))", "unstated(defending)"),
        ("count(owner(that_player))", "unstated(that_player)"),
        ("count(player(that_player))", "unstated(that_player)"),
        ("count(unstated(renowned))", "unstated(renowned)"),
        ("of(paid,power)", "unstated(paid)"),
        ("count(it)", "unstated(it)"),
        ("distinct(any,subtype(creature))", "unstated(number_of_creature_types)"),
        ("some(opponent,unstated(initiative))", "unstated(initiative)"),
    ],
)
def test_what_a_scenario_does_not_say_is_in_doubt(term, reason):
    atoms = evaluate(term)
    assert reason in reasons(atoms)
    assert len(atoms["number"]) == (not term.startswith("some"))


def test_a_total_of_huge_numbers_is_a_limit():
    giant = creature("Giant", size=(5_000_000, 1))
    assert reasons(evaluate("total(any,power)", table(*THINGS, giant, players=PLAYERS))) == {"limit(addend)"}


@pytest.mark.parametrize(
    ("channel", "term", "blurred"),
    [
        ("type", "type(land)", {"Ogre"}),
        ("type", 'subtype(creature,"Ogre")', {"Ogre"}),
        ("type", "color(r)", set()),
        ("type", "has_stat(power,ge,1)", {"Ogre"}),
        ("supertype", "non(supertype(basic))", {"Ogre"}),
        ("name", 'name("Elf")', {"Ogre"}),
        ("color", "multicolored", {"Ogre"}),
        ("color", "color(chosen(color))", {"Ogre"}),
        ("color", "has_stat(colors,ge,1)", {"Ogre"}),
        ("color", "both(color(r),controller(you))", set()),
        ("color", "both(controller(opponent),color(r))", {"Ogre"}),
        ("color", "both(color(r),color(u))", {"Ogre"}),
        ("color", "either(type(land),color(r))", {"Ogre"}),
        ("color", "attached_to(color(r))", {"Sword"}),
        ("subtype(creature)", 'subtype(creature,"Elf")', {"Ogre"}),
        ("subtype(land)", 'subtype(land,"Swamp")', set()),
        ("keywords", "keyword(haste)", {"Ogre"}),
        ("goad", "status(goaded)", {"Ogre"}),
        ("pt", "type(creature)", set()),
        ("pt", "has_stat(toughness,ge,1)", {"Ogre"}),
        ("pt", "whose(type(creature),power,ge,1)", {"Ogre"}),
        ("pt", "whose(host,power,ge,greatest(any,power))", {"Bear"}),
        ("pt", "where(type(creature),odd(of(it,power)))", {"Ogre"}),
        ("type", "where(type(land),always)", {"Ogre"}),
    ],
)
def test_an_unread_line_blurs_only_what_reads_its_channel_within_its_reach(channel, term, blurred):
    state = table(*THINGS, static("Riddle", f'unread({channel},name("Ogre"))'), players=PLAYERS)
    assert {thing for thing, _ in evaluate(term, state)["blurred"]} == blurred


@pytest.mark.parametrize(
    ("channel", "reach", "term", "doubted"),
    [
        ("color", "host", "distinct(any,color)", False),
        ("color", "type(land)", "distinct(any,color)", True),
        ("color", "type(land)", "devotion(colors_of(any))", True),
        ("color", "type(land)", "count(bearing(color(r)))", False),
        ("color", "type(artifact)", "count(bearing(color(r)))", True),
        ("color", "everything", "count(card(graveyard,color(r)))", True),
        ("subtype(land)", "type(land)", "distinct(any,basic_land_type)", True),
        ("subtype(artifact)", "type(artifact)", "distinct(any,subtype(artifact))", True),
        ("abilities", "type(creature)", "count(keyword(flying))", True),
        ("abilities", "type(land)", "count(keyword(flying))", False),
    ],
)
def test_an_amount_is_in_doubt_with_what_it_counts(channel, reach, term, doubted):
    state = table(*THINGS, static("Riddle", f"unread({channel},{reach})"), players=PLAYERS)
    assert bool(evaluate(term, state)["doubted"]) == doubted
