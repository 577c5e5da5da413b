"""How a tensor's codes stand for real values: (code − zero_point) · scale + offset."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

from refkit.core.dtypes import (
    ELEMENT_TYPES,
    FLOAT32,
    INT64,
    Array,
    DType,
    Shape,
    anywhere,
    everywhere,
)
from refkit.core.errors import TensorError
from refkit.core.floats import is_power_of_two, to_float32
from refkit.core.memo import cached_property

Scale: TypeAlias = float | tuple[float, ...] | Array | None
ZeroPoint: TypeAlias = int | tuple[int, ...] | Array


@dataclass(frozen=True, eq=False)
class Quantization:
    """A plain tensor has no scale. Otherwise scale and zero point are of one of three kinds:

    - per tensor: numbers;
    - per axis: tuples, with one for each index of `axis`;
    - blocked: read-only arrays, as is the optional offset, with one for each run of `block_size`
      elements along `axis`.

    `checked` makes a valid one.
    """

    scale: Scale = None
    zero_point: ZeroPoint = 0
    axis: int | None = None
    block_size: int | None = None
    offset: Array | None = None
    # The tensor's. It takes no part in comparisons.
    shape: Shape = ()

    @cached_property
    def fields(self) -> dict[str, Any]:
        """The keyword arguments for `TensorInfo` or `OutputSpec`.

        Callers must not change the dict.
        """
        return {name: getattr(self, name) for name in FIELDS}

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Quantization) and self._key == other._key)

    def __hash__(self) -> int:
        return hash(self._key)

    @cached_property
    def _key(self) -> tuple[Any, ...]:
        parts = self.fields.values()
        return tuple((x.shape, x.tobytes()) if isinstance(x, np.ndarray) else x for x in parts)

    @property
    def scales(self) -> Array:
        """float64, and shaped to broadcast against the tensor, as the next two are."""
        return self._per_element(self._scales) if self.block_size else self._scales

    @property
    def zero_points(self) -> Array:
        return self._per_element(self._zero_points) if self.block_size else self._zero_points

    @property
    def offsets(self) -> Array:
        return np.zeros(()) if self.offset is None else self._per_element(self.offset.astype(float))

    @property
    def shift(self) -> Array:
        """The size, in steps, of what a kernel adds to a code or subtracts from it."""
        zero_points = np.abs(self.zero_points)
        return (
            zero_points if self.offset is None else zero_points + np.abs(self.offsets / self.scales)
        )

    @cached_property
    def _scales(self) -> Array:
        return self._aligned(np.array(1.0 if self.scale is None else self.scale, np.float64))

    @cached_property
    def _zero_points(self) -> Array:
        return self._aligned(np.asarray(self.zero_point, np.int64))

    def _aligned(self, values: Array) -> Array:
        if self.axis is None or self.block_size:
            return values
        return values.reshape(values.shape + (1,) * (len(self.shape) - 1 - self.axis))

    def _per_element(self, values: Array) -> Array:
        """Repeat each block's value for all of its elements. The result is too large to cache."""
        assert self.axis is not None and self.block_size
        length, before = self.shape[self.axis], (slice(None),) * self.axis
        return values.repeat(min(self.block_size, length), self.axis)[*before, :length]

    @cached_property
    def symmetric(self) -> bool:
        """Whether the code 0 stands for zero."""
        return not anywhere(self._zero_points) and self.offset is None

    @cached_property
    def binary(self) -> bool:
        """Whether decoding only shifts bits, and so is exact: powers of two, and no offset."""
        return everywhere(is_power_of_two(np.abs(self._scales))) and self.offset is None

    @cached_property
    def scale_range(self) -> tuple[float, float]:
        """The smallest and the largest magnitude, of the scales that are not zero."""
        sizes = np.abs(self._scales)
        return float(sizes.min(initial=np.inf, where=sizes > 0)), float(sizes.max(initial=0))

    def decode(self, codes: Array) -> Array:
        """Real values, from codes."""
        if self.scale is None:
            return codes
        values = np.array(codes, np.float64, order="C" if self.block_size else "K")
        # In place, unless the scales give it its shape.
        out = values if self.axis is None or values.shape == self.shape else None
        if not self.symmetric:
            values = np.subtract(values, self.zero_points, out=out)
        if not self.block_size:
            return np.multiply(values, self.scales, out=out)
        with np.errstate(invalid="ignore"):  # an infinite code, in a block whose scale is zero
            if out is not None and self._has_whole_blocks_last:
                blocks = values.reshape(*self._scales.shape, self.block_size)
                blocks *= self._scales[..., None]
            else:
                values = np.multiply(values, self.scales, out=out)
        return values if self.offset is None else values + self.offsets

    @property
    def _has_whole_blocks_last(self) -> bool:
        return self.axis == len(self.shape) - 1 and not self.shape[-1] % (self.block_size or 1)

    def steps(self, values: Array, out: Array | None = None) -> Array:
        """How many steps from the zero point real values lie."""
        return np.divide(values if self.offset is None else values - self.offsets, self.scales, out)

    def encode(self, values: Array) -> Array:
        """The codes of real values, before they are rounded and saturated."""
        if self.scale is None:
            return values
        return self.steps(values) if self.symmetric else self.steps(values) + self.zero_points

    def transposed(self, order: Sequence[int]) -> "Quantization":
        if self.axis is None:
            return self
        moved = self._each(lambda x: x.transpose(order)) if self.block_size else self
        shape = tuple(self.shape[axis] for axis in order)
        return replace(moved, axis=order.index(self.axis), shape=shape)

    def reshaped(self, shape: Shape, axis: int | None) -> "Quantization":
        """The quantization after a reshape that keeps the quantized axis whole, as `axis`."""
        kept = self
        if size := self.block_size:
            kept = self._each(lambda x: x.reshape(block_shape(shape, axis, size)))
        return replace(kept, axis=axis, shape=shape)

    def taken(self, axis: int, indices: Array) -> "Quantization":
        """The quantization of the elements at these indices.

        Blocks that are cut apart get smaller.
        """
        if self.axis is None:
            return self
        shape = (*self.shape[:axis], len(indices), *self.shape[axis + 1 :])
        if not self.block_size:
            kept = self._each(lambda x: tuple(x[indices].tolist())) if axis == self.axis else self
            return replace(kept, shape=shape)
        size = self.block_size
        if axis == self.axis:
            blocks = indices // size
            size = math.gcd(size, *(np.flatnonzero(np.diff(blocks)) + 1).tolist())
            indices = blocks[::size]
        return replace(self._each(lambda x: x.take(indices, axis)), block_size=size, shape=shape)

    def _each(self, change: Any) -> "Quantization":
        given = {name: getattr(self, name) for name in PARAMETERS}
        return replace(
            self, **{k: change(np.asarray(x)) for k, x in given.items() if x is not None}
        )

    def __str__(self) -> str:
        if self.block_size:
            offsets = " with offsets" * (self.offset is not None)
            return f"quantized in blocks of {self.block_size} along axis {self.axis}{offsets}"
        if self.axis is not None:
            return f"quantized along axis {self.axis}"
        if self.scale is None:
            return ""
        return f"scale {np.float32(self.scales)!s} zero_point {self.zero_point}"


PLAIN = Quantization()
FIELDS = ("scale", "zero_point", "axis", "block_size", "offset")
# Those that are arrays, if there are blocks.
PARAMETERS = ("scale", "zero_point", "offset")


def of_products(x: Quantization, weights: Quantization) -> dict[str, Any]:
    """The fields of a bias that joins sums of codes: x's one scale times the weights' scales."""
    scales = x.scales.flat[0] * weights.scales.ravel()
    return {"scale": scales[0]} if weights.axis is None else {"scale": scales, "axis": 0}


def block_shape(shape: Shape, axis: int | None, block_size: int) -> Shape:
    """The shape of a blocked tensor's scales. The last block along the axis may be short."""
    if axis is None:
        raise TensorError("block_size needs the axis that is divided into blocks")
    if block_size < 1:
        raise TensorError(f"block_size is 1 or more; got {block_size}")
    axis = _axis_of(shape, axis)
    return (*shape[:axis], -(-shape[axis] // block_size), *shape[axis + 1 :])


def checked(
    shape: Shape,
    dtype: DType,
    scale: Any,
    zero_point: Any,
    axis: int | None,
    block_size: int | None,
    offset: Any,
) -> Quantization:
    """Make a valid quantization from numbers, lists or arrays.

    Scales and offsets are rounded to float32.
    """
    if scale is None:
        if axis is not None or (zero_point != 0 if type(zero_point) is int else np.any(zero_point)):
            raise TensorError("zero_point and axis need a scale")
        if block_size is not None or offset is not None:
            raise TensorError("block_size and offset need a scale")
        return PLAIN
    if type(scale) is float and type(zero_point) is int and axis is block_size is offset is None:
        return _per_tensor(dtype, scale, zero_point)
    return _scaled(shape, dtype, scale, zero_point, axis, block_size, offset)


@lru_cache(maxsize=256)
def _per_tensor(dtype: DType, scale: float, zero_point: int) -> Quantization:
    """A case describes each tensor many times."""
    return _scaled((), dtype, scale, zero_point, None, None, None)


def _scaled(
    shape: Shape,
    dtype: DType,
    scale: Any,
    zero_point: Any,
    axis: int | None,
    block_size: int | None,
    offset: Any,
) -> Quantization:
    element = ELEMENT_TYPES[dtype]
    if not element.takes_scale:
        raise TensorError(f"a {dtype} tensor cannot have a scale")
    scale, zero_point = np.asarray(scale), np.asarray(zero_point)
    if element.is_float and (zero_point.any() or offset is not None):
        raise TensorError(f"a {dtype} tensor has scales only, and no zero_point or offset")
    if block_size is not None:
        return _blocked(shape, dtype, scale, zero_point, axis, operator.index(block_size), offset)
    if offset is not None:
        raise TensorError("an offset needs a block_size")
    scales = tuple(map(to_float32, scale.ravel().tolist()))
    for given, rounded in zip(scale.flat, scales, strict=True):
        if not 0 < rounded < math.inf:
            raise TensorError(f"a scale is positive and finite in float32; got {given}")
    zero_points = tuple(zero_point.ravel().tolist())
    _check_codes(zero_points, dtype)
    if axis is None:
        if scale.ndim or zero_point.ndim:
            raise TensorError("a list of scales or zero points needs an axis")
        return Quantization(scales[0], zero_points[0])
    length = shape[_axis_of(shape, axis)]
    if scale.shape != (length,) or zero_point.shape not in ((), (length,)):
        raise TensorError(
            f"axis {axis} of {list(shape)} needs a list of {length} scales, and one "
            f"zero point or as many; got {scale.size} and {zero_point.size}"
        )
    zero_points = zero_points if zero_point.ndim else zero_points * length
    return Quantization(scales, zero_points, axis % len(shape), shape=shape)


def _axis_of(shape: Shape, axis: int) -> int:
    if not -len(shape) <= axis < len(shape):
        raise TensorError(f"quantization axis {axis} is outside {list(shape)}")
    return axis % len(shape)


def _check_codes(zero_points: Sequence[Any], dtype: DType) -> None:
    element = ELEMENT_TYPES[dtype]
    for code in zero_points:
        if not (isinstance(code, int) and element.lowest <= code <= element.highest):
            raise TensorError(f"zero_point {code} is not a value of {dtype}")


def _blocked(
    shape: Shape,
    dtype: DType,
    scale: Array,
    zero_point: Array,
    axis: int | None,
    size: int,
    offset: Any,
) -> Quantization:
    blocks = block_shape(shape, axis, size)

    def per_block(name: str, given: Array, held: DType) -> Array:
        if given.shape not in ((), blocks):
            raise TensorError(
                f"{list(shape)} in blocks of {size} along axis {axis} needs one {name}, or an "
                f"array of shape {list(blocks)}; got {list(given.shape)}"
            )
        with np.errstate(over="ignore"):
            values = given.astype(held, order="C")
        # A scale may be zero or negative: ggml's are, as they come from a block's own values.
        if not (finite := np.isfinite(values)).all():
            raise TensorError(
                f"a block's {name} is finite in float32; got {given[~finite].flat[0]}"
            )
        return np.broadcast_to(values, blocks)

    codes = zero_point.astype(INT64) if zero_point.dtype == dtype else zero_point
    _check_codes(np.array([codes.min(), codes.max()]).tolist() if codes.size else (), dtype)
    assert axis is not None
    return Quantization(
        per_block("scale", scale, FLOAT32),
        per_block("zero_point", codes, INT64),
        axis % len(shape),
        size,
        None if offset is None else per_block("offset", np.asarray(offset), FLOAT32),
        shape,
    )
