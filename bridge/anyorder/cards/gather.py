"""From published card data to one checked record for each card, with only the fields that we use."""

import json
import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

from anyorder.cards.build import NUMBERS, Record
from anyorder.cards.names import FACES, fold
from anyorder.cards.places import SHIPPED
from anyorder.cards.sources import read_cards
from anyorder.model.errors import InputError

_NOT_CARDS = ("token", "double_faced_token", "emblem", "art_series", "front_card")
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_MELD = re.compile(r"named (.+?)(?: are attacking.*)?, exile them, then meld them into ([^.]+)")


def gather(path: Path) -> list[Record]:
    """The file's cards, sorted. Of several with one name, a real card beats a playtest card or a reprint."""
    best: dict[str, tuple[tuple[bool, ...], dict[str, Any]]] = {}
    for published in read_cards(path):
        try:
            if published.get("layout") in _NOT_CARDS or not published["name"].strip():
                continue
            record, rank = _slim(published), _rank(published)
        except (AttributeError, KeyError, TypeError):
            raise InputError(f'{path}: "{published["name"]}" has a field of the wrong kind') from None
        key = fold(record["name"])
        if key not in best or rank > best[key][0]:
            best[key] = rank, record
    if not best:
        raise InputError(f"{path}: there is no card in it")
    records = {key: best[key][1] for key in sorted(best)}
    _link_melds(records)
    _drop_wrong_text(records)
    return list(records.values())


def digest(texts: Iterable[str]) -> str:
    total = sha256()
    for text in texts:
        total.update(text.encode() + b"\0")
    return total.hexdigest()[:16]


def records_digest(records: Iterable[Record]) -> str:
    return digest(json.dumps(record, sort_keys=True) for record in records)


def _rank(published: Record) -> tuple[bool, ...]:
    return (
        any(status != "not_legal" for status in (published.get("legalities") or {}).values()),
        "playtest" not in (published.get("promo_types") or ()),
        published.get("layout") != "reversible_card",
    )


def _slim(published: Record) -> dict[str, Any]:
    record = _slim_face(published)
    # A reversible card is one card printed on both sides.
    faces = list({face["name"]: face for face in map(_slim_face, published.get("card_faces") or ())}.values())
    record["layout"] = _one_line(published.get("layout") or "normal")
    if record["layout"] == "reversible_card":
        record["layout"] = "adventure" if len(faces) > 1 else "normal"
    if len(faces) > 1:
        record |= {"name": FACES.join(face["name"] for face in faces), "card_faces": faces}
    elif faces:
        record |= faces[0]
    if published.get("color_identity") is not None:
        record["color_identity"] = sorted(map(_one_line, published["color_identity"]))
    legal = [
        name
        for name, status in (published.get("legalities") or {}).items()
        if status in ("legal", "restricted")
    ]
    record["legalities"] = dict.fromkeys(
        ["commander"] if "commander" in legal else sorted(legal)[:1], "legal"
    )
    return record


def _slim_face(published: Record) -> dict[str, Any]:
    face: dict[str, Any] = {"name": _one_line(published["name"])}
    for key, value in published.items():
        if value is None:
            continue
        if key in ("mana_cost", "type_line", *NUMBERS):
            face[key] = _one_line(str(value))
        elif key in ("colors", "color_indicator"):
            face[key] = sorted(map(_one_line, value))
        elif key == "oracle_text":
            face[key] = _CONTROLS.sub(" ", value.replace("\r\n", "\n"))
    return face


def _one_line(text: str) -> str:
    return " ".join(_CONTROLS.sub(" ", text).split())


def _link_melds(records: dict[str, dict[str, Any]]) -> None:
    """Card data gives a melded permanent no cost, but its mana value comes from its front faces (712.8g)."""
    for record in records.values():
        if record["layout"] == "meld" and (found := _MELD.search(record.get("oracle_text", ""))):
            partner, melded = (records.get(fold(name)) for name in found.groups())
            if partner and melded:
                melded["melded_cost"] = record.get("mana_cost", "") + partner.get("mana_cost", "")


def _drop_wrong_text(records: dict[str, dict[str, Any]]) -> None:
    """Text that is known to be another card's is better unread than believed."""
    for line in (SHIPPED / "wrong-text.tsv").read_text("utf-8").splitlines():
        name, _, wrong = line.partition("\t")
        record = records.get(fold(name), {})
        if digest([record.get("oracle_text", "")]) == wrong:
            del record["oracle_text"]
