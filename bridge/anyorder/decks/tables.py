"""A decklist as a table whose headers name its columns: CSV, cells from a spreadsheet, or Markdown."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from anyorder import limits
from anyorder.cards.library import Library
from anyorder.decks.cardlines import Written, read_card, read_name
from anyorder.decks.headings import heading_kind, section_marked
from anyorder.decks.listing import MOST_LINES, Line, Listing, is_for_a_deck
from anyorder.model.errors import InputError

_DELIMITERS = ",;\t|"
# Without spaces or signs. Where a table has several, the first here is taken.
_NAME = ("cardname", "name", "card", "simplename", "cardtitle", "cards")
_COUNT = ("count", "quantity", "qty", "copies", "amount", "quantityx", "totalqty", "cardcount", "qnt")
_BOARDS = ("board", "section", "zone", "category", "categories")
_FLAGS = {
    **{"commander": "commander", "sideboard": "sideboard", "sideboarded": "sideboard"},
    **{"maybeboard": "maybeboard", "companion": "companion"},
}
_SECTIONS = ("main", "commander", "companion", "sideboard", "maybeboard")
_YES = ("true", "yes", "y", "x", "1")
_LAST_HEADER_LINE = 30


class Header(NamedTuple):
    line: int
    delimiter: str
    titles: list[str]

    @property
    def keys(self) -> list[str]:
        return [re.sub(r"[\W_]", "", title.lower()) for title in self.titles]

    def column(self, keys: Sequence[str]) -> int | None:
        own = self.keys
        return next((own.index(key) for key in keys if key in own), None)


def find_header(text: str, file: str) -> Header | None:
    for number, line in enumerate(text.split("\n", _LAST_HEADER_LINE)[:_LAST_HEADER_LINE], 1):
        for delimiter in _DELIMITERS if len(line) < csv.field_size_limit() else ():
            header = Header(number, delimiter, _cells(next(_reader([line], delimiter), [])))
            if len(header.titles) > 1 and header.column(_NAME) is not None:
                return header
            if len(header.titles) > 1 and header.column(_COUNT) is not None:
                raise InputError(f'{file}:{number}: the table has no column headed "Name" or "Card"')
    return None


def read_table(text: str, header: Header, file: str, library: Library) -> Listing:
    listing, section = Listing(), "main"
    keys, names, counts = header.keys, header.column(_NAME) or 0, header.column(_COUNT)
    for place, title in enumerate(header.titles):
        if title and place not in (names, counts) and keys[place] not in (*_BOARDS, *_FLAGS):
            listing.ignore(header.line, title, "column")
    for number, cells in _rows(text, header.delimiter, file):
        filled = [cell for cell in cells if cell]
        written = " ".join(filled)
        if not re.search(r"\w", written) or cells == header.titles:
            continue
        limits.enforce(len(listing.lines) + len(listing.ignored), MOST_LINES, "lines in a deck", file)
        if number < header.line or len(filled) == 1:
            # Outside the columns: a title, a heading, or a card written as in any list.
            card, kind = read_card(written[:1000], library), heading_kind(written)
            if card.shown:
                listing.lines.append(Line(number, card.copies, card.name, card.shown, section))
                continue
            if kind or number < header.line or written.startswith(("#", "//")):
                section = kind if kind and kind in _SECTIONS else "main" if kind == "category" else section
                listing.ignore(number, written, "heading" if kind else "comment")
                continue
        cells = _mended(cells, len(keys), names, header.delimiter, library)
        count = _count(cells[counts], f"{file}:{number}") if counts is not None and cells[names] else None
        card = _card(cells[names][:1000], count, library)
        if not card.shown and (not card.name or heading_kind(card.name) == "total"):
            if not card.name and heading_kind(written) != "total":
                raise InputError(f'{file}:{number}: the row has nothing under "{header.titles[names]}"')
            listing.ignore(number, written, "heading")
            continue
        where = _section(keys, cells) or next(filter(None, map(section_marked, card.remarks)), section)
        if where == "tokens" and card.shown and is_for_a_deck(card.shown):
            where = "main"
        listing.lines.append(Line(number, card.copies, card.name, card.shown, where))
        for remark in card.remarks:
            listing.ignore(number, remark, "remark")
    return listing


def _reader(lines: Sequence[str], delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _cells(row: Sequence[str]) -> list[str]:
    return [" ".join(cell.split()) for cell in row]


def _rows(text: str, delimiter: str, file: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with the line that it starts on, since a quoted cell may hold several."""
    lines = [line + "\n" for line in text.split("\n")]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for row in reader:
            if reader.line_num > number:
                # A quote that is never closed would swallow the rows after it.
                next(_reader(lines[number - 1 : reader.line_num], delimiter, strict=True))
            if row:
                yield number, _cells(row)
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{file}:{number}: a quoted cell does not end as it should ({error})") from None


def _mended(cells: list[str], width: int, names: int, delimiter: str, library: Library) -> list[str]:
    """The row at its full width, with a name whole again if a comma outside quotes had split it."""
    for end in range(min(len(cells), names + 4), names + 1, -1) if delimiter == "," else ():
        if library.find(name := ", ".join(cells[names:end])):
            cells = [*cells[:names], name, *cells[end:]]
            break
    return cells + [""] * (width - len(cells))


def _count(cell: str, where: str) -> int | None:
    found = re.fullmatch(r"[x×+']? ?([0-9]{1,12})(?:[.,]00?)? ?[x×]?", cell, re.IGNORECASE)
    if cell and not found:
        raise InputError(f'{where}: the count "{cell[:40]}" is not a whole number of copies')
    return int(found[1]) if found else None


def _card(cell: str, count: int | None, library: Library) -> Written:
    if count is None:
        return read_card(cell, library)
    card = read_name(Written(cell, None, count, "first"), library)
    return card if card.shown else read_card(f"{count} {cell}", library)


def _section(keys: Sequence[str], cells: Sequence[str]) -> str | None:
    found = []
    for key, cell in zip(keys, cells, strict=False):
        if key in _FLAGS and cell.lower() in _YES:
            found.append(_FLAGS[key])
        elif key in _BOARDS:
            # As a category, "Tokens" means the cards that make them.
            kind = heading_kind(cell) if not key.startswith("categor") else None
            found.append(section_marked(cell) or (kind if kind in (*_SECTIONS, "tokens") else None) or "")
    return next((section for section in ("maybeboard", *_SECTIONS[1:], "tokens") if section in found), None)
