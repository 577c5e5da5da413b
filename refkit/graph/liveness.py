"""When each of a graph's tensors is needed for the last time."""

from refkit.core.memo import remembered
from refkit.graph.graph import Graph, Node


@remembered
def dead_after(graph: Graph) -> dict[Node, list[str]]:
    """For each layer, the tensors that no later one reads and that the graph does not give."""
    last = {name: node for node in graph.op_nodes for name in (*node.inputs, *node.outputs)}
    dead: dict[Node, list[str]] = {node: [] for node in graph.op_nodes}
    for name in last.keys() - graph.outputs:
        dead[last[name]].append(name)
    return dead
