"""Running the reference again on a failing case, with a mistake in one of its layers."""

from collections.abc import Sequence

import numpy as np

from refkit.core.coding import decode, encode, widen
from refkit.core.dtypes import Array, same_bits
from refkit.core.errors import RefkitError
from refkit.core.layer import Layer
from refkit.graph import Node
from refkit.judging.evidence import Evidence
from refkit.ops import OutputSpec, Theory, compute, exact, make_layer, multiply_adds

# The work that all theories of one failure may take, in elements. A multiply-add costs a fraction
# of one, and running a layer at all costs many.
_WORK, _PER_RUN, _MULTIPLY_ADDS = 2**22, 2**13, 16


class Retrial:
    def __init__(self, evidence: Evidence) -> None:
        self.graph, self._evidence, self._work_left = evidence.graph, evidence, _WORK
        self._name = self.graph.outputs[evidence.position]
        self._stored = self.graph.given(evidence.inputs)
        self._upstream: dict[Node, set[Node]] = {}
        for node in self.graph.op_nodes:
            results = compute(node.layer, self.stored(node))
            self._stored.update(zip(node.outputs, results, strict=True))
            producers = {self.graph.producers[name] for name in node.inputs}
            self._upstream[node] = producers.union(*map(self.upstream, producers))
        last = self.graph.producers[self._name]
        # Those that the wrong output depends on, from the last.
        self.nodes = [n for n in self.graph.op_nodes[::-1] if n is last or n in self.upstream(last)]

    @property
    def is_spent(self) -> bool:
        return self._work_left <= 0

    def upstream(self, node: Node) -> set[Node]:
        return self._upstream.get(node, set())

    def stored_as(self, name: str) -> Array:
        return self._stored[name]

    def stored(self, node: Node) -> list[Array]:
        return list(map(self.stored_as, node.inputs))

    def value(self, name: str) -> Array:
        return decode(self._stored[name], self.graph.tensors[name])

    def values(self, node: Node) -> list[Array]:
        return list(map(self.value, node.inputs))

    def output(self, changed: Node, theory: Theory) -> Array | None:
        """The widened output under this theory. None if it is invalid, or changes nothing."""
        results = zip(changed.outputs, self._results(changed, theory), strict=False)
        new = {name: y for name, y in results if not same_bits(y, self._stored[name])}
        for node in reversed(self.nodes) if new else ():
            if not new.keys().isdisjoint(node.inputs):
                self._charge(node.layer)
                operands = [new.get(name, self._stored[name]) for name in node.inputs]
                new.update(zip(node.outputs, compute(node.layer, operands), strict=True))
        return widen(new[self._name]) if self._name in new else None

    def _charge(self, layer: Layer) -> None:
        elements = sum(info.size for info in layer.tensors)
        self._work_left -= _PER_RUN + elements + multiply_adds(layer) // _MULTIPLY_ADDS

    def _results(self, node: Node, theory: Theory) -> Sequence[Array]:
        layer = theory.layer if theory.layer is node.layer else _valid(theory.layer)
        if layer is None or layer.outputs[0].size > 8 * node.layer.outputs[0].size:
            return ()
        self._charge(layer)
        operands = [x for x in theory.operands if x is not None]
        values = [theory.result()] if theory.result else exact(layer, operands)
        results = []
        for y, name in zip(map(encode, values, layer.outputs), node.outputs, strict=False):
            due = self._stored[name]
            fitted = y if y.shape == due.shape else self._resized(y, due, name)
            if fitted is None:
                return ()
            results.append(fitted)
        return results

    def _resized(self, y: Array, due: Array, name: str) -> Array | None:
        """Fits `y` to the right shape, since a kernel fills the buffer that it is given."""
        if y.size == due.size:
            return y.reshape(due.shape)
        if y.ndim != due.ndim:
            return None
        common = tuple(slice(min(pair)) for pair in zip(y.shape, due.shape, strict=True))
        if y[common].shape == due.shape:
            return y[common]
        evidence = self._evidence
        if name != self._name or 2 * evidence.wrong[common].sum() < evidence.wrong.sum():
            return None
        # Of the rest, the theory says nothing.
        filled = np.where(evidence.wrong, evidence.outputs[evidence.position], due)
        filled[common] = y[common]
        return filled


def _valid(layer: Layer) -> Layer | None:
    try:
        outputs = [OutputSpec.like(info) for info in layer.outputs]
        return make_layer(layer.op, layer.inputs, outputs, layer.attrs)
    except RefkitError:
        return None
