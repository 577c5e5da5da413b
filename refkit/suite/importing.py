"""From a model to small graphs that each have the reference's values as their inputs."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from refkit.core.dtypes import ELEMENT_TYPES, Array
from refkit.core.errors import TensorError
from refkit.core.tensor import TensorInfo
from refkit.formats.reading import STAND_IN, ImportedModel
from refkit.graph import Graph, Node
from refkit.graph.builder import output_nodes
from refkit.ops import compute
from refkit.passes.layout import in_layout
from refkit.suite.chains import Run, chains, with_every_end
from refkit.suite.model_data import ModelData
from refkit.suite.tensors import check_size


@dataclass(frozen=True)
class Piece:
    """One layer of a model, or a chain of them."""

    graph: Graph
    inputs: list[Array]
    # Whether its data comes, in the end, from a seeded stand-in.
    stood_in: bool
    # Whether other data has replaced the model's, on which a constant would have passed.
    redrawn: bool = False
    constant_output: bool = False

    @property
    def tags(self) -> list[str]:
        alone = len(self.graph.op_nodes) == 1
        nan = any(ELEMENT_TYPES[x.dtype].has_nan and np.isnan(x).any() for x in self.inputs)
        found = {"layer": alone, "chain": not alone, "redrawn": self.redrawn}
        found |= {"stand-in": self.stood_in and not self.redrawn, "nan": nan and not self.redrawn}
        return [tag for tag in found if found[tag]]


def laid_out(model: ImportedModel, layout: str) -> ImportedModel:
    """The model with its image layers in this layout.

    The added Permutes are not among its `layers`.
    """
    return replace(model, nodes=in_layout(with_every_end(model.graph), layout).nodes, tensors={})


def layers_of(model: ImportedModel) -> list[Run]:
    return [(model.graph.producers[name],) for name in model.layers]


def chains_of(model: ImportedModel) -> list[Run]:
    own = set(model.layers)
    return [run for run in chains(model.graph) if {run[0].name, run[-1].name} <= own]


def distinct(graph: Graph, runs: Iterable[Run]) -> dict[Run, int]:
    """The first of those that differ only in their data, and how many there are of it."""
    alike = defaultdict(list)
    for run in runs:
        alike[_form(graph, run)].append(run)
    return {group[0]: len(group) for group in alike.values()}


def _form(graph: Graph, run: Run) -> Hashable:
    """A constant of one element counts, since compilers treat it as an attribute."""
    numbers: dict[str, int] = {}

    def tensor(name: str) -> Hashable:
        info, data = graph.tensors[name], graph.constants.get(name)
        if data is not None and data.size == 1:
            return info, data.tobytes()
        return _without_block_scales(info), numbers.setdefault(name, len(numbers))

    return tuple(
        (n.op, n.layer.attrs, *n.layer.positions, *map(tensor, n.inputs + n.outputs)) for n in run
    )


def _without_block_scales(info: TensorInfo) -> Hashable:
    """A tensor's description without its block scales, which count as part of the weights."""
    if not info.blocked:
        return info
    form = info.axis, info.block_size, info.offset is None, info.quantization.symmetric
    return info.shape, info.dtype, info.constant, form


def pieces(model: ImportedModel, seed: int, runs: Iterable[Run] | None = None) -> Iterator[Piece]:
    """Each run, or each layer, when its last layer is reached. Only live tensors are kept."""
    graph, data, ending_at = model.graph, ModelData(model, seed), defaultdict(list)
    for name, info in graph.tensors.items():
        check_size(info, f"{name}: ")
    for run in layers_of(model) if runs is None else runs:
        ending_at[run[-1]].append(run)
    reads = {
        node: {x for run in ((node,), *ending_at.get(node, ())) for n in run for x in n.inputs}
        for node in graph.op_nodes
    }
    last_use = {x: node for node, names in reads.items() for x in (*names, *node.outputs)}
    values, stood_in = graph.given(data.inputs()), set[str]()
    for node in graph.op_nodes:
        if not ending_at:
            return
        if node.op == STAND_IN:
            values[node.name], seeded = data.stand_in(node), node.name not in model.values
        else:
            values.update(zip(node.outputs, _computed(node, values), strict=True))
            seeded = not stood_in.isdisjoint(node.inputs)
        stood_in.update(node.outputs * seeded)
        for run in ending_at.pop(node, ()):
            part = cut_out(graph, run)
            yield Piece(part, [values[name] for name in part.inputs], seeded)
        for name in {*reads[node], *node.outputs}:
            if last_use[name] is node:
                del values[name]


def _computed(node: Node, values: dict[str, Array]) -> list[Array]:
    try:
        return compute(node.layer, [values[name] for name in node.inputs])
    except MemoryError as error:
        raise TensorError(f"{node.name} is too large to compute: {error}") from None


def cut_out(graph: Graph, run: Sequence[Node]) -> Graph:
    inside = {name for node in run for name in node.outputs}
    sources = dict.fromkeys(name for node in run for name in node.inputs if name not in inside)
    ends = [
        graph.producers[name] if name in graph.constants else Node.input(name, graph.tensors[name])
        for name in sources
    ]
    return Graph([*ends, *run, *output_nodes(run[-1].outputs, graph.tensors)])
