"""Sends a question to its module, which is imported only then."""

from collections.abc import Sequence
from importlib import import_module

from anyorder.model.answer import Answer
from anyorder.model.question import Question
from anyorder.model.state import State


def ask(state: State, question: Question, keys: Sequence[str] = ()) -> Answer:
    """The answer for those keys, or for all of them."""
    answer: Answer = import_module(f"anyorder.questions.{question.name}").answer(state, question, keys)
    return answer


def program(state: State, question: Question) -> str:
    """A self-contained program that plain clingo solves."""
    text: str = import_module(f"anyorder.questions.{question.name}").program(state, question)
    return text
