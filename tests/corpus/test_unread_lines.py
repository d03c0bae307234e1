"""The classification of unread lines, held against the printed cards."""

import pytest

from anyorder.cards.sources import read_cards
from anyorder.cards.types import parse_type_line
from anyorder.model.card import Face
from anyorder.oracle import abilities
from anyorder.oracle.keywords import read_keywords
from anyorder.oracle.lines import normalise
from anyorder.oracle.logic import head, holds, parts
from anyorder.oracle.unread import classify

CHANNEL_OF = {
    "base_pt": "pt",
    "boost": "pt",
    "switch_pt": "pt",
    "goad": "goad",
    "lose_abilities": "abilities",
    "lose_nonmana_abilities": "abilities",
    "combat": "attack",
    "put": "puts_counters",
    "add": "mana_ability",
    "tapped_for_mana": "mana_event",
    "adds_mana": "mana_event",
    "enters": "entering",
    "proliferates": "counter_event",
    "puts": "counter_event",
}


@pytest.fixture(scope="module")
def lines(shared_data):
    """Each different line that is no keyword line, with its kind and the cards that have it."""
    found = {}
    for card in read_cards(shared_data / "oracle-cards.jsonl.gz"):
        for printed in (card.get("card_faces") or [card]) if card.get("legalities") else ():
            kinds = parse_type_line(printed.get("type_line", ""))
            face = Face(printed["name"], supertypes=kinds.supertypes, types=kinds.types)
            for line in (printed.get("oracle_text") or "").splitlines():
                text = abilities.without_label(normalise(line, face, card["name"]).removeprefix("• "))
                if text and not read_keywords(text):
                    kind = abilities.kind_of(text, bool({"instant", "sorcery"} & set(kinds.types)))
                    found.setdefault((text, kind), []).append(face.name)
    return found


def predicted(text, kind):
    return classify(text, kind, lambda _: None)


def edited(edit):
    for one in parts("both", edit):
        if head(one) == "grant":
            granted = (
                {channel for channel, _ in written(one[1])} if head(one[1]) != "keyword" else {"keywords"}
            )
            yield from granted if head(one[1]) in ("static", "keyword") else granted & {"mana_trigger"}
            yield from ["mana_ability"] * (head(one[1]) == "activated" and "mana_ability" in granted)
        elif head(one) == "clear":
            yield one[1]
        elif head(one) in ("add", "set", "remove", "never"):
            yield {"keyword": "keywords", "subtype": one[1][:2]}.get(one[1][0], one[1][0])
        else:
            yield CHANNEL_OF[head(one)]


def written(term):
    """Each channel that a parsed term writes, and whether it changes an object other than its own."""
    match term:
        case ("modify", ("card", *_), edit) if set(edited(edit)) == {"keywords"}:
            pass  # no question asks about the keywords of a card that is elsewhere
        case ("modify", subject, edit):
            yield from ((channel, subject != "self") for channel in edited(edit))
        case ("define", edit):
            yield from ((channel, False) for channel in edited(edit))
        case ("replace" | "forbid", event, *_):
            event = event[1] if head(event) == "when" else event
            yield CHANNEL_OF[head(event)], False
        case ("as_though", _, _, what):
            yield "tap_symbol" if what == "activate" else "attack", False
        case ("combat" | "put" | "add", *_):
            yield CHANNEL_OF[term[0]], False
        case ("triggered", ("tapped_for_mana" | "adds_mana", *_), _):
            yield "mana_trigger", False
        case ("static" | "activated" | "triggered" | "if" | "in", _, *inner) | (
            "both" | "then" | "either" | "until" | "spell",
            *inner,
        ):
            for part in inner:
                yield from written(part)


def test_each_parsed_line_writes_no_more_than_its_words_predict(lines):
    leaks, parsed = {}, 0
    for (text, kind), names in lines.items():
        readings = abilities.readings(text, f"{kind}_line")
        if len(readings) != 1 or holds(readings[0], "as_copy"):
            continue
        parsed += 1
        guessed = predicted(text, kind)
        for channel, on_others in written(readings[0]):
            enough = {channel} if channel == "puts_counters" else {channel, "all"}
            if channel == "mana_ability" and kind != "static" and holds(readings[0], "grant"):
                enough.add("abilities")
            reaches = [reach for one, reach in guessed if one in enough]
            if not reaches or (on_others and kind != "spell" and set(reaches) == {"self"}):
                leaks[names[0]] = channel, text
    assert parsed > 15_000
    assert leaks == {}


@pytest.mark.parametrize(
    ("card", "channels"),
    [
        ("Doubling Cube", {"mana_ability"}),
        ("Keeper of Progenitus", {"mana_trigger"}),
        ("Frontier Siege", {"mana_ability"}),
        ("Molten Sentry", {"pt", "keywords"}),
        ("Gluttonous Hellkite", {"entering"}),
    ],
)
def test_lines_that_slip_through_a_simple_test_by_words(lines, card, channels):
    own = [line for line, names in lines.items() if card in names]
    assert channels <= {channel for line in own for channel, _ in predicted(*line)}
