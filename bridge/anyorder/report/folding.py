"""Cuts a graph down to a size that can be read, and says what was left out."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable

from anyorder.model.answer import Graph

MOST_NODES = 40
MOST_EDGES = 64
LONGEST_PATH = 8

Edge = tuple[int, int, str]


def fold(graph: Graph) -> Graph:
    """The graph with each outcome once and one edge for each pair of nodes, within the limits above."""
    graph = _merge_outcomes(graph)
    labels: dict[tuple[int, int], list[str]] = defaultdict(list)
    for source, target, label in dict.fromkeys(graph.edges):
        labels[source, target] += [label] if label else []
    edges = [(source, target, _listing(names, "or")) for (source, target), names in labels.items()]
    paths = _Paths(graph, edges)
    nodes, kept = paths.to_each_end()
    is_long = paths.depth(nodes) > LONGEST_PATH
    if len(graph.nodes) <= MOST_NODES and len(edges) <= MOST_EDGES and not is_long:
        return graph._replace(edges=edges)
    if is_long:
        nodes, kept = _join_chains(nodes, kept, {*graph.starts, *graph.ends})
    else:
        paths.add_alternatives(nodes, kept)
    ends = [end for end in graph.ends if end in nodes]
    reach = "every outcome" if len(ends) == len(graph.ends) else f"{len(ends)} of {len(graph.ends)} outcomes"
    note = f"Folded: this shows a way to {reach}, and not every step."
    return _keep(graph._replace(edges=sorted(kept), folded=note), nodes)


def _merge_outcomes(graph: Graph) -> Graph:
    """Runs that end alike differ at most in which effects never applied, and that isn't drawn."""
    fixed = {*graph.starts, *(source for source, _, _ in graph.edges)}
    first: dict[str, int] = {}
    merged = {end: first.setdefault(graph.nodes[end], end) for end in graph.ends if end not in fixed}
    edges = [(source, merged.get(target, target), label) for source, target, label in graph.edges]
    return _keep(graph._replace(edges=edges), (n for n in range(len(graph.nodes)) if merged.get(n, n) == n))


def _keep(graph: Graph, nodes: Iterable[int]) -> Graph:
    """The graph with only these nodes, which its edges already keep to."""
    index = {node: position for position, node in enumerate(sorted(nodes))}
    return graph._replace(
        nodes=[graph.nodes[node] for node in index],
        edges=[(index[source], index[target], label) for source, target, label in graph.edges],
        starts=[index[start] for start in graph.starts if start in index],
        ends=[index[end] for end in graph.ends if end in index],
    )


class _Paths:
    """A shortest path from a start to each node."""

    def __init__(self, graph: Graph, edges: list[Edge]) -> None:
        self._ends = graph.ends or range(len(graph.nodes))
        self._incoming: dict[int, list[Edge]] = defaultdict(list)
        outgoing: dict[int, list[Edge]] = defaultdict(list)
        for edge in edges:
            outgoing[edge[0]].append(edge)
            self._incoming[edge[1]].append(edge)
        self._last: dict[int, Edge | None] = dict.fromkeys(graph.starts)
        queue = deque(self._last)
        while queue:
            for edge in outgoing[queue.popleft()]:
                if edge[1] not in self._last:
                    self._last[edge[1]] = edge
                    queue.append(edge[1])

    def to(self, node: int) -> list[Edge]:
        path = []
        while edge := self._last.get(node):
            path.append(edge)
            node = edge[0]
        return path

    def depth(self, nodes: Iterable[int]) -> int:
        return max((len(self.to(node)) for node in nodes), default=0)

    def to_each_end(self) -> tuple[set[int], set[Edge]]:
        """Where there are too many ends, the first and the last are kept: they tend to be the extremes."""
        ends, half = list(self._ends), MOST_NODES // 5
        ends = ends if len(ends) <= 2 * half else ends[:half] + ends[-half:]
        edges = {edge for end in ends for edge in self.to(end)}
        return {*ends, *(edge[0] for edge in edges)}, edges

    def add_alternatives(self, nodes: set[int], kept: set[Edge]) -> None:
        """Adds other ways into the ends while there is room."""
        for end in [end for end in self._ends if end in nodes]:
            for edge in self._incoming[end]:
                path = {edge, *self.to(edge[0])}
                if len(nodes | {each[0] for each in path}) <= MOST_NODES // 2:
                    nodes.update(each[0] for each in path)
                    kept |= path


def _join_chains(nodes: set[int], edges: set[Edge], anchors: set[int]) -> tuple[set[int], set[Edge]]:
    """In a forest, makes one edge of each run that doesn't branch."""
    branches = Counter(edge[0] for edge in edges)
    into = {edge[1]: edge for edge in edges}
    nodes = {node for node in nodes if node in anchors or branches[node] != 1 or node not in into}
    joined = set()
    for node in nodes & into.keys():
        run = [into[node]]
        while run[-1][0] not in nodes:
            run.append(into[run[-1][0]])
        joined.add((run[-1][0], node, _listing([edge[2].split("\n")[0] for edge in reversed(run)], "then")))
    return nodes, joined


def _listing(labels: list[str], word: str) -> str:
    shown = labels if len(labels) <= 4 else [*labels[:3], f"{len(labels) - 3} more"]
    return f"\n{word} ".join(shown)
