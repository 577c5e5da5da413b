"""Values and acceptance intervals, carried through a graph."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval, hull
from refkit.core.coding import decode, real_range
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.numerics import IEEE, Numerics
from refkit.graph.graph import Graph, Node
from refkit.ops import OPS, accept, compute

Step = Callable[[Node, list[Array]], Sequence[Array]]


def run_graph(graph: Graph, inputs: Sequence[Array], step: Step | None = None) -> list[Array]:
    """Run each layer in turn with `step`, which is the reference unless it is given."""
    values = graph.given(inputs)
    for node in graph.op_nodes:
        operands = [values[name] for name in node.inputs]
        results = step(node, operands) if step else compute(node.layer, operands)
        values.update(zip(node.outputs, results, strict=True))
    return [values[name] for name in graph.outputs]


@np.errstate(all="ignore")
def accept_graph(
    graph: Graph, inputs: Sequence[Array], numerics: Callable[[Layer], Numerics] = lambda _: IEEE
) -> list[Acceptance]:
    """What each output may be, from a backend that is correct on every layer."""
    given = graph.given(inputs)
    known = {name: Interval.point(decode(x, graph.tensors[name])) for name, x in given.items()}
    accepted: dict[str, Acceptance] = {}
    for node in graph.op_nodes:
        for name in node.inputs:
            if name not in known:
                known[name] = _intermediate(graph.producers[name].layer, accepted[name])
        results = accept(node.layer, [known[name] for name in node.inputs], numerics(node.layer))
        accepted.update(zip(node.outputs, results, strict=True))
    for name in given.keys() & graph.outputs:
        unchanged = Estimate(known[name].lo, known[name], arithmetic=False)
        accepted[name] = Acceptance(graph.tensors[name], unchanged, IEEE)
    return [accepted[name] for name in graph.outputs]


def _intermediate(layer: Layer, acceptance: Acceptance) -> Interval:
    """What the next layer may read: the stored value or, if the two are fused, the unrounded."""
    info, interval = acceptance.info, acceptance.values
    # Decoding is what any fused quantized kernel does, in the precision that it likes.
    decodes = layer.inputs[0].quantized and info.is_float
    converts = OPS[layer.op].converts and not decodes
    if info.is_real and (not converts or acceptance.numerics.elides_conversions):
        unrounded = hull(acceptance.estimate.choices)
        if info.quantized:
            # Formats rely on saturation, as a fused activation, so it cannot be skipped.
            lowest, highest = real_range(info)
            unrounded = unrounded.map(lambda end: np.clip(end, lowest, highest))
        interval = hull([interval, unrounded])
    if np.array_equal(interval.lo, interval.hi, equal_nan=True):
        interval = replace(interval, hi=interval.lo)
    sign_known = acceptance.checks_zero_sign and not acceptance.estimate.alternatives
    if info.is_float and not sign_known and not np.all(interval.lo):
        # A zero of either sign, which later layers then move, or divide by.
        lo, hi = interval.lo, interval.hi
        interval = replace(interval, lo=np.where(lo == 0, -0.0, lo), hi=np.where(hi == 0, 0.0, hi))
    return replace(interval, terms=acceptance.estimate.terms)
