"""What a spelling means for a graph and its layers, whatever the format."""

from dataclasses import replace

from refkit.core.attributes import Role
from refkit.core.dtypes import INT8, UINT8
from refkit.core.errors import GraphError
from refkit.core.layer import Layer
from refkit.core.spelling import Spelling
from refkit.graph.expansion import has_decomposition
from refkit.graph.graph import Graph
from refkit.graph.padding import fits_padding
from refkit.graph.sizes import other_sizes
from refkit.ops import OPS


def spelled(graph: Graph, spelling: Spelling) -> Graph:
    """The graph as a backend gets it. Raises `GraphError` if it cannot be dynamic as asked."""
    if not spelling:
        return graph
    sizes = other_sizes(graph, spelling) if spelling.dynamic else []
    if spelling.dynamic and not sizes:
        raise GraphError("it is spelled as dynamic, but no axis of its inputs can vary")
    return graph.variation(spelling, sizes)


def layer_spelling(spelling: Spelling, layer: Layer) -> Spelling:
    """Without the choices that cannot bear on this layer. A format may lack some of the rest."""
    idle = (name for name in spelling.choices if _is_idle(name, spelling, layer))
    return spelling.changed(**dict.fromkeys(idle))


def _is_idle(choice: str, spelling: Spelling, layer: Layer) -> bool:
    if choice == "padding":
        return not fits_padding(layer, spelling.padding)
    if choice == "quantized":
        ends = layer.operands[0], layer.outputs[0]
        in_bytes = all(t.quantized and t.dtype in (INT8, UINT8) and t.axis is None for t in ends)
        return not in_bytes or (spelling.quantized == "qdq" and not OPS[layer.op].moves)
    if choice == "form":
        return spelling.form == "decomposed" and not has_decomposition(layer)
    return choice == "axes" and counted_from(layer, spelling.axes) is layer


def counted_from(layer: Layer, end: str | None) -> Layer:
    """With axes that are all "negative" or all "positive". The very layer, if they are."""
    rank = layer.operands[0].rank
    if end is None or not rank:
        return layer

    def counted(axis: int) -> int:
        return axis % rank - rank * (end == "negative")

    old = layer.attrs.with_role(Role.AXIS, Role.AXES)
    new = {
        n: tuple(map(counted, x)) if isinstance(x, tuple) else counted(x) for n, x in old.items()
    }
    return layer if new == old else replace(layer, attrs=layer.attrs.changed(**new))
