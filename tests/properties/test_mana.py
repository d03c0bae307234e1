"""The engine against a try-every-order model, on random tables."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anyorder.model.question import CouldProduce, ManaFrom
from anyorder.questions.ask import ask
from anyorder.scenario.load import load_document
from anyorder.solver import orderings
from tests.properties.mana_model import REPLACEMENTS, SOURCES, Table, spelled

BORROWERS = [name for name, source in SOURCES.items() if source.borrows]


@st.composite
def tables(draw):
    players = [f"p{seat}" for seat in range(draw(st.integers(2, 4)))]

    def placed(names, least, most):
        return st.lists(
            st.tuples(st.sampled_from(players), st.sampled_from(names)), min_size=least, max_size=most
        )

    sources = draw(placed(list(SOURCES), 1, 4)) + draw(placed(BORROWERS, 0, 5))
    return players, sources, draw(placed(list(REPLACEMENTS), 0, 5)), draw(st.integers(0, len(sources) - 1))


def state_of(players, sources, effects):
    document = {"players": {player: {"battlefield": []} for player in players}, "effects": []}
    for index, (player, name) in enumerate(sources):
        document["players"][player]["battlefield"].append({"card": name, "id": f"s{index}"})
    for player, name in effects:
        if (listed := REPLACEMENTS[name].listed) is None:
            document["players"][player]["battlefield"].append(name)
        else:
            document["effects"].append({"card": name, "controller": player, **listed})
    return load_document(document, "table")[0].state


def assert_agrees(table):
    players, sources, effects, index = table
    model, state = Table(sources, effects), state_of(players, sources, effects)

    could = ask(state, CouldProduce(f"s{index}"))
    assert not could.unread
    assert set(could.values["types"]) == model.could[index]

    runs = model.tap(index)
    tapped = ask(state, ManaFrom(f"s{index}"))
    assert not tapped.unread
    assert set(tapped.values["pools"]) == {spelled(mana) for finals, _, _ in runs for mana in finals}
    assert tapped.values["ways"] == sum(ways for _, ways, _ in runs)
    assert tapped.values["order_matters"] == any(matters for _, _, matters in runs)
    for pool, witness in tapped.values["witnesses"].items():
        assert_replays(witness, pool, SOURCES[sources[index][1]], [name for _, name in effects])


def assert_replays(witness, pool, source, unused):
    mana = witness["mana"]
    for step in witness["order"]:
        unused.remove(step["effect"])
        options = {spelled(after): after for after in REPLACEMENTS[step["effect"]].change(mana, source)}
        mana = options[step["mana"]]
    assert spelled(mana) == pool


@settings(max_examples=150)
@given(tables())
def test_the_rules_agree_with_trying_every_order(table):
    assert_agrees(table)


@settings(max_examples=25)
@given(tables())
def test_the_walker_agrees_with_trying_every_order(table):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(orderings, "LARGEST_GRAPH", 1)
        assert_agrees(table)
