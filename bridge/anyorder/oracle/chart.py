"""Finds every reading of a line under the rules that Lark compiled from the grammar.

This is Earley's method with the builders run as each phrase completes, so that a rejected phrase is dropped
at once and equal readings merge. Lark's own parsers don't fit: they build only after the parse, and their
lexers can't offer one word as several terminals, or a terminal of several lengths.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from anyorder.oracle.words import SPANNING, Word

MOST_STEPS = 200_000


class Reject(Exception):
    """Raised by a builder: these words fit the rule, but don't mean what it builds."""


@dataclass(frozen=True)
class Noted:
    """What a builder returns to leave a note for the whole line, such as what "it" may refer to."""

    value: Any
    sort: str
    term: Any


class Note(NamedTuple):
    end: int
    sort: str
    term: Any


class Reading(NamedTuple):
    value: Any
    priority: int
    notes: tuple[Note, ...]


class Ending(NamedTuple):
    rule: str
    build: Callable[[tuple[Any, ...]], Any]
    priority: int
    inline: bool


@dataclass(eq=False)
class Node:
    """A point in the alternatives of one rule. Alternatives that begin alike share their nodes."""

    words: dict[str, "Node"] = field(default_factory=dict)
    terminals: dict[str, "Node"] = field(default_factory=dict)
    rules: dict[str, "Node"] = field(default_factory=dict)
    endings: list[Ending] = field(default_factory=list)


@dataclass(frozen=True)
class Grammar:
    roots: dict[str, Node]
    openers: dict[str, frozenset[str] | None]  # the words and terminals that can begin a rule; None for any


# A node, where its rule began, the position reached, and the children, priority and notes so far.
Item = tuple[Node, int, int, tuple[Any, ...], int, tuple[Note, ...]]
Phrase = tuple[int, tuple[Any, ...], int, tuple[Note, ...]]


def parse(grammar: Grammar, start: str, words: Sequence[Word]) -> list[Reading]:
    """Every reading that uses all the words. A line with too many partial readings has none."""
    keys = [{word.text, *word.values} for word in words] + [set()]
    waiting: dict[tuple[str, int], list[Item]] = {(start, 0): []}
    found: dict[tuple[str, int], dict[Phrase, None]] = {(start, 0): {}}
    agenda: list[Item] = [(grammar.roots[start], 0, 0, (), 0, ())]

    def advance(item: Item, phrase: Phrase) -> None:
        node, origin, _, children, priority, notes = item
        agenda.append(
            (node, origin, phrase[0], children + phrase[1], priority + phrase[2], notes + phrase[3])
        )

    for _ in range(MOST_STEPS):
        if not agenda:
            whole = (phrase for phrase in found[start, 0] if phrase[0] == len(words))
            return [Reading(values[0], priority, notes) for _, values, priority, notes in whole]
        node, origin, at, children, priority, notes = agenda.pop()
        word = words[at] if at < len(words) else None
        if word and word.text in node.words:
            agenda.append((node.words[word.text], origin, at + 1, children, priority, notes))
        for terminal, after in node.terminals.items():
            if terminal in SPANNING:
                for end, value in SPANNING[terminal](words, at):
                    agenda.append((after, origin, end, (*children, value), priority, notes))
            elif word and terminal in word.values:
                agenda.append((after, origin, at + 1, (*children, word.values[terminal]), priority, notes))
        for rule, after in node.rules.items():
            openers = grammar.openers[rule]
            if openers is not None and openers.isdisjoint(keys[at]):
                continue
            if (rule, at) not in waiting:
                waiting[rule, at], found[rule, at] = [], {}
                agenda.append((grammar.roots[rule], at, at, (), 0, ()))
            item = (after, origin, at, children, priority, notes)
            waiting[rule, at].append(item)
            for phrase in found[rule, at]:
                advance(item, phrase)
        for ending in node.endings:
            done = _complete(ending, at, children, priority, notes)
            if done and done not in found[ending.rule, origin]:
                found[ending.rule, origin][done] = None
                for item in waiting[ending.rule, origin]:
                    advance(item, done)
    return []


def _complete(
    ending: Ending, end: int, children: tuple[Any, ...], priority: int, notes: tuple[Note, ...]
) -> Phrase | None:
    try:
        value = ending.build(children)
    except Reject:
        return None
    while isinstance(value, Noted):
        notes = (*notes, Note(end, value.sort, value.term))
        value = value.value
    return end, value if ending.inline else (value,), priority + ending.priority, notes
