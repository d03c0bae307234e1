"""Each way that people type a file gives what the clean file gives."""

from dataclasses import replace

import pytest

from anyorder.scenario.load import load_document, load_file

CLEAN = """\
name: "A test: of typing"
players:
  you:
    graveyard: ["Odo: Twice, Thrice Lost", "Tam, Late Riser", "Zap"]
    battlefield:
      - 4 Grove
      - "Ward of Ages: Red"
      - Æther Séance’s End
      - Day Owl
      - {card: "Mira, Reed Cutter", counters: {"+1/+1": 1}}
      - {card: "Relay: Up/Down", tapped: true}
      - card: "Odo: Twice, Thrice Lost"
checks:
  - {inspect: "Mira, Reed Cutter", expect: {power: 3}}
  - declare_attack: {"Mira, Reed Cutter": opponent, Day Owl: "Mira, Reed Cutter"}
  - put_counters: [{to: ["Mira, Reed Cutter", Day Owl], counters: {"+1/+1": 1}}]
  - inspect: "Ward of Ages: Red"
"""
UNQUOTED = CLEAN.replace('"', "")


def meaning(loaded):
    assert not any(check.error for check in loaded.checks)
    return loaded.name.lower(), loaded.state, [replace(check, where="") for check in loaded.checks]


def read(tmp_path, data):
    (tmp_path / "a.yaml").write_bytes(data if isinstance(data, bytes) else data.encode())
    (loaded,) = load_file(tmp_path / "a.yaml")
    assert hasattr(loaded, "state"), loaded.message
    return loaded


VARIANTS = {
    "lower case": CLEAN.lower(),
    "upper case": CLEAN.replace("Grove", "GROVE").replace("true", "TRUE"),
    "no quotes": UNQUOTED,
    "curly quotes": CLEAN.replace('"+1/+1"', "“+1/+1”").replace('"Tam, Late Riser"', "“Tam, Late Riser”"),
    "single curly quotes": CLEAN.replace('"Zap"', "‘Zap’"),
    "no accents": CLEAN.replace("Æther Séance’s", "Aether Seance's"),
    "combining accents": CLEAN.replace("é", "e\u0301"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "4x": CLEAN.replace("4 Grove", "4x Grove"),
    "a printing": CLEAN.replace("4 Grove", "4 Grove (M21) 274").replace(
        "- Day Owl", "- 1 Day Owl (ABC) 7a *F*"
    ),
    "both faces": CLEAN.replace("Day Owl", "Day Owl // Night Owl"),
    "p1p1": CLEAN.replace('"+1/+1"', "P1P1"),
    "CRLF": UNQUOTED.replace("\n", "\r\n"),
    "empty documents": f"%YAML 1.1\n---\n# nothing\n---\n{CLEAN}...\n---\n",
    "a Markdown fence": f"```yaml\n{CLEAN}```\n",
    "a whole number with a point": CLEAN.replace("power: 3", "power: 3.0"),
    "Windows-1252": CLEAN.encode("cp1252"),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_means_the_same(tmp_path, variant):
    assert meaning(read(tmp_path, VARIANTS[variant])) == meaning(read(tmp_path, CLEAN))


def test_the_document_holds_the_mended_names(tmp_path):
    loaded = read(tmp_path, UNQUOTED)
    assert loaded.document == read(tmp_path, CLEAN).document
    assert meaning(load_document(loaded.document)[0]) == meaning(loaded)
