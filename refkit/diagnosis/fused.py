"""Views a graph's wrong output as that of one kernel, as a runtime that fuses layers gives it."""

from dataclasses import replace

import numpy as np

from refkit.core.coding import decode, encode
from refkit.core.dtypes import INT32
from refkit.core.errors import RefkitError
from refkit.core.tensor import TensorInfo
from refkit.diagnosis.retrial import Retrial
from refkit.diagnosis.theories.operands import operands_of
from refkit.graph import Graph, Node, accept_graph
from refkit.graph.builder import output_nodes
from refkit.judging.evidence import Evidence
from refkit.ops import OPS, OutputSpec, make_layer


def as_one_layer(evidence: Evidence) -> Evidence | None:
    """The last layer, on the reference's values for its inputs, and with the backend's output.

    A conversion from codes before it, and one to codes after it, become part of it.
    """
    graph = evidence.graph
    node = graph.producers[graph.outputs[evidence.position]]
    if _only_converts(node) and evidence.info.quantized:
        node = graph.producers[node.inputs[0]]
    if not (evidence.may_rerun and node.inputs and len(node.outputs) == 1):
        return None
    names = tuple(_codes_of(graph, name) for name in node.inputs)
    infos = {name: graph.tensors[name].replace(constant=False) for name in names}
    stored = dict(zip(infos, map(Retrial(evidence).stored_as, infos), strict=True))
    for at, _ in operands_of(node.layer, "bias") if infos[names[0]].quantized else ():
        if (info := infos[name := names[at]]).is_float and np.isfinite(stored[name]).all():
            # Beside codes, a layer takes only a bias of codes.
            scale = float(np.abs(stored[name]).max(initial=1)) / 2**30
            infos[name] = TensorInfo(info.shape, INT32, scale)
            stored[name] = encode(decode(stored[name], info), infos[name])
    operands = node.layer.with_gaps([infos[name] for name in names])
    try:
        layer = make_layer(node.op, operands, [OutputSpec.like(evidence.info)], node.layer.attrs)
    except RefkitError:
        return None
    ends = output_nodes([node.name], {node.name: layer.outputs[0]})
    alone = Graph([*map(Node.input, infos, infos.values()), Node(node.name, layer, names), *ends])
    inputs = list(stored.values())
    declared = {layer: evidence.declared[node.layer]}
    return replace(
        evidence,
        graph=alone,
        declared=declared,
        inputs=inputs,
        acceptances=accept_graph(alone, inputs, declared.__getitem__),
        outputs=[evidence.outputs[evidence.position]],
        position=0,
    )


def is_one_kernel(evidence: Evidence) -> bool:
    """Whether the graph is one layer, and conversions that a runtime would make part of it."""
    return sum(not _only_converts(node) for node in evidence.graph.op_nodes) == 1


def _codes_of(graph: Graph, name: str) -> str:
    producer = graph.producers[name]
    if not _only_converts(producer) or graph.tensors[name].quantized:
        return name
    return producer.inputs[0] if producer.layer.inputs[0].quantized else name


def _only_converts(node: Node) -> bool:
    return len(node.inputs) == len(node.outputs) == 1 and OPS[node.op].converts
