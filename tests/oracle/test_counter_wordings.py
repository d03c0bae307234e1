"""Counters and entering, on invented wordings."""

import pytest

from tests.oracle.compiling import abilities_of, terms_of

OXEN = 'both(subtype(creature,"Ox"),controller(you))'
IF_OIL = "If one or more oil counters would be put on an Ox"


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        (
            "If one or more oil counters would be placed on an Ox you control, that many plus four oil "
            "counters are placed on it instead.",
            f'replace(puts(anyone,any,{OXEN},"oil"),plus(4))',
        ),
        (
            "If an opponent would get one or more {E}, they get half that many {E} instead, rounded up.",
            'replace(puts(anyone,any,player(opponent),"energy"),half(up))',
        ),
        (
            "If an effect would put one or more counters on an Ox you control, it puts five times that many "
            "of those counters on it instead.",
            f"replace(puts(anyone,effect,{OXEN},any),times(5))",
        ),
        ("Your opponents can't get rad counters.", 'forbid(puts(anyone,any,player(opponent),"rad"))'),
        (
            "Oxen you control enter with six additional oil counters on them.",
            f'replace(enters({OXEN}),with(pile("oil",6)))',
        ),
        (
            "Pebble enters the battlefield with X oil counters on it.",
            'replace(enters(self),with(pile("oil",x)))',
        ),
    ],
)
def test_static_effects(text, effect):
    assert terms_of(text) == [f"static(always,{effect})"]


@pytest.mark.parametrize(
    "text",
    [
        f"{IF_OIL}, twice that many stun counters are put on it instead.",
        f"{IF_OIL}, half that many oil counters are put on it instead.",
        f"{IF_OIL}, twice that many oil counters are put on you instead.",
        "This artifact enters with an oil counter on it for each pebble on the beach.",
    ],
)
def test_a_wording_that_only_looks_familiar_is_unread(text):
    assert all("unread(" in term for term in terms_of(text))


@pytest.mark.parametrize(
    ("text", "do"),
    [
        ("Put six oil counters on each Ox you control.", f'put({OXEN},pile("oil",6))'),
        (
            "Double the number of oil counters on an Ox you control.",
            f'put(one_of({OXEN}),as_many_again("oil"))',
        ),
        ("Remove up to six counters from target Ox.", "put(target(1),removal(any,0,6))"),
        (
            "Move all oil counters from target Ox onto target land.",
            'put(target(2),moved(target(1),removal("oil",all,all)))',
        ),
        ("Target player gets {E}{E}{E}{E}{E}.", 'put(player(target(1)),pile("energy",5))'),
        (
            "Put an oil counter or a stun counter on target land.",
            'either(put(target(1),pile("oil",1)),put(target(1),pile("stun",1)))',
        ),
    ],
)
def test_instructions(text, do):
    assert terms_of(text, "Sorcery")[0] == f"spell({do})"


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ("Destroy target Ox. Put an oil counter on each Ox.", "besides(leaves,target(1))"),
        ("Destroy target Ox.\nPut an oil counter on each Ox.", "besides(leaves,target(1))"),
        ("Manifest dread. Put an oil counter on each Ox.", "besides(unknown,nothing)"),
        (
            "Mill two cards. Put an oil counter on target Ox for each card in your graveyard.",
            "besides(unknown,",
        ),
        ("Put an oil counter on target Ox. It fights target Elk.", "besides(damage,target(2))"),
        ("Tap target Ox.\nPut an oil counter on target land.", "takes_targets(1,1)"),
        ("Counter target spell.\nPut an oil counter on target land.", "takes_targets(0,1)"),
        ("Tap target Ox. Support 5.", "unread(puts_counters"),
        ("Put an oil counter on target Ox. Repeat this process.", "unread(puts_counters"),
        ("Put an oil counter on target Ox and juggle its counters.", "unread(puts_counters"),
        (
            "For each pebble on the beach, put an oil counter on target Ox.",
            "besides(unknown|unread(puts_counters",
        ),
    ],
)
def test_a_spell_is_not_read_as_if_its_other_instructions_changed_nothing(text, mark):
    terms = "".join(term for _, term in abilities_of(text, "Sorcery"))
    assert any(one in terms for one in mark.split("|"))


@pytest.mark.parametrize(
    ("text", "do"),
    [
        ("Whenever an Ox attacks, put an oil counter on it.", 'put(target(1),pile("oil",1))'),
        (
            "Whenever Pebble blocks an Ox, put an oil counter on that creature.",
            'put(target(1),pile("oil",1))',
        ),
        (
            "Whenever you cast a spell that targets Pebble, put an oil counter on it.",
            'put(self,pile("oil",1))',
        ),
        (
            "Whenever there are two or more oil counters on Pebble, remove an oil counter from it.",
            'put(self,removal("oil",1,1))',
        ),
        ("Whenever you gain life, put that many oil counters on Pebble.", 'put(self,pile("oil",any_number))'),
        (
            "Whenever an Ox dies, put X oil counters on Pebble, where X is its power.",
            'put(self,pile("oil",any_number))',
        ),
    ],
)
def test_what_a_trigger_speaks_of(text, do):
    assert terms_of(text)[0] in (f"triggered(other,{do})", f"triggered(other,then(targeted,{do}))")


@pytest.mark.parametrize(
    ("text", "uses_x"),
    [
        ("When this artifact enters, juggle X pebbles.", True),
        ("Whenever this artifact enters or attacks, mill X cards.", True),
        ("When this artifact enters, mill X cards, where X is your life total.", False),
        ("When this artifact enters, you may pay {X}. If you do, mill X cards.", False),
        ("Whenever another Ox enters, mill X cards.", False),
    ],
)
def test_an_enters_trigger_is_marked_if_its_x_is_the_spells(text, uses_x):
    assert ("x_trigger" in terms_of(text)) == uses_x


def test_a_card_that_becomes_a_permanent_keeps_its_place_among_the_targets():
    text = "Return target Ox card from your graveyard to the battlefield. It gains haste."
    assert "target(1)" in terms_of(text, "Sorcery")[0]
