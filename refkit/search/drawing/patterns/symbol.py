"""A tensor of a network, whose operators and methods add layers."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from refkit.core.dtypes import Shape
from refkit.core.tensor import TensorInfo
from refkit.ops import OutputSpec

if TYPE_CHECKING:
    from refkit.search.drawing.patterns.network import Network


def _operator(
    op: str, operation: str, reflected: bool = False
) -> Callable[[Symbol, Operand], Symbol]:
    def method(self: Symbol, other: Operand) -> Symbol:
        operands = (other, self) if reflected else (self, other)
        return self.net.layer(op, *operands, operation=operation)

    return method


@dataclass(frozen=True, eq=False)
class Symbol:
    net: Network
    name: str

    @property
    def info(self) -> TensorInfo:
        return self.net.infos[self.name]

    @property
    def shape(self) -> Shape:
        return self.info.shape

    @property
    def rank(self) -> int:
        return self.info.rank

    __add__ = _operator("ElementwiseBinary", "add")
    __radd__ = _operator("ElementwiseBinary", "add", reflected=True)
    __sub__ = _operator("ElementwiseBinary", "sub")
    __rsub__ = _operator("ElementwiseBinary", "sub", reflected=True)
    __mul__ = _operator("ElementwiseBinary", "mul")
    __rmul__ = _operator("ElementwiseBinary", "mul", reflected=True)
    __truediv__ = _operator("ElementwiseBinary", "div")
    __rtruediv__ = _operator("ElementwiseBinary", "div", reflected=True)
    __pow__ = _operator("ElementwiseBinary", "power")
    __rpow__ = _operator("ElementwiseBinary", "power", reflected=True)
    __floordiv__ = _operator("ElementwiseBinary", "floor_div")
    __mod__ = _operator("ElementwiseBinary", "floor_mod")
    maximum = _operator("ElementwiseBinary", "maximum")
    minimum = _operator("ElementwiseBinary", "minimum")
    __lt__ = _operator("Comparison", "less")
    __le__ = _operator("Comparison", "less_equal")
    __gt__ = _operator("Comparison", "greater")
    __ge__ = _operator("Comparison", "greater_equal")
    equal = _operator("Comparison", "equal")
    __and__ = _operator("LogicalBinary", "and")
    __or__ = _operator("LogicalBinary", "or")
    __xor__ = _operator("LogicalBinary", "xor")

    def __neg__(self) -> Symbol:
        return self.then("ElementwiseUnary", operation="neg")

    def __invert__(self) -> Symbol:
        return self.then("ElementwiseUnary", operation="logical_not")

    def __abs__(self) -> Symbol:
        return self.then("Activation", function="abs")

    def __matmul__(self, other: Symbol) -> Symbol:
        return self.then("BatchMatMul", other)

    def then(self, op: str, *others: Operand | None, **attrs: Any) -> Symbol:
        return self.net.layer(op, self, *others, **attrs)

    def binary(self, operation: str, other: Operand, **attrs: Any) -> Symbol:
        return self.then("ElementwiseBinary", other, operation=operation, **attrs)

    def clamp(self, low: float = -math.inf, high: float = math.inf) -> Symbol:
        return self.then("Activation", function="clamp", min=low, max=high)

    def where(self, a: Operand, b: Operand) -> Symbol:
        return self.then("Select", a, b)

    def mean(self, *axes: int, keep_dims: bool = True) -> Symbol:
        return self.then("Mean", axes=axes or (-1,), keep_dims=keep_dims)

    def reduce(self, operation: str, *axes: int, keep_dims: bool = True) -> Symbol:
        if operation == "mean":
            return self.mean(*axes, keep_dims=keep_dims)
        return self.then("Reduce", operation=operation, axes=axes or (-1,), keep_dims=keep_dims)

    def softmax(self, axis: int = -1) -> Symbol:
        return self.then("Softmax", axis=axis)

    def cast(self, dtype: Any) -> Symbol:
        return self.net.layers("Cast", [self], [OutputSpec(dtype)])[0]

    def reshape(self, *shape: int) -> Symbol:
        """Reshape. One length may be −1."""
        rest = self.info.size // max(abs(math.prod(shape)), 1)
        return self.then("Reshape", shape=[rest if n < 0 else n for n in shape])

    def transpose(self, *permutation: int) -> Symbol:
        """The last two axes, unless a permutation is given."""
        swap = (*range(self.rank - 2), self.rank - 1, self.rank - 2)
        return self.then("Transpose", permutation=permutation or swap)

    def broadcast(self, shape: Shape) -> Symbol:
        return self.then("BroadcastTo", shape=shape)

    def concat(self, *others: Symbol, axis: int = -1) -> Symbol:
        return self.then("Concat", *others, axis=axis)

    def split(self, sizes: int | Sequence[int], axis: int = -1) -> list[Symbol]:
        """Into these lengths, or into so many equal ones."""
        lengths = [self.shape[axis] // sizes] * sizes if isinstance(sizes, int) else sizes
        return self.net.layers("Split", [self], sizes=lengths, axis=axis)

    def gather(self, indices: Any, axis: int = 0) -> Symbol:
        return self.then("Gather", self.net.indices(indices), axis=axis)

    def pad(self, amounts: dict[int, tuple[int, int]], **attrs: Any) -> Symbol:
        """Pad the axes that are the keys of `amounts`."""
        rank = self.rank
        padding = [amounts.get(axis, amounts.get(axis - rank, (0, 0))) for axis in range(rank)]
        return self.then("Pad", padding=padding, **attrs)

    def __getitem__(self, index: Any) -> Symbol:
        """Slices only. After an ellipsis they are of the last axes."""
        given = list(index) if isinstance(index, tuple) else [index]
        whole = [slice(None)] * self.rank
        spans = (whole + given[1:])[-self.rank :] if given[0] is ... else given + whole
        begin, end, stride = [], [], []
        for span, length in zip(spans, self.shape, strict=False):
            stride.append(span.step or 1)
            first, last = (0, length) if stride[-1] > 0 else (-1, -length - 1)
            begin.append(first if span.start is None else span.start)
            end.append(last if span.stop is None else span.stop)
        return self.then("StridedSlice", begin=begin, end=end, stride=stride)

    def sliced(self, axis: int, start: int | None, stop: int | None, step: int = 1) -> Symbol:
        return self[(*[slice(None)] * (axis % self.rank), slice(start, stop, step))]


# A number stands for a scalar constant.
Operand: TypeAlias = Symbol | float
