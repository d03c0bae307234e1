"""How much is read of the spells and abilities that leave an effect."""

import pytest

from anyorder.cards import library
from anyorder.cards.coverage import LASTING_ATTACK_RULES, LASTING_CHANGES, families, measure
from anyorder.model import terms


@pytest.fixture(scope="module")
def tallies():
    return measure(card for card in library.current().cards() if card.legal_somewhere)


@pytest.mark.parametrize(("family", "at_least"), [(LASTING_ATTACK_RULES, 180), (LASTING_CHANGES, 5000)])
def test_most_are_read(tallies, family, at_least):
    assert tallies[family].cards > at_least
    assert tallies[family].read / tallies[family].cards >= 0.85


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("spell(unread(pt,self))", [(LASTING_CHANGES, False)]),
        ("spell(until(as_copy(add(keyword(haste)))))", [(LASTING_CHANGES, True)]),
        ("spell(unread(damage,everything))", []),
    ],
)
def test_the_family_of_a_line(term, expected):
    assert list(families(terms.read(term))) == expected
