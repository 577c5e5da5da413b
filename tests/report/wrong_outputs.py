"""Evidence of one layer's wrong output, for the tests of diagnoses."""

import numpy as np

from refkit.core.numerics import IEEE
from refkit.core.tensor import TensorInfo
from refkit.graph import Graph, Node, accept_graph
from refkit.graph.builder import output_nodes
from refkit.judging.evidence import Evidence
from refkit.ops import compute, make_layer


def uniform(*shape):
    return np.random.default_rng(shape).uniform(-4, 4, shape).astype(np.float32)


def evidence(op, arrays, kernel, attrs=None, output=None, quantizations=(), numerics=IEEE):
    """`kernel` turns the right output into the backend's. A quantization is (scale, zero point)."""
    given = [*quantizations, *[()] * len(arrays)]
    infos = [TensorInfo(x.shape, x.dtype, *own) for x, own in zip(arrays, given, strict=False)]
    layer, names = make_layer(op, infos, output and [output], attrs), "abcde"[: len(arrays)]
    ends = output_nodes(["y"], {"y": layer.outputs[0]})
    graph = Graph([*map(Node.input, names, infos), Node("y", layer, tuple(names)), *ends])
    y = np.asarray(kernel(compute(layer, arrays)[0])).astype(layer.outputs[0].dtype)
    acceptances = accept_graph(graph, arrays, lambda _: numerics)
    return Evidence(graph, {layer: numerics}, arrays, acceptances, [y], 0, True, False)
