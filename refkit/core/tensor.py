"""The description of a tensor: shape, dtype and quantization."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from refkit.core.dtypes import ELEMENT_TYPES, NAMES, Array, DType, ElementType, Shape, as_dtype
from refkit.core.errors import TensorError
from refkit.core.quantization import PLAIN, Quantization, Scale, ZeroPoint, checked

MAX_RANK = 8


@dataclass(frozen=True)
class TensorInfo:
    """Real value = (code − zero_point) · scale + offset, with scale and offset in float32.

    `scale` is None for a plain tensor, a float for a per-tensor one, and a tuple, with `axis`
    set, for a per-axis one, whose `zero_point` is then a tuple too. With `block_size`, all three
    are arrays of the tensor's shape with `axis` divided by it, rounded up.
    """

    shape: Shape
    dtype: DType
    scale: Scale = field(default=None, compare=False)
    zero_point: ZeroPoint = field(default=0, compare=False)
    axis: int | None = field(default=None, compare=False)
    constant: bool = False
    block_size: int | None = field(default=None, compare=False)
    offset: Array | None = field(default=None, compare=False)
    # The five fields above that are not compared, as one object that is.
    quantization: Quantization = field(default=PLAIN, init=False, repr=False)

    def __post_init__(self) -> None:
        shape, dtype = tuple(map(operator.index, self.shape)), as_dtype(self.dtype)
        if min(shape, default=0) < 0:
            raise TensorError(f"a shape has no negative length; got {list(shape)}")
        if len(shape) > MAX_RANK:
            raise TensorError(f"a shape has at most {MAX_RANK} axes; got {len(shape)}")
        given = self.scale, self.zero_point, self.axis, self.block_size, self.offset
        quantization = checked(shape, dtype, *given)
        self.__dict__.update(shape=shape, dtype=dtype)
        if quantization is not PLAIN:
            self.__dict__.update(quantization.fields, quantization=quantization)

    @property
    def rank(self) -> int:
        return len(self.shape)

    @cached_property
    def size(self) -> int:
        return math.prod(self.shape)

    @cached_property
    def element(self) -> ElementType:
        return ELEMENT_TYPES[self.dtype]

    @property
    def quantized(self) -> bool:
        return self.scale is not None

    @property
    def blocked(self) -> bool:
        return self.block_size is not None

    @cached_property
    def is_float(self) -> bool:
        """Its elements are floats that stand for themselves. A float with a scale is quantized."""
        return self.scale is None and ELEMENT_TYPES[self.dtype].is_float

    @cached_property
    def is_real(self) -> bool:
        """Float or quantized: it stands for real numbers, which arithmetic rounds."""
        return self.quantized or self.element.is_float

    @cached_property
    def is_plain_integer(self) -> bool:
        return not self.quantized and self.element.is_integer

    @cached_property
    def has_integer_codes(self) -> bool:
        return self.quantized and self.element.is_integer

    @cached_property
    def is_compressed(self) -> bool:
        """Low-bit or blocked. Only code that says so takes such a tensor."""
        return self.blocked or self.element.is_low_bit

    @property
    def scales(self) -> Array:
        """The scale as a float64 array that broadcasts against the tensor; 1 if it is plain."""
        return self.quantization.scales

    @property
    def zero_points(self) -> Array:
        """The zero point as an int64 array that broadcasts against the tensor."""
        return self.quantization.zero_points

    def same_type(self, other: "TensorInfo") -> bool:
        return self.dtype == other.dtype and self.quantization == other.quantization

    def replace(self, **changes: Any) -> "TensorInfo":
        return replace(self, **changes)

    def as_constant(self, constant: bool) -> "TensorInfo":
        return self if self.constant == constant else self.replace(constant=constant)

    def transposed(self, order: Sequence[int]) -> "TensorInfo":
        shape = tuple(self.shape[i] for i in order)
        return self.replace(shape=shape, **self.quantization.transposed(order).fields)

    def reshaped(self, shape: Shape, axis: int | None = None) -> "TensorInfo":
        """`axis` is the new place of the quantized axis, which must stay whole."""
        return self.replace(shape=shape, **self.quantization.reshaped(shape, axis).fields)

    def sliced(self, axis: int, span: slice) -> "TensorInfo":
        """The description of `tensor[..., span]` along that axis."""
        return self.taken(axis, range(self.shape[axis])[span])

    def taken(self, axis: int, indices: Sequence[int] | Array) -> "TensorInfo":
        """The description of `tensor.take(indices, axis)`, for indices that count from 0."""
        shape = (*self.shape[:axis], len(indices), *self.shape[axis + 1 :])
        if axis != self.axis and not self.blocked:
            return self.replace(shape=shape)
        kept = self.quantization.taken(axis, np.asarray(indices, np.intp))
        return self.replace(shape=shape, **kept.fields)

    def __str__(self) -> str:
        return f"{NAMES[self.dtype]}{list(self.shape)} {self.quantization}".rstrip()
