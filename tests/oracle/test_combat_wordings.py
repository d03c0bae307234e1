"""Restrictions, requirements and costs of attacking, on invented wordings."""

import pytest

from tests.oracle.compiling import terms_of

CREATURE = "type(creature)"
OXEN = 'subtype(creature,"Ox")'
YOU = "among(player(you))"
YOU_OR_WALKERS = "among(either(player(you),both(type(planeswalker),controller(you))))"
NO_GATE = 'compare(count(both(subtype(land,"Gate"),controller(defending))),lt,1)'


@pytest.mark.parametrize(
    ("words", "demand"),
    [
        ("attack each combat if able", "must(anything)"),
        ("attack or block each turn if able", "must(anything)"),
        ("attack you each combat if able", f"must({YOU})"),
        ("attack a player other than you each combat if able", "must(among(player(others)))"),
        ("can't attack or block", "cannot(anything)"),
        ("can't attack, block, or transform", "cannot(anything)"),
        ("can't attack you or planeswalkers you control", f"cannot({YOU_OR_WALKERS})"),
        ("can't attack battles", "cannot(among(type(battle)))"),
        ("can't attack unless defending player controls a Gate", f"cannot(if({NO_GATE},anything))"),
        ("can't attack you if defending player is the monarch", f"cannot(if(is(monarch,defending),{YOU}))"),
        ("can't attack alone", f"needs(1,{CREATURE})"),
        ("can't attack unless at least five other creatures attack", f"needs(5,{CREATURE})"),
        ("can't attack unless a red creature also attacks", f"needs(1,both(color(r),{CREATURE}))"),
        ("can only attack alone", "alone"),
        ("can attack as though they didn't have defender", "despite(defender,anything)"),
        ("can attack you as though they had haste", f"despite(summoning_sick,{YOU})"),
        (
            "can't attack you unless their controller pays {7} for each of those creatures",
            f"toll({YOU},7,mana)",
        ),
        ("can't attack unless their controller pays {R}{R}", 'toll(anything,1,symbols("{R}{R}"))'),
        ("can't attack unless their controller pays 3 life", "toll(anything,3,life)"),
        ("can't attack unless you sacrifice two artifacts", "toll(anything,2,sacrifice(type(artifact)))"),
        ("can't attack unless you pay {2} for each Ox", f"toll(anything,times(2,count({OXEN})),mana)"),
        (
            "can't attack unless you pay {X}, where X is the number of Oxen",
            f"toll(anything,count({OXEN}),mana)",
        ),
    ],
)
def test_what_is_said_of_a_creature(words, demand):
    assert terms_of(f"Oxen {words}.") == [f"static(always,combat({OXEN},{demand}))"]


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("No more than four Oxen can attack you each combat.", f"combat({OXEN},at_most(4,{YOU}))"),
        ("If an Ox attacks, Pebble also attacks if able.", f"combat(self,joins({OXEN}))"),
        (
            "If an Ox attacks, all Oxen that player controls attack if able.",
            f"combat(both({OXEN},controller(active)),joins({OXEN}))",
        ),
        (
            "Each player must attack you with at least one creature each turn if able.",
            f"combat(both({CREATURE},controller(anyone)),one_must({YOU}))",
        ),
        ("You can't be attacked except by Oxen.", f"combat(non({OXEN}),cannot({YOU}))"),
        (
            "Except for Oxen, creatures can't attack.",
            f"combat(both({CREATURE},non({OXEN})),cannot(anything))",
        ),
        ("Each Ox can't attack its owner.", f"combat({OXEN},cannot(among(player(owner_of(it)))))"),
        (
            "Oxen with toughness less than the number of cards in your hand can't attack.",
            f"combat(whose({OXEN},toughness,lt,count(card(hand,owner(you)))),cannot(anything))",
        ),
        (
            "Oxen get +1/+3 and can't attack you.",
            f"both(modify({OXEN},boost(1,3)),combat({OXEN},cannot({YOU})))",
        ),
    ],
)
def test_static_sentences(text, effect):
    assert terms_of(text) == [f"static(always,{effect})"]


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("Oxen attack this turn if able.", f"combat({OXEN},must(anything))"),
        ("Target Ox can't attack you this turn.", f"combat(target(1),cannot({YOU}))"),
        (
            "Target Ox attacks target player this turn if able.",
            "combat(target(1),must(among(player(target(2)))))",
        ),
        ("For each opponent, goad target Ox that player controls.", "modify(target(all),goad)"),
        ("Untap all Oxen. They attack this turn if able.", f"combat(locked({OXEN}),must(anything))"),
        (
            "During target player's next turn, Oxen that player controls attack if able.",
            f"combat(both({OXEN},controller(target(1))),must(anything))",
        ),
        (
            "Choose an opponent at random. Oxen attack that player this turn if able.",
            f"combat({OXEN},must(among(player(chosen(player)))))",
        ),
    ],
)
def test_lasting_sentences(text, effect):
    assert [term for term in terms_of(text, "Sorcery") if "until(" in term] == [f"spell(until({effect}))"]


def test_detaining_a_group_locks_it_in():
    (term,) = terms_of("Detain each Ox.", "Sorcery")
    assert f"until(combat(locked({OXEN}),cannot(anything)))" in term


@pytest.mark.parametrize(
    "text",
    [
        "Oxen can't attack creatures.",
        "Oxen can't attack unless their controller sings.",
        "Oxen attack each combat if able, except on Tuesdays.",
        "Oxen can't attack unless a creature with greater power also attacks.",
    ],
)
def test_what_the_terms_cannot_say_is_unread(text):
    assert all("unread(" in term for term in terms_of(text))
