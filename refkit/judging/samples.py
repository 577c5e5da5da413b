"""The data that a case runs on, and what is acceptable for it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import add

import numpy as np
from msgspec.structs import replace

from refkit.bounds.acceptance import Acceptance
from refkit.bounds.inner import InnerAcceptance
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.memo import cached_property
from refkit.core.numerics import IEEE, Numerics
from refkit.graph import Graph, accept_graph
from refkit.graph.evaluation import accept_graph_inner
from refkit.graph.parts import GraphPart, corner_of, graph_parts
from refkit.judging.judge import Element, Mismatch, judge
from refkit.ops.base.evaluation import in_effect
from refkit.suite import GraphCase


@dataclass
class _Known:
    """What has been worked out for a sample under some numerics."""

    acceptances: list[Acceptance] | None = None
    inner: list[InnerAcceptance] | None = None


@dataclass(eq=False)
class Sample:
    graph: Graph
    inputs: list[Array]
    numerics: Callable[[Layer], Numerics] = lambda _: IEEE
    # Set if this is one piece of a large graph.
    part: GraphPart | None = None
    # By each layer's numerics, so that backends which declare the same share the work.
    _known: dict[tuple[Numerics, ...], _Known] = field(default_factory=dict)
    # For each verdict on it or on its pieces: whether inner bounds gave it.
    _shortcuts: set[bool] = field(default_factory=set)

    def under(self, numerics: Callable[[Layer], Numerics]) -> "Sample":
        return Sample(self.graph, self.inputs, numerics, self.part, self._known)

    @cached_property
    def _own(self) -> _Known:
        layers = (node.layer for node in self.graph.op_nodes)
        key = tuple([in_effect(self.numerics(layer), layer) for layer in layers])
        return self._known.setdefault(key, _Known())

    @property
    def acceptances(self) -> list[Acceptance]:
        """The acceptance of each output. For a large graph, ask each of its `pieces` instead."""
        if (known := self._own).acceptances is None:
            known.inner = None
            known.acceptances = accept_graph(self.graph, self.inputs, self.numerics)
        return known.acceptances

    def mismatch(self, outputs: Sequence[Array], random: bool = False) -> Mismatch | None:
        """The judge's verdict. No interval is made for outputs that lie within inner bounds."""
        made = self._own.acceptances
        # Where the intervals are there, only draws are still worth saving.
        worth = made is None or any(x.estimate.draw and not x.estimate.spread for x in made)
        self._shortcuts.add(sure := worth and self._surely_right(outputs, random))
        return None if sure else judge(self.acceptances, outputs, random)

    @property
    def passed_on_inner_bounds(self) -> bool:
        return self._shortcuts == {True}

    @np.errstate(all="ignore")
    def _surely_right(self, outputs: Sequence[Array], random: bool) -> bool:
        if (known := self._own).inner is None:
            known.inner = accept_graph_inner(self.graph, self.inputs, self.numerics)
        pairs = zip(known.inner, outputs, strict=True)
        return bool(known.inner) and all(inner.passes(y, random) for inner, y in pairs)

    @cached_property
    def _parts(self) -> list[GraphPart]:
        return graph_parts(self.graph, self.numerics)

    def pieces(self) -> Iterable["Sample"]:
        """Itself or, if it is large, its parts, whose intervals need not be held at once."""
        if self._parts[0].graph is self.graph:
            return [self]
        return map(self._piece, self._parts)

    @cached_property
    def corner(self) -> "Sample | None":
        """A small part of a large piece, for callers that need only a few intervals."""
        part = corner_of(self.graph, self.numerics)
        return self._piece(part) if part else None

    def _piece(self, part: GraphPart) -> "Sample":
        return Sample(
            part.graph, part.inputs(self.inputs), part.numerics, part, {}, self._shortcuts
        )

    def giving(self, position: int) -> Iterator[tuple["Sample", int]]:
        """The pieces that have a share of an output, and which of their outputs that is."""
        for piece in self.pieces():
            if position in piece.positions:
                yield piece, piece.positions.index(position)

    @property
    def positions(self) -> Sequence[int]:
        """Which of the whole graph's outputs this piece gives."""
        return self.part.positions if self.part else range(len(self.graph.outputs))

    def own(self, outputs: Sequence[Array]) -> Sequence[Array]:
        """This piece's share of the whole outputs."""
        return self.part.outputs(outputs) if self.part else outputs

    def share(self, output: Array) -> Array:
        """The same of one output."""
        return self.part.region.of(output) if self.part else output

    def start(self, rank: int) -> tuple[int, ...]:
        """Where its share of an output begins."""
        return self.part.region.start(rank) if self.part else (0,) * rank

    def placed(self, element: Element) -> Element:
        """The element, with the index that it has in the whole output."""
        start = self.start(len(element.index))
        return replace(element, index=tuple(map(add, element.index, start)))

    def in_whole(self, mismatch: Mismatch) -> Mismatch:
        """A mismatch of this piece, as one of the whole graph."""
        if self.part is None:
            return mismatch
        shape, summary = self.acceptances[mismatch.output].info.shape, mismatch.summary
        if self.part.region.cut:
            spans = (f"{a}:{a + n}" for a, n in zip(self.start(len(shape)), shape, strict=True))
            summary = f"in [{', '.join(spans)}], the first wrong part of it, {summary}"
        return replace(
            mismatch,
            output=self.positions[mismatch.output],
            summary=summary,
            elements=tuple(map(self.placed, mismatch.elements)),
        )

    def undefined(self, position: int) -> Array:
        """The elements of an output that may be anything."""
        mask = np.empty(self.graph.tensors[self.graph.outputs[position]].shape, np.bool_)
        for piece, own in self.giving(position):
            piece.share(mask)[...] = piece.acceptances[own].undefined
        return mask


def samples(
    case: GraphCase,
    graph: Graph,
    seed: int,
    numerics: Callable[[Layer], Numerics],
    drawn: list[Sample] | None = None,
) -> tuple[Sample, Sample]:
    """The case's own data, and other data of the same kind. `drawn` keeps it for the next call."""
    drawn = [] if drawn is None else drawn
    if not drawn:
        drawn += [Sample(graph, case.template.inputs(seed, run)) for run in (0, 1)]
    first, second = (sample.under(numerics) for sample in drawn)
    # Reordered integers may meet as a division by zero that the case's author kept apart.
    for position, name in enumerate(graph.outputs):
        strays = graph.tensors[name].is_plain_integer and second.undefined(position).any()
        if strays and not first.undefined(position).any():
            return first, first
    return first, second
