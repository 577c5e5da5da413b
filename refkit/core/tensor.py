"""The description of a tensor: shape, dtype and quantization."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from refkit.core.dtypes import (
    FLOATS,
    INTEGERS,
    NAMES,
    QUANTIZABLE,
    Array,
    DType,
    Shape,
    as_dtype,
    integer_range,
)
from refkit.core.errors import TensorError
from refkit.core.floats import to_float32

MAX_RANK = 8


@dataclass(frozen=True)
class TensorInfo:
    """Real value = (code − zero_point) · scale, with the scale rounded to float32.

    `scale` is None for a plain tensor, a float for a per-tensor one, and a tuple, with `axis`
    set, for a per-axis one, whose `zero_point` is then a tuple too.
    """

    shape: Shape
    dtype: DType
    scale: float | tuple[float, ...] | None = None
    zero_point: int | tuple[int, ...] = 0
    axis: int | None = None
    constant: bool = False

    def __post_init__(self) -> None:
        self._set(shape=tuple(map(operator.index, self.shape)), dtype=as_dtype(self.dtype))
        if min(self.shape, default=0) < 0:
            raise TensorError(f"a shape has no negative length; got {list(self.shape)}")
        if self.rank > MAX_RANK:
            raise TensorError(f"a shape has at most {MAX_RANK} axes; got {self.rank}")
        if self.scale is not None:
            self._settle_quantization(np.asarray(self.scale), np.asarray(self.zero_point))
        elif self.zero_point != 0 or self.axis is not None:
            raise TensorError("zero_point and axis need a scale")

    def _settle_quantization(self, scale: Array, zero_point: Array) -> None:
        if self.dtype not in QUANTIZABLE:
            raise TensorError(f"a {self.dtype} tensor cannot have a scale")
        scales = tuple(map(to_float32, scale.ravel().tolist()))
        zero_points = tuple(zero_point.ravel().tolist())
        for given, rounded in zip(scale.flat, scales, strict=True):
            if not 0 < rounded < math.inf:
                raise TensorError(f"a scale is positive and finite in float32; got {given}")
        lowest, highest = integer_range(self.dtype)
        for code in zero_points:
            if not (isinstance(code, int) and lowest <= code <= highest):
                raise TensorError(f"zero_point {code} is not a value of {self.dtype}")
        if self.axis is None:
            if scale.ndim or zero_point.ndim:
                raise TensorError("a list of scales or zero points needs an axis")
            self._set(scale=scales[0], zero_point=zero_points[0])
            return
        if not -self.rank <= self.axis < self.rank:
            raise TensorError(f"quantization axis {self.axis} is outside {list(self.shape)}")
        length = self.shape[self.axis]
        if scale.shape != (length,) or zero_point.shape not in ((), (length,)):
            raise TensorError(
                f"axis {self.axis} of {list(self.shape)} needs a list of {length} scales, and one "
                f"zero point or as many; got {scale.size} and {zero_point.size}"
            )
        zero_points = zero_points if zero_point.ndim else zero_points * length
        self._set(scale=scales, zero_point=zero_points, axis=self.axis % self.rank)

    def _set(self, **fields: Any) -> None:
        self.__dict__.update(fields)

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def quantized(self) -> bool:
        return self.scale is not None

    @property
    def is_float(self) -> bool:
        return self.dtype in FLOATS

    @property
    def is_real(self) -> bool:
        """Float or quantized: it stands for real numbers, which arithmetic rounds."""
        return self.is_float or self.quantized

    @property
    def is_plain_integer(self) -> bool:
        return self.dtype in INTEGERS and not self.quantized

    @property
    def quantization(self) -> tuple[Any, Any, int | None]:
        return self.scale, self.zero_point, self.axis

    @cached_property
    def scales(self) -> Array:
        """The scale as a float64 array that broadcasts against the tensor; 1 if it is plain."""
        return self._along_axis(np.array(1.0 if self.scale is None else self.scale, np.float64))

    @cached_property
    def zero_points(self) -> Array:
        """The zero point as an int64 array that broadcasts against the tensor."""
        return self._along_axis(np.array(self.zero_point, np.int64))

    def _along_axis(self, values: Array) -> Array:
        if self.axis is None:
            return values
        return values.reshape(values.shape + (1,) * (self.rank - 1 - self.axis))

    def same_type(self, other: "TensorInfo") -> bool:
        return self.dtype == other.dtype and self.quantization == other.quantization

    def replace(self, **changes: Any) -> "TensorInfo":
        return replace(self, **changes)

    def transposed(self, order: Sequence[int]) -> "TensorInfo":
        axis = None if self.axis is None else order.index(self.axis)
        return self.replace(shape=tuple(self.shape[i] for i in order), axis=axis)

    def sliced(self, axis: int, span: slice) -> "TensorInfo":
        """The description of `tensor[..., span]` along that axis."""
        shape = (*self.shape[:axis], len(range(self.shape[axis])[span]), *self.shape[axis + 1 :])
        if axis != self.axis:
            return self.replace(shape=shape)
        scale, zero_point = (x.ravel()[span].tolist() for x in (self.scales, self.zero_points))
        return self.replace(shape=shape, scale=scale, zero_point=zero_point)

    def __str__(self) -> str:
        text = f"{NAMES[self.dtype]}{list(self.shape)}"
        if self.axis is not None:
            return f"{text} quantized along axis {self.axis}"
        if self.quantized:
            return f"{text} scale {np.float32(self.scales)!s} zero_point {self.zero_point}"
        return text
