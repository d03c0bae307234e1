"""Continuous effects in every layer, on invented cards."""

import pytest

from anyorder.model.terms import read, write
from anyorder.oracle.logic import parts
from tests.oracle.compiling import terms_of

OX = 'subtype(creature,"Ox")'
ARTIFACT, CREATURE = "type(artifact)", "type(creature)"


def edits_of(text):
    (term,) = terms_of(text)
    _, _, (name, _, edit) = read(term)
    assert name == "modify"
    return {write(one) for one in parts("both", edit)}


@pytest.mark.parametrize(
    ("said", "edits"),
    [
        ("is an Ox", {f"set({OX})"}),
        ("is a red Ox creature", {"set(color(r))", f"set({OX})", f"set({CREATURE})"}),
        ("is a red Ox in addition to its other types", {"set(color(r))", f"add({OX})"}),
        ("is a red Ox in addition to its other colors and types", {"add(color(r))", f"add({OX})"}),
        ("is an Ox artifact creature", {f"set({OX})", f"add({ARTIFACT})", f"add({CREATURE})"}),
        ("is an artifact creature and loses all other card types", {f"set({ARTIFACT})", f"set({CREATURE})"}),
        ("is a 9/8 Ox creature that's still a land", {"base_pt(9,8)", f"add({OX})", f"add({CREATURE})"}),
        ("is a 9/8 creature. It's still a land", {"base_pt(9,8)", f"add({CREATURE})"}),
        ("is colorless and snow", {"clear(color)", "add(supertype(snow))"}),
        ("isn't an artifact", {f"remove({ARTIFACT})"}),
        ("has reach. It loses all other abilities", {"add(keyword(reach))", "lose_abilities"}),
        ("loses reach and can't have or gain reach", {"remove(keyword(reach))", "never(keyword(reach))"}),
        (
            "gets -9/+0, has toxic 9, can't block, and is goaded",
            {"boost(-9,0)", "grant(keyword(toxic,9))", "goad"},
        ),
        ("gets +2/+0 for each Ox", {f"boost(times(2,count({OX})),0)"}),
        ('has "{T}: Add {U}{U}{U}"', {"grant(activated(tap,add(you,same(3,just(u)))))"}),
    ],
)
def test_setting_and_adding(said, edits):
    assert edits_of(f"Enchanted permanent {said}.") == edits


def test_only_a_printed_unconditional_ability_defines_a_characteristic():
    size = "~'s toughness is equal to the number of Oxen."
    edit = f"base_pt(same,count({OX}))"
    assert terms_of(size) == [f"static(always,define({edit}))"]
    assert terms_of(f"During your turn, {size}") == [f"static(is(active,you),modify(self,{edit}))"]
    assert edits_of(f'Oxen have "{size}"') == {f"grant(static(always,modify(self,{edit})))"}


def test_the_chosen_type_is_of_the_kind_that_was_chosen():
    text = "As ~ enters, choose a {} type.\nEnchanted permanent is the chosen type."
    assert "subtype(land,chosen(land_type))" in terms_of(text.format("basic land"))[-1]
    assert "subtype(creature,chosen(creature_type))" in terms_of(text.format("creature"))[-1]


def test_a_lure_is_about_blocking():
    assert terms_of("All creatures able to block equipped artifact do so.") == [
        "static(always,unread(blocking,everything))"
    ]


def test_a_protection_does_not_swallow_a_condition():
    (term,) = terms_of("~ has protection from Oxen as long as it's raining.")
    assert term == "static(unstated(condition),modify(self,add(keyword(protection))))"


def test_an_ability_can_work_from_the_graveyard():
    (term,) = terms_of("As long as ~ is in your graveyard, Oxen have reach.")
    assert term == f"in(graveyard,static(always,modify({OX},add(keyword(reach)))))"


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("Switch target Ox's power and toughness until end of turn.", "modify(target(1),switch_pt)"),
        ("Goad each Ox.", f"modify({OX},goad)"),
        ("Target land becomes a Desert.", 'modify(target(1),set(subtype(land,"Desert")))'),
        (
            "Gain control of target Ox this turn. It gains haste this turn.",
            "modify(target(1),add(keyword(haste)))",
        ),
        ("Choose target Ox. That Ox gets +9/+9 this turn.", "modify(target(1),boost(9,9))"),
        ('You get an emblem with "Oxen get +9/+9."', f"static(always,modify({OX},boost(9,9)))"),
    ],
)
def test_lasting_effects(text, effect):
    assert [term for term in terms_of(text, "Sorcery") if "until(" in term] == [f"spell(until({effect}))"]


@pytest.mark.parametrize(
    "text",
    [
        "As long as you control an Ox, ~ has reach. It gets +9/+9.",
        "Oxen get +X/+X.",
    ],
)
def test_what_the_board_cannot_tell_stays_unread(text):
    assert all("unread" in term for term in terms_of(text))
