"""Trying common mistakes on the reference, to see whether one gives what came back."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, permutations
from typing import Any

import numpy as np

from refkit.bounds.interval import Interval
from refkit.core.coding import decode, encode, widen
from refkit.core.dtypes import Array
from refkit.core.errors import RefkitError
from refkit.core.layer import Layer
from refkit.diagnosis.symptoms import Diagnosis
from refkit.diagnosis.theories import CUT_TO_32_BITS, further_theories, theories
from refkit.graph import Node, run_graph
from refkit.judging.evidence import Evidence
from refkit.ops import OPS, OutputSpec, Theory, accept, compute, exact, make_layer, positions_of

# Fewer distinct values than this, such as all zeros, come from too many mistakes.
_ENOUGH = 4
# No more theories are tried than make so many runs of a layer, or so many elements.
_MOST_LAYERS, _MOST_ELEMENTS = 160, 2**21


def one_mistake(evidence: Evidence) -> Diagnosis | None:
    """The mistake that explains the whole output, if only one does."""
    if evidence.layer is None or not evidence.may_rerun:
        return None
    tried = theories(evidence.layer, evidence.operands)
    if not _is_telling(evidence):
        # Even one element shows what became of a 64-bit value.
        tried = (t for t in tried if t.headline == CUT_TO_32_BITS and evidence.elements.got.any())
    # Within a symptom, theories go from the particular to the general.
    return _agreed([theory for theory in tried if _fits(theory, evidence)])


def further_mistake(evidence: Evidence) -> Diagnosis | None:
    if evidence.layer is None or not (evidence.may_rerun and _is_telling(evidence)):
        return None
    tried = islice(further_theories(evidence.layer, evidence.operands), _affordable(evidence))
    fitting = [theory for theory in tried if _fits(theory, evidence)]
    # Functions have many ranges in which one equals another.
    if fitting and fitting[0].symptom == "variant" and (fitting[1:] or not evidence.is_random):
        return None
    return _agreed(fitting)


def _is_telling(evidence: Evidence) -> bool:
    each = evidence.elements
    varied = np.unique(each.got).size >= (_ENOUGH if evidence.info.is_real else 2)
    return bool(varied and each.wrong.sum() >= 3)


def _affordable(evidence: Evidence) -> int:
    graph = evidence.graph
    elements = sum(info.size for info in graph.tensors.values())
    return min(_MOST_LAYERS // len(graph.op_nodes), _MOST_ELEMENTS // elements)


def _agreed(fitting: list[Theory]) -> Diagnosis | None:
    if len({theory.symptom for theory in fitting}) != 1:
        return None
    return Diagnosis(fitting[0].symptom, fitting[0].headline, fitting[0].detail)


def _valid(layer: Layer) -> Layer | None:
    try:
        outputs = [OutputSpec.like(info) for info in layer.outputs]
        return make_layer(layer.op, layer.inputs, outputs, layer.attrs)
    except RefkitError:
        return None


def _fits(theory: Theory, evidence: Evidence) -> bool:
    """Where the mistake changes the output's shape, the part that both shapes have is compared."""
    assert evidence.layer is not None
    if theory.result:
        return not evidence.position and _gives(encode(theory.result(), evidence.info), evidence)
    layer, got = _valid(theory.layer), evidence.stored
    if layer is None or len(layer.outputs) <= evidence.position:
        return False
    info = layer.outputs[evidence.position]
    if info.rank != got.ndim or info.size > 8 * got.size:
        return False
    common: Any = (*(slice(min(pair)) for pair in zip(info.shape, got.shape, strict=True)), ...)
    if 2 * evidence.wrong[common].sum() < evidence.wrong.sum():
        return False
    operands = [x for x in theory.operands if x is not None]
    # The values cost far less than their bounds, and rule most theories out.
    if info.shape == got.shape and info.is_real:
        model = encode(exact(layer, operands)[evidence.position], info)
        if _nearness(model, evidence, 1).mean() < 0.5:
            return False
    points = list(map(Interval.point, operands))
    acceptance = accept(layer, points, evidence.declared[evidence.layer])[evidence.position]
    resized = np.zeros(info.shape, got.dtype)
    resized[common] = got[common]
    excused = acceptance.undefined[common] & evidence.wrong[common]
    return bool(acceptance.accepts(resized)[common].all() and not excused.any())


def _nearness(model: Array, evidence: Evidence, times: float) -> Array:
    """For each wrong element, whether it is so many times nearer to the model than to its due."""
    each = evidence.elements
    modelled = evidence.sampled(widen(model))
    apart, error = (
        np.abs(each.got - modelled),
        np.abs(each.got - np.clip(each.exact, each.lo, each.hi)),
    )
    same = (each.got == modelled) | (np.isnan(each.got) & np.isnan(modelled))
    return (same | (times * apart < np.nan_to_num(error, nan=np.inf)))[each.wrong]


def _gives(model: Array, evidence: Evidence) -> bool:
    """For a model without bounds of its own, which is allowed those of the right result."""
    each, info = evidence.elements, evidence.info
    modelled = evidence.sampled(widen(model))
    slack = np.nan_to_num(each.hi - each.lo) + 2 * evidence.step_at(modelled) * info.is_real
    near = ~(np.abs(each.got - modelled) > slack + np.abs(modelled - each.exact) / 50)
    return bool(near.all() and _nearness(model, evidence, 4).mean() > 0.9)


def mistake_in_graph(evidence: Evidence) -> Diagnosis | None:
    """The output is the reference's, if one layer gives another result."""
    graph = evidence.graph
    if evidence.layer or not (graph.op_nodes and evidence.may_rerun and _is_telling(evidence)):
        return None
    read: dict[Node, list[Array]] = {}
    made: dict[Node, list[Array]] = {}

    def recording(node: Node, operands: list[Array]) -> list[Array]:
        read[node], made[node] = operands, compute(node.layer, operands)
        return made[node]

    def fits(changed: Node, theory: Theory) -> bool:
        def step(node: Node, operands: list[Array]) -> list[Array]:
            if node is changed:
                return [result, *made[node][1:]]
            same = all(a is b for a, b in zip(operands, read[node], strict=True))
            return made[node] if same else compute(node.layer, operands)

        layer, info = _valid(theory.layer), changed.layer.outputs[0]
        if layer is None or layer.outputs[0].shape != info.shape:
            return False
        result = encode(
            theory.result() if theory.result else exact(layer, theory.operands)[0], info
        )
        if np.array_equal(result, made[changed][0]):
            return False
        return _gives(run_graph(graph, evidence.inputs, step)[evidence.position], evidence)

    run_graph(graph, evidence.inputs, recording)
    shared = _shared_weights(read, evidence)
    own = ((node, theory) for node in read for theory in theories(node.layer, read[node]))
    tiers: tuple[Iterable[tuple[Node, Theory]], ...] = (shared, own, _skipped(read))
    for tier in tiers:
        tried = islice(tier, _affordable(evidence))
        if found := [(node, theory) for node, theory in tried if fits(node, theory)]:
            node = found[0][0]
            detail = (
                f"With that mistake in {node.name} ({node.op}), the reference gives this output."
            )
            return _agreed([replace(theory, detail=detail) for _, theory in found])
    return None


def _values(node: Node, stored: list[Array]) -> list[Array]:
    return list(map(decode, stored, node.layer.operands))


def _skipped(read: dict[Node, list[Array]]) -> Iterator[tuple[Node, Theory]]:
    for node, stored in read.items():
        values, layer = _values(node, stored), node.layer
        if values[0].shape == layer.outputs[0].shape and not OPS[node.op].converts:
            yield node, Theory("skipped", "A layer is left out", layer, values, values[0].copy)


def _shared_weights(
    read: dict[Node, list[Array]], evidence: Evidence
) -> Iterator[tuple[Node, Theory]]:
    weighted = [node for node in read if positions_of(node.layer, "weights") == [1]]
    for node, other in permutations(weighted, 2):
        values, layer = _values(node, read[node]), node.layer
        if node.inputs[1] != other.inputs[1]:
            if layer.inputs[1].shape == other.layer.inputs[1].shape:
                theirs = decode(read[other][1], other.layer.inputs[1])
                headline = "One layer runs with another's weights"
                yield node, Theory("shared", headline, layer, [values[0], theirs, *values[2:]])
            continue
        for follower in (n for n in read if n.inputs[0] == other.name):
            rest, constants = _values(follower, read[follower])[1:], evidence.graph.constants
            alike = layer.outputs[0].shape == other.layer.outputs[0].shape
            if not (alike and rest and constants.keys() >= set(follower.inputs[1:])):
                continue
            (y,), (bias,) = exact(layer, values), exact(layer, [0 * values[0], *values[1:]])
            scaled, offset = (exact(follower.layer, [x, *rest])[0] for x in (y, bias))
            headline = "A fold into shared weights changes their other reader"
            for result in (scaled - offset + bias, scaled):
                yield node, Theory("shared", headline, layer, values, result.copy)
