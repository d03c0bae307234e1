"""A decklist as XML: Cockatrice's .cod and MTGO's .dek."""

import re
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from anyorder.cards.library import Library
from anyorder.decks.headings import heading_kind
from anyorder.decks.listing import Line, Listing
from anyorder.model.errors import InputError

_ZONES = ("main", "commander", "companion", "sideboard", "maybeboard", "tokens")


def read_xml(text: str, file: str, library: Library) -> Listing:
    listing = Listing()

    class Handler(ContentHandler):
        section = "main"
        element = ""

        def startElement(self, name: str, attrs: AttributesImpl) -> None:
            self.element = name.rpartition(":")[2].lower()
            given = {key.lower(): value.strip() for key, value in attrs.items()}
            if self.element == "zone":
                kind = heading_kind(given.get("name", ""))
                self.section = kind if kind and kind in _ZONES else "other"
            elif self.element == "card" or (self.element == "cards" and given):
                count, number = given.get("number", given.get("quantity", "1")), parser.getLineNumber()
                if not re.fullmatch("[0-9]{1,12}", count) or not given.get("name"):
                    raise InputError(f"{file}:{number}: a card needs a name, and a whole number of copies")
                section = "sideboard" if given.get("sideboard", "").lower() in ("true", "1") else self.section
                shown = library.find(given["name"])
                listing.lines.append(Line(number, int(count), given["name"], shown, section))

        def endElement(self, name: str) -> None:
            self.element = ""

        def characters(self, content: str) -> None:
            if self.element == "deckname":
                listing.title += content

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
    return listing
