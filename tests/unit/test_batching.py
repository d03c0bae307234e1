"""Solves that are made together give what each gives alone."""

from contextlib import suppress
from pathlib import Path

import clingo.ast as ast
import pytest

from anyorder.checking import answer_check
from anyorder.model.errors import AnyorderError, LimitError
from anyorder.scenario.load import load_file
from anyorder.solver import batching, board, worlds
from anyorder.solver.batching import shared, together
from anyorder.solver.statements import RULES, statements

ENTRIES = ["board/layers.lp", *(f"{it.parent.name}/{it.name}" for it in sorted(RULES.glob("[qs]*/*.lp")))]
RULINGS = Path(__file__).parents[1] / "rulings"


def atoms(text):
    """The name and the arguments of each atom of a statement, as clingo's own parser finds them."""
    found = []

    def add(term):
        for each in term.arguments if term.ast_type is ast.ASTType.Pool else [term]:
            found.append((each.name, [str(argument) for argument in each.arguments]))

    class Collector(ast.Transformer):
        def visit_SymbolicAtom(self, atom):
            add(atom.symbol)
            return atom

    ast.parse_string(text, Collector())
    return found


def test_every_atom_of_every_rule_gets_its_world():
    rules = {each.text: each for entry in ENTRIES for each in statements(entry) if each.text[0] != "#"}
    assert len(rules) > 1000
    for text, rule in rules.items():
        rewritten = atoms(worlds.rewritten((rule,)))
        rewritten.remove(("world", ["_World"]))
        assert rewritten == [(name, ["_World", *arguments]) for name, arguments in atoms(text)], text


def outcome(case):
    board.forget()
    answer = answer_check(*case)
    return answer.values, answer.unread, answer.notes


def test_checks_get_the_same_answers_together(monkeypatch):
    files = [file for file in sorted(RULINGS.glob("*.yaml")) if not file.name.startswith("scale")]
    scenarios = [each for file in files for each in load_file(file)[:5]]
    cases = [(each.state, each.checks[0]) for each in scenarios]
    cases = [(state, check) for state, check in cases if not check.error and check.question.name != "find"]
    alone = {}
    for number, case in enumerate(cases):
        with suppress(AnyorderError):
            alone[number] = outcome(case)
    entries = set()
    start = worlds.Worlds.__init__
    monkeypatch.setattr(batching, "_FEWEST", 2)
    monkeypatch.setattr(
        worlds.Worlds, "__init__", lambda *given, **more: entries.add(given[1]) or start(*given, **more)
    )
    assert list(together(outcome, (cases[number] for number in alone))) == list(alone.values())
    assert {"board/layers.lp", "questions/mana_from.lp", "questions/could_produce.lp"} <= entries


def test_many_tasks_share_one_call():
    calls = []

    def lengths(texts):
        calls.append(len(texts))
        return [len(text) for text in texts]

    assert list(together(lambda n: shared(lengths, facts="x" * n), range(30))) == list(range(30))
    assert calls == [30]


def test_a_task_outside_a_batch_or_in_a_small_one_solves_alone():
    def never(texts):
        raise AssertionError

    assert shared(never, facts="x") is None
    assert list(together(lambda text: shared(never, facts=text), "ab")) == [None, None]


@pytest.mark.parametrize("error", [LimitError("too many"), MemoryError()])
def test_a_batch_that_is_too_large_leaves_each_to_solve_alone(error):
    def fail(texts):
        raise error

    assert list(together(lambda n: shared(fail, facts=str(n)), range(30))) == [None] * 30


def test_a_task_with_many_solves_in_a_row_makes_the_last_ones_alone():
    def task(number):
        return [shared(list, facts=f"{number} {turn}") for turn in range(6)]

    assert next(together(task, range(30))) == ["0 0", "0 1", "0 2", "0 3", None, None]
