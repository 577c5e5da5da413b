"""A piece of a model on whose data a constant would pass gets data on which none would."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from refkit.core.dtypes import BOOL, Array, bits_of
from refkit.core.errors import TensorError
from refkit.graph import Graph, run_graph
from refkit.judging.samples import Sample
from refkit.judging.vacuity import vacuity
from refkit.ops import OPS
from refkit.suite.blocks import generated
from refkit.suite.generators import Random
from refkit.suite.importing import Piece
from refkit.suite.literals import stored_as
from refkit.suite.stream import Stream

_DRAWS = 3
# One element in so many is replaced by one that a test may be looking for.
_POINTED_SHARE = 3


def conclusive(piece: Piece, seed: int) -> Piece | None:
    """None for a chain that would prove nothing, or is too large: its layers have their cases."""
    graph = piece.graph
    try:
        if not _is_vacuous(graph, piece.inputs):
            return piece
    except TensorError:
        return piece if graph.only_node else None
    if not graph.only_node:
        return None
    for inputs in _other_data(piece, Stream(seed, graph.outputs)):
        if not _is_vacuous(graph, inputs):
            return replace(piece, inputs=inputs, redrawn=True)
    # Such as the broadcast of one number, or a product with zeros.
    results = [bits_of(y).ravel() for y in run_graph(graph, piece.inputs)]
    return replace(piece, constant_output=any(np.all(y == y[:1]) for y in results))


def _is_vacuous(graph: Graph, inputs: list[Array]) -> bool:
    return vacuity([Sample(graph, inputs)], False, False) is not None


def _other_data(piece: Piece, stream: Stream) -> Iterator[list[Array]]:
    graph, (node,) = piece.graph, piece.graph.op_nodes
    places = dict(zip(node.inputs, node.layer.positions, strict=True))
    domains = [OPS[node.op].domain(node.layer, places[name]) for name in graph.inputs]
    tests = node.layer.outputs[0].dtype == BOOL and not any(domains)
    inputs = piece.inputs
    for _ in range(_DRAWS):
        if tests:
            yield _pointed(graph, inputs, stream)
        pairs = zip(graph.inputs, domains, strict=True)
        inputs = [generated(Random(), stream, graph.tensors[x], domain) for x, domain in pairs]
        yield inputs


def _pointed(graph: Graph, inputs: list[Array], stream: Stream) -> list[Array]:
    """Replace some elements with values that are not finite, and some with another operand's."""
    given, pointed = graph.given(inputs), []
    for name, x in zip(graph.inputs, inputs, strict=True):
        info = graph.tensors[name]
        pool = [y.ravel()[:1] for other, y in given.items() if other != name and y.dtype == x.dtype]
        if info.is_float and info.element.has_infinity:
            pool.append(stored_as(np.array([np.nan, np.inf, -np.inf]), x.dtype))
        x, places = x.copy(), stream.shuffled(np.arange(x.size))[::_POINTED_SHARE]
        if pool:
            x.reshape(-1)[places] = np.resize(np.concatenate(pool), places.size)
        pointed.append(x)
    return pointed
