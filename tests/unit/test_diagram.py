from itertools import combinations
from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

from anyorder.model.answer import Graph
from anyorder.report.diagram import draw
from anyorder.report.folding import MOST_NODES, fold

SVG = "{http://www.w3.org/2000/svg}"
LABELS = st.one_of(st.text(max_size=30), st.sampled_from(["{G}{G}", "18 × {G}", "<script>&\"'", "\x1b[2J\0"]))


@st.composite
def graphs(draw):
    """Any graph at all: with cycles, loops, parallel edges and loose nodes."""
    nodes = draw(st.lists(LABELS, min_size=1, max_size=8, unique=True))
    node = st.integers(0, len(nodes) - 1)
    edges = draw(st.lists(st.tuples(node, node, LABELS), max_size=14))
    return Graph(
        draw(LABELS), nodes, edges, draw(st.lists(node, unique=True)), draw(st.lists(node, unique=True))
    )


def subsets(effects):
    """The graph of which effects have applied so far."""
    states = range(2**effects)
    edges = [
        (state, state | 1 << n, f"effect {n}")
        for state in states
        for n in range(effects)
        if not state >> n & 1
    ]
    return Graph("orders", [str(state) for state in states], edges, [0], [states[-1]])


@settings(max_examples=60)
@given(graphs(), st.booleans())
def test_every_node_and_edge_is_drawn_inside_the_picture_and_nothing_overlaps(graph, downward):
    svg = ElementTree.fromstring(draw(graph, downward).svg)
    groups = [group.get("class").split()[0] for group in svg.findall(f"{SVG}g")]
    assert groups.count("node") == len(graph.nodes)
    assert groups.count("edge") == len({edge[:2] for edge in graph.edges})
    assert not list(svg.iter(f"{SVG}script"))
    paper, *boxes = (
        [float(rect.get(key)) for key in ("x", "y", "width", "height")] for rect in svg.iter(f"{SVG}rect")
    )
    for axis in (0, 1):
        assert all(paper[axis] <= box[axis] <= paper[axis] + paper[axis + 2] - box[axis + 2] for box in boxes)
    for one, other in combinations(boxes, 2):
        assert any(one[n] + one[n + 2] <= other[n] or other[n] + other[n + 2] <= one[n] for n in (0, 1))


def test_parallel_edges_become_one():
    graph = Graph("", ["a", "b"], [(0, 1, "One"), (0, 1, "Two"), (0, 1, "One")], [0], [1])
    assert fold(graph).edges == [(0, 1, "One\nor Two")]


def test_runs_that_end_alike_share_their_outcome():
    graph = Graph("", ["G", "B", "C", "B"], [(0, 1, "x"), (0, 2, "y"), (2, 3, "x")], [0], [1, 3])
    assert fold(graph) == Graph("", ["G", "B", "C"], [(0, 1, "x"), (0, 2, "y"), (2, 1, "x")], [0], [1])


def test_a_small_graph_is_not_folded():
    assert fold(subsets(4)) == subsets(4)


def test_a_big_graph_keeps_only_true_steps_and_says_that_it_is_folded():
    whole = subsets(6)
    folded = fold(whole)
    steps = {(int(folded.nodes[a]), int(folded.nodes[b]), label) for a, b, label in folded.edges}
    assert steps < set(whole.edges) and len(folded.nodes) <= MOST_NODES
    assert {a for a, _, _ in steps} - {b for _, b, _ in steps} == {0}
    assert [folded.nodes[end] for end in folded.ends] == ["63"]
    assert "Folded" in folded.folded and "every outcome" in folded.folded


def test_a_long_run_becomes_one_edge():
    chain = Graph("", [str(n) for n in range(2001)], [(n, n + 1, f"e{n}") for n in range(2000)], [0], [2000])
    assert fold(chain).edges == [(0, 1, "e0\nthen e1\nthen e2\nthen 1997 more")]


def test_outcomes_that_are_left_out_are_counted():
    fan = Graph("", [str(n) for n in range(101)], [(0, n, "") for n in range(1, 101)], [0], range(1, 101))
    folded = fold(fan)
    assert f"{len(folded.ends)} of 100 outcomes" in folded.folded
