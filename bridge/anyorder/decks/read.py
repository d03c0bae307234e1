"""A decklist with its cards looked up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from anyorder import limits
from anyorder.cards.library import current
from anyorder.cards.names import fold
from anyorder.decks.lists import read_listing
from anyorder.model.card import Shown
from anyorder.model.errors import InputError
from anyorder.textfiles import plain_text, read_text

# A list is taken to have a commander if it is this large, or has this many cards only once.
_COMMANDER_DECK, _BRAWL_SINGLES = 98, 30


@dataclass(frozen=True)
class Entry:
    count: int
    shown: Shown  # the face that the list names
    section: str  # main, commander, companion, sideboard, maybeboard or other
    line: int


class Unknown(NamedTuple):
    name: str
    line: int


@dataclass(frozen=True)
class Deck:
    file: str
    entries: tuple[Entry, ...]
    unknown: tuple[Unknown, ...]
    total: int  # cards listed in all sections, unknown ones included
    commanders: tuple[Shown, ...]
    commanders_guessed: bool  # the list doesn't mark them, so they were taken from its layout


def read_deck(path: Path | str) -> Deck:
    """Raises InputError or LimitError. An unknown card is not an error."""
    return parse_deck(read_text(path), str(path))


def parse_deck(text: str | bytes, file: str = "<text>") -> Deck:
    title, lines = read_listing(plain_text(text, file), file)
    library = current()
    blocks: dict[tuple[int, str], list[Entry]] = {}
    unknown, total = [], 0
    for line in lines:
        # A name may start with a number of its own.
        whole = library.find(f"{line.copies} {line.spellings[-1]}")
        shown = whole or next(filter(None, map(library.find, line.spellings)), None)
        count = 1 if whole else line.copies
        total += count
        limits.enforce(total, limits.CARDS, "cards in a deck", f"{file}:{line.number}")
        if shown and count:
            blocks.setdefault((line.block, line.section), []).append(
                Entry(count, shown, line.section, line.number)
            )
        elif count:
            unknown.append(Unknown(line.spellings[-1], line.number))
    if not total:
        raise InputError(f"{file}:1: there is no card in it")
    entries = tuple(
        sorted((entry for block in blocks.values() for entry in block), key=lambda entry: entry.line)
    )
    marked = [entry for entry in entries if entry.section == "commander"]
    guessed = [] if marked else _likely_commanders(entries, list(blocks.values()), title)
    commanders = tuple(Shown(entry.shown.card, entry.shown.card.faces[0]) for entry in marked or guessed)
    return Deck(file, entries, tuple(unknown), total, commanders, bool(guessed))


def _likely_commanders(entries: Sequence[Entry], blocks: Sequence[list[Entry]], title: str) -> list[Entry]:
    """Most formats have no mark for a commander, and put it apart, or first, or in the deck's name."""
    main = [entry for entry in entries if entry.section == "main"]
    size, singles = sum(entry.count for entry in main), sum(entry.count == 1 for entry in main)
    if size < _COMMANDER_DECK and singles < _BRAWL_SINGLES:
        return []
    for block in reversed(blocks):
        if len(block) <= 2 and block[0].section in ("main", "sideboard") and all(map(_could_lead, block)):
            return block
    colors = {color for entry in main for color in entry.shown.card.color_identity}
    for group in _unmarked_candidates(main, title):
        if all(map(_could_lead, group)) and colors <= set(
            "".join(entry.shown.card.color_identity for entry in group)
        ):
            return group
    return []


def _unmarked_candidates(main: Sequence[Entry], title: str) -> Iterator[list[Entry]]:
    words = set(fold(title).replace(",", " ").split()) - {"the"}
    yield from ([entry] for entry in main if fold(entry.shown.name).split()[0].rstrip(",") in words)
    yield from (list(main[:1]), list(main[:2]))


def _could_lead(entry: Entry) -> bool:
    front = entry.shown.card.faces[0]
    can = (
        front.power
        or "planeswalker" in front.types
        or any(name == "Background" for _, name in front.subtypes)
    )
    return entry.count == 1 and "legendary" in front.supertypes and bool(can)
