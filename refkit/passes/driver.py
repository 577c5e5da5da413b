"""Applying passes until none of them finds anything to do."""

from collections import Counter
from collections.abc import Sequence

from refkit.graph import Graph, GraphBuilder
from refkit.passes.declaration import Pass, PassError
from refkit.passes.registry import find_pass

# The most rewrites in a row that do not shrink the graph. Only passes in a cycle reach it.
_MOST_GENERATIONS = 32


def optimize(graph: Graph, passes: Sequence[str | Pass] | str | Pass) -> Graph:
    """The graph after each pass in turn, and then after all of them together, to a fixed point.

    Layers that no output needs are removed. Inputs and outputs keep their order, shapes and types.
    The given graph is never changed; if there was nothing to do, it is the one returned.
    """
    given = [passes] if isinstance(passes, str | Pass) else passes
    chosen = [found if isinstance(found, Pass) else find_pass(found) for found in given]
    for one in chosen:
        graph = _to_fixed_point(graph, [one])
    return graph if len(chosen) == 1 else _to_fixed_point(graph, chosen)


def _to_fixed_point(graph: Graph, passes: Sequence[Pass]) -> Graph:
    generations: Counter[str] = Counter()
    while True:
        builder = GraphBuilder(graph)
        builder.prune()
        # Producers come first, so one sweep follows a cascade to the end of the graph.
        pending = [node.name for node in reversed(graph.op_nodes)]
        while pending:
            name, size = pending.pop(), len(builder.nodes)
            if not (fired := _rewrite(builder, name, passes)):
                continue
            written = builder.prune()
            pending += reversed(written)
            generation = generations[name] + (len(builder.nodes) >= size)
            if generation > _MOST_GENERATIONS:
                raise PassError(
                    f"{fired.name} never settles among {', '.join(p.name for p in passes)}; "
                    "apply passes that undo each other separately"
                )
            for descendant in (name, *written):
                generations[descendant] = max(generations[descendant], generation)
        if not builder.edits:
            return graph
        graph = builder.build()


def _rewrite(builder: GraphBuilder, name: str, passes: Sequence[Pass]) -> Pass | None:
    """The first pass that does something at this node."""
    node, edits = builder.nodes.get(name), builder.edits
    for one in passes:
        if node is not None and node.op in one.ops:
            one.rewrite(builder, node)
            if builder.edits > edits:
                return one
    return None
