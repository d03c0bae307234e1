"""Invented cards in Scryfall's field names, and short ways to load scenarios that use them."""

from textwrap import dedent

from anyorder.scenario.load import Unreadable, load_text

DATE = "2026-01-02"


def card(name, type_line, cost="", text="", **fields):
    return {"name": name, "type_line": type_line, "mana_cost": cost, "oracle_text": text, **fields}


def faces(layout, *parts, **fields):
    name = " // ".join(part["name"] for part in parts)
    return {"name": name, "layout": layout, "card_faces": list(parts), **fields}


def legend(name, cost):
    identity = [letter for letter in "WUBRG" if letter in cost]
    return card(name, "Legendary Creature — Elf", cost, power="2", toughness="2", color_identity=identity)


LEGAL = {"legalities": {"commander": "legal", "modern": "not_legal"}}
GROVE_TEXT = "{T}: Add {G}{G}{U}."
CARDS = [
    card("Grove", "Land", text=GROVE_TEXT, color_identity=["G", "U"], **LEGAL),
    card("Bog", "Basic Land — Swamp"),
    card("Cub", "Creature — Bear", "{1}{G}", power="2", toughness="2"),
    card("Zap", "Instant", "{R}"),
    card("Halo", "Enchantment — Aura", "{W}", "Enchant permanent"),
    card("Æther Séance’s End", "Enchantment", "{W}"),
    card("Ward of Ages: Red", "Enchantment", "{W}"),
    card("Odo: Twice, Thrice Lost", "Artifact", "{1}"),
    card("1001 Lanterns", "Artifact", "{1}"),
    card("Cloak (Used)", "Artifact", "{1}"),
    card("Relay: Up/Down", "Artifact", "{1}"),
    card('"Look Out!"', "Enchantment", "{R}"),
    legend("Mira, Reed Cutter", "{G}{U}"),
    legend("Tam, Late Riser", "{B}"),
    legend("Cub, Bog", "{B}"),
    faces(
        "transform",
        card("Day Owl", "Creature — Bird", "{W}", colors=["W"]),
        card("Night Owl", "Creature — Bird"),
    ),
    faces("flip", card("Pupil", "Creature — Fox", "{1}{W}"), card("Master", "Legendary Creature — Fox")),
    faces("split", card("Ebb", "Instant", "{U}"), card("Flood", "Sorcery", "{2}{G}"), **LEGAL),
    faces("split", card("Hall", "Enchantment — Room", "{U}"), card("Attic", "Enchantment — Room", "{B}")),
    faces("prepare", card("Adept", "Creature — Wizard", "{R}"), card("Zap", "Instant", "{2}{R}"), **LEGAL),
    faces("adventure", card("Page", "Creature — Human", "{W}"), {"name": "Errand"}),
]


def scenario(text):
    (loaded,) = load_text(dedent(text), "a.yaml")
    assert not isinstance(loaded, Unreadable), loaded.message
    return loaded


def board(battlefield, rest=""):
    return f"players: {{you: {{battlefield: [{battlefield}]}}}}\n{rest}"


def check(battlefield, text):
    (only,) = scenario(board(battlefield, f"checks: [{text}]")).checks
    assert not only.error, only.error
    return only


def error(text):
    """The message of the one error in the text, whether it spoils the scenario or only its check."""
    (loaded,) = load_text(dedent(text) if isinstance(text, str) else text, "a.yaml")
    message = loaded.message if isinstance(loaded, Unreadable) else loaded.checks[0].error
    assert message
    return message
