"""Theories in which a graph's layer is left out, or uses another layer's tensors."""

from collections.abc import Iterator
from itertools import permutations

from refkit.diagnosis.retrial import Retrial
from refkit.graph import Node
from refkit.ops import OPS, Theory, exact, positions_of

Found = Iterator[tuple[Node, Theory]]


def skipped(retrial: Retrial) -> Found:
    alone = len(retrial.graph.op_nodes) == 1
    headline = "The input is returned unchanged" if alone else "A layer is left out"
    for node in retrial.nodes:
        layer, values = node.layer, retrial.values(node)
        op, output = OPS[node.op], layer.outputs[0]
        data = positions_of(layer, "data")[:2]
        if alone and len(data) > 1:
            headline = "One operand is returned unchanged, as if the other had no effect"
        for x in (values[layer.positions.index(i)] for i in data):
            fits = x.shape == output.shape or (op.moves and x.size == output.size)
            if fits and not op.converts and layer.inputs[0].is_real == output.is_real:
                yield node, Theory("skipped", headline, layer, values, x.reshape(output.shape).copy)


def other_tensors(retrial: Retrial) -> Found:
    graph = retrial.graph
    for node in retrial.nodes:
        layer, values, before = node.layer, retrial.values(node), retrial.upstream(node)
        info = layer.outputs[0]
        own = {*graph.constants, *node.inputs, *node.outputs}
        for name in (name for name in graph.tensors if name not in own):
            other, theirs = graph.producers[name], graph.tensors[name]
            if theirs.shape != info.shape or theirs.is_real != info.is_real:
                continue
            if other in before:
                symptom, headline = "skipped", "A layer is left out"
            elif other in graph.op_nodes and OPS[other.op].moves:
                # A wrong permutation, anywhere, gives the same.
                continue
            elif node in retrial.upstream(other):
                symptom, headline = (
                    "overwritten",
                    "A layer's result is changed by one of its readers",
                )
            else:
                symptom, headline = "overwritten", "One tensor stands in for another"
            detail = f"The reference gives this output if it holds {name}."
            yield node, Theory(symptom, headline, layer, values, retrial.value(name).copy, detail)
        # A permutation that is applied twice is just another one, often its inverse.
        alike = values[0].shape == info.shape and layer.inputs[0].is_real == info.is_real
        if alike and not OPS[node.op].moves:
            again = [retrial.value(node.outputs[0]), *values[1:]]
            yield node, Theory("repeated", "A layer is applied twice", layer, again)


def shared_weights(retrial: Retrial) -> Found:
    nodes = retrial.graph.op_nodes
    weighted = [node for node in nodes if positions_of(node.layer, "weights") == [1]]
    for node, other in permutations(weighted, 2):
        if node not in retrial.nodes:
            continue
        values, layer = retrial.values(node), node.layer
        if node.inputs[1] != other.inputs[1]:
            if layer.inputs[1].shape == other.layer.inputs[1].shape:
                used = [values[0], retrial.value(other.inputs[1]), *values[2:]]
                yield node, Theory("shared", "One layer runs with another's weights", layer, used)
            continue
        for follower in (n for n in nodes if n.inputs[0] == other.name):
            rest, constants = retrial.values(follower)[1:], retrial.graph.constants
            alike = layer.outputs[0].shape == other.layer.outputs[0].shape
            if not (alike and rest and constants.keys() >= set(follower.inputs[1:])):
                continue
            (y,), (bias,) = exact(layer, values), exact(layer, [0 * values[0], *values[1:]])
            scaled, offset = (exact(follower.layer, [x, *rest])[0] for x in (y, bias))
            headline = "A fold into shared weights changes their other reader"
            for result in (scaled - offset + bias, scaled):
                yield node, Theory("shared", headline, layer, values, result.copy)
