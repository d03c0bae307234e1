"""The shared phrases: filters, conditions and pronouns."""

import pytest

from anyorder.model.terms import write
from anyorder.oracle import abilities
from anyorder.oracle.chart import Reading
from anyorder.oracle.logic import negate, non
from tests.oracle.compiling import terms_of

OX, ELK = 'subtype(creature,"Ox")', 'subtype(creature,"Elk")'


@pytest.mark.parametrize(
    ("words", "filter_"),
    [
        ("other Oxen you control", f"both({OX},both(controller(you),non(self)))"),
        ("each Ox or Elk token", f"both(either({OX},{ELK}),status(token))"),
        ("Nonblue, non-Elk lands", f"both(non(color(u)),both(non({ELK}),type(land)))"),
        ("Ox cards in your graveyard", f"card(graveyard,both({OX},owner(you)))"),
        ("Oxen without flying or reach", f"both({OX},both(non(keyword(flying)),non(keyword(reach))))"),
        ("Oxen with power 9 or less", f"both({OX},has_stat(power,le,9))"),
        ("Oxen with toughness less than ~'s power", f"whose({OX},toughness,lt,of(self,power))"),
        ("lands of the chosen type", "both(type(land),subtype(land,chosen(land_type)))"),
        ("enchanted land", "host"),
        ("enchanted lands", "both(enchanted,type(land))"),
        ("red Oxen and blue Elks", f"either(both(color(r),{OX}),both(color(u),{ELK}))"),
    ],
)
def test_filters(words, filter_):
    assert [write(term) for term in abilities.readings(words, "reach")] == [filter_]


@pytest.mark.parametrize("words", ["Ox cards", "Oxen with frobnication", "it", "those Oxen"])
def test_a_phrase_that_names_nothing_definite_is_refused(words):
    assert abilities.readings(words, "reach") == []


@pytest.mark.parametrize(
    ("words", "condition"),
    [
        ("if you control no Oxen", f"compare(count(both({OX},controller(you))),eq,0)"),
        ("unless you control an Ox", f"compare(count(both({OX},controller(you))),lt,1)"),
        ("if an opponent has 3 or less life", "some(opponent,compare(of(player(that_player),life),le,3))"),
        (
            "unless an opponent has 3 or less life",
            "every(opponent,compare(of(player(that_player),life),gt,3))",
        ),
        ("if Pebble is untapped", "compare(count(both(self,non(status(tapped)))),ge,1)"),
        ("if you've cast nine or more spells this turn", "compare(history(you,spells_cast),ge,9)"),
        ("if the moon is full", "unstated(condition)"),
    ],
)
def test_conditions(words, condition):
    assert terms_of(f"{{T}}: Add {{G}} {words}.") == [
        f"activated(tap,if({condition},add(you,same(1,just(g))),nothing))"
    ]


@pytest.mark.parametrize(
    ("opening", "reference"),
    [
        ("Whenever Pebble attacks,", "self"),
        ("Whenever enchanted creature blocks,", "host"),
        ("Whenever Pebble attacks, tap target Ox, then", "target(1)"),
        ("Sacrifice an Ox:", "paid"),
        ("Whenever you tap an Ox for mana,", "it"),
        ("Whenever Pebble or another Ox attacks,", None),
        ("Whenever Pebble attacks, create a 2/2 white Ox creature token, then", None),
    ],
)
def test_a_pronoun_is_the_last_thing_named_or_leaves_the_line_unread(opening, reference):
    term = " ".join(terms_of(f"{opening} add an amount of {{G}} equal to its power."))
    assert f"of({reference},power)" in term if reference else "unread" in term


def test_negation_ends_on_atoms():
    assert non(("both", "colorless", ("non", "self"))) == ("either", ("non", "colorless"), "self")
    assert negate(("either", ("odd", "x"), ("is", "you", "monarch"))) == (
        "both",
        ("even", "x"),
        ("is_not", "you", "monarch"),
    )


def test_two_readings_of_one_priority_leave_the_line_unread(monkeypatch):
    rivals = [Reading(("activated", "tap", ("add", "you", ("same", n, "colors"))), 0, ()) for n in (1, 2)]
    monkeypatch.setattr(abilities, "parse", lambda *_: rivals)
    assert "unread" in terms_of("{T}: Add an ambiguous amount of mana.")[0]


def test_a_condition_on_a_board_that_the_ability_has_changed_is_not_evaluated():
    (term,) = terms_of("{T}: Sacrifice a land. If you control no lands, add {G}.")
    assert "unstated(condition)" in term
