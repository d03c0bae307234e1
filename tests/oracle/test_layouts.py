"""Normalising lines, and the layouts in which one line governs others."""

import pytest

from anyorder.model.card import Face
from anyorder.oracle.lines import normalise
from tests.oracle.compiling import abilities_of, terms_of

GREEN = "add(you,same(1,just(g)))"
TAP_FOR_GREEN = f"activated(tap,{GREEN})"


def granted(condition):
    return f"static({condition},modify(self,grant({TAP_FOR_GREEN})))"


@pytest.mark.parametrize(
    ("line", "normal"),
    [
        ("When Orla, Tide Caller enters the battlefield, tap Orla.", "When ~ enters, tap ~."),
        ("{t}: Add {g} to your mana pool. (A (nested) reminder.)", "{T}: Add {G}."),
        ("This creature’s power is −1.", "~'s power is -1."),
        ("Tap each creature named Orla, Tide Caller.", "Tap each creature named Orla, Tide Caller."),
        (
            'Equipped creature has "Tap Orla: Untap this creature."',
            'Equipped creature has "Tap the granter: Untap ~."',
        ),
        ('Orla gains "Tap Orla: Scry 1."', '~ gains "Tap ~: Scry 1."'),
    ],
)
def test_normalising(line, normal):
    face = Face("Orla, Tide Caller", supertypes=("legendary",))
    assert normalise(line, face, face.name) == normal


def test_a_line_of_reminder_text_keeps_its_number():
    assert abilities_of("(Only a reminder.)\nQuiet Hum — {T}: Add {G}.") == ((2, TAP_FOR_GREEN),)


def test_a_face_with_no_text_field_is_unread_and_an_empty_one_is_blank():
    assert terms_of(None) == ["static(always,unread(all,everything))"]
    assert terms_of("") == []


def test_each_chapter_triggers():
    assert terms_of("I, III — Add {G}.", "Enchantment — Saga") == [
        f"triggered(chapter(1),{GREEN})",
        f"triggered(chapter(3),{GREEN})",
    ]


def test_a_class_has_an_ability_from_its_level_on():
    abilities = abilities_of("{T}: Add {G}.\n{7}: Level 2\n{T}: Add {G}.", "Enchantment — Class")
    assert abilities[0].term == TAP_FOR_GREEN
    assert abilities[-1] == (3, granted("compare(of(self,level),ge,2)"))


def test_a_leveler_has_a_size_and_abilities_within_a_range():
    level = 'of(self,counters("level"))'
    within = f"both(compare({level},ge,2),compare({level},le,9))"
    assert terms_of("LEVEL 2-9\n7/1\n{T}: Add {G}.", "Creature") == [
        f"static({within},modify(self,base_pt(7,1)))",
        granted(within),
    ]


def test_only_the_last_station_bar_makes_a_creature():
    text = "Station\n3+ | {T}: Add {G}.\n11+ | Flying"
    abilities = abilities_of(text, "Artifact — Spacecraft", power="4", toughness="5")
    assert (2, granted('compare(of(self,counters("charge")),ge,3)')) in abilities
    assert [line for line, term in abilities if "add(type(creature))" in term and "base_pt(4,5)" in term] == [
        3
    ]


@pytest.mark.parametrize(
    ("label", "condition"),
    [
        ("Solved", "compare(count(both(self,status(solved))),ge,1)"),
        ("Max speed", "compare(of(player(you),speed),ge,4)"),
    ],
)
def test_a_designation_is_a_condition(label, condition):
    assert terms_of(f"{label} — {{T}}: Add {{G}}.") == [granted(condition)]


def test_a_mode_takes_the_cost_of_the_line_above():
    assert abilities_of("{T}: Choose one —\n• Scry 4.\n• Loud Hum — Add {G}.")[-1] == (3, TAP_FOR_GREEN)


def test_an_anchor_word_is_a_condition():
    text = "As Pebble enters, choose Salt or Sand.\n• Salt — {T}: Add {G}.\n• Sand — Flying"
    assert (2, granted('mode("Salt")')) in abilities_of(text)


def test_an_intervening_if_governs_every_sentence():
    assert terms_of("When Pebble enters, if it's your turn, scry 4. Add {G}.") == [
        f"triggered(other,if(is(active,you),{GREEN},nothing))"
    ]


def test_if_you_do_keeps_the_condition_on_the_choice():
    assert terms_of("{T}: If it's your turn, you may pay {9}. If you do, add {G}.") == [
        f"activated(tap,if(is(active,you),either({GREEN},nothing),nothing))"
    ]


def test_a_list_in_a_trigger_is_not_its_end():
    assert terms_of("Whenever you cast an Ox, Elk, or Yeti spell, add {G}.") == [f"triggered(other,{GREEN})"]


def test_a_short_name_leaves_the_comma_after_it():
    face = Face("Orla, the Tide", supertypes=("legendary",))
    assert normalise("When you tap Orla, scry 1.", face, face.name) == "When you tap ~, scry 1."
