"""What a spell says around a lasting effect, on invented cards."""

import pytest

from tests.oracle.compiling import terms_of

OXEN = 'subtype(creature,"Ox")'
AFFECTED = "where(any,unstated(affected_objects))"
REACH = "add(keyword(reach))"
GIVEN = "as_resolved(named,unstated(amount))"


@pytest.mark.parametrize(
    ("text", "subject", "edit"),
    [
        (
            "Target Ox gets +X/+0 until end of turn, where X is its toughness.",
            "target(1)",
            "boost(as_resolved(named,of(target(1),toughness)),0)",
        ),
        (
            "Target Ox gets +0/+9 until end of turn for each Ox.",
            "target(1)",
            f"boost(0,times(9,as_resolved(named,count({OXEN}))))",
        ),
        ("Oxen get +X/+0 until end of turn.", OXEN, "boost(x,0)"),
        ("Oxen get +X/+0 until end of turn, where X is the number of bells rung.", OXEN, f"boost({GIVEN},0)"),
        ("Oxen get +1/+0 until end of turn for each bell rung this way.", OXEN, f"boost({GIVEN},0)"),
        (
            "Double the power of each Ox until end of turn.",
            OXEN,
            "boost(as_resolved(unnamed,of(it,power)),0)",
        ),
        ("Each Ox that grazed this turn gains reach until end of turn.", AFFECTED, REACH),
        ("Target Ox that grazed this turn gains reach until end of turn.", "target(1)", REACH),
        ("Oxen gain reach until end of turn. Clash with an opponent.", OXEN, REACH),
        ("Put target Ox card from a graveyard onto the battlefield. It gains reach.", "target(all)", REACH),
        (
            "Target opponent puts an Ox card from their graveyard onto the battlefield. It gains reach.",
            AFFECTED,
            REACH,
        ),
        ("Populate. The token gains reach.", AFFECTED, REACH),
        (
            "Choose a basic land type. Target land becomes that type until end of turn.",
            "target(1)",
            "set(subtype(land,chosen(land_type)))",
        ),
        (
            "Until end of turn, target Ox has base power and toughness 9/9, becomes an Ox, and gains reach.",
            "target(1)",
            f"both(base_pt(9,9),both(set({OXEN}),{REACH}))",
        ),
    ],
)
def test_one_effect(text, subject, edit):
    assert terms_of(text, "Sorcery") == [f"spell(until(modify({subject},{edit})))"]


def test_each_option_is_a_mode():
    options = [
        f'if(mode("{name}"),until(modify({OXEN},add(keyword({name})))),nothing)' for name in ("reach", "fear")
    ]
    assert terms_of("Oxen gain your choice of reach or fear until end of turn.", "Sorcery") == [
        f"spell(then({','.join(options)}))"
    ]


def test_the_exceptions_of_a_token_copy_stay_together():
    text = "Create a token that's a copy of target land, except it's 9/9 and it's an Ox."
    assert terms_of(text, "Sorcery") == [f"spell(until(as_copy(both(base_pt(9,9),set({OXEN})))))"]


def test_a_static_amount_is_read_anew():
    assert terms_of("Oxen get +1/+0 for each land.") == [
        f"static(always,modify({OXEN},boost(count(type(land)),0)))"
    ]


@pytest.mark.parametrize(
    ("text", "type_line"),
    [
        ("Each Ox that grazed this turn has reach.", "Artifact"),
        ("Each Ox gets +1/+0 until end of turn for each bell that it rang.", "Sorcery"),
        ("Target Ox gets +X/+Y until end of turn, where X is a bell and Y is a whistle.", "Sorcery"),
        ("Oxen gain reach until end of turn. If you win, they gain fear instead of that.", "Sorcery"),
        ("Oxen gain reach until end of turn. Put a hat on a land and it becomes a copy of an Ox.", "Sorcery"),
        ("The chosen Oxen attack this turn if able. Other creatures can't attack this turn.", "Sorcery"),
    ],
)
def test_what_no_key_could_give_stays_unread(text, type_line):
    assert all("unread" in term for term in terms_of(text, type_line))
