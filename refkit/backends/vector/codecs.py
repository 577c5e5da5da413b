"""Decoders and encoders: between a tensor's stored type and the type that functors work in."""

from typing import Any

import numpy as np

from refkit.backends.vector import halves, scalars
from refkit.backends.vector.lanes import Lanes, multiply_add, where
from refkit.backends.vector.tensors import KernelTensor, compact, storage_type
from refkit.backends.vector.values import Operand, Value, apply, parameter
from refkit.core.dtypes import (
    BFLOAT16,
    BOOL,
    FLOAT16,
    FLOAT32,
    INT32,
    INT64,
    UINT32,
    DType,
    integer_range,
)

FLOAT64: DType = np.dtype(np.float64)
# With scales between this and its reciprocal, no product of two 16-bit operands leaves float32.
_LARGEST_SCALE = 2.0**40


def working_type(*tensors: KernelTensor) -> DType:
    """The narrowest type in which arithmetic on these tensors is accurate enough."""
    infos = [tensor.info for tensor in tensors]
    if not infos[0].is_real:
        return INT64 if infos[0].dtype in (UINT32, INT64) else INT32
    for info in infos:
        if info.scale is not None and info.size:
            scales = info.scale if isinstance(info.scale, tuple) else (info.scale,)
            if info.dtype.itemsize > 2 or max(max(scales), 1 / min(scales)) > _LARGEST_SCALE:
                return FLOAT64
    return FLOAT32


def convert(value: Value, dtype: DType) -> Value:
    """As C converts numbers."""
    return value if value.dtype == dtype else apply(scalars.same, value, dtype=dtype)


def decode(tensor: KernelTensor, work: DType, stored: Value | None = None) -> Value:
    """The tensor's real values, or those of other elements that are stored as its are."""
    info, stored = tensor.info, stored or tensor.view
    if info.quantized:
        exact = FLOAT64 if info.dtype.itemsize > 2 else work
        zero_point, scale = (
            parameter(compact(p), exact) for p in (tensor.zero_point, tensor.scale)
        )
        return apply(_dequantize, stored, zero_point, scale, dtype=work)
    if info.dtype in _DECODERS:
        return apply(_DECODERS[info.dtype], stored, dtype=work)
    return convert(stored, work)


def less_zero_point(tensor: KernelTensor, dtype: DType) -> Value:
    zero_point = parameter(compact(tensor.zero_point), dtype)
    return apply(scalars.subtract, convert(tensor.view, dtype), zero_point)


def encode(value: Value, tensor: KernelTensor) -> Value:
    info, work = tensor.info, value.dtype
    if info.quantized:
        inverse = parameter(1 / compact(tensor.scale), work)
        return quantized(value, inverse, compact(tensor.zero_point), info.dtype)
    if info.dtype in _ENCODERS:
        return apply(_ENCODERS[info.dtype], value, dtype=storage_type(info.dtype))
    return convert(value, info.dtype)


def quantized(value: Value, inverse: Operand, zero_point: Any, dtype: DType) -> Value:
    """The nearest code to value · inverse + zero_point."""
    work = value.dtype
    # Adding this rounds to a whole number, and leaves that in the low bits.
    rounder = 1.5 * 2.0 ** np.finfo(work).nmant
    limits = (work.type(rounder + end) for end in integer_range(dtype))
    offset = parameter(rounder + zero_point, work)
    return apply(_quantize, value, inverse, offset, *limits, dtype=dtype)


def clamped(value: Value, bounds: tuple[float, float] | None) -> Value:
    if bounds is None:
        return value
    if value.dtype.kind != "f":
        lowest, highest = integer_range(value.dtype)
        low, high = (int(min(max(end, lowest), highest)) for end in bounds)
        bounds = low, high
    return apply(scalars.clamp, value, *map(value.dtype.type, bounds))


def _dequantize(code: Lanes, zero_point: Lanes, scale: Lanes) -> Lanes:
    return (code.to(scale.dtype) - zero_point) * scale


def _quantize(x: Lanes, inverse: Lanes, offset: Lanes, low: Lanes, high: Lanes) -> Lanes:
    code = multiply_add(x, inverse, offset)
    # Unlike a clamp, this turns NaN into a code.
    code = where(code > low, code, low)
    return where(code < high, code, high).bits_as(f"i{x.dtype.itemsize}")


def _truth(x: Lanes) -> Lanes:
    return x.differs_from(0)


_DECODERS = {FLOAT16: halves.from_float16, BFLOAT16: halves.from_bfloat16, BOOL: _truth}
_ENCODERS = {FLOAT16: halves.to_float16, BFLOAT16: halves.to_bfloat16, BOOL: _truth}
