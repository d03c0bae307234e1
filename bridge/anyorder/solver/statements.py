"""Rule files as statements, each with the names that it needs and gives.

A name is `p` for a predicate, `(f(` for a function and `(c` for a constant.
"""

import os
import re
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from anyorder.model.vocabulary import RULES

_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"'
_STRINGS = re.compile(_STRING)
_COMMENT = re.compile(rf"({_STRING})|%.*")
_STATEMENT = re.compile(rf'\s*((?:[^."]+|{_STRING}|\.\.)+\.(?:[ \t]*\[[^\]]*\])?)')
_WORD = re.compile(r"(?<![\w@#])[a-z]\w*")
_TERM = re.compile(r"(?<![\w@#])[a-z]\w*\(?")
_FACT = re.compile(r"(?:^|\.)\s*([a-z]\w*)")
_ARGUMENT = re.compile(r"(?<=[(,;])\s*([a-z]\w*\(?)")
_VARIABLE = re.compile(r"\b[A-Z]\w*")
_PUNCTUATION = re.compile(r"[(){},;:]")
_ATOM = re.compile(r"([a-z]\w*)(\([^=<>:]*\))?")
_FIRST_ATOM = re.compile(r':-\s*([a-z]\w*)(\((?:[^();"]|\((?:[^();"]|\([^();"]*\))*\))*\)|)(?:\.|,)')
_COUNTING = re.compile(r"#sum|#count")
_MATCH = re.compile(r"([A-Z]\w*) = ([a-z(].*)", re.DOTALL)


class Names(NamedTuple):
    defines: str | None  # the head's predicate; None where the statement counts whatever is shown
    needs: frozenset[str]
    needs_one: tuple[frozenset[str], ...]  # one name of each, for pools
    gives: frozenset[str]
    uses: frozenset[str]  # every word


class Statement:
    def __init__(self, file: Path, text: str) -> None:
        self.file = file
        self.text = text
        # Most statements fail at their first atom, which spares a cold start the rest of their analysis.
        first = _FIRST_ATOM.search(text)
        self.needs_first = frozenset([first[1], *_terms(first[2])] if first else ())

    @cached_property
    def names(self) -> Names:
        return _analyse(self.text)


def words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(_STRINGS.sub("", text)))


def names_in_facts(facts: str) -> frozenset[str]:
    bare = _STRINGS.sub("0", facts)
    return frozenset(_FACT.findall(bare)) | {f"({name}" for name in set(_ARGUMENT.findall(bare))}


@cache
def statements(entry: str) -> tuple[Statement, ...]:
    """Every statement of an entry file, with its includes in place."""
    return tuple(_expand(RULES / entry, set()))


def _expand(path: Path, seen: set[Path]) -> Iterator[Statement]:
    if path in seen:
        return
    seen.add(path)
    for statement in _read(path):
        if statement.text.startswith("#include"):
            pattern = path.parent / statement.text.split('"')[1]
            found = sorted(pattern.parent.glob(pattern.name)) if "*" in pattern.name else [pattern]
            for included in found:
                yield from _expand(Path(os.path.normpath(included)), seen)
        else:
            yield statement


@cache
def _read(path: Path) -> tuple[Statement, ...]:
    source = _COMMENT.sub(r"\1", path.read_text(encoding="utf-8")).rstrip()
    return tuple(
        Statement(path, text) for text in _STATEMENT.findall(source) if not text.startswith("#defined")
    )


def _analyse(text: str) -> Names:
    bare = _STRINGS.sub("0", text)
    uses = frozenset(_WORD.findall(bare))
    shows_term = bare.startswith("#show") and ":" in bare
    if bare.startswith(("#", ":~")) and not shows_term:
        return Names(None, frozenset(), (), frozenset(() if "#show" in bare else _anything(bare)), uses)
    head, _, body = bare[:-1].partition(":" if shows_term else ":-")
    plain = _ATOM.fullmatch(head.strip())
    if plain and len(list(_literals(head))) == 1:
        defines, gives = plain[1], {plain[1], *_terms(plain[2] or "")}
    else:
        defines, gives = None, set() if shows_term else _anything(head)
    if "@" in bare:
        gives.add("(big(")  # arithmetic may pass clingo's integers
    needs: set[str] = set()
    patterns, others = [], []
    for literal, conditional in _literals(body):
        if not conditional and (atom := _ATOM.fullmatch(literal)):
            needs.add(atom[1])
            patterns.append(atom[2] or "")
        elif "=" in literal.replace("!=", "") and not literal.startswith("not "):
            others.append((literal, conditional))
    bound = set(_VARIABLE.findall("".join(patterns)))
    for literal, conditional in others:
        # An equation takes a term apart if an atom supplies that term, and otherwise builds one.
        match = _MATCH.fullmatch(literal)
        if match and not conditional and match[1] in bound:
            patterns.append(match[2])
        elif not _COUNTING.search(literal):
            gives |= _terms(literal)
    needs_one = []
    for pattern in patterns:
        if ";" not in pattern:
            needs |= _terms(pattern)
        elif options := _options(pattern):
            needs_one.append(options)
    return Names(defines, frozenset(needs), tuple(needs_one), frozenset(gives), uses)


def _terms(text: str) -> set[str]:
    return {f"({name}" for name in _TERM.findall(text)}


def _anything(text: str) -> set[str]:
    return {*_WORD.findall(text), *_terms(text)}


def _options(pattern: str) -> frozenset[str]:
    """The name that each alternative of a pattern's first pool starts with, if each starts with one."""
    opened, separator = [], pattern.index(";")
    for position, character in enumerate(pattern[:separator]):
        if character == "(":
            opened.append(position)
        elif character == ")":
            opened.pop()
    depth, starts = 0, [opened[-1]]
    for position in range(separator, len(pattern)):
        depth += (pattern[position] == "(") - (pattern[position] == ")")
        if depth < 0:
            break
        if depth == 0 and pattern[position] == ";":
            starts.append(position)
    found = [_ARGUMENT.match(pattern, start + 1) for start in starts]
    return frozenset(f"({name[1]}" for name in found if name) if all(found) else frozenset()


def _literals(body: str) -> Iterator[tuple[str, bool]]:
    """Each literal of a body, and whether it is part of a conditional literal."""
    depth = start = 0
    conditional = False
    for mark in _PUNCTUATION.finditer(body):
        sign = mark[0]
        if sign in "({":
            depth += 1
        elif sign in ")}":
            depth -= 1
        elif depth == 0:
            conditional = conditional or sign == ":"
            yield body[start : mark.start()].strip(), conditional
            conditional = conditional and sign != ";"
            start = mark.end()
    yield body[start:].strip(), conditional
