"""From a model to small graphs that each have the reference's values as their inputs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from refkit.core.dtypes import ELEMENT_TYPES, Array
from refkit.core.errors import TensorError
from refkit.formats.reading import STAND_IN, Model
from refkit.graph import Graph, Node
from refkit.graph.builder import output_nodes
from refkit.ops import compute
from refkit.suite.model_data import ModelData
from refkit.suite.tensors import check_size

_LONGEST_CHAIN = 4
_CONVOLUTIONS = ("Convolution2d", "DepthwiseConvolution2d")
_PRODUCTS = (*_CONVOLUTIONS, "FullyConnected", "FullyConnectedHybrid", "BatchMatMul")
_EPILOGUES = ("BatchNormalization", "ElementwiseBinary", "Activation")
# What runtimes fuse into the layer before it.
_FUSED_AFTER = {
    **dict.fromkeys(_PRODUCTS, _EPILOGUES),
    "BatchNormalization": ("ElementwiseBinary", "Activation"),
    "Dequantize": _PRODUCTS,
    "ElementwiseBinary": ("Activation",),
    "Pad": (*_CONVOLUTIONS, "Pooling2d"),
    "Pooling2d": ("Activation",),
}


@dataclass(frozen=True)
class Piece:
    """One layer of a model, or a chain of them."""

    graph: Graph
    inputs: list[Array]
    # Whether its data comes, in the end, from a stand-in.
    stood_in: bool

    @cached_property
    def tags(self) -> list[str]:
        alone = len(self.graph.op_nodes) == 1
        nan = any(ELEMENT_TYPES[x.dtype].has_nan and np.isnan(x).any() for x in self.inputs)
        found = {"layer": alone, "chain": not alone, "stand-in": self.stood_in, "nan": nan}
        return [tag for tag in found if found[tag]]


def pieces(model: Model, seed: int) -> Iterator[Piece]:
    """Each layer in turn, and each chain after its last layer. Only live tensors are kept."""
    graph, data = model.graph, ModelData(model, seed)
    for name, info in graph.tensors.items():
        try:
            check_size(info)
        except TensorError as error:
            raise TensorError(f"{name}: {error}") from None
    ending_at = {chain[-1]: [chain] for chain in _chains(graph)}
    groups = {node: [[node], *ending_at.get(node, ())] for node in graph.op_nodes}
    last_use = {x: end for end in groups for run in groups[end] for n in run for x in n.inputs}
    values = {**graph.constants, **{name: data.input(name) for name in graph.inputs}}
    stood_in: set[str] = set()
    for node, runs in groups.items():
        if node.op == STAND_IN or not stood_in.isdisjoint(node.inputs):
            stood_in.add(node.name)
        if node.op == STAND_IN:
            values[node.name] = data.stand_in(node)
        else:
            try:
                (values[node.name],) = compute(node.layer, [values[name] for name in node.inputs])
            except MemoryError as error:
                raise TensorError(f"{node.name} is too large to compute: {error}") from None
            for run in runs:
                part = cut_out(graph, run)
                yield Piece(part, [values[name] for name in part.inputs], node.name in stood_in)
        for name in {x for run in runs for each in run for x in each.inputs if last_use[x] is node}:
            del values[name]


def _chains(graph: Graph) -> Iterator[list[Node]]:
    """The longest runs in which only the next layer reads a result. No two share a layer."""
    readers = Counter(name for node in graph.nodes for name in node.inputs)
    open_runs: dict[str, list[Node]] = {}
    for node in graph.op_nodes:
        before = (name for name in node.inputs if name in open_runs and readers[name] == 1)
        name = next((name for name in before if _fuses(open_runs[name], node)), None)
        open_runs[node.name] = [*(open_runs.pop(name) if name is not None else ()), node]
    return (run for run in open_runs.values() if len(run) > 1)


def _fuses(run: Sequence[Node], node: Node) -> bool:
    last = run[-1]
    if node.op == "ElementwiseBinary" and node.layer.variant not in ("add", "sub", "mul"):
        return False
    # A gate: x times its own sigmoid.
    gates = last.layer.variant == "sigmoid" and last.inputs[0] in node.inputs
    return len(run) < _LONGEST_CHAIN and (gates or node.op in _FUSED_AFTER.get(last.op, ()))


def cut_out(graph: Graph, run: Sequence[Node]) -> Graph:
    inside = {node.name for node in run}
    sources = dict.fromkeys(name for node in run for name in node.inputs if name not in inside)
    ends = [
        graph.producers[name] if name in graph.constants else Node.input(name, graph.tensors[name])
        for name in sources
    ]
    return Graph([*ends, *run, *output_nodes([run[-1].name], graph.tensors)])
