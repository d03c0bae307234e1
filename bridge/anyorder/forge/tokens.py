"""Forge's two ways to describe a token, as custom cards."""

import re
from typing import Any, NamedTuple

from anyorder.cards.library import Library
from anyorder.cards.types import CARD_TYPES, SUPERTYPES, printed_subtype

_COLORS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
_SCRIPT_TYPES = {"a": "Artifact", "e": "Enchantment", "l": "Land"}
# As script names spell them. Any other word there stands for an ability that only the script describes.
_SCRIPT_KEYWORDS = {
    **{"firststrike": "First strike", "doublestrike": "Double strike"},
    **{
        word: word.title()
        for word in (
            *("changeling", "deathtouch", "decayed", "defender", "flying", "haste", "hexproof"),
            *("indestructible", "infect", "lifelink", "menace", "prowess", "reach", "trample", "vigilance"),
        )
    },
}


class Token(NamedTuple):
    card: dict[str, Any] | str  # a custom card, or the name of a predefined token
    lost: str = ""  # what could not be read of it


def inline_token(description: str, library: Library) -> Token | None:
    """`Name,P:1,T:1,Color:W,Types:Creature-Soldier,Keywords:Flying-Haste,Image:w_1_1_soldier`"""
    name, *parts = re.split(r",(?=\w+:)", description)
    given = {key: value.strip() for key, _, value in (part.partition(":") for part in parts)}
    if predefined := _predefined(name, library):
        return Token(predefined)
    words = re.findall(r"Assembly-Worker|[^-]+", given.get("Types", ""))
    keywords = [word.strip() for word in given.get("Keywords", "").split("-") if word.strip()]
    # Older files give the color only in the name of the picture.
    written = given.get("Color", given.get("Image", "").partition("_")[0]).lower()
    colors = [letter for word, letter in _COLORS.items() if word in written] or _letters(written)
    card = _card(name.strip(), words, colors, given.get("P", ""), given.get("T", ""), keywords)
    return Token(card, "" if written else "its color") if card else None


def scripted_token(script: str, library: Library) -> Token | None:
    """`wb_1_1_spirit_flying`: colors, power, toughness, other card types, subtypes, abilities."""
    words = script.strip().lower().split("_")
    if words[0] == "role":
        role = _predefined(" ".join(words[1:]), library)
        return Token(role) if role else None
    if not re.fullmatch("[wubrg]+|c|all", words[0]):
        return None
    colors = _letters(words.pop(0).replace("all", "wubrg"))
    size = words[:2] if len(words) > 2 and all(word.isdecimal() for word in words[:2]) else []
    rest = words[len(size) :]
    types = [_SCRIPT_TYPES[word] for word in rest if word in _SCRIPT_TYPES] + ["Creature"] * bool(size)
    subtypes = list(filter(None, map(printed_subtype, rest)))
    if not size and len(subtypes) == 1 and (predefined := _predefined(subtypes[0], library)):
        return Token(predefined)
    keywords = [_SCRIPT_KEYWORDS[word] for word in rest if word in _SCRIPT_KEYWORDS]
    lost = [
        word for word in rest if word not in (*_SCRIPT_TYPES, *_SCRIPT_KEYWORDS) and not printed_subtype(word)
    ]
    power, toughness = size or ("", "")
    card = _card(" ".join(subtypes), types + subtypes, colors, power, toughness, keywords)
    return Token(card, f'what "{"_".join(lost)}" stands for' if lost else "") if card else None


def _predefined(name: str, library: Library) -> str | None:
    shown = library.find(name.removesuffix(" Token"))
    return shown.name if shown and shown.card.layout == "token" else None


def _letters(word: str) -> list[str]:
    return [letter for letter in "WUBRG" if letter.lower() in word] if re.fullmatch("[wubrg ]+", word) else []


def _card(
    name: str, words: list[str], colors: list[str], power: str, toughness: str, keywords: list[str]
) -> dict[str, Any] | None:
    types = [word for word in words if word.lower() in (*SUPERTYPES, *CARD_TYPES)]
    subtypes = [word for word in words if word not in types]
    if not any(word.lower() in CARD_TYPES for word in types):
        return None
    card: dict[str, Any] = {
        "name": name or "Token",
        "type_line": " ".join(types) + (" — " + " ".join(subtypes) if subtypes else ""),
        "colors": colors,
    }
    if "Creature" in types:
        if not all(re.fullmatch("-?[0-9]{1,9}", number) for number in (power, toughness)):
            return None
        card |= {"power": int(power), "toughness": int(toughness)}
    return card | ({"oracle_text": "\n".join(keywords)} if keywords else {})
