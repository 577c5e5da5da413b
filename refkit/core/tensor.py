"""The description of a tensor: shape, dtype and quantization."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from refkit.core.dtypes import ELEMENT_TYPES, NAMES, Array, DType, ElementType, Shape, as_dtype
from refkit.core.errors import TensorError
from refkit.core.quantization import PLAIN, Quantization, Scale, ZeroPoint, checked

MAX_RANK = 8


@dataclass(frozen=True, init=False)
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

    if TYPE_CHECKING:
        # These follow from the fields. They are read so often that `__init__` stores them.
        rank: int = field(init=False)
        size: int = field(init=False)
        element: ElementType = field(init=False)
        quantized: bool = field(init=False)
        blocked: bool = field(init=False)
        # Its elements are floats that stand for themselves. A float with a scale is quantized.
        is_float: bool = field(init=False)
        # Float or quantized: it stands for real numbers, which arithmetic rounds.
        is_real: bool = field(init=False)
        is_plain_integer: bool = field(init=False)
        has_integer_codes: bool = field(init=False)
        # Low-bit or blocked. Only code that says so takes such a tensor.
        is_compressed: bool = field(init=False)

    def __init__(
        self,
        shape: Shape,
        dtype: DType,
        scale: Scale = None,
        zero_point: ZeroPoint = 0,
        axis: int | None = None,
        constant: bool = False,
        block_size: int | None = None,
        offset: Array | None = None,
    ) -> None:
        shape, dtype = tuple(map(operator.index, shape)), as_dtype(dtype)
        if shape and min(shape) < 0:
            raise TensorError(f"a shape has no negative length; got {list(shape)}")
        if len(shape) > MAX_RANK:
            raise TensorError(f"a shape has at most {MAX_RANK} axes; got {len(shape)}")
        quantization = checked(shape, dtype, scale, zero_point, axis, block_size, offset)
        own = self.__dict__
        own.update(_kind(dtype, scale is not None, block_size is not None))
        own.update(shape=shape, rank=len(shape), size=math.prod(shape), constant=constant)
        if quantization is not PLAIN:
            own.update(quantization.fields, quantization=quantization)

    @property
    def scales(self) -> Array:
        """The scale as a float64 array that broadcasts against the tensor; 1 if it is plain."""
        return self.quantization.scales

    @property
    def zero_points(self) -> Array:
        """The zero point as an int64 array that broadcasts against the tensor."""
        return self.quantization.zero_points

    @property
    def short_type(self) -> str:
        """The dtype's name, after a q if the tensor is quantized."""
        return "q" * self.quantized + NAMES[self.dtype]

    def same_type(self, other: "TensorInfo") -> bool:
        return self.dtype == other.dtype and self.quantization == other.quantization

    def replace(self, **changes: Any) -> "TensorInfo":
        own: dict[str, Any] = {"shape": self.shape, "dtype": self.dtype, "constant": self.constant}
        return TensorInfo(**own | self.quantization.fields | changes)

    def as_constant(self, constant: bool) -> "TensorInfo":
        if self.constant == constant:
            return self
        other = object.__new__(TensorInfo)
        other.__dict__.update(self.__dict__, constant=constant)
        return other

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


@cache
def _kind(dtype: DType, quantized: bool, blocked: bool) -> dict[str, Any]:
    element = ELEMENT_TYPES[dtype]
    return {
        "dtype": element.dtype,
        "element": element,
        "quantized": quantized,
        "blocked": blocked,
        "is_float": element.is_float and not quantized,
        "is_real": element.is_float or quantized,
        "is_plain_integer": element.is_integer and not quantized,
        "has_integer_codes": element.is_integer and quantized,
        "is_compressed": element.is_low_bit or blocked,
    }
