"""What a planner says that it wants computed: views of memory, and expressions over them."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

import numpy as np

from refkit.backends.vector.loops import Function
from refkit.backends.vector.target import CACHE_LINE
from refkit.core.dtypes import UINT8, Array, DType, Shape

Rearrange: TypeAlias = Callable[[Array], Array]


def address_of(array: Array) -> int:
    return array.ctypes.data


def aligned_empty(shape: Shape, dtype: DType, locate: Callable[[Array], int] = address_of) -> Array:
    """As `np.empty`, on a cache line, so that no vector straddles two."""
    memory = np.empty(math.prod(shape) * dtype.itemsize + CACHE_LINE, UINT8)
    return np.ndarray(shape, dtype, memory, -locate(memory) % CACHE_LINE)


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
    # For some axes, the offset in bytes of each position.
    tables: Mapping[int, Array] = field(default_factory=dict)
    # The bytes by which it moves for each of a step's first counters.
    shifts: tuple[int, ...] = ()
    # If not 0, a factor of a product that is packed in panels of this many columns.
    panel: int = 0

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

    def broadcasts_along(self, axis: int) -> bool:
        """`axis` counts from the right."""
        return self.array.ndim < -axis or self.array.shape[axis] == 1

    def map(self, rearrange: Rearrange) -> "View":
        """The same memory under a NumPy function that makes a view, such as a transpose.

        An axis that has a table must keep its place.
        """
        array = rearrange(self.array)
        assert not array.size or np.may_share_memory(array, self.array)
        return View(array, self.buffer, self.origin, self.constant, self.tables, self.shifts)

    def __getitem__(self, index: Any) -> "View":
        return self.map(lambda array: array[index])

    def reshape(self, *shape: int) -> "View":
        return self.map(lambda array: array.reshape(shape))

    def take(self, axis: int, indices: Array) -> "View":
        """As `np.take`."""
        offsets = np.asarray(indices, np.int64) * self.array.strides[axis]
        return replace(self, tables={**self.tables, axis: offsets})


@dataclass(slots=True)
class _OverView:
    view: View

    @property
    def dtype(self) -> DType:
        return self.view.dtype

    @property
    def shape(self) -> Shape:
        return self.view.shape

    @property
    def constant(self) -> bool:
        return self.view.constant


@dataclass(slots=True)
class Guarded(_OverView):
    """Windows [N, *outputs, C, *taps] that hold `fill` wherever `edges` and `taps` share a bit.

    There the view is not read.
    """

    fill: View
    edges: View
    taps: View


@dataclass(slots=True)
class Located(_OverView):
    """A function gets each element's `Place`, and reads on from there.

    Unless the view is the same for all columns, the kernel has one lane, or is one panel wide.
    """


@dataclass(slots=True)
class Applied:
    function: Function
    operands: tuple["Operand", ...]
    dtype: DType
    shape: Shape
    constant: bool


@dataclass(slots=True)
class Folded:
    """total = step(total, *operands) over the last `depth` axes. An expression has at most one.

    `start` must leave a total unchanged. With one operand, `step` must merge two totals too.
    A `running` fold keeps its one axis, with the total after each step. The first of several
    operands may be a fold itself, if `depth` is 1.
    """

    step: Function
    start: float
    dtype: DType
    operands: tuple["Value", ...]
    depth: int
    running: bool = False

    @property
    def full_shape(self) -> Shape:
        return _joint_shape(self.operands)

    @property
    def shape(self) -> Shape:
        return self.full_shape if self.running else self.full_shape[: -self.depth]

    @property
    def constant(self) -> bool:
        return all(operand.constant for operand in self.operands)


@dataclass(slots=True)
class RowSum:
    """finish(total, *numbers), where total = step(total, term) along the last axis, from 0.

    The kernel that reads it works it out just before it writes that row, which is then still in the
    nearest cache. Such an expression has no fold, and its views are contiguous along the row.
    """

    step: Function
    terms: "Value"
    finish: Function
    numbers: tuple[np.generic, ...]
    constant = False

    @property
    def dtype(self) -> DType:
        return self.terms.dtype

    @property
    def shape(self) -> Shape:
        return *self.terms.shape[:-1], 1


Value: TypeAlias = View | Guarded | Located | Applied | Folded | RowSum
# An array is a table, which the function gets as a pointer.
Operand: TypeAlias = Value | np.generic | Array


def _joint_shape(values: Any) -> Shape:
    shapes = {value.shape for value in values}
    return shapes.pop() if len(shapes) == 1 else np.broadcast_shapes(*shapes)


def apply(function: Function, *operands: Operand, dtype: DType | None = None) -> Applied:
    """A function of operands that broadcast, converted to `dtype` or to that of the first."""
    streams = [x for x in operands if not isinstance(x, np.generic | np.ndarray)]
    return Applied(
        function,
        operands,
        operands[0].dtype if dtype is None else dtype,
        _joint_shape(streams),
        all(stream.constant for stream in streams),
    )


def with_views(value: Value, change: Callable[[View], View]) -> Value:
    """The same functions of other views."""
    if isinstance(value, View):
        return change(value)
    assert isinstance(value, Applied)
    operands = (with_views(x, change) if isinstance(x, Value) else x for x in value.operands)
    return apply(value.function, *operands, dtype=value.dtype)


def known(values: Any, dtype: DType) -> View:
    """Numbers that were worked out while planning."""
    return View(np.array(values, dtype, order="C"), constant=True)


def parameter(values: Any, dtype: DType) -> View | np.generic:
    """As `known`, but a lone number stays in a CPU register for the whole loop."""
    return known(values, dtype) if np.ndim(values) else dtype.type(values)
