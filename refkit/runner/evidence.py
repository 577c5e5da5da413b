"""All that is known about one wrong output, from which it is pictured and diagnosed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from refkit.core.acceptance import Acceptance
from refkit.core.coding import widen
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.graph import Graph, accept_graph
from refkit.runner.judge import exact_stored, judge

# Of the wrong elements, and of the others, no more than this many are looked at one by one.
_SAMPLED = 2**15
# Above this many elements in a graph's tensors, the reference is not run again to test a theory.
_MAX_RERUN = 2**19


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
        """The only layer, if the outputs are its own."""
        nodes = self.graph.op_nodes
        alone = len(nodes) == 1 and nodes[0].outputs == self.graph.outputs
        return nodes[0].layer if alone else None

    @property
    def operands(self) -> list[Array]:
        """What the first layer reads, constants included."""
        given = {**self.graph.constants, **dict(zip(self.graph.inputs, self.inputs, strict=True))}
        return [given[name] for name in self.graph.op_nodes[0].inputs]

    @cached_property
    def stored(self) -> Array:
        return widen(self.outputs[self.position])

    @cached_property
    def wrong(self) -> Array:
        with np.errstate(all="ignore"):
            return np.asarray(~self.acceptance.accepts(self.stored))

    @cached_property
    def elements(self) -> Elements:
        """The wrong elements, then the others that are defined: all, or an even sample."""
        groups = (
            np.flatnonzero(self.wrong),
            np.flatnonzero(~self.wrong & ~self.acceptance.undefined),
        )
        samples = [group[:: group.size // _SAMPLED + 1] for group in groups]
        flat, interval = np.concatenate(samples), self.acceptance.stored
        with np.errstate(all="ignore"):
            exact = exact_stored(self.acceptance)
        got, exact, lo, hi, zero_points = (
            np.broadcast_to(x, self.info.shape).flat[flat].astype(np.float64)
            for x in (self.stored, exact, interval.lo, interval.hi, self.info.zero_points)
        )
        sizes = [sample.size for sample in samples]
        weights = [group.size / max(size, 1) for group, size in zip(groups, sizes, strict=True)]
        wrong = np.arange(flat.size) < sizes[0]
        return Elements(got, exact, lo, hi, zero_points, wrong, np.repeat(weights, sizes))

    @cached_property
    def may_rerun(self) -> bool:
        return sum(info.size for info in self.graph.tensors.values()) <= _MAX_RERUN

    def passes_under(self, change: Callable[[Numerics], Numerics]) -> bool:
        """Judge the run again, with each layer's declaration changed."""
        changed = {layer: change(numerics) for layer, numerics in self.declared.items()}
        if changed == self.declared or not self.may_rerun:
            return False
        acceptances = accept_graph(self.graph, self.inputs, changed.__getitem__)
        statistics = self.is_random and len(self.graph.op_nodes) == 1
        return judge(acceptances, self.outputs, statistics) is None
