"""The data that a case runs on, and what is acceptable for it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.graph import Graph, GraphBuilder, Node, accept_graph
from refkit.ops.base.parts import Part, is_large, parts
from refkit.suite import GraphCase


@dataclass(frozen=True)
class Sample:
    graph: Graph
    inputs: list[Array]
    numerics: Callable[[Layer], Numerics]
    # Set if this is one piece of a large layer.
    part: Part | None = None

    @cached_property
    def acceptances(self) -> list[Acceptance]:
        return accept_graph(self.graph, self.inputs, self.numerics)

    def pieces(self) -> Iterable["Sample"]:
        """Itself or, for one large layer, its parts, whose intervals need not be held at once."""
        node = self.graph.only_node
        if node is None or not is_large(node.layer):
            return [self]
        declared = self.numerics(node.layer)
        # These errors grow with the largest element of the whole input.
        if declared.fast_convolution or declared.quantizes_activations:
            return [self]
        return self._parts(node, declared)

    def _parts(self, node: Node, declared: Numerics) -> Iterator["Sample"]:
        given = self.graph.given(self.inputs)
        for part in parts(node.layer, [given[name] for name in node.inputs]):
            layer, builder, inputs = part.layer, GraphBuilder(), []
            for position, (info, data) in enumerate(zip(layer.operands, part.inputs, strict=True)):
                if info.constant:
                    builder.constant(str(position), info, data)
                else:
                    builder.input(str(position), info)
                    inputs.append(data)
            piece = Node("part", layer, tuple(map(str, range(len(layer.operands)))))
            builder.add(piece)
            yield Sample(builder.build(piece.outputs), inputs, lambda _: declared, part)

    def own(self, outputs: Sequence[Array]) -> Sequence[Array]:
        """This piece's share of the whole outputs."""
        return list(map(self.part.of, outputs)) if self.part else outputs

    def undefined_integers(self) -> Array:
        """For each output, whether it is a plain integer tensor with an undefined element."""
        found = [
            [each.info.is_plain_integer and each.undefined.any() for each in piece.acceptances]
            for piece in self.pieces()
        ]
        return np.logical_or.reduce(np.array(found))


def samples(
    case: GraphCase, graph: Graph, seed: int, numerics: Callable[[Layer], Numerics]
) -> tuple[Sample, Sample]:
    """The case's own data, and other data of the same kind."""
    first, second = (Sample(graph, case.template.inputs(seed, run), numerics) for run in (0, 1))
    # Reordered integers may meet as a division by zero that the case's author kept apart.
    if any(graph.tensors[name].is_plain_integer for name in graph.outputs):
        strays = second.undefined_integers()
        if strays.any() and (strays & ~first.undefined_integers()).any():
            return first, first
    return first, second
