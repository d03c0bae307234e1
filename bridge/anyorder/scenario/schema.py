"""The scenario format as a JSON Schema, for editors. The loader is the judge: it also knows the cards."""

from collections.abc import Iterable
from typing import Any

from anyorder.scenario import keys

Schema = dict[str, Any]


def schema() -> Schema:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "anyorder scenario",
        "description": "A game state and questions about it, or a list of them.",
        **_shape("[scenario]"),
        "$defs": _definitions(),
    }


def _shape(name: str) -> Schema:
    if name.startswith("["):
        one = _shape(name[1:-1])
        return {"if": {"type": "array"}, "then": {"items": one}, "else": one}
    return {"$ref": f"#/$defs/{name}"}


def _or_null(shape: Schema) -> Schema:
    return {"if": {"type": "null"}, "else": shape}


def _object(table: keys.Table, **special: Schema) -> Schema:
    properties = {}
    for name, key in table.items():
        shape = special.get(name) or _shape(key.shape)
        properties[name] = {"description": key.meaning, **(shape if key.required else _or_null(shape))}
    required = [name for name, key in table.items() if key.required]
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _name_or(table: keys.Table) -> Schema:
    return {**_object(table), "type": ["string", "object"]}


def _mapping(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _words(words: Iterable[str]) -> Schema:
    return {"enum": list(words)}


def _check(kind: str) -> Schema:
    answer = keys.ANSWER_KEYS[kind]
    table = {**keys.QUESTIONS[kind], **keys.CHECK}
    table[kind] = table[kind]._replace(required=True)
    expect = _object({key: keys.ANSWER[key] for key in answer})
    return _object(
        table, expect=expect, ask={"anyOf": [_words(answer), {"type": "array", "items": _words(answer)}]}
    )


def _definitions() -> dict[str, Schema]:
    text = {"type": ["string", "number"]}
    return {
        "text": text,
        "name": {"type": "string"},
        "reference": text,
        "flag": {"type": "boolean"},
        "integer": {"type": "integer"},
        "count": {"type": "integer", "minimum": 0},
        "positive": {"type": "integer", "minimum": 1},
        "times": {"type": ["boolean", "integer"], "minimum": 0},
        "version": {"const": 1},
        "ability": {"type": ["integer", "string"], "minimum": 1, "pattern": "^[IVX]+$"},
        "cast_from": _words(keys.CAST_FROM),
        "cause": _words(keys.CAUSES),
        "direction": _words(keys.DIRECTIONS),
        "status": _words(keys.STATUSES),
        "symbol": _words([*keys.SYMBOLS, *(f"{{{symbol}}}" for symbol in keys.SYMBOLS)]),
        "pool": {"anyOf": [_words(keys.FAMILIES), _shape("[name]")]},
        "counters": _mapping(_shape("count")),
        "numbers": _mapping(_shape("count")),
        "numbers_or_none": _mapping({"anyOf": [_shape("count"), _words(["none"])]}),
        "speed": {"type": "integer", "minimum": 0, "maximum": keys.MAX_SPEED},
        "hand": {"if": {"type": "number"}, "then": _shape("count"), "else": _shape("[cards]")},
        "outcomes": _mapping(_shape("[counters]")),
        "options": _mapping(_shape("[reference]")),
        "declaration": _mapping(_shape("reference")),
        "mana_value": {"anyOf": [_shape("count"), _shape("numbers")]},
        "sets": {"type": "array", "items": _shape("[name]")},
        "scenario": _object(keys.SCENARIO),
        "players": {**_mapping(_or_null(_object(keys.PLAYER))), "minProperties": 1},
        "history": _object(keys.HISTORY),
        "custom_card": _object(keys.CUSTOM_CARD),
        "cards": _name_or(keys.CARDS),
        "commander": _name_or(keys.COMMANDER),
        "permanent": _name_or(keys.PERMANENT),
        "arrival": _name_or(keys.ARRIVAL),
        "effect": _name_or(keys.EFFECT),
        "chosen": _object(keys.CHOSEN),
        "effect_chosen": _object(keys.EFFECT_CHOSEN),
        "instruction": _object(keys.INSTRUCTION),
        "search": _object(keys.SEARCH),
        "check": {"oneOf": [_check(kind) for kind in keys.QUESTIONS]},
    }
