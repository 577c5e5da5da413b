"""What a planner says that it wants computed: views of memory, and expressions over them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from refkit.core.dtypes import Array, DType, Shape

Rearrange: TypeAlias = Callable[[Array], Array]


def address_of(array: Array) -> int:
    return array.ctypes.data


@dataclass(slots=True)
class View:
    """Elements in memory, arranged as `array` is.

    Buffer 0 is memory that the plan owns, and `array` is the data. Any other buffer is one of a
    run's inputs or outputs, and `array` is a view of an empty stand-in that starts at `origin`.
    """

    array: Array
    buffer: int = 0
    origin: int = 0
    # It already holds what every run will find in it.
    constant: bool = False
    # For some axes, the index to read at each position.
    tables: Mapping[int, Array] = field(default_factory=dict)

    @property
    def dtype(self) -> DType:
        return self.array.dtype

    @property
    def shape(self) -> Shape:
        if not self.tables:
            return self.array.shape
        return tuple(
            len(self.tables[axis]) if axis in self.tables else length
            for axis, length in enumerate(self.array.shape)
        )

    @property
    def offset(self) -> int:
        return address_of(self.array) - self.origin

    def map(self, rearrange: Rearrange) -> "View":
        """The same memory under a NumPy function that makes a view, such as a transpose."""
        array = rearrange(self.array)
        assert not self.tables and (not array.size or np.may_share_memory(array, self.array))
        return View(array, self.buffer, self.origin, self.constant)

    def reshape(self, *shape: int) -> "View":
        return self.map(lambda array: array.reshape(shape))

    def take(self, axis: int, indices: Array) -> "View":
        """As `np.take`. No rearrangement but another `take` can follow."""
        tables = {**self.tables, axis: np.ascontiguousarray(indices, np.int64)}
        return View(self.array, self.buffer, self.origin, self.constant, tables)


@dataclass(slots=True)
class Applied:
    function: Callable[..., Any]
    operands: tuple["Value | np.generic", ...]
    dtype: DType
    shape: Shape
    constant: bool


@dataclass(slots=True)
class Folded:
    """term(a, b), merged over the last `depth` axes. Only the axes before those broadcast."""

    term: Callable[..., Any]
    merge: Callable[..., Any]
    start: float
    a: View
    b: View
    depth: int

    @property
    def dtype(self) -> DType:
        return self.a.dtype

    @property
    def shape(self) -> Shape:
        return np.broadcast_shapes(self.a.shape, self.b.shape)[: -self.depth]

    @property
    def constant(self) -> bool:
        return self.a.constant and self.b.constant


Value: TypeAlias = View | Applied | Folded


def apply(
    function: Callable[..., Any], *operands: Value | np.generic, dtype: DType | None = None
) -> Applied:
    """A scalar function of operands that broadcast, stored as `dtype` or as the first of them."""
    streams = [operand for operand in operands if not isinstance(operand, np.generic)]
    shapes = {stream.shape for stream in streams}
    return Applied(
        function,
        operands,
        operands[0].dtype if dtype is None else dtype,
        shapes.pop() if len(shapes) == 1 else np.broadcast_shapes(*shapes),
        all(stream.constant for stream in streams),
    )


def known(values: Any, dtype: DType) -> View:
    """Numbers that were worked out while planning."""
    return View(np.array(values, dtype, order="C"), constant=True)


def parameter(values: Any, dtype: DType) -> View | np.generic:
    """As `known`, but a lone number stays in a CPU register for the whole loop."""
    return known(values, dtype) if np.ndim(values) else dtype.type(values)


def scratch(shape: Shape, dtype: DType) -> View:
    """Memory that one step of a run writes and a later one reads."""
    return View(np.empty(shape, dtype))
