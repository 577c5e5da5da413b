"""A graph in float64, exactly or with each layer's rounding errors drawn at random."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval, hull
from refkit.bounds.noise import Noise
from refkit.core.coding import decode, encode, real_range
from refkit.core.dtypes import Array
from refkit.core.floats import format_of
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.graph.graph import Graph, Node
from refkit.graph.liveness import dead_after
from refkit.ops import OPS, accept, exact


@dataclass(frozen=True)
class NoisyGraph:
    """Errors pass through the layers themselves, so those that elements share stay shared."""

    graph: Graph
    # The stored inputs and constants.
    given: Mapping[str, Array]
    numerics: Callable[[Layer], Numerics]
    # The values of the integers and bools that layers compute. No error may change them.
    settled: Mapping[str, Array]

    def exact(self) -> dict[str, Array]:
        """The outputs, if nothing is rounded but by a layer whose purpose that is."""

        def step(node: Node, operands: list[Interval]) -> list[Interval]:
            results = zip(
                exact(node.layer, [x.lo for x in operands]), node.layer.outputs, strict=True
            )
            if must_round(node.layer):
                return [Interval.point(decode(encode(y, info), info)) for y, info in results]
            return [Interval.point(saturated(y, info)) for y, info in results]

        return self._run(step)

    def draw(self, output: str, noise: Noise) -> Array:
        def step(node: Node, operands: list[Interval]) -> list[Interval]:
            acceptances = accept(node.layer, operands, self.numerics(node.layer))
            return [_drawn(acceptance, noise) for acceptance in acceptances]

        return self._run(step)[output]

    @np.errstate(all="ignore")
    def _run(self, step: Callable[[Node, list[Interval]], list[Interval]]) -> dict[str, Array]:
        graph, dead, values = self.graph, dead_after(self.graph), dict[str, Interval]()
        outputs = {}
        for node in graph.op_nodes:
            for name in set(node.inputs) - values.keys():
                values[name] = Interval.point(decode(self.given[name], graph.tensors[name]))
            results = step(node, [values[name] for name in node.inputs])
            for name, y in zip(node.outputs, results, strict=True):
                values[name] = Interval.point(self.settled[name]) if name in self.settled else y
                if name in graph.outputs:
                    outputs[name] = y.lo
            for name in dead[node]:
                values.pop(name, None)
        return outputs


def must_round(layer: Layer) -> bool:
    """Decoding is what any fused quantized kernel does, in the precision that it likes."""
    decodes = layer.inputs[0].quantized and layer.outputs[0].is_float
    return OPS[layer.op].converts and not decodes


def saturated(y: Array, info: TensorInfo) -> Array:
    """Formats rely on saturation, as a fused activation, so it cannot be skipped."""
    return np.clip(y, *real_range(info)) if info.quantized else y


def _drawn(acceptance: Acceptance, noise: Noise) -> Interval:
    info, estimate = acceptance.info, acceptance.estimate
    y = np.broadcast_to(estimate.value, info.shape)
    if not info.is_real:
        return Interval.point(y)
    if estimate.draw:
        y = np.broadcast_to(estimate.draw(noise), info.shape)
    elif not estimate.interval.is_point or estimate.alternatives:
        y = _finite_sum(y, noise.allowance(y, _reach(hull(estimate.choices), y)))
    y = saturated(y, info)
    stored = Estimate(y, Interval.point(y), arithmetic=estimate.arithmetic)
    rounding = _reach(replace(acceptance, estimate=stored).values, y)
    if info.is_float:
        y = _finite_sum(y, noise.rounding(y, rounding, format_of(info.dtype)))
    else:
        # Many values may lie within one step, and err alike.
        y = _finite_sum(y, noise.allowance(y, rounding))
    terms = estimate.terms
    if terms and terms.likely_count:
        terms = replace(terms, count=terms.likely_count(noise), likely_count=None)
    return Interval(y, y, terms=terms)


def _reach(interval: Interval, y: Array) -> Array:
    return np.maximum(interval.hi - y, y - interval.lo)


def _finite_sum(y: Array, error: Array) -> Array:
    return np.where(np.isfinite(y), y + error, y)
