"""Values, acceptance intervals and rounding noise, carried through a graph."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerAcceptance
from refkit.bounds.interval import Interval, hull
from refkit.core.coding import decode
from refkit.core.dtypes import Array, anywhere, everywhere
from refkit.core.layer import Layer
from refkit.core.numerics import IEEE, Numerics
from refkit.graph.graph import Graph, Node
from refkit.graph.liveness import dead_after
from refkit.graph.noise import NoisyGraph, must_round, saturated
from refkit.ops import accept, compute
from refkit.ops.base.evaluation import accept_inner

Step = Callable[[Node, list[Array]], Sequence[Array]]


def run_graph(graph: Graph, inputs: Sequence[Array], step: Step | None = None) -> list[Array]:
    """Run each layer in turn with `step`, which is the reference unless it is given."""
    values, dead = graph.given(inputs), dead_after(graph)
    for node in graph.op_nodes:
        operands = [values[name] for name in node.inputs]
        results = step(node, operands) if step else compute(node.layer, operands)
        values.update(zip(node.outputs, results, strict=True))
        for name in dead[node]:
            del values[name]
    return [values[name] for name in graph.outputs]


@np.errstate(all="ignore")
def accept_graph(
    graph: Graph, inputs: Sequence[Array], numerics: Callable[[Layer], Numerics] = lambda _: IEEE
) -> list[Acceptance]:
    """What each output may be, from a backend that is correct on every layer."""
    given, dead = graph.given(inputs), dead_after(graph)
    known: dict[str, Interval] = {}
    accepted: dict[str, Acceptance] = {}
    # The tensors that take in earlier layers' errors, and those that an error may make jump.
    inheriting: set[str] = set()
    jumping: set[str] = set()
    settled: dict[str, Array] = {}
    requantizing = _requantizing(graph)

    def read(name: str) -> Interval:
        if name in given and name not in known:
            known[name] = Interval.point(decode(given[name], graph.tensors[name]))
        elif name not in known:
            known[name] = _intermediate(graph.producers[name].layer, accepted[name])
        return known[name]

    for node in graph.op_nodes:
        results = accept(node.layer, list(map(read, node.inputs)), numerics(node.layer))
        for name, acceptance in zip(node.outputs, results, strict=True):
            if node in requantizing:
                acceptance = replace(
                    acceptance, estimate=replace(acceptance.estimate, arithmetic=True)
                )
            accepted[name] = acceptance
            if not all(known[operand].is_point for operand in node.inputs):
                inheriting.add(name)
            if len(graph.op_nodes) == 1:
                continue
            if not jumping.isdisjoint(node.inputs) or _may_jump(acceptance, name in inheriting):
                jumping.add(name)
            if not acceptance.info.is_real:
                settled[name] = acceptance.stored.lo
        for name in dead[node]:
            known.pop(name, None)
            accepted.pop(name, None)
    for name in given.keys() & graph.outputs:
        unchanged = Estimate(read(name).lo, read(name), arithmetic=False)
        accepted[name] = Acceptance(graph.tensors[name], unchanged, IEEE)

    noisy = NoisyGraph(graph, given, numerics, settled)
    floats = [name for name in inheriting & set(graph.outputs) if graph.tensors[name].is_float]
    exact = noisy.exact() if set(floats) - jumping else {}
    for name in floats:
        estimate = replace(accepted[name].estimate, spread=None, draw=None)
        if name not in jumping:
            estimate = replace(estimate, value=exact[name], draw=partial(noisy.draw, name))
        accepted[name] = replace(accepted[name], estimate=estimate)
    return [accepted[name] for name in graph.outputs]


def accept_graph_inner(
    graph: Graph, inputs: Sequence[Array], numerics: Callable[[Layer], Numerics]
) -> list[InnerAcceptance]:
    """A cheap part of what `accept_graph` accepts. Only a layer that is alone may have one."""
    if not (node := graph.only_node):
        return []
    given = graph.given(inputs)
    return accept_inner(node.layer, [given[name] for name in node.inputs], numerics(node.layer))


def _requantizing(graph: Graph) -> set[Node]:
    """The conversions to codes of floats that follow from codes and constants alone.

    That is how formats spell a quantized layer, so an integer kernel may stand for the whole.
    """
    decoded: set[str] = set()
    found = set()
    for node in graph.op_nodes:
        x, y = node.layer.inputs[0], node.layer.outputs[0]
        reals = {name for name in node.inputs if graph.tensors[name].is_real}
        from_codes = reals & decoded and reals <= decoded | graph.constants.keys()
        if y.is_float and (x.has_integer_codes or (from_codes and not must_round(node.layer))):
            decoded.update(node.outputs)
        elif from_codes and y.has_integer_codes:
            found.add(node)
    return found


def _may_jump(acceptance: Acceptance, inherits: bool) -> bool:
    """Whether a small error may take an element across a discontinuity, which draws might miss."""
    if not acceptance.info.is_real:
        return bool(anywhere(acceptance.stored.lo < acceptance.stored.hi))
    first, *others = acceptance.estimate.choices
    return inherits and any(anywhere((x.lo < first.lo) | (x.hi > first.hi)) for x in others)


def _intermediate(layer: Layer, acceptance: Acceptance) -> Interval:
    """What the next layer may read: the stored value or, if the two are fused, the unrounded."""
    info, interval = acceptance.info, acceptance.values
    if info.is_real and (not must_round(layer) or acceptance.numerics.elides_conversions):
        unrounded = hull(acceptance.estimate.choices)
        if info.quantized:
            unrounded = unrounded.map(lambda end: saturated(end, info))
        interval = hull([interval, unrounded])
    if np.array_equal(interval.lo, interval.hi, equal_nan=True):
        interval = replace(interval, hi=interval.lo)
    sign_known = acceptance.checks_zero_sign and not acceptance.estimate.alternatives
    if info.is_float and not sign_known and not everywhere(interval.lo):
        # A zero of either sign, which later layers then move, or divide by.
        lo, hi = interval.lo, interval.hi
        interval = replace(interval, lo=np.where(lo == 0, -0.0, lo), hi=np.where(hi == 0, 0.0, hi))
    return replace(interval, terms=acceptance.estimate.terms)
