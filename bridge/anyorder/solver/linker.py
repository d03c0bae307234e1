"""Joins rule files into one program, without the statements that could not matter.

It looks only at names. A statement is kept if every name in its positive body is in the facts or
comes from another kept statement, and if its head leads to something shown.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

_PACKAGE = Path(__file__).parents[1]
# A wheel holds the rules inside the package; a checkout holds them beside `bridge/`.
RULES = _PACKAGE / "asp" if (_PACKAGE / "asp").is_dir() else _PACKAGE.parents[1] / "asp"

_STRING = r'"(?:[^"\\]|\\.)*"'
_STRINGS = re.compile(_STRING)
_COMMENT = re.compile(rf"({_STRING})|%.*")
_STATEMENT = re.compile(rf'\s*((?:[^."]+|{_STRING}|\.\.)+\.(?:[ \t]*\[[^\]]*\])?)')
_NAME = re.compile(r"(?<![\w@#])[a-z]\w*")
_PUNCTUATION = re.compile(r"[(){},;:]")
_ATOM = re.compile(r"[a-z]\w*(\([^;=<>]*\))?")
_HEAD = re.compile(r"([a-z]\w*)(\([^:]*\))?")


class Statement(NamedTuple):
    file: Path
    text: str
    defines: str | None  # the head's predicate; None where the statement counts whatever is shown
    needs: frozenset[str]
    gives: frozenset[str]
    uses: frozenset[str]


def names(text: str) -> frozenset[str]:
    return frozenset(_NAME.findall(_STRINGS.sub("", text)))


def link(
    entry: str, present: frozenset[str], *, show: str = "", given: frozenset[str] = frozenset()
) -> tuple[Statement, ...]:
    """The statements of an entry file that matter, for facts that hold the names `present`.

    `show` replaces what the file shows by one predicate. The rules for `given` predicates are left out.
    """
    return _link(entry, present & _vocabulary(entry), show, given)


def render(kept: tuple[Statement, ...]) -> str:
    return "\n".join(statement.text for statement in kept)


@cache
def statements(entry: str) -> tuple[Statement, ...]:
    """Every statement of an entry file, with its includes in place."""
    return tuple(_expand(RULES / entry, set()))


@cache
def _vocabulary(entry: str) -> frozenset[str]:
    return frozenset().union(*(statement.needs for statement in statements(entry)))


@lru_cache(maxsize=512)
def _link(entry: str, present: frozenset[str], show: str, given: frozenset[str]) -> tuple[Statement, ...]:
    chosen = [statement for statement in statements(entry) if statement.defines not in given]
    if show:
        chosen = [statement for statement in chosen if not statement.text.startswith("#show")]
        chosen.append(_analyse(RULES / entry, f"#show {show}."))
    return _useful(_able_to_fire(chosen, {"now", *present}))


def _able_to_fire(candidates: list[Statement], available: set[str]) -> list[Statement]:
    waiting = candidates
    while True:
        blocked = []
        for statement in waiting:
            if statement.needs <= available:
                available |= statement.gives
            else:
                blocked.append(statement)
        if len(blocked) == len(waiting):
            return [statement for statement in candidates if statement.needs <= available]
        waiting = blocked


def _useful(candidates: list[Statement]) -> tuple[Statement, ...]:
    uses: dict[str | None, set[str]] = {}
    for statement in candidates:
        uses.setdefault(statement.defines, set()).update(statement.uses)
    wanted: set[str | None] = {None}
    frontier = uses.get(None, set())
    while frontier:
        wanted |= frontier
        frontier = {name for user in frontier for name in uses.get(user, ())} - wanted
    return tuple(statement for statement in candidates if statement.defines in wanted)


def _expand(path: Path, seen: set[Path]) -> Iterator[Statement]:
    if path in seen:
        return
    seen.add(path)
    for statement in _read(path):
        if statement.text.startswith("#include"):
            pattern = path.parent / statement.text.split('"')[1]
            found = sorted(pattern.parent.glob(pattern.name)) if "*" in pattern.name else [pattern]
            for included in found:
                yield from _expand(included.resolve(), seen)
        elif not statement.text.startswith("#defined"):
            yield statement


@cache
def _read(path: Path) -> tuple[Statement, ...]:
    source = _COMMENT.sub(r"\1", path.read_text(encoding="utf-8")).rstrip()
    return tuple(_analyse(path, text) for text in _STATEMENT.findall(source))


def _analyse(file: Path, text: str) -> Statement:
    bare = _STRINGS.sub("0", text)
    uses = frozenset(_NAME.findall(bare))
    shows_term = bare.startswith("#show") and ":" in bare
    head, _, body = bare[:-1].partition(":" if shows_term else ":-")
    if bare.startswith(("#", ":~")) and not shows_term:
        gives = frozenset() if bare.startswith("#show") else uses
        return Statement(file, text, None, frozenset(), gives, uses)
    needs: set[str] = set()
    made = set() if shows_term else set(_NAME.findall(head))
    for literal, conditional in _literals(body):
        if not conditional and _ATOM.fullmatch(literal):
            needs.update(_NAME.findall(literal))
        elif "=" in literal and not literal.startswith("not "):
            made.update(_NAME.findall(literal))
    plain = _HEAD.fullmatch(head.strip())
    defines = plain[1] if plain and len(list(_literals(head))) == 1 else None
    return Statement(file, text, defines, frozenset(needs), frozenset(made), uses)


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
