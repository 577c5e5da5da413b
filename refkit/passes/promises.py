"""Whether a rewritten graph keeps the promise of the passes that made it."""

from collections.abc import Iterable, Sequence
from typing import get_args

import numpy as np

from refkit.core.coding import widen
from refkit.core.dtypes import Array
from refkit.core.tensor import TensorInfo
from refkit.graph import Graph, accept_graph, run_graph
from refkit.graph.parts import graph_parts
from refkit.passes.declaration import Pass, Promise


def weakest_promise(passes: Iterable[Pass]) -> Promise:
    return max((one.promise for one in passes), key=get_args(Promise).index, default="exact")


def broken_promise(
    before: Graph, after: Graph, promise: Promise, inputs: Sequence[Array]
) -> str | None:
    """How `after` breaks the promise on these inputs, or None."""
    if before.inputs != after.inputs or _signature(before) != _signature(after):
        return "the graph's inputs or outputs changed in order, shape or type"
    if promise == "lossy":
        return None
    old, new = (run_graph(graph, inputs) for graph in (before, after))
    for part in graph_parts(before):
        was, now = (list(map(widen, part.outputs(outputs))) for outputs in (old, new))
        if promise == "exact":
            kept, claim = list(map(_identical, was, now)), "exactly"
        else:
            acceptances = accept_graph(part.graph, part.inputs(inputs))
            kept = [acceptance.accepts(y) for acceptance, y in zip(acceptances, now, strict=True)]
            claim = "within the interval"
        for position, mask, a, b in zip(part.positions, kept, was, now, strict=True):
            if not mask.all():
                index = np.unravel_index(mask.argmin(), mask.shape)
                place = np.add(index, part.region.start(mask.ndim)).tolist()
                return (
                    f"output {position} is not preserved {claim}: element {place} "
                    f"was {a[index]} and is {b[index]}"
                )
    return None


def _signature(graph: Graph) -> list[TensorInfo]:
    return [graph.tensors[name].replace(constant=False) for name in graph.inputs + graph.outputs]


def _identical(a: Array, b: Array) -> Array:
    return ((a == b) & (np.signbit(a) == np.signbit(b))) | (np.isnan(a) & np.isnan(b))
