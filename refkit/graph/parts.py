"""Cutting a large graph into graphs that each give a part of its outputs, to bound memory.

A span of an output is followed back through the layers. A tensor of which two readers need
different spans is computed twice, so that each part is a plain graph of the same layers.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import count
from typing import NamedTuple

from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.memo import remembered
from refkit.core.numerics import IEEE, Numerics
from refkit.graph.builder import output_nodes
from refkit.graph.graph import CONSTANT, INPUT, OUTPUT, Graph, Node
from refkit.graph.liveness import dead_after
from refkit.ops import axes_of
from refkit.ops.base.axes import Span
from refkit.ops.base.parts import Region, cut_of, divided, held_by, is_large, smaller

# How often, on average, a part may repeat a layer. Each residual block adds a repeat.
_MAX_REPEATS = 32
# An output of this many elements has a corner of about so many.
_HAS_CORNER, _CORNER = 2**15, 2**10


class _Origin(NamedTuple):
    """A node of the whole graph, and the spans that lead from its outputs to a part's."""

    node: Node
    spans: tuple[Span, ...] = ()


@dataclass(frozen=True)
class GraphPart:
    graph: Graph
    # Which outputs of the whole graph it gives, and which region of them.
    positions: Sequence[int]
    region: Region
    whole: Graph
    # What is declared for the whole graph's layers.
    declared: Callable[[Layer], Numerics]
    # By node name. Empty if it is the whole graph.
    origins: Mapping[str, _Origin]

    def inputs(self, inputs: Sequence[Array]) -> list[Array]:
        """Views of the whole graph's inputs."""
        if self.graph is self.whole:
            return list(inputs)
        given = self.whole.given(inputs)
        origins = (self.origins[name] for name in self.graph.inputs)
        return [reduce(lambda x, span: span.of(x), o.spans, given[o.node.name]) for o in origins]

    def outputs(self, outputs: Sequence[Array]) -> list[Array]:
        """Views of the whole graph's outputs."""
        return [self.region.of(outputs[position]) for position in self.positions]

    def numerics(self, layer: Layer) -> Numerics:
        return self.declared(layer) if self.graph is self.whole else self._numerics[layer]

    @cached_property
    def _numerics(self) -> dict[Layer, Numerics]:
        found: dict[Layer, Numerics] = {}
        for node in self.graph.op_nodes:
            declared = self.declared(self.origins[node.name].node.layer)
            # Layers that differ only in size may be equal once they are cut.
            if declared.admits_all_of(found.setdefault(node.layer, declared)):
                found[node.layer] = declared
        return found

    @cached_property
    def size(self) -> int:
        """The number of elements in the part. Of a tensor's copies, only the largest counts."""
        sizes: dict[Node, int] = defaultdict(int)
        for node in self.graph.producers.values():
            origin = self.origins[node.name].node
            sizes[origin] = max(sizes[origin], sum(info.size for info in node.layer.outputs))
        between = sum(axes_of(node.layer).intermediate for node in self.graph.op_nodes)
        return sum(sizes.values()) + between

    @property
    def fullest(self) -> tuple[int, Layer]:
        held, node = _fullest(self.graph)
        return held, self.origins[node.name].node.layer

    def narrowed(self, span: Span | None) -> "GraphPart | None":
        """The part that gives only this span of the outputs.

        With None, unneeded layers are dropped.
        """
        copies = _Copies(self)
        outputs = [copies.ask(name, span) for name in self.graph.outputs]
        for node in reversed(self.graph.nodes):
            if node.op != OUTPUT and not copies.make(node):
                return None
        nodes = copies.nodes[::-1]
        if len(nodes) > _MAX_REPEATS * len(self.whole.nodes):
            return None
        tensors = {t: y for n in nodes for t, y in zip(n.outputs, n.layer.outputs, strict=True)}
        graph = Graph([*nodes, *output_nodes(outputs, tensors)])
        region = self.region.narrowed(span) if span else self.region
        return replace(self, graph=graph, region=region, origins=copies.origins)


def graph_parts(
    graph: Graph, numerics: Callable[[Layer], Numerics] = lambda _: IEEE
) -> list[GraphPart]:
    """The whole graph, unless it is large. Raises `TensorError` if a part stays too large."""
    whole = GraphPart(graph, range(len(graph.outputs)), Region(()), graph, numerics, {})
    if not is_large(_fullest(graph)[0]):
        return [whole]
    size = sum(info.size for info in graph.tensors.values())
    parts = [part for each in _by_node(graph, numerics) for part in divided(each)]
    return parts if len(parts) > 1 or parts[0].size < size else [whole]


def corner_of(graph: Graph, numerics: Callable[[Layer], Numerics]) -> GraphPart | None:
    """The first elements of the large output of a layer that is alone, if they can be cut off."""
    if not graph.only_node or graph.tensors[graph.outputs[0]].size < _HAS_CORNER:
        return None
    part = next(_by_node(graph, numerics))
    for axis, length in enumerate(part.region.shape):
        kept = math.ceil(_CORNER * length / math.prod(part.region.shape))
        if kept < length:
            part = part.narrowed(Span(axis, 0, kept)) or part
    return part if part.region.cut else None


def _by_node(graph: Graph, numerics: Callable[[Layer], Numerics]) -> Iterator[GraphPart]:
    """A part for each node that gives outputs."""
    by_node = defaultdict(list)
    for position, name in enumerate(graph.outputs):
        by_node[graph.producers[name]].append(position)
    inner = [node for node in graph.nodes if node.op != OUTPUT]
    origins = {node.name: _Origin(node) for node in inner}
    for node, positions in by_node.items():
        ends = output_nodes([graph.outputs[position] for position in positions], graph.tensors)
        region = Region.whole(node.layer.outputs[0].shape)
        part = GraphPart(Graph([*inner, *ends]), positions, region, graph, numerics, origins)
        yield part.narrowed(None) or part


@remembered
def _fullest(graph: Graph) -> tuple[int, Node]:
    """A tensor is held from its first use to its last. An output is held to the end."""
    unread = set(graph.outputs).difference(*((*n.inputs, *n.outputs) for n in graph.op_nodes))
    held, dead = sum(graph.tensors[name].size for name in unread), dead_after(graph)
    most, seen = (held, graph.producers[graph.outputs[0]]), set[str]()
    for node in graph.op_nodes:
        fresh = {*node.inputs, *node.outputs} - seen
        seen |= fresh
        held += sum(graph.tensors[name].size for name in fresh)
        working = held_by(node.layer) - sum(info.size for info in node.layer.tensors)
        if held + working > most[0]:
            most = held + working, node
        held -= sum(graph.tensors[name].size for name in dead[node])
    return most


class _Copies:
    """The nodes of a smaller part: one for each span of a node's outputs that is asked for."""

    def __init__(self, part: GraphPart) -> None:
        self._part, self._numbers = part, count()
        self._asked: dict[Node, dict[Span | None, str]] = defaultdict(dict)
        self.nodes: list[Node] = []
        self.origins: dict[str, _Origin] = {}

    def ask(self, tensor: str, span: Span | None) -> str:
        """The name that this span of a tensor will have."""
        node = self._part.graph.producers[tensor]
        name = self._asked[node].setdefault(span, str(next(self._numbers)))
        return name + tensor.removeprefix(node.name)

    def make(self, node: Node) -> bool:
        """Once all of its readers have asked. False if the node cannot give one of the spans."""
        origin = self._part.origins[node.name]
        for span, name in self._asked[node].items():
            if (copy := self._copy(node, span)) is None:
                return False
            self.nodes.append(replace(copy, name=name))
            self.origins[name] = _Origin(origin.node, (*origin.spans, span)) if span else origin
        return True

    def _copy(self, node: Node, span: Span | None) -> Node | None:
        if span is None:
            return replace(node, inputs=tuple(self.ask(name, None) for name in node.inputs))
        if _is_source(node):
            layer = replace(node.layer, outputs=(span.of_info(node.layer.outputs[0]),))
            return replace(
                node, layer=layer, data=None if node.data is None else span.of(node.data)
            )
        if span.axis >= node.layer.outputs[0].rank or not (cut := cut_of(node.layer, span)):
            return None
        reads: list[Span | None] = []
        for name, read in zip(node.inputs, cut.reads, strict=True):
            shape = self._part.graph.tensors[name].shape
            # Only what is given can be seen under another shape.
            computed = not _is_source(self._part.graph.producers[name])
            if read and computed and not (read := read.along_own_axes(shape)):
                return None
            all_of_it = read and read == Span(read.axis, 0, (read.shape or shape)[read.axis])
            reads.append(None if all_of_it else read)
        if reads[0] and self._errs_with_all_of_x(node):
            return None
        inputs = tuple(map(self.ask, node.inputs, reads))
        return Node(node.name, smaller(node.layer, cut._replace(reads=reads), span), inputs)

    def _errs_with_all_of_x(self, node: Node) -> bool:
        """Under these declarations, each error grows with the largest element of the input."""
        layer = self._part.origins[node.name].node.layer
        axes, declared = axes_of(layer), self._part.declared(layer)
        if not (axes.multiplies and layer.inputs[0].is_float):
            return False
        quantizes = declared.quantizes_activations and layer.inputs[1].quantized
        by_blocks = declared.activation_block and axes.reduced == (layer.inputs[0].rank - 1,)
        quantizes = quantizes and (axes.windows or not by_blocks)
        return bool(quantizes or (declared.fast_convolution and axes.windows))


def _is_source(node: Node) -> bool:
    return node.op in (INPUT, CONSTANT)
