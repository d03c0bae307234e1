"""The one table of constructors, against the shipped library and the rules that interpret it."""

import pytest

from anyorder.cards import library
from anyorder.model import terms, vocabulary
from anyorder.oracle import compile as compiler
from tests.oracle.compiling import terms_of


def test_every_term_of_the_library_is_in_the_vocabulary():
    faces = (face for card in library.current().cards() for face in card.faces)
    written = {term: face.name for face in faces for _, term in face.abilities}
    lacking = terms.write(compiler.LACKING)
    assert len(written) > 10_000
    assert {
        name for term, name in written.items() if term == lacking or not vocabulary.checked(terms.read(term))
    } == set()


@pytest.mark.parametrize(
    "term",
    [
        "static(always,modfy(self,boost(1,1)))",
        "static(always,modify(self,boost(1)))",
        "static(always,modify(boost(1,1),self))",
        "spell(unread(wibble,everything))",
    ],
)
def test_a_wrong_name_number_of_arguments_or_sort_is_refused(term):
    assert vocabulary.checked(terms.read(term)) is None
    assert vocabulary.use_of(term).writes == {"all"}


def test_a_term_that_the_table_lacks_is_compiled_as_doubt(monkeypatch):
    monkeypatch.setattr(compiler, "compile_line", lambda *_: (("static", "always", ("wibble", 1)),))
    assert terms_of("Oxen wibble.") == [terms.write(compiler.LACKING)]


@pytest.mark.parametrize(
    ("term", "reads", "writes"),
    [
        ("static(always,modify(color(g),add(type(land))))", {"color"}, {"type"}),
        ("static(always,modify(any,boost(count(card(hand,any)),0)))", {"group", "hand"}, {"pt"}),
        ("static(always,replace(tapped_for_mana(anyone,any,any_mana),times(2)))", set(), {"mana_event"}),
        ("triggered(tapped_for_mana(anyone,any,any_mana),other)", set(), {"mana_trigger"}),
    ],
)
def test_what_a_term_reads_and_writes(term, reads, writes):
    assert vocabulary.use_of(term) == (reads, writes)
