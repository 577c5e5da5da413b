"""Replacing layers with their ops' decompositions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from refkit.core.coding import decode, encode
from refkit.core.dtypes import FLOAT32, Array, DType
from refkit.core.errors import ConstraintError, GraphError, Unsupported
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.graph.builder import GraphBuilder
from refkit.graph.graph import Graph, Node
from refkit.ops import OPS, Steps, Term
from refkit.ops.base.decomposition import StepInput, StepOutput

# Only decompositions that lead back to each other get there.
_DEEPEST = 16


def expand(graph: Graph, has: Callable[[Layer], bool], who: str) -> Graph:
    """The graph in layers that `who` has, with the same tensors and more. Raises `Unsupported`."""
    pending = [(node, 0) for node in graph.op_nodes if not has(node.layer)]
    if not pending:
        return graph
    builder = GraphBuilder(graph)
    while pending:
        node, depth = pending.pop()
        steps = _Replacement(builder, node)
        try:
            if depth == _DEEPEST or not steps.replace():
                raise Unsupported(f"{who} has no {node.op} {node.layer.variant}".strip())
        except ConstraintError as error:
            raise Unsupported(f"{who} has no {node.op}, and in its steps {error}") from None
        pending += [(step, depth + 1) for step in steps.nodes if not has(step.layer)]
    return builder.build()


def graph_of(layer: Layer, constants: Mapping[int, Array]) -> Graph:
    """A layer alone. Its inputs are the operands that are not among `constants`, by position."""
    builder = GraphBuilder()
    inputs = [
        builder.constant(f"x{i}", layer.inputs[i], constants[i])
        if i in constants
        else builder.input(f"x{i}", layer.inputs[i])
        for i in layer.positions
    ]
    builder.add(node := Node("y", layer, tuple(inputs)))
    return builder.build(node.outputs)


def has_decomposition(layer: Layer) -> bool:
    op, terms = OPS[layer.op], [info and Term("", info) for info in layer.inputs]
    try:
        return op.decompose(layer, _FirstStep(), *op.all_inputs(terms)) is not None
    except _FirstStep.Reached:
        return True


class _FirstStep(Steps):
    """Ends a decomposition as it begins, since a recurrent layer's has hundreds of steps."""

    class Reached(Exception):
        pass

    def layers(self, *inputs: Any, **attrs: Any) -> list[Term]:
        raise self.Reached

    def constant(self, values: Any, dtype: DType = FLOAT32) -> Term:
        raise self.Reached


class _Replacement(Steps):
    """Steps are in float32, so a narrower layer still rounds once."""

    def __init__(self, builder: GraphBuilder, node: Node) -> None:
        self._builder, self._node = builder, node
        self._added: list[str] = []

    @property
    def nodes(self) -> list[Node]:
        return [self._builder.nodes[name] for name in self._added]

    def layers(
        self, op: str, *inputs: StepInput, to: Sequence[StepOutput] | None = None, **attrs: Any
    ) -> list[Term]:
        dtype = next(x.info.dtype for x in reversed(inputs) if isinstance(x, Term))
        terms = [x if x is None or isinstance(x, Term) else self.constant(x, dtype) for x in inputs]
        name = self._builder.new_name(self._node.name, op.lower())
        self._builder.layer(name, op, [x.name if x else None for x in terms], to, attrs)
        self._added.append(name)
        return list(map(self._term, self._builder.nodes[name].outputs))

    def constant(self, values: Any, dtype: DType = FLOAT32) -> Term:
        data, name = np.asarray(values, dtype), self._builder.new_name(self._node.name, "constant")
        return self._term(self._builder.constant(name, TensorInfo(data.shape, dtype), data))

    def replace(self) -> bool:
        """False if the op has no decomposition."""
        node, op = self._node, OPS[self._node.op]
        inputs = node.layer.with_gaps(map(self._term, node.inputs))
        if not op.moves:
            inputs = [x and self._widened(x) for x in inputs]
        made = op.decompose(node.layer, self, *op.all_inputs(inputs))
        if made is None:
            return False
        results = [made] if isinstance(made, Term) else made
        if [y.info.shape for y in results] != [info.shape for info in node.layer.outputs]:
            found = ", ".join(str(y.info) for y in results)
            raise GraphError(f"the decomposition of {node.layer} gives {found}")
        self._builder.remove(node.name)
        for name, y, info in zip(node.outputs, results, node.layer.outputs, strict=True):
            self._rename(self.converted(y, info), name)
        return True

    def _term(self, name: str) -> Term:
        return Term(name, self._builder.info(name))

    def _widened(self, x: Term) -> Term:
        if not x.info.is_real:
            return x
        wide, data = TensorInfo(x.info.shape, FLOAT32), self._builder.data(x.name)
        if data is None or x.info.same_type(wide):
            return self.converted(x, wide)
        return self.constant(encode(decode(data, x.info), wide))

    def _rename(self, y: Term, name: str) -> None:
        """The layer's readers, and the graph's user, know the result by its old name."""
        builder = self._builder
        if y.name not in self._added or len(builder.nodes[y.name].outputs) > 1 or self._is_kept(y):
            y = self.copied(y)
        step = builder.nodes[y.name]
        builder.remove(y.name)
        self._added[self._added.index(y.name)] = builder.add(replace(step, name=name))

    def _is_kept(self, y: Term) -> bool:
        """Whether another step, or another of the layer's outputs, may need it as it is."""
        return len(self._node.outputs) > 1 or bool(self._builder.readers(y.name))
