"""Decoders and encoders: between a tensor's stored type and the type that functors work in."""

from typing import Any

import numpy as np

from refkit.backends.vector import halves, low_bits, scalars
from refkit.backends.vector.lanes import Lanes, multiply_add, where
from refkit.backends.vector.tensors import KernelTensor, compact, storage_type
from refkit.backends.vector.values import Operand, Value, apply, parameter
from refkit.core.dtypes import (
    BFLOAT16,
    BOOL,
    ELEMENT_TYPES,
    FLOAT4_E2M1FN,
    FLOAT8_E4M3FN,
    FLOAT8_E5M2,
    FLOAT16,
    FLOAT32,
    FLOAT64,
    INT4,
    INT8,
    INT32,
    INT64,
    UINT4,
    UINT8,
    UINT32,
    UINT64,
    DType,
    integer_range,
)

# With scales between this and its reciprocal, no product of two 16-bit operands leaves float32.
_LARGEST_SCALE = 2.0**40
_INTEGER_WORK = {UINT32: INT64, INT64: INT64, UINT64: UINT64}


def working_type(*tensors: KernelTensor) -> DType:
    """The narrowest type in which arithmetic on these tensors is accurate enough."""
    infos = [tensor.info for tensor in tensors]
    if not infos[0].is_real:
        return _INTEGER_WORK.get(infos[0].dtype, INT32)
    for info in infos:
        if info.quantized and info.size:
            smallest, largest = info.quantization.scale_range
            if info.element.bits > 16 or max(largest, 1 / smallest) > _LARGEST_SCALE:
                return FLOAT64
    return FLOAT32


def convert(value: Value, dtype: DType) -> Value:
    """Convert to a dtype as a cast in C does."""
    return value if value.dtype == dtype else apply(scalars.same, value, dtype=dtype)


def decode(tensor: KernelTensor, work: DType, stored: Value | None = None) -> Value:
    """The tensor's real values, or those of other elements that are stored as its are."""
    info, stored = tensor.info, stored or tensor.view
    if info.dtype in _CODECS:
        stored = apply(_CODECS[info.dtype][0], stored, dtype=work)
    if not info.quantized:
        return convert(stored, work)
    exact = FLOAT64 if info.element.bits > 16 else work
    zero_point, scale = (parameter(compact(p), exact) for p in (tensor.zero_point, tensor.scale))
    value = apply(_dequantize, stored, zero_point, scale, dtype=work)
    if tensor.offset is None:
        return value
    return apply(scalars.add, value, parameter(compact(tensor.offset), work))


def less_zero_point(tensor: KernelTensor, dtype: DType) -> Value:
    zero_point = parameter(compact(tensor.zero_point), dtype)
    return apply(scalars.subtract, convert(tensor.view, dtype), zero_point)


def encode(value: Value, tensor: KernelTensor, keeps_infinity: bool = False) -> Value:
    """Codes saturate. With `keeps_infinity` an infinity does not, if they have one."""
    info, work = tensor.info, value.dtype
    if tensor.offset is not None:
        value = apply(scalars.subtract, value, parameter(compact(tensor.offset), work))
    if info.quantized:
        inverse = parameter(1 / compact(tensor.scale), work)
        if info.element.is_float:
            codes = saturated(apply(scalars.multiply, value, inverse), info.dtype)
            keeps = keeps_infinity and info.element.has_infinity
            value = apply(_unless_infinite, codes, value) if keeps else codes
        else:
            value = quantized(value, inverse, compact(tensor.zero_point), info.dtype)
    if info.dtype in _CODECS:
        return apply(_CODECS[info.dtype][1], value, dtype=storage_type(info.dtype))
    return convert(value, info.dtype)


def saturated(value: Value, dtype: DType) -> Value:
    """Clamp to a float type's finite range. NaN stays."""
    return clamped(value, (ELEMENT_TYPES[dtype].lowest, ELEMENT_TYPES[dtype].highest))


def quantized(value: Value, inverse: Operand, zero_point: Any, dtype: DType) -> Value:
    """The nearest code to value · inverse + zero_point."""
    work = value.dtype
    # Adding this rounds to a whole number, and leaves that in the low bits.
    rounder = 1.5 * 2.0 ** np.finfo(work).nmant
    low, high = (work.type(rounder + end) for end in integer_range(dtype))
    operands = value, inverse, parameter(rounder + zero_point, work), low
    if dtype in _TO_BYTES:
        return apply(_TO_BYTES[dtype], *operands, work.type(rounder), dtype=dtype)
    return apply(_quantize, *operands, high, dtype=storage_type(dtype))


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


def _bits(x: Lanes) -> Lanes:
    return x.bits_as(f"i{x.dtype.itemsize}")


def _rounded(x: Lanes, inverse: Lanes, offset: Lanes, low: Lanes) -> Lanes:
    code = multiply_add(x, inverse, offset)
    # Unlike a clamp, this turns NaN into a code.
    return where(code > low, code, low)


def _quantize(x: Lanes, inverse: Lanes, offset: Lanes, low: Lanes, high: Lanes) -> Lanes:
    return _bits(scalars.at_most(_rounded(x, inverse, offset, low), high))


def _to_byte(dtype: DType, operands: tuple[Lanes, ...]) -> Lanes:
    """Round to a byte. With constant limits, the instructions that narrow also clamp."""
    *terms, rounder = operands
    return scalars.clamp(_bits(_rounded(*terms)) - _bits(rounder), *integer_range(dtype))


def _to_int8(*operands: Lanes) -> Lanes:
    return _to_byte(INT8, operands)


def _to_uint8(*operands: Lanes) -> Lanes:
    return _to_byte(UINT8, operands)


def _unless_infinite(code: Lanes, x: Lanes) -> Lanes:
    return where(abs(x).equals(np.inf), x, code)


def _truth(x: Lanes) -> Lanes:
    return x.differs_from(0)


_TO_BYTES = {INT8: _to_int8, UINT8: _to_uint8}
# For each type that is not stored as a number that the processor has: from its bits, and to them.
_CODECS = {
    FLOAT16: (halves.from_float16, halves.to_float16),
    BFLOAT16: (halves.from_bfloat16, halves.to_bfloat16),
    FLOAT8_E4M3FN: (low_bits.from_e4m3, low_bits.to_e4m3),
    FLOAT8_E5M2: (low_bits.from_e5m2, low_bits.to_e5m2),
    FLOAT4_E2M1FN: (low_bits.from_e2m1, low_bits.to_e2m1),
    INT4: (low_bits.from_int4, low_bits.to_nibble),
    UINT4: (low_bits.from_uint4, low_bits.to_nibble),
    BOOL: (_truth, _truth),
}
