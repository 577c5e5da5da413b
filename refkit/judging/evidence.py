"""All that is known about one wrong output, from which it is pictured and diagnosed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.core.coding import decode, widen
from refkit.core.dtypes import Array
from refkit.core.floats import format_of
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.graph import Graph, accept_graph
from refkit.judging.judge import exact_stored, judge
from refkit.ops import OPS, Pointwise, axes_of

# Of the wrong elements, and of the others, no more than this many are looked at one by one.
_SAMPLED = 2**15
# Above this many elements in a graph's tensors, the reference is not run again to test a theory.
_MAX_RERUN = 2**19
_FAR = 8


@dataclass(frozen=True)
class Elements:
    """Some of an output's elements, flat and as float64 on the scale of what is stored."""

    got: Array
    exact: Array
    lo: Array
    hi: Array
    zero_points: Array
    wrong: Array
    # How many of the output's elements each stands for.
    weights: Array

    def all_wrong(self, among: Array) -> bool:
        """Whether there are wrong elements, and all lie among these."""
        return bool(self.wrong.any() and among[self.wrong].all())


@dataclass(frozen=True)
class Evidence:
    graph: Graph
    declared: Mapping[Layer, Numerics]
    inputs: Sequence[Array]
    acceptances: Sequence[Acceptance]
    outputs: Sequence[Array]
    # Which output is wrong.
    position: int
    is_random: bool
    # The same data passes as a first run.
    leaks_state: bool

    @property
    def acceptance(self) -> Acceptance:
        return self.acceptances[self.position]

    @property
    def info(self) -> TensorInfo:
        return self.acceptance.info

    @property
    def layer(self) -> Layer | None:
        node = self.graph.only_node
        return node.layer if node else None

    @property
    def operands(self) -> list[Array]:
        """What the first layer reads, constants included."""
        given = self.graph.given(self.inputs)
        return [given[name] for name in self.graph.op_nodes[0].inputs]

    @cached_property
    def stored(self) -> Array:
        return widen(self.outputs[self.position])

    @cached_property
    def wrong(self) -> Array:
        with np.errstate(all="ignore"):
            return np.asarray(~self.acceptance.accepts(self.stored))

    @property
    def channel_axis(self) -> int:
        """The one that the last layer with the output's rank names, or else the last axis."""
        rank = self.info.rank
        alike = (n.layer for n in reversed(self.graph.op_nodes) if n.layer.outputs[0].rank == rank)
        named = (axes_of(layer).channel for layer in alike)
        return next((axis for axis in named if axis is not None and axis >= 0), rank - 1)

    @property
    def holds_indices(self) -> bool:
        """Where the largest element lies, say. Errors in those have no size or direction."""
        if self.layer is None or not self.info.is_plain_integer:
            return False
        axes = axes_of(self.layer)
        return (
            bool(axes.reduced) and not axes.terms and self.info.dtype != self.layer.inputs[0].dtype
        )

    def step_at(self, values: Array) -> Array:
        """How far apart the output's stored values lie there."""
        if self.info.element.is_float:
            return format_of(self.info.dtype).ulp(values)
        return np.ones_like(values)

    @cached_property
    def _groups(self) -> tuple[Array, Array]:
        return np.flatnonzero(self.wrong), np.flatnonzero(~self.wrong & ~self.acceptance.undefined)

    @cached_property
    def places(self) -> Array:
        """Of the wrong elements, then of the others that are defined: all, or an even sample."""
        return np.concatenate([_thinned(group) for group in self._groups])

    def sampled(self, values: Array) -> Array:
        return np.broadcast_to(values, self.info.shape).flat[self.places].astype(np.float64)

    @cached_property
    def elements(self) -> Elements:
        interval, sizes = self.acceptance.stored, [_thinned(group).size for group in self._groups]
        with np.errstate(all="ignore"):
            exact = exact_stored(self.acceptance)
        parts = (self.stored, exact, interval.lo, interval.hi, self.info.zero_points)
        got, exact, lo, hi, zero_points = map(self.sampled, parts)
        weights = [group.size / max(n, 1) for group, n in zip(self._groups, sizes, strict=True)]
        wrong = np.arange(got.size) < sizes[0]
        return Elements(got, exact, lo, hi, zero_points, wrong, np.repeat(weights, sizes))

    @cached_property
    def far_off(self) -> Array:
        """Which of `elements` err by many times what is allowed, and so not by rounding."""
        each = self.elements
        with np.errstate(all="ignore"):
            slack = each.hi - each.lo + self.step_at(each.got) * self.info.is_real
            return each.wrong & ~(np.abs(each.got - each.exact) <= _FAR * slack)

    @property
    def is_gross(self) -> bool:
        """Whether most of the wrong elements are far off."""
        return bool(2 * self.far_off.sum() > self.elements.wrong.sum())

    @cached_property
    def pointwise_operands(self) -> list[Array]:
        """The values that each of `elements` comes from, if the layer works element by element."""
        if self.layer is None or not isinstance(OPS[self.layer.op], Pointwise):
            return []
        return [self.sampled(x) for x in map(decode, self.operands, self.layer.operands)]

    @cached_property
    def may_rerun(self) -> bool:
        return sum(info.size for info in self.graph.tensors.values()) <= _MAX_RERUN

    def passes_under(self, **changes: Any) -> bool:
        """Judge the run again, with these fields changed in each layer's declaration."""
        changed = {layer: replace(old, **changes) for layer, old in self.declared.items()}
        if changed == self.declared or not self.may_rerun:
            return False
        acceptances = accept_graph(self.graph, self.inputs, changed.__getitem__)
        random = self.is_random and len(self.graph.op_nodes) == 1
        return judge(acceptances, self.outputs, random) is None


def _thinned(indices: Array) -> Array:
    return indices[:: indices.size // _SAMPLED + 1]
