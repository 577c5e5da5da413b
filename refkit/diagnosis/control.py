"""Runs a failing layer on ordinary data, to see whether the case's own data is what it fails on.

Data that was laid out for one purpose hides other mistakes, or disguises them. A layer that reads
the wrong element loses a NaN, but is no better without one. And on any data, a mistake may fit by
chance, but then it does not fit a second draw.
"""

from collections.abc import Callable
from dataclasses import replace as replace_fields

from msgspec.structs import replace

from refkit.backends import guard
from refkit.backends.base import Backend
from refkit.core.spelling import Spelling
from refkit.diagnosis.isolation import experiment
from refkit.diagnosis.saturation import beyond_the_type
from refkit.diagnosis.symptoms import ON_OTHER_DATA, Diagnosis
from refkit.graph import accept_graph
from refkit.judging.evidence import Evidence
from refkit.judging.judge import judge
from refkit.ops import OPS
from refkit.suite.blocks import generated
from refkit.suite.generators import Random
from refkit.suite.stream import Stream


def on_ordinary_data(evidence: Evidence, backend: Backend, spelling: Spelling) -> Evidence | None:
    """The layer's failure on random data, if it fails on that. Indices and masks are kept."""
    graph, node = evidence.graph, evidence.graph.only_node
    if not node or spelling.dynamic or evidence.leaks_state or not evidence.may_rerun:
        return None
    op, data, stream = OPS[node.op], graph.given(evidence.inputs), Stream(0, graph.outputs)
    for name, position in zip(node.inputs, node.layer.positions, strict=True):
        if op.input(position).role not in ("index", "mask"):
            domain = op.domain(node.layer, position)
            data[name] = generated(Random(), stream, graph.tensors[name], domain)
    graph = graph.variation(spelling, (), {name: data[name] for name in graph.constants})
    inputs = [data[name] for name in graph.inputs]
    outputs = None
    with experiment(backend):
        outputs = guard.prepare(backend, graph)(inputs)
    if outputs is None:
        return None
    acceptances = accept_graph(graph, inputs, evidence.declared.__getitem__)
    if not (mismatch := judge(acceptances, outputs)):
        return None
    return replace_fields(
        evidence,
        graph=graph,
        inputs=inputs,
        acceptances=acceptances,
        outputs=outputs,
        position=mismatch.output,
        is_random=True,
    )


def controlled(
    evidence: Evidence,
    diagnose: Callable[[Evidence], Diagnosis | None],
    rerun: Callable[[Evidence], Evidence | None],
) -> Diagnosis | None:
    """The output's diagnosis or, if `rerun` shows the fault more clearly, the diagnosis of that."""
    own = diagnose(evidence)
    is_special = own and own.is_about_special_values
    is_redrawn = evidence.is_random and not is_special
    if (is_redrawn and (not own or own.is_vague)) or not (control := rerun(evidence)):
        return own
    # A slight error on ordinary data may be a second fault, and explains no gross one.
    if not control.is_gross and (evidence.is_gross or (own and not is_redrawn)):
        return own
    if not (other := diagnose(control)):
        # A mistake that the kernel really makes would have shown again.
        return own if own and own.is_vague and not is_special else None
    if own and (own.headline == other.headline or (is_redrawn and own.symptom == other.symptom)):
        return own
    # Random data may overflow where the case's own does not, and that is a second fault.
    overflows = _is_beyond_range(control) and not _is_beyond_range(evidence)
    if overflows and other.symptom in ("wrapped", "rescale"):
        return own
    # Of two draws that name different mistakes, neither is the better witness.
    if is_redrawn and not other.is_vague:
        return None
    return replace(other, detail=f"{ON_OTHER_DATA} {other.detail}".strip())


def _is_beyond_range(evidence: Evidence) -> bool:
    """Whether most of the wrong results lie beyond their type."""
    wrong = evidence.elements.wrong
    return bool(2 * beyond_the_type(evidence)[wrong].sum() > wrong.sum())
