"""From a model to small graphs that each have the reference's values as their inputs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from refkit.core.dtypes import ELEMENT_TYPES, Array
from refkit.core.errors import TensorError
from refkit.formats.reading import STAND_IN, ImportedModel
from refkit.graph import Graph, Node
from refkit.graph.builder import output_nodes
from refkit.ops import compute
from refkit.suite.chains import chains
from refkit.suite.model_data import ModelData
from refkit.suite.tensors import check_size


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


def pieces(model: ImportedModel, seed: int) -> Iterator[Piece]:
    """Each layer in turn, and each chain after its last layer. Only live tensors are kept."""
    graph, data = model.graph, ModelData(model, seed)
    for name, info in graph.tensors.items():
        try:
            check_size(info)
        except TensorError as error:
            raise TensorError(f"{name}: {error}") from None
    ending_at = {chain[-1]: [chain] for chain in chains(graph)}
    groups = {node: [[node], *ending_at.get(node, ())] for node in graph.op_nodes}
    last_use = {x: end for end in groups for run in groups[end] for n in run for x in n.inputs}
    values = {**graph.constants, **dict(zip(graph.inputs, data.inputs(), strict=True))}
    stood_in: set[str] = set()
    for node, runs in groups.items():
        seeded = node.op == STAND_IN and node.name not in model.values
        if seeded or (node.op != STAND_IN and not stood_in.isdisjoint(node.inputs)):
            stood_in.update(node.outputs)
        if node.op == STAND_IN:
            values[node.name] = data.stand_in(node)
        else:
            try:
                results = compute(node.layer, [values[name] for name in node.inputs])
            except MemoryError as error:
                raise TensorError(f"{node.name} is too large to compute: {error}") from None
            values.update(zip(node.outputs, results, strict=True))
            for run in runs:
                part = cut_out(graph, run)
                yield Piece(part, [values[name] for name in part.inputs], node.name in stood_in)
        for name in {x for run in runs for each in run for x in each.inputs if last_use[x] is node}:
            del values[name]


def cut_out(graph: Graph, run: Sequence[Node]) -> Graph:
    inside = {name for node in run for name in node.outputs}
    sources = dict.fromkeys(name for node in run for name in node.inputs if name not in inside)
    ends = [
        graph.producers[name] if name in graph.constants else Node.input(name, graph.tensors[name])
        for name in sources
    ]
    return Graph([*ends, *run, *output_nodes(run[-1].outputs, graph.tensors)])
