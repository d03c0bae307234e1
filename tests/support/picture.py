"""Draws the README's picture: python -m tests.support.picture"""

from pathlib import Path

import anyorder
from anyorder.report.diagram import draw

PICTURE = Path(__file__).parents[2] / "docs" / "order-diagram.svg"
SCENARIO = {
    "players": {
        "you": {"battlefield": ["Forest", "Mana Reflection"]},
        "opponent": {"battlefield": ["Contamination", "Damping Sphere"]},
    },
    "checks": [{"mana_from": "Forest"}],
}


def drawn():
    [result] = anyorder.check(SCENARIO)
    return f"{draw(result._graphs[0]).svg}\n"


if __name__ == "__main__":
    PICTURE.write_text(drawn(), encoding="utf-8")
