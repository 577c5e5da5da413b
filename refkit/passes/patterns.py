"""Finding a pattern of layers that ends at a tensor."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

import numpy as np

from refkit.core.coding import decode
from refkit.core.dtypes import Array
from refkit.core.errors import ConstraintError
from refkit.core.floats import format_of
from refkit.core.tensor import TensorInfo
from refkit.graph import GraphBuilder, Node
from refkit.ops import make_layer

_COMMUTATIVE = ("add", "mul")


@dataclass(frozen=True)
class Match:
    builder: GraphBuilder
    # The tensor that each of the pattern's labels stands for, and the layers that it covers.
    tensors: Mapping[str, str] = field(default_factory=dict)
    nodes: frozenset[str] = frozenset()

    def __getitem__(self, label: str) -> str:
        return self.tensors[label]

    def node(self, label: str) -> Node:
        return self.builder.producer(self[label])

    def number(self, label: str, absent: float = math.nan) -> float:
        """The value of a `scalar`."""
        values = constant_values(self.builder, self[label]) if label in self.tensors else None
        return absent if values is None else values.item()


# Each way in which the tensor continues a match.
Pattern: TypeAlias = Callable[[Match, str], Iterator[Match]]


def constant_values(builder: GraphBuilder, tensor: str) -> Array | None:
    data = builder.data(tensor)
    return None if data is None else decode(data, builder.info(tensor))


def labelled(label: str, pattern: Pattern | None = None) -> Pattern:
    """Any tensor, or one that fits the pattern. A label stands for the same tensor throughout."""

    def matches(match: Match, tensor: str) -> Iterator[Match]:
        if match.tensors.get(label, tensor) == tensor:
            match = replace(match, tensors={**match.tensors, label: tensor})
            yield from pattern(match, tensor) if pattern else [match]

    return matches


def scalar(fits: Callable[[float], bool] = lambda _: True) -> Pattern:
    """A constant of one element."""

    def matches(match: Match, tensor: str) -> Iterator[Match]:
        single = match.builder.info(tensor).size == 1
        values = constant_values(match.builder, tensor) if single else None
        if values is not None and fits(values.item()):
            yield match

    return matches


def exactly(value: float) -> Pattern:
    return scalar(lambda found: found == value)


def nearly(value: float) -> Pattern:
    """Match a scalar that equals the value to float32's precision."""
    return scalar(lambda found: math.isclose(found, value, rel_tol=2**-23))


def rounded(value: float) -> Pattern:
    """Match a scalar that equals the value as the tensor's own type rounds it."""

    def matches(match: Match, tensor: str) -> Iterator[Match]:
        info = match.builder.info(tensor)
        narrow = info.is_float and info.element.bits < 32
        own = (
            exactly(format_of(info.dtype).round(np.array(value)).item())
            if narrow
            else nearly(value)
        )
        return own(match, tensor)

    return matches


def either(*patterns: Pattern) -> Pattern:
    return lambda match, tensor: (found for one in patterns for found in one(match, tensor))


def made_by(op: str, *inputs: Pattern, variant: str = "", **attrs: object) -> Pattern:
    """A layer of this op, with these attributes and no clamp."""

    def matches(match: Match, tensor: str) -> Iterator[Match]:
        node = match.builder.producer(tensor)
        if (node.op, node.layer.variant, len(node.inputs)) != (op, variant, len(inputs)):
            return
        wanted = {"clamp": None, **attrs}.items()
        if all(getattr(node.layer.attrs, name, None) == value for name, value in wanted):
            match = replace(match, nodes=match.nodes | {node.name})
            for order in (node.inputs, node.inputs[::-1])[: 1 + (variant in _COMMUTATIVE)]:
                yield from _all_match(match, inputs, order)

    return matches


def binary(operation: str, a: Pattern, b: Pattern) -> Pattern:
    return made_by("ElementwiseBinary", a, b, variant=operation)


def _all_match(
    match: Match, patterns: Sequence[Pattern], tensors: Sequence[str]
) -> Iterator[Match]:
    if not patterns:
        yield match
        return
    for found in patterns[0](match, tensors[0]):
        yield from _all_match(found, patterns[1:], tensors[1:])


def fusable(builder: GraphBuilder, last: Node, pattern: Pattern) -> Iterator[Match]:
    """Matches in one float type, of which nothing but the last result is read from outside."""
    y = last.layer.outputs[0]
    for match in pattern(Match(builder), last.name) if y.is_float else ():
        nodes = [builder.nodes[name] for name in match.nodes]
        readers = {r.name for n in nodes if n.name != last.name for r, _ in builder.readers(n.name)}
        types = {info.dtype for node in nodes for info in node.layer.tensors if info.is_real}
        if readers <= match.nodes and types == {y.dtype}:
            yield match


def can_replace(
    node: Node, op: str, inputs: Sequence[TensorInfo | None], attrs: Mapping[str, Any]
) -> bool:
    """Whether this layer is valid, and can take the node's place. Broadcasting may prevent that."""
    try:
        return bool(make_layer(op, inputs, node.layer.outputs, attrs))
    except ConstraintError:
        return False


def put_instead(
    builder: GraphBuilder, node: Node, op: str, *inputs: str | None, **attrs: Any
) -> bool:
    if fits := can_replace(
        node, op, [builder.info(name) if name else None for name in inputs], attrs
    ):
        builder.put_layer(node.name, op, inputs, node.layer.outputs, attrs)
    return fits


def unary(operation: str, x: Pattern) -> Pattern:
    return made_by("ElementwiseUnary", x, variant=operation)
