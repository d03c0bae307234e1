"""The lines of a decklist, as Arena, Moxfield, Archidekt, MTGO, Forge, XMage and Cockatrice write them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from anyorder import limits
from anyorder.cards.names import fold, split_count
from anyorder.cards.types import CARD_TYPES
from anyorder.model.errors import InputError

_SECTIONS = {
    "commander": "commander|commanders|command zone|cmdr",
    "companion": "companions?",
    "sideboard": "side|side ?board|sb",
    "maybeboard": "maybe|maybe ?board|considering",
    "other": "attractions|avatar|conspiracy|contraptions|dungeon|planes|schemes|stickers|tokens?",
    "about": "about|metadata",
    "main": "main|main ?board|main ?deck|deck|deck ?list|library",
    "category": f"(?:{'|'.join(CARD_TYPES)}|spell|other)s?|sorceries",
}
_COMMENT = re.compile(r"//|#|LAYOUT (?:MAIN|SIDEBOARD):|(?:NAME|AUTHOR):|[-=_*]{3,}$(?<!_)")
_HEADING = re.compile(r"[/#\[=*\- ]*([a-z ]+?) ?(?:\(\d+(?: cards)?\)|[-:] ?\d+)?[\]:=*\- ]*")
_SET_FIRST = re.compile(r"\[[^\[\]]*\] ?")
_COUNT_LAST = re.compile(r" [x×] ?([0-9]{1,12})$", re.IGNORECASE)
# What may follow a name, outermost first: Forge's printing, tags, labels, foil marks, categories, a set code.
_TAILS = [
    re.compile(pattern)
    for pattern in (
        r"\|.*",
        r" #.*",
        r" \^[^^]*\^$",
        r" \[[^\[\]]*\]$",
        r"(?: \*[A-Za-z]+\*| <[^<>]*>| \(F\))+$",
        r" [(\[][A-Za-z0-9_]{0,8}[)\]](?: \S{1,12})?$",
        r"\+$",
    )
]
_MARKED = re.compile(
    r"\*(cmdr)\*|(?:#!?|[\[,] ?)(commander|sideboard|maybeboard)(?= #|$|[{,\]])", re.IGNORECASE
)
_LONGEST_LINE = 1_000


class Line(NamedTuple):
    number: int
    copies: int
    spellings: tuple[str, ...]  # what may be the name: the whole text first, then with less and less after it
    section: str
    block: int = 0  # blank lines part the blocks


class Listing(NamedTuple):
    title: str
    lines: list[Line]


def read_listing(text: str, file: str) -> Listing:
    if text.lstrip().startswith("<"):
        return _from_xml(text, file)
    title = re.search(r"(?im)^name[=: ](.*)", text)
    return Listing(title[1] if title else "", list(_from_text(text, file)))


def _section(heading: str) -> str | None:
    found = _HEADING.fullmatch(fold(heading).replace(" // ", " ")) if len(heading) < 60 else None
    return found and next((name for name, words in _SECTIONS.items() if re.fullmatch(words, found[1])), None)


def _from_text(text: str, file: str) -> Iterator[Line]:
    section, block, listed = "main", 0, 0
    for number, written in enumerate(text.split("\n"), 1):
        line = " ".join(written.split())
        if not line:
            block += bool(listed)
            # Some sites head the commander and then start the deck with no heading of its own.
            if section == "about" or (section in ("commander", "companion") and listed):
                section = "main"
            listed = 0
        elif heading := _section(line):
            if heading != "category" or section in ("commander", "companion", "about"):
                section = "main" if heading == "category" else heading
            listed = 0
        elif not _COMMENT.match(line) and (section != "about" or split_count(line)[0]):
            limits.enforce(len(line), _LONGEST_LINE, "characters in a line", f"{file}:{number}")
            if card := _card_line(line, number, "main" if section == "about" else section):
                listed += 1
                yield card._replace(block=block)


def _card_line(line: str, number: int, section: str) -> Line | None:
    if line[:3].upper() == "SB:":
        section, line = "sideboard", line[3:].strip()
    if marked := _MARKED.search(line):
        section = _section(marked[1] or marked[2]) or section
    count, name = split_count(line)
    if count is None and re.fullmatch(r".*:|\[.*\]|[^()]* \([0-9]+\)", line):
        return None  # a heading of the author's own
    if count is None and (last := _COUNT_LAST.search(name)):
        count, name = int(last[1]), name[: last.start()]
    if first := _SET_FIRST.match(name):
        name = name[first.end() :]
    spellings = [name]
    for tail in _TAILS:
        spellings.append(tail.sub("", spellings[-1]).strip())
    return Line(number, 1 if count is None else count, tuple(dict.fromkeys(spellings)), section)


def _from_xml(text: str, file: str) -> Listing:
    """Cockatrice's .cod and MTGO's .dek."""
    from xml.sax import ContentHandler, SAXParseException
    from xml.sax.xmlreader import AttributesImpl

    from defusedxml import DefusedXmlException
    from defusedxml.expatreader import create_parser

    lines: list[Line] = []
    title: list[str] = []

    class Handler(ContentHandler):
        section = "main"
        element = ""

        def startElement(self, name: str, attrs: AttributesImpl) -> None:
            self.element = name.lower()
            given = {key.lower(): value for key, value in attrs.items()}
            if self.element == "zone":
                self.section = _section(given.get("name", "")) or "other"
            elif self.element in ("card", "cards") and given:
                count, number = (
                    given.get("number", given.get("quantity", "1")).strip(),
                    parser.getLineNumber(),
                )
                if not re.fullmatch("[0-9]{1,12}", count) or not given.get("name"):
                    raise InputError(f"{file}:{number}: a card needs a name, and a whole number of copies")
                section = "sideboard" if given.get("sideboard", "").lower() == "true" else self.section
                lines.append(Line(number, int(count), (given["name"],), section))

        def characters(self, content: str) -> None:
            if self.element == "deckname":
                title.append(content)

    parser = create_parser()
    parser.setContentHandler(Handler())
    try:
        # The text is decoded already, whatever encoding its declaration names.
        parser.feed(re.sub(r"<\?xml [^>\n]*>", "", text, count=1).encode(errors="replace"))
        parser.close()
    except SAXParseException as error:
        raise InputError(f"{file}:{error.getLineNumber()}: not valid XML: {error.getMessage()}") from None
    except DefusedXmlException:
        raise InputError(f"{file}:{parser.getLineNumber()}: XML entities are not allowed in a deck") from None
    return Listing("".join(title).strip(), lines)
