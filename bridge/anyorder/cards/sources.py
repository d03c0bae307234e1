"""Card data as it is published: Scryfall's JSON Lines or array, or MTGJSON's AtomicCards, gzipped or not."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from io import BufferedIOBase
from pathlib import Path
from typing import Any

from anyorder.model.errors import InputError

STORE_MARK = "anyorder_cards"  # the first key of our own copy of the data
_BOM = b"\xef\xbb\xbf"
_LONGEST_LINE = 1_000_000
_MTGJSON_FIELDS = {
    **{"manaCost": "mana_cost", "type": "type_line", "text": "oracle_text"},
    **{key: key for key in ("colors", "power", "toughness", "loyalty", "defense")},
}


def read_cards(path: Path | str) -> Iterator[dict[str, Any]]:
    """Each card in the file, in Scryfall's field names. The file is never held in memory."""
    import ijson  # type: ignore[import-untyped]

    with _opened(Path(path)) as (file, start):
        try:
            if start.startswith(b"["):
                records = ijson.items(file, "item", use_float=True)
            elif re.match(rb'\{\s*"(meta|data)"', start):
                records = (card for _, faces in ijson.kvitems(file, "data") for card in _from_mtgjson(faces))
            else:
                records = _json_lines(file, path)
            for number, record in enumerate(records, 1):
                if not _is_card(record):
                    raise InputError(
                        f"{path}: entry {number} is not a card as Scryfall or AtomicCards has it"
                    )
                yield record
        except ijson.JSONError as error:
            raise InputError(f"{path}: not valid JSON, or cut off: {str(error).splitlines()[0]}") from None
        except (AttributeError, KeyError, TypeError):
            raise InputError(f"{path}: not MTGJSON's AtomicCards") from None


def _is_card(record: Any) -> bool:
    if not isinstance(record, dict) or not isinstance(record.get("name"), str):
        return False
    return "type_line" in record or "card_faces" in record


def data_date(path: Path) -> str:
    """The date that the file states, or else the one in its name, or else the day it was saved."""
    with _opened(path) as (_, start):
        stated = re.search(
            rb'"(?:meta"\s*:\s*\{[^{}]*|%b".*?)"date"\s*:\s*"([\d-]{10})"' % STORE_MARK.encode(), start
        )
    if stated:
        return stated[1].decode()
    if named := re.search(r"(20\d\d)-?(0[1-9]|1[0-2])-?([0-3]\d)", path.name):
        return "-".join(named.groups())
    return datetime.fromtimestamp(path.stat().st_mtime, UTC).date().isoformat()


@contextmanager
def _opened(path: Path) -> Iterator[tuple[BufferedIOBase, bytes]]:
    """The unzipped file, past any byte order mark, and how it starts."""
    try:
        with path.open("rb") as raw:
            file = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
            start = file.read(1024)
            file.seek(len(_BOM) if start.startswith(_BOM) else 0)
            yield file, start.removeprefix(_BOM).lstrip()
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise InputError(f"{path}: the gzip data is damaged or cut off") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from None


def _json_lines(file: BufferedIOBase, path: Path | str) -> Iterator[Any]:
    for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b""), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            raise InputError(f"{path}:{number}: not a line of JSON, or cut off") from None
        if number > 1 or not isinstance(record, dict) or STORE_MARK not in record:
            yield record


def _from_mtgjson(entries: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """One name's entries: the faces of a card, or several cards that share the name."""
    first = entries[0] if entries else {}
    if "faceName" in first and first["layout"] != "meld":
        sides = {entry.get("side", ""): entry for entry in reversed(entries)}
        faces = [_mtgjson_face(sides[side]) for side in sorted(sides)]
        if first["layout"] in ("split", "aftermath", "adventure", "prepare"):
            # There MTGJSON may give a face the colors of the whole card.
            faces = [{key: value for key, value in face.items() if key != "colors"} for face in faces]
        yield {**_mtgjson_card(first), "name": first["name"], "card_faces": faces}
    else:
        yield from ({**_mtgjson_card(entry), **_mtgjson_face(entry)} for entry in entries)


def _mtgjson_card(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "layout": "split" if entry["layout"] == "aftermath" else entry["layout"],
        "color_identity": entry.get("colorIdentity", []),
        "legalities": {name: status.lower() for name, status in entry.get("legalities", {}).items()},
    }


def _mtgjson_face(entry: Mapping[str, Any]) -> dict[str, Any]:
    face = {ours: entry[theirs] for theirs, ours in _MTGJSON_FIELDS.items() if theirs in entry}
    # MTGJSON leaves out empty text, and brackets loyalty costs.
    text = re.sub(r"(?m)^\[([+−-]?(?:\d+|X))\]:", r"\1:", face.get("oracle_text", ""))
    return {**face, "name": entry.get("faceName", entry["name"]), "oracle_text": text}
